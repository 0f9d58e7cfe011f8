//! What players can do, written once for the terminal and the server.

pub(crate) mod board_files;
pub(crate) mod boards;
pub(crate) mod challenge;
pub(crate) mod corrections;
pub(crate) mod daily;
pub(crate) mod definitions;
mod error;
pub(crate) mod extract;
pub(crate) mod files;
pub(crate) mod home;
pub(crate) mod ids;
pub(crate) mod lists;
mod local_player;
pub(crate) mod names;
mod occasion;
mod open_games;
pub(crate) mod packs;
pub(crate) mod practice;
pub(crate) mod profile;
pub(crate) mod random_words;
pub(crate) mod room;
mod session;
pub(crate) mod settings;
pub(crate) mod statistics;
mod terms;
mod topic;

pub(crate) use error::{Result, ServiceError};
pub(crate) use lists::Lists;
pub(crate) use local_player::{LOCAL_PLAYER, LocalPlayer};
pub(crate) use occasion::{Occasion, Plan, Sidelines};
pub(crate) use open_games::{GameView, OpenGames};
pub(crate) use session::Session;
pub(crate) use settings::Settings;
pub(crate) use topic::Topic;

use crate::store::UnixMs;

pub(crate) fn wall_clock() -> UnixMs {
    jiff::Timestamp::now().as_millisecond()
}
