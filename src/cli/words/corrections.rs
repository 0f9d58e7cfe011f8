use crate::cli::word_source::parse_language;
use crate::cli::{report, store_location};
use crate::lexicon::Alphabet;
use crate::service::LOCAL_PLAYER;
use crate::service::corrections::{self, Verdict};
use crate::service::home::Home;
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct Arguments {
    word: String,
    /// The word's alphabet
    #[arg(long, value_name = "CODE", value_parser = parse_language, default_value = "en")]
    language: &'static Alphabet,
}

fn store() -> anyhow::Result<Store> {
    store_location::open_in(&Home::find())
}

pub(super) fn set(arguments: &Arguments, verdict: Verdict, as_json: bool) -> anyhow::Result<()> {
    let store = &mut store()?;
    let done = corrections::set(store, LOCAL_PLAYER, &arguments.word, verdict, arguments.language)?;
    Ok(report::outcome(&done, &store.corrections(LOCAL_PLAYER)?, as_json)?)
}

pub(super) fn undo(word: &str, as_json: bool) -> anyhow::Result<()> {
    let store = &mut store()?;
    let done = corrections::undo(store, LOCAL_PLAYER, word)?;
    Ok(report::outcome(&done, &store.corrections(LOCAL_PLAYER)?, as_json)?)
}

pub(super) fn list(as_json: bool) -> anyhow::Result<()> {
    let all = store()?.corrections(LOCAL_PLAYER)?;
    let lines =
        corrections::listed(&all).map(|(verdict, word)| format!("{}\t{word}", verdict.name()));
    Ok(if as_json { report::json(&all) } else { report::lines(lines) }?)
}
