//! The choice of instructions, made at run time.

use core::fmt;
use core::str::FromStr;

use crate::Bitboard;
use crate::lanes::Lanes;

/// A set of instructions to solve with. Only one that this CPU can run can be had.
///
/// With the `std` feature the CPU is asked at run time. Without it, the target features of the
/// build decide. Every back end gives the same answers and the same paths.
///
/// ```
/// use tempter::Backend;
///
/// assert_eq!("portable".parse(), Ok(Backend::PORTABLE));
/// assert!(Backend::available().any(|backend| backend == Backend::auto()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Portable,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2,
}

/// Work that is written once and compiled for each back end.
pub(crate) trait Task {
    type Output;

    /// Must be `#[inline(always)]`, to be compiled with the instructions of the back end.
    fn run<L: Lanes>(self) -> Self::Output;
}

impl Backend {
    /// Plain 64-bit words, one maze at a time, on any CPU.
    pub const PORTABLE: Self = Self(Kind::Portable);

    /// The fastest back end that runs here.
    #[inline]
    pub fn auto() -> Self {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if crate::lanes::avx2::is_available() {
            return Self(Kind::Avx2);
        }
        Self::PORTABLE
    }

    /// Every back end that runs here, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let vector = Some(Self::auto()).filter(|&best| best != Self::PORTABLE);
        [Self::PORTABLE].into_iter().chain(vector)
    }

    /// The name that [`FromStr`] reads.
    pub const fn name(self) -> &'static str {
        match self.0 {
            Kind::Portable => "portable",
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Kind::Avx2 => "avx2",
        }
    }

    #[inline]
    pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
        /// Not inlined, so that the caller's stack frame does not hold the task's.
        #[inline(never)]
        fn portable<T: Task>(task: T) -> T::Output {
            task.run::<Bitboard>()
        }
        match self.0 {
            Kind::Portable => portable(task),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            #[allow(unsafe_code, reason = "vector instructions")]
            // SAFETY: only `auto` makes this kind, and only when the CPU has the features.
            Kind::Avx2 => unsafe { crate::lanes::avx2::run(task) },
        }
    }
}

impl Default for Backend {
    fn default() -> Self {
        Self::auto()
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads `auto`, `portable`, `avx2`, `avx512` or `neon`.
impl FromStr for Backend {
    type Err = BackendError;

    fn from_str(name: &str) -> Result<Self, BackendError> {
        Self::available().find(|backend| backend.name() == name).map_or_else(
            || match name {
                "auto" => Ok(Self::auto()),
                "avx2" if cfg!(target_arch = "x86_64") => Err(BackendError::NotOnThisCpu),
                "avx2" | "avx512" | "neon" => Err(BackendError::NotInThisBuild),
                _ => Err(BackendError::Unknown),
            },
            Ok,
        )
    }
}

/// Why a name gives no [`Backend`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BackendError {
    /// No back end has the name.
    Unknown,
    /// This build has no code for it.
    NotInThisBuild,
    /// This CPU lacks its instructions.
    NotOnThisCpu,
}

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::Unknown => "no back end has this name",
            Self::NotInThisBuild => "this build does not have that back end",
            Self::NotOnThisCpu => "this CPU cannot run that back end",
        };
        write!(f, "{cause}; use one of: auto")?;
        Backend::available().try_for_each(|backend| write!(f, ", {backend}"))
    }
}

impl core::error::Error for BackendError {}
