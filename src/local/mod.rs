//! What the program keeps on its own machine, and takes from it.

pub(crate) mod board_files;
pub(crate) mod extract;
pub(crate) mod files;
mod home;
pub(crate) mod index_cache;
pub(crate) mod language_folder;
mod licenses;
pub(crate) mod locale;
mod owner;
pub(crate) mod packs;
mod rooms;
pub(crate) mod settings_file;
#[cfg(feature = "server")]
pub(crate) mod site_folder;
pub(crate) mod system;

pub(crate) use home::Home;
pub(crate) use licenses::notices;
#[cfg(feature = "server")]
pub(crate) use licenses::prominent_notices;
pub(crate) use owner::{LOCAL_PLAYER, Local};
pub(crate) use rooms::LastRoom;
