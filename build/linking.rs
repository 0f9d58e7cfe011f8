//! How the program is linked, so that it starts sooner. docs/performance.md weighs the choices.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Acts only where it is known to work, and only if whoever builds has not chosen for themselves.
/// Programs that use the library are not affected.
pub(crate) fn configure(out: &Path) {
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
    if !links_with_cc {
        return;
    }
    if has_static_unwinder() {
        // With its own unwinder it has one shared library fewer to load.
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
    println!("cargo::rerun-if-changed=build/start.ld");
    let script = out.join("start.ld");
    if !has("CARGO_ENCODED_RUSTFLAGS", &["fuse-ld", "ld-path"])
        && fs::copy("build/start.ld", &script).is_ok()
        && links_with_script(&script)
    {
        println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    }
}

/// Some linkers, such as gold and mold, refuse it.
fn links_with_script(script: &Path) -> bool {
    let mut cc = Command::new("cc");
    cc.args(["-shared", "-xc", "/dev/null", "-T"]).arg(script);
    cc.arg("-o").arg(script.with_extension("so")).output().is_ok_and(|it| it.status.success())
}

fn has_static_unwinder() -> bool {
    let answer = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output();
    answer.is_ok_and(|it| Path::new(String::from_utf8_lossy(&it.stdout).trim()).is_absolute())
}
