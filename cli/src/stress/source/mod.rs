//! Turns a source file into a program, as a judge would.

mod build_folder;
mod hints;
mod java;
mod native;
mod python;
mod sanitizers;
mod unset;

use std::path::Path;

use tempter::WideCase;
use tempter::judge::{Finding, Test};

use super::launch::Launch;
use crate::failure::Failure;
use crate::show;
use build_folder::BuildFolder;
pub use build_folder::{CompileError, Unbuilt};
use native::Native;

/// The memory limits of the judge.
const NATIVE_BYTES: u64 = 32 << 20;
const MANAGED_BYTES: u64 = 64 << 20;

/// A solution that is ready to run. Its files go when this is dropped.
pub struct Built {
    pub launch: Launch,
    pub memory_limit: u64,
    /// What the user should know even of a right solution.
    pub notes: Vec<String>,
    /// How to build it again, if it is C or C++.
    native: Option<Native>,
    build: BuildFolder,
}

/// The language of a source file, by its extension.
#[derive(Clone, Copy)]
pub enum Kind {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

impl Kind {
    pub fn of(source: &Path) -> Option<Self> {
        let extension = source.extension()?.to_str()?;
        Some(match &*extension.to_lowercase() {
            "c" if extension != "C" => Self::C,
            "c" | "cc" | "cpp" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "java" => Self::Java,
            "py" => Self::Python,
            _ => return None,
        })
    }
}

impl Built {
    pub fn new(source: &Path, memory_limit: Option<u64>) -> Result<Self, Unbuilt> {
        let kind = Kind::of(source).ok_or_else(|| {
            Failure::new(format!(
                "{} is not a .c, .cpp, .java, .py or .rs file; to run a program, write `tempter stress -- COMMAND`",
                show::path(source)
            ))
        })?;
        let usual =
            if matches!(kind, Kind::Java | Kind::Python) { MANAGED_BYTES } else { NATIVE_BYTES };
        let (mut build, mut notes) = (BuildFolder::new(source)?, Vec::new());
        let memory_limit = memory_limit.unwrap_or(usual);
        let with_native = |(launch, native)| (launch, Some(native));
        let (launch, native) = match kind {
            Kind::C => with_native(build_c(&mut build, &mut notes)?),
            Kind::Cpp => with_native(native::CPP.build(&mut build, &mut notes)?),
            Kind::Rust => with_native(native::RUST.build(&mut build, &mut notes)?),
            Kind::Java => (java::build(&mut build, memory_limit, &mut notes)?, None),
            Kind::Python => (python::check(&mut build)?, None),
        };
        let native = native.filter(|native| native.is_c_family);
        Ok(Self { launch, memory_limit, notes, native, build })
    }

    /// Adds what the source says about a failure.
    pub fn explain(&self, finding: &mut Finding<WideCase>) {
        for hint in hints::about(&self.build.text, &finding.run().errors) {
            finding.remark(hint, None);
        }
        if let Some(native) = &self.native {
            sanitizers::explain(native, &self.build, finding);
            unset::explain(native, &self.build, finding);
        }
    }

    /// The warning for a program that is right on some `files`, but goes outside an array on one.
    pub fn warning(&self, files: Test<WideCase>) -> Option<Finding<WideCase>> {
        sanitizers::warning(self.native.as_ref()?, &self.build, files)
    }
}

fn build_c(build: &mut BuildFolder, notes: &mut Vec<String>) -> Result<(Launch, Native), Unbuilt> {
    let mut built = native::C.build(build, notes);
    if let Err(Unbuilt::Faulty(error)) = &mut built
        && native::CPP.build(build, &mut Vec::new()).is_ok()
    {
        error.notes.push(
            "This is C++, but the file's name ends in `.c`. Rename it to end in `.cpp`.".into(),
        );
    }
    built
}
