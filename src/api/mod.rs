//! The requests and answers that the pages exchange with a server, or with the engine on the device.

#[cfg(feature = "worksheets")]
pub(crate) mod crossword;
#[cfg(feature = "worksheets")]
pub(crate) mod drill;
pub(crate) mod games;
pub(crate) mod list_reading;
pub(crate) mod lists;
pub(crate) mod me;
pub(crate) mod solver;
#[cfg(feature = "worksheets")]
pub(crate) mod worksheet;
