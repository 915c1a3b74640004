//! Turns a source file into a command, with the compiler on PATH.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::failure::{Failure, Outcome};
use crate::interrupt::Chore;
use crate::show;

/// As on HDU. Solutions hide their `freopen` behind that name.
const JUDGE_FLAGS: [&str; 2] = ["-O2", "-DONLINE_JUDGE"];

/// On Windows, `python3` may only open the Store.
const PYTHONS: [&str; 3] =
    if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };

/// A compiled solution. Its files go when this is dropped.
pub struct Built {
    pub command: Vec<OsString>,
    _folder: TempDir,
    _removal: Chore,
}

impl Built {
    pub fn new(source: &Path) -> Outcome<Self> {
        let folder = Chore::around(|| {
            let folder = tempfile::Builder::new().prefix("tempter-").tempdir()?;
            let path = folder.path().to_owned();
            Ok((folder, move || drop(fs::remove_dir_all(path))))
        });
        let (folder, _removal) =
            folder.map_err(Failure::file("make a temporary folder in", &env::temp_dir()))?;
        let build = Build { source: show::undashed(source), folder: folder.path() };
        let extension = source.extension().unwrap_or_default().to_string_lossy();
        let command = match &*extension.to_lowercase() {
            "c" if extension != "C" => build.native(
                &["cc", "gcc", "clang"],
                &[&JUDGE_FLAGS[..], &["-x", "c"]].concat(),
                &["-lm"],
            ),
            "c" | "cc" | "cpp" | "cxx" | "c++" => build.native(
                &["c++", "g++", "clang++"],
                &[&JUDGE_FLAGS[..], &["-x", "c++"]].concat(),
                &[],
            ),
            "rs" => {
                build.native(&["rustc"], &["-O", "--edition=2021", "--crate-name=solution"], &[])
            }
            "java" => build.java(),
            "py" => build.python(),
            _ => Err(Failure::new(format!(
                "{} is not a .c, .cpp, .java, .py or .rs file; to run a program, write `tempter stress -- COMMAND`",
                show::path(source)
            ))),
        }?;
        Ok(Self { command, _folder: folder, _removal })
    }
}

struct Build<'a> {
    source: PathBuf,
    folder: &'a Path,
}

impl Build<'_> {
    fn native(
        &self,
        compilers: &[&'static str],
        flags: &[&str],
        libraries: &[&str],
    ) -> Outcome<Vec<OsString>> {
        let program = self.folder.join("solution").with_extension(env::consts::EXE_EXTENSION);
        self.compile(compilers, |command| {
            command.args(flags).arg(&self.source).arg("-o").arg(&program).args(libraries)
        })?;
        Ok(vec![program.into()])
    }

    fn python(&self) -> Outcome<Vec<OsString>> {
        let python = self.compile(&PYTHONS, |command| {
            command
                .env("PYTHONPYCACHEPREFIX", self.folder)
                .args(["-m", "py_compile"])
                .arg(&self.source)
        })?;
        Ok(vec![python.into(), self.source.clone().into()])
    }

    /// Judges want `public class Main` whatever the file is called, so a copy is compiled under that name.
    fn java(&self) -> Outcome<Vec<OsString>> {
        let bytes = fs::read(&self.source).map_err(Failure::file("read", &self.source))?;
        let text = String::from_utf8_lossy(&bytes);
        let stem = self.source.file_stem().unwrap_or_default();
        let copy =
            self.folder.join(public_class(&text).map_or(stem, OsStr::new)).with_extension("java");
        fs::write(&copy, text.trim_start_matches('\u{FEFF}'))
            .map_err(Failure::file("write", &copy))?;
        let classes = self.folder.join("classes");
        fs::create_dir(&classes).map_err(Failure::file("create", &classes))?;
        self.compile(&["javac"], |command| {
            command.args(["-encoding", "UTF-8", "-d"]).arg(&classes).arg(&copy)
        })?;

        let mains = main_classes(&classes, "").map_err(Failure::file("read", &classes))?;
        let is_named =
            |class: &&String| class.rsplit('.').next().map(OsStr::new) == copy.file_stem();
        let main = mains.iter().find(is_named).or(mains.first());
        let main = main.ok_or_else(|| {
            Failure::new(format!("{} has no `main` method", show::path(&self.source)))
        })?;
        // The other collectors spend CPU time on threads of their own.
        Ok(vec![
            "java".into(),
            "-XX:+UseSerialGC".into(),
            "-DONLINE_JUDGE=true".into(),
            "-cp".into(),
            classes.into(),
            main.into(),
        ])
    }

    /// Runs the first of `compilers` that is on PATH, and returns its name. Its messages go to standard error.
    fn compile(
        &self,
        compilers: &[&'static str],
        arguments: impl Fn(&mut Command) -> &mut Command,
    ) -> Outcome<&'static str> {
        let name = show::path(&self.source);
        fs::File::open(&self.source).map_err(Failure::file("open", &self.source))?;
        for &compiler in compilers {
            match arguments(&mut Command::new(compiler))
                .stdin(Stdio::null())
                .stdout(io::stderr())
                .status()
            {
                Ok(status) if status.success() => return Ok(compiler),
                Ok(_) => {
                    return Err(Failure::new(format!("{name} does not compile with `{compiler}`")));
                }
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => {
                    return Err(Failure::new(format!("cannot run `{compiler}`: {error}")));
                }
            }
        }
        let compilers = compilers.join("` or `");
        Err(Failure::new(format!(
            "{name} needs `{compilers}` on PATH; install it, or write `tempter stress -- COMMAND`"
        )))
    }
}

fn public_class(java: &str) -> Option<&str> {
    let (_, rest) = ["public class ", "public final class "].iter().find_map(|words| {
        java.lines()
            .filter(|line| !line.trim_start().starts_with(['/', '*']))
            .find_map(|line| line.split_once(words))
    })?;
    rest.trim_start()
        .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
        .next()
        .filter(|name| !name.is_empty())
}

/// The full names of the classes under `folder` that have the name and the type of `main`.
fn main_classes(folder: &Path, package: &str) -> io::Result<Vec<String>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            classes.extend(main_classes(&path, &(name + "."))?);
        } else if let text = String::from_utf8_lossy(&fs::read(&path)?)
            && text.contains("\0\x04main")
            && text.contains("([Ljava/lang/String;)V")
        {
            classes.push(name);
        }
    }
    classes.sort();
    Ok(classes)
}
