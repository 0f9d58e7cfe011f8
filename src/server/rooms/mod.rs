//! The connections to rooms, and the work that goes on behind them.

mod hub;
mod socket;
mod upkeep;

pub(super) use hub::Hub;
pub(super) use socket::connect;
pub(super) use upkeep::{expire, hear_other_servers, keep_register};
