//! C, C++ and Rust.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{self, Path};

use super::build_folder::{BuildFolder, Said, Unbuilt, words};
use crate::failure::{Failure, Outcome};
use crate::stress::launch::Launch;

pub struct Language {
    file: &'static str,
    compilers: &'static [&'static str],
    /// The variables that name the user's compiler and flags.
    variables: Option<[&'static str; 2]>,
    flags: &'static [&'static str],
    /// The flags of each standard to try. A compiler's own default may be old, so it is never left to choose. The first
    /// is the usual one; then come older ones, which judges still use; and last the `newer`.
    standards: &'static [&'static [&'static str]],
    /// What only the older ones take.
    old_habits: &'static str,
    newer: Option<&'static [&'static str]>,
    /// Headers that come with others on some judges. The last brings names such as `y1`, so it is tried apart.
    headers: &'static [&'static str],
}

/// As on HDU. Solutions hide their `freopen` behind that name.
const JUDGE_FLAGS: &[&str] = &["-O2", "-DONLINE_JUDGE", "-Wreturn-type"];

pub const C: Language = Language {
    file: "solution.c",
    compilers: &["cc", "gcc", "clang"],
    variables: Some(["CC", "CFLAGS"]),
    flags: JUDGE_FLAGS,
    standards: &[
        &["-std=gnu17"],
        // GCC 14 needs the second flag, and Clang the rest.
        &[
            "-std=gnu99",
            "-fpermissive",
            "-Wno-error=implicit-function-declaration",
            "-Wno-error=implicit-int",
            "-Wno-error=return-type",
        ],
        &["-std=gnu89"],
    ],
    old_habits: "a missing `#include`, a function with no type, a `return` with no value, or `gets`",
    newer: Some(&["-std=gnu2x"]),
    headers: &["stdio.h", "stdlib.h", "string.h", "limits.h", "math.h"],
};

pub const CPP: Language = Language {
    file: "solution.cpp",
    compilers: &["c++", "g++", "clang++"],
    variables: Some(["CXX", "CXXFLAGS"]),
    flags: JUDGE_FLAGS,
    standards: &[&["-std=gnu++17"], &["-std=gnu++14"], &["-std=gnu++11"], &["-std=gnu++98"]],
    old_habits: "a global such as `end` or `size`, or `gets`",
    newer: Some(&["-std=gnu++20"]),
    headers: &["cstdio", "cstdlib", "cstring", "cctype", "climits", "string", "algorithm", "cmath"],
};

pub const RUST: Language = Language {
    file: "solution.rs",
    compilers: &["rustc"],
    variables: None,
    flags: &["-O", "--edition=2021", "-Awarnings"],
    standards: &[&[]],
    old_habits: "",
    newer: None,
    headers: &[],
};

/// A way to compile the source.
#[derive(Clone)]
pub struct Native {
    /// The compiler, and our flags.
    head: Vec<OsString>,
    /// The user's flags, which come later and so prevail.
    flags: Vec<OsString>,
    pub is_c_family: bool,
    /// What the plain build has said.
    pub warnings: String,
}

impl Language {
    pub fn build(
        &self,
        build: &mut BuildFolder,
        notes: &mut Vec<String>,
    ) -> Result<(Launch, Native), Unbuilt> {
        build.copy_as(self.file)?;
        let [named, flags] = self.variables.map_or([Ok(vec![]), Ok(vec![])], |it| it.map(variable));
        let (named, flags) = (named?, flags?);
        let names = match named.first() {
            Some(name) => vec![&**name],
            None => self.compilers.into(),
        };
        for name in &names {
            let (mut refusals, mut unknown) = (Vec::new(), None);
            for standard in self.standards.iter().chain(&self.newer) {
                let mut head = vec![from_here(name)];
                head.extend(words(named.iter().skip(1).map(|word| &**word)));
                head.extend(words([self.flags, standard].concat()));
                let (flags, is_c_family) =
                    (words(flags.iter().map(|it| &**it)), self.variables.is_some());
                let native = Native { head, flags, is_c_family, warnings: String::new() };
                let note = standard.first().filter(|_| !refusals.is_empty());
                let note = note.map(|flag| self.note(flag, self.newer == Some(standard)));
                let said = match native.link(build)? {
                    None => break,
                    Some(Ok(built)) => {
                        notes.extend(note);
                        return Ok(built);
                    }
                    Some(Err(said)) if said.was_stopped => {
                        return Err(build.refusal(&name.into(), &said.errors));
                    }
                    Some(Err(said)) => said.messages(),
                };
                // A compiler that lacks a standard says so, and nothing of the source.
                let name = standard.first().map(|flag| flag.trim_start_matches("-std="));
                if name.is_some_and(|name| said.contains(name)) && !said.contains(self.file) {
                    unknown = Some(said);
                } else {
                    refusals.push((said, native, note));
                }
            }
            // The standard with the fewest errors is the one that the source was written for.
            let Some((said, native, note)) =
                refusals.into_iter().min_by_key(|it| it.0.matches("error").count())
            else {
                unknown.map_or(Ok(()), |said| Err(build.refusal(&name.into(), &said)))?;
                continue;
            };
            let built = self
                .with_headers(&native, build)?
                .ok_or_else(|| build.refusal(&name.into(), &said))?;
            notes.extend(note.into_iter().chain([self.note_of_headers(&said, &build.text)]));
            return Ok(built);
        }
        Err(build.lacks(&names).into())
    }

    fn with_headers(
        &self,
        native: &Native,
        build: &BuildFolder,
    ) -> Outcome<Option<(Launch, Native)>> {
        let fewer = self.headers.split_last().map(|(_, fewer)| [fewer, self.headers]);
        for headers in fewer.into_iter().flatten() {
            let mut native = native.clone();
            native.head.extend(words(headers.iter().flat_map(|header| ["-include", header])));
            if let Some(Ok(built)) = native.link(build)? {
                return Ok(Some(built));
            }
        }
        Ok(None)
    }

    /// For a source `text` that the compiler has refused with these `messages`, and has taken with the headers.
    fn note_of_headers(&self, messages: &str, text: &[u8]) -> String {
        let text = String::from_utf8_lossy(text);
        let named = self
            .headers
            .iter()
            .map(|header| format!("<{header}>"))
            .filter(|it| messages.contains(it) && !text.contains(it));
        let lines = Vec::from_iter(named.map(|header| format!("`#include {header}`")));
        let cure = if lines.is_empty() {
            "the `#include` of each function that it calls".into()
        } else {
            lines.join(" and ")
        };
        format!(
            "It compiles only with a standard header that it lacks, which some judges add and others do not. Add {cure}."
        )
    }

    /// For a source that the usual standard refuses, and that of `flag` takes.
    fn note(&self, flag: &str, is_newer: bool) -> String {
        if is_newer {
            return format!(
                "It compiles only under a newer standard, `{flag}`. Many judges would refuse it."
            );
        }
        format!(
            "It compiles only under an older standard, `{flag}`, as many judges use. A newer judge may refuse it: \
             look for {}.",
            self.old_habits
        )
    }
}

impl Native {
    /// Compiles the program that is judged. Gives nothing if there is no compiler.
    fn link(&self, build: &BuildFolder) -> Outcome<Option<Result<(Launch, Self), Said>>> {
        // A library that only the compiler's own folder has would not be found when the program starts.
        let link: &[_] = if cfg!(windows) && self.is_c_family { &["-static"] } else { &[] };
        Ok(self.compile(build, "solution", link)?.map(|(said, launch)| {
            if said.has_succeeded {
                Ok((launch, Self { warnings: said.messages(), ..self.clone() }))
            } else {
                Err(said)
            }
        }))
    }

    /// Compiles a program of this `name`, with some `last` flags. Gives nothing if there is no compiler.
    pub fn compile(
        &self,
        build: &BuildFolder,
        name: &str,
        last: &[&str],
    ) -> Outcome<Option<(Said, Launch)>> {
        let program = format!("{name}{EXE_SUFFIX}");
        let files = words([&*build.copy.name, "-o", &program]);
        // On Windows the mathematics is in the C library, and LLVM's Clang has no other.
        let libraries = words((self.is_c_family && !cfg!(windows)).then_some("-lm"));
        let command =
            [&self.head[..], &files, &self.flags, &words(last.iter().copied()), &libraries];
        let launch = build.launch(vec![build.copy.folder.join(&program).into()]);
        Ok(build.run(&command.concat())?.map(|output| (output, launch)))
    }
}

/// The words of an environment variable.
fn variable(name: &str) -> Outcome<Vec<String>> {
    let value = env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
    if Path::new(&value).is_file() {
        return Ok(vec![value]);
    }
    let value = if cfg!(windows) { value.replace('\\', "/") } else { value };
    shlex::split(&value).ok_or_else(|| Failure::new(format!("{name} has a quote that never ends")))
}

/// The name of a tool, such that it is the same tool from any folder.
fn from_here(name: &str) -> OsString {
    let whole = path::absolute(name).ok().filter(|_| name.contains(path::is_separator));
    whole.map_or(name.into(), OsString::from)
}
