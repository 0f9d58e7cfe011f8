use super::{Status, report};
use crate::service::definitions::Definition;
use crate::terminal::text::printable;

#[derive(clap::Args)]
pub(super) struct Arguments {
    word: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let definition = Definition::of(&arguments.word);
    let lines =
        definition.lines.iter().map(|line| printable(&format!("{}: {line}", definition.word)));
    match (arguments.json, definition.has_meaning()) {
        (true, _) => report::json(&definition)?,
        (false, true) => report::lines(lines)?,
        (false, false) => lines.for_each(report::note),
    }
    Ok(if definition.has_meaning() { Status::Done } else { Status::NothingFound })
}
