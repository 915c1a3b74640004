//! The crate as a WebAssembly module with no imports. `src/wasm.ts` writes a request as JSON into
//! the module's buffer, calls it, and reads the reply from there.

mod fault;
mod puzzles;
mod replay;
mod request;
mod views;

use std::cell::RefCell;

use tempter::Maze;

use request::State;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static STATE: RefCell<State> = RefCell::default();
}

/// Gives the buffer this `length`, and returns its address.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn tempter_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer by `{"Ok": …}` or `{"Err": …}`, and returns the new length.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn tempter_call() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let reply = STATE.with_borrow_mut(|state| request::answer(buffer, state));
        buffer.clear();
        serde_json::to_writer(&mut *buffer, &reply).expect("every key is a string");
        buffer.len()
    })
}

/// Takes the masks of [`Maze::from_masks`]. Returns 1, 0, or -1 if they are not a maze.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn tempter_has_path(open: u64, start: u64, door: u64, steps: u32) -> i32 {
    Maze::from_masks(open, start, door).map_or(-1, |maze| maze.has_path(steps).into())
}
