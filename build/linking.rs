//! How the program is linked, so that it starts sooner. docs/performance.md weighs the choices.

use std::env;
use std::path::Path;
use std::process::Command;

/// Acts only where it is known to work, and only if whoever builds has not chosen for themselves.
/// Programs that use the library are not affected.
pub(crate) fn configure() {
    let has = |name: &str, parts: &[&str]| {
        env::var(name).is_ok_and(|value| parts.iter().any(|part| value.contains(part)))
    };
    let is_known = has("TARGET", &["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"]);
    let is_chosen = has("CARGO_CFG_TARGET_FEATURE", &["crt-static"])
        || has("CARGO_ENCODED_RUSTFLAGS", &["relocation-model", "pie", "sanitizer", "dynamic"]);
    if !is_known || is_chosen {
        return;
    }
    // At a fixed address there are no pointers to patch.
    println!("cargo::rustc-link-arg-bins=-no-pie");
    let links_with_cc = env::var("HOST") == env::var("TARGET")
        && env::var_os("RUSTC_LINKER").is_none()
        && !has("CARGO_ENCODED_RUSTFLAGS", &["linker"]);
    if links_with_cc && has_static_unwinder() {
        // With its own unwinder it has one shared library fewer to load.
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
}

fn has_static_unwinder() -> bool {
    let answer = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output();
    answer.is_ok_and(|it| Path::new(String::from_utf8_lossy(&it.stdout).trim()).is_absolute())
}
