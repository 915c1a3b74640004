//! The two sizes of case. Inside this layer every case is wide, and a finding is given back in the
//! caller's size.

use std::fmt::{Debug, Display};

use crate::board::{Case, WideCase};

/// A [`Case`] or a [`WideCase`]. Only this crate implements it.
pub trait AnyCase:
    Copy + Debug + Display + PartialEq + Into<WideCase> + TryFrom<WideCase, Error: Debug>
{
    /// The longest side of its maze.
    const SIDE: u8;

    /// A case that is no larger than those that the caller has given or allowed.
    #[doc(hidden)]
    fn of(case: WideCase) -> Self {
        case.try_into().expect("no case grows")
    }
}

impl AnyCase for Case {
    const SIDE: u8 = 8;
}

impl AnyCase for WideCase {
    const SIDE: u8 = 16;
}
