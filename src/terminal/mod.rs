//! The front ends that run in a terminal or a pipe.

mod input;
pub(crate) mod line;
pub(crate) mod script;
pub(crate) mod sitting;
pub(crate) mod text;
