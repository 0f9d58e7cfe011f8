//! `practice`: the words that were missed, or a deck of drilled racks.

use std::path::{Path, PathBuf};

use super::language::{InLanguage, parse_built_in};
use super::list_options::ListOptions;
use super::word_source::WordSource;
use super::{Status, drill, play, report};
use crate::lexicon::Language;
use crate::local::Local;
use crate::player::Error;
use crate::terminal::drill::{deck_summary, decks, forecast};
use crate::terminal::text::printable;
use crate::text::message;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The cards to go over [default: words; with --words, racks]
    #[arg(long)]
    deck: Option<DeckKind>,
    /// The list whose racks you drilled, with the same options for reading it
    #[arg(long, value_name = "FILE|PACK")]
    words: Option<PathBuf>,
    /// Print each deck of racks, with what is due on the coming days
    #[arg(long)]
    forecast: bool,
    /// With --forecast, print JSON
    #[arg(long, requires = "forecast")]
    json: bool,
    /// Leave out your list's blocked words
    #[arg(long, requires = "words")]
    clean: bool,
    #[command(flatten)]
    options: ListOptions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum DeckKind {
    /// Those that you missed in games, ten a day
    Words,
    /// Those that you have drilled, as many as are due
    Racks,
}

pub(super) fn run(arguments: Arguments, plain: bool) -> anyhow::Result<Status> {
    let Arguments { deck, words, forecast, json, clean, options } = arguments;
    let is_on_list = words.is_some();
    let asks_for_racks = is_on_list || forecast;
    anyhow::ensure!(
        !(asks_for_racks && deck == Some(DeckKind::Words)),
        message!(deck_not_of_words)
    );
    // Only a list can be in a language that has no built-in words.
    let language = match options.language {
        Some(alphabet) if !is_on_list => Some(parse_built_in(alphabet.code())?),
        named => named.and_then(Language::of),
    };
    let drills = !forecast && (is_on_list || deck == Some(DeckKind::Racks));
    // A drill says so for itself.
    if !is_on_list && !drills {
        options.note_if_given();
    }
    let local = &mut InLanguage { language }.open()?;
    // A deck's id has its pack's name in lower case.
    let is_named = |pack: &String| {
        words.as_ref().is_some_and(|it| !it.exists() && *it == Path::new(&pack.to_lowercase()))
    };
    let words = local.packs().into_iter().find(is_named).map(PathBuf::from).or(words);
    let material = || drill::material(&WordSource::of(words, options), clean);
    if forecast {
        let only = is_on_list.then(material).transpose()?.map(|it| it.deck);
        return print_forecast(local, only, json);
    }
    let outcome = match drills {
        true => material()?.due(local).map(|due| drill::open(local, due, plain)),
        false => local.practise().map(|session| play::open(local, Some(session), plain)),
    };
    let status = match outcome {
        Err(Error::NotFound(nothing)) => {
            report::note(nothing);
            Status::NothingFound
        }
        played => played?.map(|()| Status::Done)?,
    };
    local.read(decks).iter().map(deck_summary).for_each(report::note);
    Ok(status)
}

fn print_forecast(local: &mut Local, only: Option<String>, json: bool) -> anyhow::Result<Status> {
    let mut decks = decks(&mut local.with_history()?)?;
    decks.retain(|deck| only.as_ref().is_none_or(|id| *id == deck.id));
    if json {
        report::json(&decks)?;
    } else if decks.is_empty() {
        report::note(message!(deck_is_empty));
    }
    for deck in decks.iter().filter(|_| !json) {
        let days =
            forecast(deck).map(|(name, count)| format!("  {}", message!(deck_count, name, count)));
        report::lines([printable(&deck_summary(deck).to_string())].into_iter().chain(days))?;
    }
    Ok(Status::of(!decks.is_empty()))
}
