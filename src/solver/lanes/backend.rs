//! The table of back ends, and the choice of instructions, made at run time.

use core::fmt;
use core::str::FromStr;

use super::register::Register;
use super::task::{Instructions, Plain, Task};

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

/// Takes each back end's module, which has its name and supplies `is_available` and `run`.
macro_rules! back_ends {
    ($($(#[$built:meta])? $kind:ident: $module:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        enum Kind {
            $($(#[$built])? $kind,)*
        }

        impl Kind {
            const ALL: &[Self] = &[$($(#[$built])? Self::$kind,)*];

            const fn name(self) -> &'static str {
                match self {
                    $($(#[$built])? Self::$kind => stringify!($module),)*
                }
            }

            #[inline]
            fn facts(self) -> (usize, bool) {
                fn of<I: Instructions>() -> (usize, bool) {
                    (I::Register::WIDTH, I::SHUFFLES)
                }
                match self {
                    $($(#[$built])? Self::$kind => of::<super::$module::$kind>(),)*
                }
            }

            #[inline]
            fn is_available(self) -> bool {
                match self {
                    $($(#[$built])? Self::$kind => super::$module::is_available(),)*
                }
            }
        }

        impl Backend {
            #[inline]
            #[allow(unsafe_code, unused_unsafe, reason = "vector instructions")]
            pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
                match self.0 {
                    // SAFETY: a `Backend` is made only of a kind that is available.
                    $($(#[$built])? Kind::$kind => unsafe { super::$module::run(task) },)*
                }
            }
        }
    };
}

// Slowest first.
back_ends! {
    Portable: portable,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2: avx2,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", compiles_avx512))]
    Avx512: avx512,
}

/// The names that are known even where they are not built.
const NAMES: [&str; 2] = ["avx2", "avx512"];

impl Backend {
    /// Plain 64-bit words, one maze at a time, on any CPU.
    pub const PORTABLE: Self = Self(Kind::Portable);

    /// The fastest back end that runs here.
    #[inline]
    pub fn auto() -> Self {
        // Asking for each feature again would take as long as an easy case does.
        #[cfg(feature = "std")]
        {
            static BEST: std::sync::LazyLock<Backend> = std::sync::LazyLock::new(Backend::best);
            *BEST
        }
        #[cfg(not(feature = "std"))]
        Self::best()
    }

    #[inline]
    fn best() -> Self {
        Kind::ALL.iter().copied().rfind(|kind| kind.is_available()).map_or(Self::PORTABLE, Self)
    }

    /// Every back end that runs here, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Kind::ALL.iter().copied().filter(|kind| kind.is_available()).map(Self)
    }

    /// The name of each back end of this architecture that does not run here, and why not.
    pub fn unavailable() -> impl Iterator<Item = (&'static str, BackendError)> {
        let names = NAMES.into_iter().filter(|_| cfg!(target_arch = "x86_64"));
        names.filter_map(|name| Some((name, name.parse::<Self>().err()?)))
    }

    /// Runs a task that needs no vector of over 256 bits. Wider ones would only add a copy of its code.
    #[inline]
    pub(crate) fn run_narrow<T: Task>(self, task: T) -> T::Output {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if self != Self::PORTABLE {
            #[allow(unsafe_code, reason = "vector instructions")]
            // SAFETY: every other back end of x86-64 has the features of this one.
            return unsafe { super::avx2::run(task) };
        }
        super::portable::run(task)
    }

    /// Runs `work` on single boards, with the instructions that count and find bits. It must be
    /// `#[inline(always)]`.
    #[inline]
    pub(crate) fn run_plain<T>(self, work: impl FnOnce() -> T) -> T {
        self.run_narrow(Plain(work))
    }

    #[inline]
    pub(crate) fn words_in_a_register(self) -> usize {
        self.0.facts().0
    }

    /// Whether it shuffles bytes in one instruction.
    #[inline]
    pub(crate) fn shuffles(self) -> bool {
        self.0.facts().1
    }

    /// The name that [`FromStr`] reads.
    pub const fn name(self) -> &'static str {
        self.0.name()
    }
}

impl Default for Backend {
    #[inline]
    fn default() -> Self {
        Self::auto()
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads `auto`, `portable`, `avx2` or `avx512`.
impl FromStr for Backend {
    type Err = BackendError;

    fn from_str(name: &str) -> Result<Self, BackendError> {
        match Kind::ALL.iter().find(|kind| kind.name() == name) {
            Some(&kind) if kind.is_available() => Ok(Self(kind)),
            Some(_) => Err(BackendError::NotOnThisCpu),
            None if name == "auto" => Ok(Self::auto()),
            None if NAMES.contains(&name) => Err(BackendError::NotInThisBuild),
            None => Err(BackendError::Unknown),
        }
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
