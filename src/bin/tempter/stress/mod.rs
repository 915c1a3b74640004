//! The tested program as a process, and the report and files of its test.

mod capture;
mod files;
mod language;
mod program;
mod report;
mod save;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod usage;

pub use files::read_files;
pub use language::Built;
pub use program::Process;
pub use report::{Report, Saved};
pub use save::save;
#[cfg(unix)]
pub use system::serve_as_launcher;
