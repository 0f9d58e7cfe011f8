use super::{Status, report};
use crate::lexicon::Language;
use crate::player::definitions::Definition;
use crate::terminal::text::printable;

#[derive(clap::Args)]
pub(super) struct Arguments {
    word: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let definition = Definition::of(&arguments.word, Language::english());
    let lines =
        definition.lines.iter().map(|line| printable(&format!("{}: {line}", definition.word)));
    let has_meaning = !definition.meaning.is_empty();
    match (arguments.json, has_meaning) {
        (true, _) => report::json(&definition)?,
        (false, true) => report::lines(lines)?,
        (false, false) => lines.for_each(report::note),
    }
    Ok(if has_meaning { Status::Done } else { Status::NothingFound })
}
