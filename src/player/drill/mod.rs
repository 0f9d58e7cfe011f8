//! Studying racks by their odds. Nothing here touches a store, so on a device it is in the reader's
//! module. [`decks`](super::decks) remembers how each rack went.

mod bag;
mod questions;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use questions::{Places, Question, Study};
pub(crate) use rules::{DrillState, DrillStep};
#[cfg(feature = "cli")]
pub(crate) use {questions::Answer, rules::DrillVerdict};
