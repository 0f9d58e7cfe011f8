use std::io::{self, IsTerminal};

use serde_json::json;

use super::{report, store_location};
use crate::game::GameKind;
use crate::local::{Home, settings_file};
use crate::player::settings::Key;
use crate::terminal::text;
use crate::text::message;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Clear the statistics and high score of one game, or of all
    Reset { game: Option<GameKind> },
    /// Stop adding games to the statistics
    Off,
    /// Add games to the statistics again
    On,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let home = Home::find();
    let switch = |is_on: bool| {
        let key = Key::named("statistics")?;
        settings_file::save(&home.settings_file(), &[(key, json!(is_on))])?;
        let summary =
            if is_on { message!(stats_switched_on) } else { message!(stats_switched_off) };
        anyhow::Ok(report::outcome(summary, &json!({ "statistics": is_on }), arguments.json)?)
    };
    match &arguments.command {
        None => show(&home, arguments.json),
        Some(Command::Off) => switch(false),
        Some(Command::On) => switch(true),
        Some(Command::Reset { game }) => {
            let games = game.as_ref().map_or(GameKind::ALL, std::slice::from_ref);
            store_location::as_player(&home, |player| player.reset_statistics(games))?;
            Ok(report::outcome(message!(stats_reset), &json!({ "reset": games }), arguments.json)?)
        }
    }
}

fn show(home: &Home, as_json: bool) -> anyhow::Result<()> {
    let statistics = store_location::as_player(home, |player| player.statistics())?;
    if !settings_file::load(&home.settings_file())?.statistics {
        report::note(message!(stats_are_off));
    }
    if as_json {
        return Ok(report::json(&statistics)?);
    }
    let is_terminal = io::stdout().is_terminal();
    let lines = GameKind::ALL.iter().flat_map(|&game| {
        let rows =
            text::totals(game, statistics.of(game)).into_iter().map(move |(label, value)| {
                if is_terminal {
                    format!("  {label:<16} {value}")
                } else {
                    format!("{game}\t{label}\t{value}")
                }
            });
        is_terminal.then(|| game.title().to_string()).into_iter().chain(rows)
    });
    Ok(report::lines(lines)?)
}
