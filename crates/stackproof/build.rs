//! How the binary is linked on each platform.

use std::env;

/// Windows gives the main thread 1 MB of stack, and a lone template is evaluated there. This is what a worker has.
const STACK_BYTES: usize = 16 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = env::var("TARGET").unwrap_or_default();
    if target.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
    } else if target.contains("windows-gnu") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}");
    } else if target.ends_with("linux-gnu") {
        // Loading the unwinder as a shared library takes 3% of a small check.
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}
