//! Tells the source two things that `cfg` cannot.

use std::env;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(compiles_avx512, optimised)");

    // Rust 1.88 lacks the intrinsics.
    let rustc = env::var_os("RUSTC").expect("Cargo names the compiler");
    let version = Command::new(rustc).arg("--version").output().expect("the compiler runs").stdout;
    if !version.starts_with(b"rustc 1.88.") {
        println!("cargo::rustc-cfg=compiles_avx512");
    }

    // Without optimisation every inlined temporary has its own place on the stack, megabytes in all.
    if env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }
}
