//! The connections to rooms.

mod hub;
mod socket;

pub(super) use hub::Hub;
pub(super) use socket::connect;

use super::error::Result;
use super::readers::ANYONE;
use super::{App, language, usage};
use crate::lexicon::Language;
use crate::player::language::named;
use crate::rooms::Setup;

/// Indexing a list or a language must not hold up the thread that everyone's moves go through.
pub(super) async fn index_list(app: &App, setup: &Setup) -> Result<()> {
    language::prepare(named(setup.language.as_deref())?).await?;
    let Some(id) = setup.deal_from.clone() else { return Ok(()) };
    let list = app.readers.read(ANYONE, move |player| player.stored_list(&id)).await?;
    usage::note_list(app, list.id());
    language::prepare(Language::of(list.lexicon.alphabet())).await
}
