//! The choice of instructions, made at run time.

use core::fmt;
use core::str::FromStr;

use super::register::Register;
use super::task::Instructions;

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
pub struct Backend {
    pub(crate) kind: Kind,
    /// A bit for each [`Shortcut`] that is left out.
    left_out: u8,
}

/// A stage that only saves time, and that a benchmark can leave out to see how much.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    /// The first stage of a large batch. The circuit takes its cases from there, and so goes too.
    Planes,
    /// The sweep with one maze in each bit.
    Circuit,
    /// The root, with one case in each lane.
    Lanes,
    /// The short search between the root and the sweep. Without it, other paths are found.
    Search,
    /// The sweep of a long path by shuffles.
    Shuffles,
}

impl Shortcut {
    /// In the order in which a batch meets them.
    pub const ALL: [Self; 5] =
        [Self::Planes, Self::Circuit, Self::Lanes, Self::Search, Self::Shuffles];
}

/// Defines [`Kind`] from the table of back ends.
macro_rules! kinds {
    (() $($(#[$built:meta])? $kind:ident $module:ident $is_wide:literal [$($feature:tt)*],)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Kind {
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

            /// With `std` the CPU is asked. Without it, the target features of the build decide.
            #[inline]
            fn is_available(self) -> bool {
                match self {
                    $(
                        $(#[$built])?
                        #[cfg(feature = "std")]
                        Self::$kind => true $(&& std::is_x86_feature_detected!($feature))*,
                        $(#[$built])?
                        #[cfg(not(feature = "std"))]
                        Self::$kind => cfg!(all($(target_feature = $feature),*)),
                    )*
                }
            }
        }
    };
}

pub(super) use kinds;

super::back_ends!(kinds!());

/// The names that are known even where they are not built.
const NAMES: [&str; 2] = ["avx2", "avx512"];

impl Backend {
    /// Only what every CPU of the target has, such as SSE2 on x86-64 and NEON on aarch64.
    pub const PORTABLE: Self = Self::of(Kind::Portable);

    const fn of(kind: Kind) -> Self {
        Self { kind, left_out: 0 }
    }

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
        Kind::ALL.iter().copied().rfind(|kind| kind.is_available()).map_or(Self::PORTABLE, Self::of)
    }

    /// Every back end that runs here, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Kind::ALL.iter().copied().filter(|kind| kind.is_available()).map(Self::of)
    }

    /// The name of each back end of this architecture that does not run here, and why not.
    pub fn unavailable() -> impl Iterator<Item = (&'static str, BackendError)> {
        let names = NAMES.into_iter().filter(|_| cfg!(target_arch = "x86_64"));
        names.filter_map(|name| Some((name, name.parse::<Self>().err()?)))
    }

    /// Leaves out a `shortcut`. Outside the stable API.
    #[doc(hidden)]
    #[must_use]
    pub const fn without(self, shortcut: Shortcut) -> Self {
        Self { left_out: self.left_out | 1 << shortcut as u8, ..self }
    }

    #[inline]
    pub(crate) fn takes(self, shortcut: Shortcut) -> bool {
        self.left_out & 1 << shortcut as u8 == 0
    }

    /// The best back end with registers of up to 256 bits that runs wherever this one does.
    #[inline]
    pub(crate) fn narrow(self) -> Self {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if self.kind != Kind::Portable {
            return Self { kind: Kind::Avx2, ..self };
        }
        self
    }

    #[inline]
    pub(crate) fn words_in_a_register(self) -> usize {
        self.kind.facts().0
    }

    /// Whether it shuffles bytes in one instruction.
    #[inline]
    pub(crate) fn shuffles(self) -> bool {
        self.kind.facts().1 && self.takes(Shortcut::Shuffles)
    }

    /// The name that [`FromStr`] reads.
    pub const fn name(self) -> &'static str {
        self.kind.name()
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
            Some(&kind) if kind.is_available() => Ok(Self::of(kind)),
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
