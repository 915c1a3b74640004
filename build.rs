//! Leaves out the AVX-512 back end for Rust 1.88, which lacks its intrinsics.

use std::env;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(compiles_avx512)");
    let rustc = env::var_os("RUSTC").expect("Cargo names the compiler");
    let version = Command::new(rustc).arg("--version").output().expect("the compiler runs").stdout;
    if !version.starts_with(b"rustc 1.88.") {
        println!("cargo::rustc-cfg=compiles_avx512");
    }
}
