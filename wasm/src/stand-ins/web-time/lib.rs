//! Stands in for the crate of this name: see wasm/Cargo.toml.

pub use std::time::*;
