//! The app that browsers get, from this server or as a static site.

mod comments;
mod downloads;
mod files;
mod messages;
mod release;
mod screens;
mod serving;
mod specs;
mod static_site;

pub(super) use serving::router;
pub(crate) use static_site::static_site;
