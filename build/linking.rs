//! How the program is linked. docs/performance.md weighs the choice.

use std::env;

/// Links it at a fixed address, which spares each start from patching some 20,000 pointers.
///
/// Only where that is known to work, and only if whoever builds has not chosen for themselves.
/// Programs that use the library are not affected.
pub(crate) fn configure() {
    let has = |name: &str, parts: &[&str]| {
        env::var(name).is_ok_and(|value| parts.iter().any(|part| value.contains(part)))
    };
    let is_known = has("TARGET", &["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"]);
    let is_chosen = has("CARGO_CFG_TARGET_FEATURE", &["crt-static"])
        || has("CARGO_ENCODED_RUSTFLAGS", &["relocation-model", "pie", "sanitizer"]);
    if is_known && !is_chosen {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
