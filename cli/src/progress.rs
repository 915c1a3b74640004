//! Progress bars: on standard error, only if that is a terminal, and gone when dropped.

use std::cell::Cell;
use std::io::Read;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A file of this many bytes gets a progress bar.
pub const LONG_FILE: u64 = 1 << 20;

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
    if show(bar, size) { Box::new(bar.wrap_read(bytes)) } else { bytes }
}

/// Shows `bar` for a file of this `size`, and returns true; or hides it for a short one.
pub fn show(bar: &ProgressBar, size: Option<u64>) -> bool {
    bar.finish_and_clear();
    let Some(size @ LONG_FILE..) = size else { return false };
    bar.set_style(style("{bytes}/{total_bytes}"));
    bar.set_length(size);
    bar.reset();
    bar.set_draw_target(ProgressDrawTarget::stderr());
    true
}

/// Shows on a bar how long one case has taken, once that is a second.
pub struct Watch<'a> {
    bar: &'a ProgressBar,
    name: (&'static str, u64),
    /// When it was first ticked, and the seconds that it last showed.
    shown: Cell<Option<(Instant, u64)>>,
}

impl<'a> Watch<'a> {
    pub fn new(bar: &'a ProgressBar, noun: &'static str, number: u64) -> Self {
        Self { bar, name: (noun, number), shown: Cell::new(None) }
    }

    /// As an engine's stop condition, it never stops the work.
    pub fn tick(&self) -> bool {
        let (began, shown) = self.shown.get().unwrap_or_else(|| (Instant::now(), 0));
        let ((noun, number), seconds) = (self.name, began.elapsed().as_secs());
        if seconds > shown {
            if self.bar.is_hidden() || self.bar.is_finished() {
                self.bar
                    .set_style(ProgressStyle::with_template("{prefix}").expect("a valid template"));
                self.bar.reset();
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar.set_prefix(format!("{noun} {number}: working for {seconds} s"));
        }
        self.shown.set(Some((began, seconds)));
        false
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        if self.shown.get().is_some_and(|(_, seconds)| seconds > 0) {
            self.bar.set_prefix("");
        }
    }
}

fn style(counter: &str) -> ProgressStyle {
    let template = format!("[{{wide_bar}}] {counter}, {{eta}} left {{prefix}}");
    ProgressStyle::with_template(&template).expect("a valid template").progress_chars("=> ")
}
