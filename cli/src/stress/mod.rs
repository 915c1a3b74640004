//! The tested program as a process, and the report and files of its test.

mod capture;
pub mod class;
mod files;
mod launch;
mod program;
mod report;
mod save;
mod source;
mod spent;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use files::{GivenFiles, read_cases, read_output};
pub use launch::Launch;
pub use program::Process;
pub use report::{Report, Saved};
pub use save::save;
pub use source::{Built, CompileError, Unbuilt};
#[cfg(unix)]
pub use system::serve_as_keeper;
