use std::io::{self, IsTerminal};

use super::language::InLanguage;
use super::{modes, play, report};
use crate::local::Local;
use crate::player::Plan;
use crate::terminal::journey;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Play a level that you have reached; a script may play any [default: your next, or 1 in a
    /// script]
    #[arg(long = "level", value_name = "N")]
    number: Option<u32>,
    /// Print your chapters, stars and words
    #[arg(long, conflicts_with_all = ["number", "script"])]
    list: bool,
    /// With --list, print JSON
    #[arg(long, requires = "list")]
    json: bool,
    /// Read JSON moves and print JSON views
    #[arg(long)]
    script: bool,
    #[command(flatten)]
    language: InLanguage,
}

pub(super) fn run(arguments: &Arguments, plain: bool) -> anyhow::Result<()> {
    if arguments.script {
        return modes::run_script(Plan::level(
            arguments.language.or_english(),
            arguments.number.unwrap_or(1),
        )?);
    }
    let mut local = arguments.language.open()?;
    if arguments.list {
        return list(&mut local, arguments.json);
    }
    let session = local.start_level(arguments.number)?;
    Ok(play::open(&mut local, Some(session), plain)?)
}

fn list(local: &mut Local, as_json: bool) -> anyhow::Result<()> {
    let mut player = local.with_history()?;
    let map = player.journey_map()?;
    if as_json {
        return Ok(report::json(&map)?);
    }
    if io::stdout().is_terminal() {
        return Ok(report::lines(journey::overview(&map))?);
    }
    let learned = &player.words_learned(None)?;
    let lines = journey::open_chapters(&map).flat_map(|chapter| {
        journey::open_levels(&map, chapter).into_iter().map(move |(level, stars)| {
            let words = journey::words_of(learned, level).join(" ");
            format!("{level}\t{}\t{stars}\t{words}", chapter.name)
        })
    });
    Ok(report::lines(lines)?)
}
