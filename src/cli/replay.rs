use std::path::PathBuf;

use anyhow::{Context, bail};

use super::{Status, report};
use crate::game::Record;
use crate::local::files;
use crate::player::profile::Profile;
use crate::terminal::line;
use crate::text::{message, say};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// An exported profile, or one game's record
    file: PathBuf,
    /// Only the game with this number, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Print each view as a line of JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let name = || arguments.file.display().to_string();
    let text = files::read_text(&arguments.file)?;
    let records: Vec<Record> = match serde_json::from_str(&text) {
        Ok(record) => vec![record],
        Err(_) => Profile::parse(&text).with_context(name)?.records().cloned().collect(),
    };
    if let Some(number) = arguments.game.filter(|number| !(1..=records.len()).contains(number)) {
        bail!(message!(replay_no_such_game, path = name(), number, count = records.len()));
    }
    let is_wanted = |&(number, _): &_| arguments.game.is_none_or(|wanted| wanted == number);
    for (number, record) in (1..).zip(&records).filter(is_wanted) {
        if arguments.json {
            record.replay().with_context(name)?.iter().try_for_each(report::json)?;
        } else {
            let story = line::narrate(record).with_context(name)?;
            let heading = say!(replay_heading, number, game = record.options().game.title());
            report::lines([heading].into_iter().chain(story))?;
        }
    }
    Ok(Status::of(!records.is_empty()))
}
