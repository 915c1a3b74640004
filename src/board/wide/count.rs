//! Numbers of paths on a wide board.

use core::fmt;
use core::num::{ParseIntError, TryFromIntError};
use core::ops::{Add, Mul, Sub};
use core::str::FromStr;

use ethnum::U256;

/// An exact number of paths, in 256 bits. Counts pass `u64` at 10×10 and `u128` at 14×14, and stay below
/// 2²²⁵.
///
/// ```
/// use tempter::WideCount;
///
/// let count: WideCount = "41044208702632496804".parse()?;
/// assert!(u64::try_from(count).is_err() && count > WideCount::from(u64::MAX));
/// assert_eq!(u128::try_from(count), Ok(41_044_208_702_632_496_804));
/// # Ok::<(), std::num::ParseIntError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WideCount(U256);

impl WideCount {
    /// The number, from its lowest byte.
    pub fn to_le_bytes(self) -> [u8; 32] {
        self.0.to_le_bytes()
    }

    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        self.0.as_f64()
    }
}

macro_rules! arithmetic {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator for WideCount {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}

arithmetic!(Add::add, Sub::sub, Mul::mul);

macro_rules! conversions {
    ($($number:ty),*) => {$(
        impl From<$number> for WideCount {
            #[inline]
            fn from(number: $number) -> Self {
                Self(number.into())
            }
        }

        impl TryFrom<WideCount> for $number {
            type Error = TryFromIntError;

            fn try_from(count: WideCount) -> Result<Self, TryFromIntError> {
                count.0.try_into()
            }
        }
    )*};
}

conversions!(u8, u32, u64, u128);

impl FromStr for WideCount {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, ParseIntError> {
        digits.parse().map(Self)
    }
}

impl fmt::Display for WideCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for WideCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A number below 2⁵³, which every reader of JSON keeps exact; and from there a string of its digits.
#[cfg(feature = "serde")]
impl serde::Serialize for WideCount {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match u64::try_from(*self) {
            Ok(exact) if exact < 1 << f64::MANTISSA_DIGITS => serializer.serialize_u64(exact),
            _ => serializer.collect_str(self),
        }
    }
}
