use crate::cli::language::InLanguage;
use crate::cli::list_options::parse_language;
use crate::cli::{report, store_location};
use crate::lexicon::{Alphabet, Language};
use crate::local::Home;
use crate::player::corrections::{self, Correction};
use crate::player::{self, Player};
use crate::text::Message;

#[derive(clap::Args)]
pub(super) struct Arguments {
    word: String,
    /// The word's language [default: your language setting]
    #[arg(long, value_name = "CODE", value_parser = parse_language)]
    language: Option<&'static Alphabet>,
}

fn change(
    language: InLanguage,
    as_json: bool,
    work: impl FnOnce(&mut Player) -> player::Result<Message>,
) -> anyhow::Result<()> {
    let (done, all) = store_location::as_player(&Home::find(), language, |player| {
        Ok((work(player)?, player.corrections()?))
    })?;
    Ok(report::outcome(done, &all, as_json)?)
}

pub(super) fn set(
    arguments: &Arguments,
    correction: Correction,
    as_json: bool,
) -> anyhow::Result<()> {
    change(InLanguage { language: arguments.language.and_then(Language::of) }, as_json, |player| {
        let alphabet = arguments.language.unwrap_or(player.language()?.alphabet());
        player.correct(&arguments.word, correction, alphabet)
    })
}

pub(super) fn undo(word: &str, language: InLanguage, as_json: bool) -> anyhow::Result<()> {
    change(language, as_json, |player| player.undo_correction(word))
}

pub(super) fn list(language: InLanguage, as_json: bool) -> anyhow::Result<()> {
    let all = store_location::as_player(&Home::find(), language, |player| player.corrections())?;
    let lines = corrections::listed(&all)
        .map(|(correction, word)| format!("{}\t{word}", correction.name()));
    Ok(if as_json { report::json(&all) } else { report::lines(lines) }?)
}
