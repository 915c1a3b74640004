//! The table of back ends, and the way from a [`Backend`](super::Backend) to code that has its instructions.
//!
//! These are macros so that each caller gets functions of its own, which a profile shows under the caller's name.

/// Calls the macro `$user` with some `$arguments` and the table, slowest first. A row has the type and the module of a
/// back end, whether its registers have over 256 bits, and the features of the CPU that it needs.
macro_rules! back_ends {
    ($user:ident!($($arguments:tt)*)) => {
        $crate::solver::lanes::$user! {
            ($($arguments)*)
            Portable portable false [],
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Avx2 avx2 false ["avx2" "bmi1" "bmi2" "popcnt"],
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2", compiles_avx512))]
            Avx512 avx512 true ["avx2" "avx512f" "avx512bw" "avx512dq" "avx512vl" "bmi1" "bmi2" "popcnt"],
        }
    };
}

/// Runs a [`Task`](super::Task) with the instructions of a back end.
macro_rules! run {
    ($backend:expr, $task:expr) => {
        $crate::solver::lanes::back_ends!(dispatch!($backend, $task, false))
    };
}

/// Runs a task that needs no vector of over 256 bits. Wider ones would only add a copy of its code.
macro_rules! run_narrow {
    ($backend:expr, $task:expr) => {
        $crate::solver::lanes::back_ends!(dispatch!($backend.narrow(), $task, true))
    };
}

/// Runs a closure on single boards, with the instructions that count and find bits.
macro_rules! run_plain {
    ($backend:expr, $work:expr) => {
        $crate::solver::lanes::run_narrow!(
            $backend,
            $crate::solver::lanes::plain(
                #[inline(always)]
                $work
            )
        )
    };
}

/// This is the only way to run the code of a back end's types, so wherever they are in use, the CPU has the features.
macro_rules! dispatch {
    (
        ($backend:expr, $task:expr, $is_narrow:literal)
        $($(#[$built:meta])? $kind:ident $module:ident $is_wide:literal [$($feature:tt)*],)*
    ) => {{
        use $crate::solver::lanes::{self as all, Kind, Task as AnyTask};
        $(
            $(#[$built])?
            #[inline(never)]
            $(#[target_feature(enable = $feature)])*
            fn $module<T: AnyTask>(task: T) -> T::Output {
                task.run::<all::$module::$kind>()
            }
        )*
        let (kind, task) = ($backend.kind, $task);
        #[allow(unsafe_code, unused_unsafe, unreachable_patterns, reason = "vector instructions")]
        match kind {
            $(
                $(#[$built])?
                // SAFETY: a `Backend` is made only of a kind that is available.
                Kind::$kind if const { !($is_narrow && $is_wide) } => unsafe { $module(task) },
            )*
            _ => unreachable!("the back end has been narrowed"),
        }
    }};
}

pub(crate) use {back_ends, dispatch, run, run_narrow, run_plain};
