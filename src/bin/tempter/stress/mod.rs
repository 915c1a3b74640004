//! The tested program as a process, and the report and files of its test.

mod capture;
pub mod launcher;
mod process;
mod program;
mod report;
mod save;
mod warden;

pub use program::Process;
pub use report::Report;
pub use save::save;
