//! Which language a request is in, and loading its words where that holds up nobody's moves.

use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::error::Result;
use super::readers::off_thread;
use super::visitor::Visitor;
use crate::lexicon::Language;
use crate::player::language;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct InLanguage {
    /// The code of the words' language; the player's setting if left out.
    #[param(nullable = false, example = "en")]
    language: Option<String>,
}

impl InLanguage {
    pub(super) fn named(&self) -> Result<Option<&'static Language>> {
        Ok(language::named(self.language.as_deref())?)
    }
}

/// The named language, or else the player's, with its words loaded.
pub(super) async fn prepared(
    app: &App,
    visitor: &Visitor,
    named: Option<&'static Language>,
) -> Result<&'static Language> {
    let language = match named {
        Some(language) => language,
        None if visitor.is_new => Language::english(),
        None => app.readers.read(&visitor.id, |player| player.language()).await?,
    };
    prepare(Some(language)).await.map(|()| language)
}

pub(super) async fn prepare(languages: impl IntoIterator<Item = &'static Language>) -> Result<()> {
    let waiting = Vec::from_iter(languages.into_iter().filter(|it| !it.is_ready()));
    if waiting.is_empty() {
        return Ok(());
    }
    off_thread(move || {
        waiting.into_iter().for_each(Language::prepare);
        Ok(())
    })
    .await
}

/// The same for the code in a query, which is English's if left out.
pub(super) async fn prepare_named(code: Option<&str>) -> Result<()> {
    prepare([language::named_or_english(code)?]).await
}
