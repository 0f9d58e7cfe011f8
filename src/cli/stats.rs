use std::io::{self, IsTerminal};

use serde_json::json;

use super::language::InLanguage;
use super::{report, store_location};
use crate::game::GameKind;
use crate::local::{Home, settings_file};
use crate::player::activity::{ActiveDay, Activity};
use crate::player::settings::Key;
use crate::terminal::{activity, text};
use crate::text::message;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    language: InLanguage,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print each day's date, games, words and points, in one game or in all
    History {
        game: Option<GameKind>,
        /// How many days, up to today
        #[arg(long, value_name = "N", default_value_t = activity::FOUR_WEEKS)]
        days: u32,
    },
    /// Clear the statistics and high score of one game, or of all
    Reset { game: Option<GameKind> },
    /// Stop adding games to the statistics
    Off,
    /// Add games to the statistics again
    On,
}

pub(super) fn run(arguments: &Arguments, plain: bool) -> anyhow::Result<()> {
    let (home, language) = (Home::find(), arguments.language);
    let switch = |is_on: bool| {
        let key = Key::named("statistics")?;
        settings_file::save(&home.settings_file(), &[(key, json!(is_on))])?;
        let summary =
            if is_on { message!(stats_switched_on) } else { message!(stats_switched_off) };
        anyhow::Ok(report::outcome(summary, &json!({ "statistics": is_on }), arguments.json)?)
    };
    match &arguments.command {
        None => show(&home, language, arguments.json, plain),
        Some(Command::History { game, days }) => {
            let days = last_days(&home, language, *game, *days)?;
            if arguments.json {
                return Ok(report::json(&Activity { days })?);
            }
            let line =
                |it: &ActiveDay| format!("{}\t{}\t{}\t{}", it.date, it.games, it.words, it.score);
            Ok(report::lines(days.iter().map(line))?)
        }
        Some(Command::Off) => switch(false),
        Some(Command::On) => switch(true),
        Some(Command::Reset { game }) => {
            let games = game.as_ref().map_or(GameKind::ALL, std::slice::from_ref);
            store_location::as_player(&home, language, |player| player.reset_statistics(games))?;
            Ok(report::outcome(message!(stats_reset), &json!({ "reset": games }), arguments.json)?)
        }
    }
}

fn last_days(
    home: &Home,
    language: InLanguage,
    game: Option<GameKind>,
    days: u32,
) -> anyhow::Result<Vec<ActiveDay>> {
    store_location::as_player(home, language, |player| {
        player.settle_games().and_then(|()| activity::last_days(player, game, days))
    })
}

/// The last four weeks: as bars, unless they would be read aloud, and in words.
fn show_weeks(home: &Home, language: InLanguage, is_plain: bool) -> anyhow::Result<()> {
    const ROWS: usize = 4;
    let days = last_days(home, language, None, activity::FOUR_WEEKS)?;
    let words: Vec<i64> = days.iter().map(|day| day.words).collect();
    if let (false, Some(most @ 1..)) = (is_plain, words.iter().copied().max()) {
        let row = |cells: &Vec<char>| String::from_iter(cells.iter().flat_map(|&it| [' ', it]));
        report::lines([message!(stats_chart_heading, days = days.len(), most)])?;
        report::lines(activity::bars(&words, ROWS).iter().map(|it| format!(" {}", row(it))))?;
        report::lines([format!("  {}", "─".repeat(days.len() * 2 - 1))])?;
    }
    Ok(report::lines(activity::by_week(&days))?)
}

fn show(home: &Home, language: InLanguage, as_json: bool, plain: bool) -> anyhow::Result<()> {
    let statistics = store_location::as_player(home, language, |player| {
        player.settle_games().and_then(|()| player.statistics())
    })?;
    let settings = settings_file::load(&home.settings_file())?;
    if !settings.statistics {
        report::note(message!(stats_are_off));
    }
    if as_json {
        return Ok(report::json(&statistics)?);
    }
    let is_terminal = io::stdout().is_terminal();
    let lines = GameKind::ALL.iter().flat_map(|&game| {
        let totals = text::totals(game, statistics.of(game));
        let width = text::column(16, totals.iter().map(|(label, _)| label));
        let rows = totals.into_iter().map(move |(label, value)| {
            if is_terminal {
                format!("  {label:<width$} {value}")
            } else {
                format!("{game}\t{label}\t{value}")
            }
        });
        is_terminal.then(|| game.title().to_string()).into_iter().chain(rows)
    });
    report::lines(lines)?;
    if is_terminal { show_weeks(home, language, plain || settings.plain) } else { Ok(()) }
}
