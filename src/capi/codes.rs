//! The errors and the faults of a path, and their words.

use std::ffi::{CStr, c_char};

use crate::{MazeError, PathFault};

/// A pointer is null.
pub const TEMPTER_ERROR_NULL: i32 = -1;
/// A cell is above 63, or a thin wall is on the border.
pub const TEMPTER_ERROR_OFF_BOARD: i32 = -2;
/// The start or the door is not in `open`.
pub const TEMPTER_ERROR_ON_WALL: i32 = -3;
/// The start and the door are the same cell.
pub const TEMPTER_ERROR_SAME_CELL: i32 = -4;
/// The buffer is too short.
pub const TEMPTER_ERROR_SHORT_BUFFER: i32 = -5;
/// The text has a character that is not a cell.
pub const TEMPTER_ERROR_SYMBOL: i32 = -6;
/// The text has rows of different lengths, or more than 8 rows or columns; 16 for `tempter_wide_parse`.
pub const TEMPTER_ERROR_SHAPE: i32 = -7;
/// The text does not have exactly one `S` and one `D`.
pub const TEMPTER_ERROR_ENDS: i32 = -8;
/// A bug in the library.
pub const TEMPTER_ERROR_INTERNAL: i32 = -9;
/// A query or a wide board has reached its limit on work or memory.
pub const TEMPTER_ERROR_GAVE_UP: i32 = -10;

/// The step is not one of `U`, `D`, `L` and `R`.
pub const TEMPTER_FAULT_LETTER: i32 = 1;
/// The step enters a cell that is not open, or leaves the board.
pub const TEMPTER_FAULT_WALL: i32 = 2;
/// The step enters a cell for the second time.
pub const TEMPTER_FAULT_REVISIT: i32 = 3;
/// The step goes on from the door, or is the last and does not reach it.
pub const TEMPTER_FAULT_DOOR: i32 = 4;
/// The step is one too many, or is the last and too early.
pub const TEMPTER_FAULT_LENGTH: i32 = 5;
/// The step breaks a constraint of a query, or is the last and leaves one unmet.
pub const TEMPTER_FAULT_CONSTRAINT: i32 = 6;

/// Describes any returned value. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn tempter_error_text(code: i32) -> *const c_char {
    let text = match code {
        0.. => c"no error",
        TEMPTER_ERROR_NULL => c"a pointer is null",
        TEMPTER_ERROR_OFF_BOARD => {
            c"a cell must be from 0 to 63, and a thin wall between two cells"
        }
        TEMPTER_ERROR_ON_WALL => c"the start and the door must be open cells",
        TEMPTER_ERROR_SAME_CELL => c"the start and the door must be different cells",
        TEMPTER_ERROR_SHORT_BUFFER => {
            c"the buffer is too short; 64 bytes hold any path, or 256 on a wide board"
        }
        TEMPTER_ERROR_SYMBOL => c"a cell must be one of . X S D",
        TEMPTER_ERROR_SHAPE => {
            c"a maze has up to 8 rows of one length, up to 8; a TempterWideCase has up to 16"
        }
        TEMPTER_ERROR_ENDS => c"a maze needs exactly one S and one D",
        TEMPTER_ERROR_INTERNAL => c"a bug in the library",
        TEMPTER_ERROR_GAVE_UP => c"the search gave up at its limit on work or memory",
        _ => c"unknown error code",
    };
    text.as_ptr()
}

/// Describes the `kind` of a fault in a path. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn tempter_fault_text(kind: i32) -> *const c_char {
    let text = match kind {
        TEMPTER_FAULT_LETTER => c"a step must be one of U D L R",
        TEMPTER_FAULT_WALL => c"the step enters a wall or leaves the board",
        TEMPTER_FAULT_REVISIT => c"the step enters a cell for the second time",
        TEMPTER_FAULT_DOOR => c"the path must end where it reaches the door",
        TEMPTER_FAULT_LENGTH => c"the path has too many steps or too few",
        TEMPTER_FAULT_CONSTRAINT => c"the path does not meet a constraint",
        _ => c"unknown kind of fault",
    };
    text.as_ptr()
}

/// The version of the library, as MAJOR.MINOR.PATCH. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn tempter_version() -> *const c_char {
    let version = CStr::from_bytes_until_nul(concat!(env!("CARGO_PKG_VERSION"), "\0").as_bytes());
    version.unwrap_or_default().as_ptr()
}

pub(super) fn of_maze(error: MazeError) -> i32 {
    match error {
        MazeError::NotOneStart | MazeError::NotOneDoor => TEMPTER_ERROR_ENDS,
        MazeError::StartIsDoor => TEMPTER_ERROR_SAME_CELL,
        MazeError::EndOnWall => TEMPTER_ERROR_ON_WALL,
        MazeError::TooLarge | MazeError::TooWide | MazeError::UnevenRows => TEMPTER_ERROR_SHAPE,
        MazeError::OffBoard => TEMPTER_ERROR_OFF_BOARD,
        MazeError::NoHeader | MazeError::WrongSize | MazeError::TooFewCells => {
            TEMPTER_ERROR_INTERNAL
        }
        MazeError::UnknownSymbol(_) => TEMPTER_ERROR_SYMBOL,
    }
}

pub(super) fn of_path(fault: PathFault) -> i32 {
    match fault {
        PathFault::OffBoard | PathFault::Wall | PathFault::Jump => TEMPTER_FAULT_WALL,
        PathFault::Revisit => TEMPTER_FAULT_REVISIT,
        PathFault::PastDoor | PathFault::NotAtDoor => TEMPTER_FAULT_DOOR,
        PathFault::TooLong | PathFault::TooShort => TEMPTER_FAULT_LENGTH,
        PathFault::ThinWall | PathFault::OutOfOrder | PathFault::WrongCell | PathFault::Missed => {
            TEMPTER_FAULT_CONSTRAINT
        }
    }
}
