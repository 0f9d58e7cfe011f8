//! The app that browsers get, from this server or as a static site.

mod comments;
mod downloads;
mod files;
mod messages;
mod release;
mod screens;
mod serving;
mod specs;

pub(super) use serving::router;
