//! Turns a source file into a program, as a judge would.

mod build_folder;
mod hints;
mod java;
mod native;
mod python;
mod sanitizers;

use std::path::Path;

use tempter::WideCase;
use tempter::judge::Finding;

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
    native: Option<Native>,
    build: BuildFolder,
}

impl Built {
    pub fn new(source: &Path, memory_limit: Option<u64>) -> Result<Self, Unbuilt> {
        let extension = source.extension().unwrap_or_default().to_string_lossy();
        let language = match &*extension.to_lowercase() {
            "c" if extension != "C" => Some(&native::C),
            "c" | "cc" | "cpp" | "cxx" | "c++" => Some(&native::CPP),
            "rs" => Some(&native::RUST),
            "java" | "py" => None,
            _ => Err(Failure::new(format!(
                "{} is not a .c, .cpp, .java, .py or .rs file; to run a program, write `tempter stress -- COMMAND`",
                show::path(source)
            )))?,
        };
        let usual = if language.is_some() { NATIVE_BYTES } else { MANAGED_BYTES };
        let (mut build, mut notes) = (BuildFolder::new(source)?, Vec::new());
        let memory_limit = memory_limit.unwrap_or(usual);
        let (launch, native) = match language {
            Some(language) => {
                let (launch, native) = language.build(&mut build, &mut notes)?;
                (launch, Some(native))
            }
            None if extension.eq_ignore_ascii_case("py") => (python::check(&mut build)?, None),
            None => (java::build(&mut build, memory_limit, &mut notes)?, None),
        };
        Ok(Self { launch, memory_limit, notes, native, build })
    }

    /// Adds what the source says about a failure.
    pub fn explain(&self, finding: &mut Finding<WideCase>) {
        for hint in hints::about(&self.build.text, &finding.run().errors) {
            finding.remark(hint, None);
        }
        if let Some(native) = &self.native {
            sanitizers::explain(native, &self.build, finding);
        }
    }
}
