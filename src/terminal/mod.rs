//! The front ends that run in a terminal or a pipe.

mod games;
pub(crate) mod input;
pub(crate) mod line;
pub(crate) mod room;
#[cfg(feature = "tui")]
pub(crate) mod screen;
pub(crate) mod script;
pub(crate) mod text;
