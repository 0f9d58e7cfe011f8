//! The app that browsers get, from this server or as a static site.

mod comments;
mod credits;
mod downloads;
mod files;
mod joining;
mod locales;
mod messages;
mod module;
mod not_found;
mod release;
mod screens;
mod serving;
mod specs;
mod static_site;

pub(crate) use not_found::NOT_FOUND;
pub(super) use serving::router;
pub(crate) use static_site::static_site;
