//! Stands in for the crate of this name: see wasm/Cargo.toml. It gives no randomness, and says so.

use std::io::{ErrorKind, Result};

pub fn fill(_: &mut [u8]) -> Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub fn u64() -> Result<u64> {
    Err(ErrorKind::Unsupported.into())
}
