//! The core as a WebAssembly module, with no imports and no heap.

#![cfg_attr(target_arch = "wasm32", no_std)]

use tempter::Maze;

/// Takes the masks of [`Maze::from_masks`]. Returns 1, 0, or -1 if they are not a maze.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn has_path(open: u64, start: u64, door: u64, steps: u32) -> i32 {
    Maze::from_masks(open, start, door).map_or(-1, |maze| maze.has_path(steps).into())
}

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
