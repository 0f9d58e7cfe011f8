//! The committed modules of web/device/.

use sha2::{Digest, Sha256};

#[test]
fn the_modules_were_built_from_these_sources() {
    let sums = include_str!("../../wasm/built-from.sha256");
    assert!(sums.contains("src/game/engine.rs") && sums.contains("web/device/engine.wasm"));
    for (sum, path) in sums.lines().map(|line| line.split_once("  ").unwrap()) {
        let digest = Sha256::digest(std::fs::read(path).unwrap_or_default());
        let now: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(
            now, sum,
            "{path} has changed. Run scripts/build-wasm, and commit what it writes."
        );
    }
}

#[test]
fn the_modules_hold_no_path_of_their_builder() {
    let absolute =
        regex::bytes::Regex::new(r"/(home|root|tmp|Users)/|\.cargo|\.rustup|registry/src").unwrap();
    for module in ["engine", "reader"] {
        let bytes = std::fs::read(format!("web/device/{module}.wasm")).unwrap();
        assert_eq!(absolute.find(&bytes), None, "{module}");
    }
}
