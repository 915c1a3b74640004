//! Turns a source file into a program, as a judge would.

mod hints;
mod java;
mod native;
mod python;
mod sanitizers;
mod workshop;

use std::path::Path;

use tempter::WideCase;
use tempter::judge::Finding;

use super::launch::Launch;
use crate::failure::Failure;
use crate::show;
use native::Native;
use workshop::Workshop;
pub use workshop::{CompileError, Unbuilt};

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
    workshop: Workshop,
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
        let (mut workshop, mut notes) = (Workshop::new(source)?, Vec::new());
        let memory_limit = memory_limit.unwrap_or(usual);
        let (launch, native) = match language {
            Some(language) => {
                let (launch, native) = language.build(&mut workshop, &mut notes)?;
                (launch, Some(native))
            }
            None if extension.eq_ignore_ascii_case("py") => (python::check(&mut workshop)?, None),
            None => (java::build(&mut workshop, memory_limit, &mut notes)?, None),
        };
        Ok(Self { launch, memory_limit, notes, native, workshop })
    }

    /// Adds what the source says about a failure.
    pub fn explain(&self, finding: &mut Finding<WideCase>) {
        for hint in hints::about(&self.workshop.text, &finding.run().errors) {
            finding.remark(hint, None);
        }
        if let Some(native) = &self.native {
            sanitizers::explain(native, &self.workshop, finding);
        }
    }
}
