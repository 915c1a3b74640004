//! Progress bars: on standard error, only if that is a terminal, and gone when dropped.

use std::io::Read;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A file of this many bytes gets a progress bar.
const LONG_FILE: u64 = 1 << 20;

/// A bar of `total` units. `counter` is the indicatif template that shows the position.
pub fn bar(total: u64, counter: &str) -> ProgressBar {
    ProgressBar::new(total).with_style(style(counter)).with_finish(ProgressFinish::AndClear)
}

/// A bar that stays hidden until [`watch`] gives it a long file.
pub fn of_bytes() -> ProgressBar {
    ProgressBar::hidden().with_finish(ProgressFinish::AndClear)
}

/// Shows on `bar` how much of `bytes` has been read, if their `size` is known and large.
pub fn watch(
    bar: &ProgressBar,
    bytes: Box<dyn Read + Send>,
    size: Option<u64>,
) -> Box<dyn Read + Send> {
    bar.finish_and_clear();
    let Some(size @ LONG_FILE..) = size else { return bytes };
    bar.set_style(style("{bytes}/{total_bytes}"));
    bar.set_length(size);
    bar.reset();
    bar.set_draw_target(ProgressDrawTarget::stderr());
    Box::new(bar.wrap_read(bytes))
}

fn style(counter: &str) -> ProgressStyle {
    let template = format!("[{{wide_bar}}] {counter}, {{eta}} left");
    ProgressStyle::with_template(&template).expect("a valid template").progress_chars("=> ")
}
