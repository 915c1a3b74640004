//! Progress bars: on standard error, only if that is a terminal, and gone when dropped.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar of `total` units. `counter` is the indicatif template that shows the position.
pub fn bar(total: u64, counter: &str) -> ProgressBar {
    let template = format!("[{{wide_bar}}] {counter}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("a valid template");
    let bar = ProgressBar::new(total).with_style(style.progress_chars("=> "));
    bar.with_finish(ProgressFinish::AndClear)
}
