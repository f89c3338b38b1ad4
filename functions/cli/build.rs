//! Has the linker lay the program out so that little of it is resident.
//!
//! The functions that usually run go side by side. Linux maps code in runs of 64 KiB, so while they lie scattered,
//! nearly all of the program is resident. `.ci/bench hot-functions` writes the list. A name that has gone from the
//! program costs only memory.

use std::{env, error::Error, fs, path::Path, process::Command};

const HOT_FUNCTIONS: &str = include_str!("hot_functions.txt");

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=functions/cli/build.rs");
    // Cloud Run's platform, with its default linker. Others, such as mold, refuse the script.
    let is_default_linker =
        env::var_os("RUSTC_LINKER").is_none() && !env::var("CARGO_ENCODED_RUSTFLAGS")?.contains("link");
    if env::var("TARGET")? != "x86_64-unknown-linux-gnu" || env::var("PROFILE")? != "release" || !is_default_linker {
        return Ok(());
    }
    let prefixes = HOT_FUNCTIONS.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let sections: String = prefixes.map(|prefix| format!("*(.text.{prefix}* .text.unlikely.{prefix}*)\n")).collect();
    let script = Path::new(&env::var("OUT_DIR")?).join("layout.ld");
    fs::write(&script, format!("SECTIONS {{ .text.hot : {{\n{sections}}} }} INSERT BEFORE .text;\n"))?;
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    if env::var("HOST")? == env::var("TARGET")? && glibc_minor_version() >= Some(36) {
        // The loader reads every relocation, and packed they take a megabyte less. Older loaders cannot read them.
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    Ok(())
}

fn glibc_minor_version() -> Option<u32> {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    str::from_utf8(&answer).ok()?.trim().strip_prefix("glibc 2.")?.parse().ok()
}
