//! How the binary is linked on each platform.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// Windows gives the main thread 1 MB of stack, and a lone template is evaluated there. This is what a worker has.
const STACK_BYTES: usize = 16 << 20;
/// What `cargo xtask hot-functions` wrote.
const HOT_FUNCTIONS: &str = include_str!("hot-functions.txt");

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let target = variable("TARGET");
    if target.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
    } else if target.contains("windows-gnu") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}");
    } else if target.ends_with("linux-gnu") {
        // Loading the unwinder as a shared library takes 3% of a small check.
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
        if variable("PROFILE") == "release" {
            gather_hot_functions(Path::new(&variable("OUT_DIR")))?;
        }
    }
    Ok(())
}

/// A small check runs a sixth of the code. Side by side, those functions take fewer pages to load.
fn gather_hot_functions(folder: &Path) -> io::Result<()> {
    let sections: String =
        HOT_FUNCTIONS.lines().map(|it| format!(".text.{it}17h* .text.unlikely.{it}17h*\n")).collect();
    let script = folder.join("hot-functions.ld");
    let hot = format!("*({sections}) *libmimalloc*(.text .text.*)");
    fs::write(&script, format!("SECTIONS {{ .text.hot : {{ {hot} }} }} INSERT BEFORE .text;"))?;
    let argument = format!("-T{}", script.display());
    if linker_takes(&argument, folder)? {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

/// Not every linker reads such a script, so an empty program is linked with it first.
fn linker_takes(argument: &str, folder: &Path) -> io::Result<bool> {
    fs::write(folder.join("empty.rs"), "fn main() {}")?;
    let trial = Command::new(variable("RUSTC"))
        .args(["empty.rs", "--target", &variable("TARGET"), &format!("-Clink-arg={argument}")])
        .args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'))
        .current_dir(folder)
        .output()?;
    Ok(trial.status.success())
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
