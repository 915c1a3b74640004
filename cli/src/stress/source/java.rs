//! Java.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use tempter::unstable::printable;

use super::build_folder::{BuildFolder, PLAIN_LOCALE, Unbuilt, words};
use crate::failure::{Failure, Outcome};
use crate::stress::launch::Launch;

const CLASSES: &str = "classes";
const FINDER: &str = "tempter.Entry";

pub fn build(
    build: &mut BuildFolder,
    heap: u64,
    notes: &mut Vec<String>,
) -> Result<Launch, Unbuilt> {
    compile(build)?;
    let classes = build.copy.folder.join(CLASSES);
    let mut classes = classes_in(&classes, "").map_err(Failure::file("read", &classes))?;
    let simple = |class: &str| class.rsplit('.').next().map(String::from).unwrap_or_default();
    let stem = build.copy.name.trim_end_matches(".java");
    classes.retain(|class| class != FINDER);
    classes.sort_unstable_by_key(|class| {
        (simple(class) != "Main", simple(class) != stem, class.clone())
    });

    let (mut command, index) = find_main(build, heap, &classes)?;
    let no_main = || build.refusal(&"javac".into(), "error: no class has a `main` method");
    let main = index.and_then(|index| classes.get(index)).ok_or_else(no_main)?;
    if main.contains('.') {
        notes.push("Judges may refuse it for its `package` line; remove that.".into());
    }
    // Java 25 also takes a `main` with no class around it, or one that is not static.
    let text = String::from_utf8_lossy(&build.text);
    let is_static =
        |(at, _)| text[..at].rsplit([';', '{', '}']).next().is_some_and(|it| it.contains("static"));
    if simple(main) != "Main"
        || !text.contains("class")
        || !text.match_indices("main").any(is_static)
    {
        notes.push(
            "Judges may refuse it, since they start a static `main` in a class named `Main`."
                .into(),
        );
    }
    command.push(main.into());
    Ok(Launch { environment: PLAIN_LOCALE, is_java: true, ..build.launch(command) })
}

/// A file must have the name of its public class, which the compiler tells if it is not `Main`.
fn compile(build: &mut BuildFolder) -> Result<(), Unbuilt> {
    let (classes, text) =
        (build.copy.folder.join(CLASSES), String::from_utf8_lossy(&build.text).into_owned());
    fs::create_dir(&classes).map_err(Failure::file("create", &classes))?;
    build.write("TempterEntry.java", include_bytes!("Entry.java"))?;
    build.copy.name = "Main.java".into();
    loop {
        let name = build.copy.name.clone();
        build.write(&name, text.as_bytes())?;
        let english = ["javac", "-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn"];
        let files = ["-cp", CLASSES, "-d", CLASSES, &name, "TempterEntry.java"];
        let output = build.run(&words(english.into_iter().chain(files)))?;
        let output = output.ok_or_else(|| build.lacks(&["javac"]))?;
        let messages = output.messages();
        let wanted = messages.split_once("should be declared in a file named ");
        match wanted.and_then(|(_, rest)| rest.lines().next()) {
            _ if output.has_succeeded => return Ok(()),
            Some(wanted)
                if name == "Main.java" && wanted != name && !wanted.contains(['/', '\\']) =>
            {
                build.copy.name = wanted.into();
            }
            _ => return Err(build.refusal(&"javac".into(), &messages)),
        }
    }
}

/// A command that can run the compiled `classes`, and the index of the first that has a `main`.
fn find_main(
    build: &BuildFolder,
    heap: u64,
    classes: &[String],
) -> Outcome<(Vec<OsString>, Option<usize>)> {
    // A JVM sizes its heap by the machine, where garbage looks like need. Its other collectors spend CPU time on
    // threads of their own.
    let sizes = [format!("-Xmx{}k", heap >> 10), format!("-Xmn{}k", heap >> 13)];
    let flags = [
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        &sizes[0],
        &sizes[1],
        "-DONLINE_JUDGE=true",
        "-cp",
        CLASSES,
    ];
    let mut trouble = build.lacks(&["java"]);
    for java in ["java".into()].into_iter().chain(java_beside_javac()) {
        let command = [vec![java], words(flags)].concat();
        let question = words([FINDER].into_iter().chain(classes.iter().map(|class| &**class)));
        let Some(output) = build.run(&[&command[..], &question].concat())? else { continue };
        if output.has_succeeded {
            return Ok((command, output.output.parse().ok()));
        }
        let said = printable(&Vec::from_iter(output.messages().lines().take(3)).join(" "));
        trouble = Failure::new(format!(
            "`java` cannot run what `javac` has compiled, through no fault of the program; both must be of one \
             JDK, and the memory limit must hold a heap. It said: {said}"
        ));
    }
    Err(trouble)
}

/// The runtime of the compiler's own JDK, for when the one on PATH is older.
fn java_beside_javac() -> Option<OsString> {
    let folders = Vec::from_iter(env::split_paths(&env::var_os("PATH")?));
    let javac =
        folders.iter().find_map(|it| it.join(format!("javac{EXE_SUFFIX}")).canonicalize().ok())?;
    Some(javac.with_file_name(format!("java{EXE_SUFFIX}")).into())
}

/// The full names of the classes under `folder`.
fn classes_in(folder: &Path, package: &str) -> io::Result<Vec<String>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        classes.extend(if path.is_dir() { classes_in(&path, &(name + "."))? } else { vec![name] });
    }
    Ok(classes)
}
