//! The option that chooses among the built-in languages.

use super::list_options::parse_language;
use crate::lexicon::Language;
use crate::local::{Home, Local};
use crate::player;
use crate::text::Message;

#[derive(Clone, Copy, Default, clap::Args)]
pub(super) struct InLanguage {
    /// The language of the words, such as es [default: your language setting; en for a script]
    #[arg(long, value_name = "CODE", value_parser = parse_built_in, global = true)]
    pub(super) language: Option<&'static Language>,
}

pub(super) fn parse_built_in(code: &str) -> Result<&'static Language, Message> {
    let code = parse_language(code).map_or(code, |alphabet| alphabet.code());
    player::language::of_code(code).map_err(|error| error.message())
}

impl InLanguage {
    /// For a script, which reads no settings.
    pub(super) fn or_english(self) -> &'static Language {
        self.language.unwrap_or_else(Language::english)
    }

    /// The player at the terminal, who plays in this language for this run.
    pub(super) fn open(self) -> player::Result<Local> {
        Local::open(Home::find()).map(|local| local.naming(self.language))
    }
}
