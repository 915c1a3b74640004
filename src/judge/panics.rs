//! A panic in the function under test, as words.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::text::printable;

thread_local! {
    /// While this thread is in [`caught`], the place of its last panic.
    static PLACE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Calls `work`. Shrinking makes it panic thousands of times, so those panics are not printed; all others
/// go to the hook that was there before.
pub(super) fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |about| {
            let place = about.location().map(|place| format!(" at {place}")).unwrap_or_default();
            if PLACE.with_borrow_mut(|it| it.as_mut().map(|it| *it = place)).is_none() {
                usual(about);
            }
        }));
    });
    let outer = PLACE.replace(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let place = PLACE.replace(outer).unwrap_or_default();
    result.map_err(|payload| {
        let text = payload.downcast_ref::<&str>().copied();
        let text = text.or(payload.downcast_ref::<String>().map(String::as_str));
        format!("a panic{place}: {}", printable(text.unwrap_or("no message")))
    })
}
