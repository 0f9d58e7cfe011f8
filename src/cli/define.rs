use super::language::parse_built_in;
use super::{Status, report};
use crate::lexicon::Language;
use crate::player::definitions::Definition;
use crate::terminal::text::printable;

#[derive(clap::Args)]
pub(super) struct Arguments {
    word: String,
    /// The dictionary's language, such as es
    #[arg(long, value_name = "CODE", value_parser = parse_built_in, default_value = "en")]
    language: &'static Language,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let definition = Definition::of(&arguments.word, arguments.language);
    let spelled = definition.spellings.first().filter(|_| definition.meaning.is_empty());
    let word = spelled.unwrap_or(&definition.word);
    let lines = definition.lines.iter().map(|line| printable(&format!("{word}: {line}")));
    // Where a language has no meanings, being a word is all that there is to find.
    let has_meaning =
        !definition.meaning.is_empty() || (definition.accepted && !arguments.language.has_meanings);
    match (arguments.json, has_meaning) {
        (true, _) => report::json(&definition)?,
        (false, true) => report::lines(lines)?,
        (false, false) => lines.for_each(report::note),
    }
    Ok(Status::of(has_meaning))
}
