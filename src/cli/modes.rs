//! `daily` and `challenge`.

use std::io;

use super::language::InLanguage;
use super::{play, report};
use crate::lexicon::Language;
use crate::local::system;
use crate::player::{self, Plan, daily};
use crate::terminal::script;

#[derive(clap::Args)]
pub(super) struct Daily {
    /// A past day's puzzle [default: today, where you are]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,
    /// Print your streak and the days that you have played
    #[arg(long, conflicts_with_all = ["date", "script"])]
    list: bool,
    /// With --list, print JSON
    #[arg(long, requires = "list")]
    json: bool,
    #[command(flatten)]
    language: InLanguage,
    /// Read JSON moves and print JSON views
    #[arg(long)]
    script: bool,
}

#[derive(clap::Args)]
pub(super) struct Challenge {
    /// The code from a finished game, or its link
    #[arg(required = true)]
    code: Vec<String>,
    /// Read JSON moves and print JSON views
    #[arg(long)]
    script: bool,
}

pub(super) fn daily(arguments: &Daily, plain: bool) -> anyhow::Result<()> {
    if arguments.list {
        let calendar = arguments.language.open()?.with_history()?.calendar(system::today())?;
        let days =
            calendar.days.iter().map(|day| format!("{}\t{}/{}", day.date, day.found, day.possible));
        let lines = [format!("streak\t{}", calendar.streak)].into_iter().chain(days);
        return Ok(if arguments.json { report::json(&calendar) } else { report::lines(lines) }?);
    }
    let date = arguments.date.as_deref().map_or_else(|| Ok(system::today()), daily::parse_date)?;
    start(|language| Plan::daily(language, date), arguments.language, arguments.script, plain)
}

pub(super) fn challenge(arguments: &Challenge, plain: bool) -> anyhow::Result<()> {
    let plan = Plan::challenge(&arguments.code.concat())?;
    start(|_| Ok(plan), InLanguage::default(), arguments.script, plain)
}

pub(super) fn run_script(plan: Plan) -> anyhow::Result<()> {
    let game = plan.unsaved_game(system::entropy())?;
    Ok(script::run(game, io::stdin().lock(), io::stdout().lock())?)
}

fn start(
    plan: impl FnOnce(&'static Language) -> player::Result<Plan>,
    language: InLanguage,
    is_script: bool,
    plain: bool,
) -> anyhow::Result<()> {
    if is_script {
        return run_script(plan(language.or_english())?);
    }
    let mut local = language.open()?;
    let session = local.start(plan(local.language())?)?;
    Ok(play::open(&mut local, Some(session), plain)?)
}
