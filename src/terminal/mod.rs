//! The front ends that run in a terminal or a pipe.

pub(crate) mod activity;
pub(crate) mod drill;
mod games;
mod grid;
pub(crate) mod input;
pub(crate) mod journey;
mod languages;
pub(crate) mod line;
pub(crate) mod room;
#[cfg(feature = "tui")]
pub(crate) mod screen;
pub(crate) mod script;
mod sharing;
mod solver;
pub(crate) mod text;
