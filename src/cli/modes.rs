//! `daily`, `challenge` and `practice`.

use std::io;

use super::{Status, play, report};
use crate::local::{Home, Local, system};
use crate::player::{Error, Plan, daily};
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
        let calendar = Local::open(Home::find())?.with_history()?.calendar(system::today())?;
        let days =
            calendar.days.iter().map(|day| format!("{}\t{}/{}", day.date, day.found, day.possible));
        let lines = [format!("streak\t{}", calendar.streak)].into_iter().chain(days);
        return Ok(if arguments.json { report::json(&calendar) } else { report::lines(lines) }?);
    }
    let date = arguments.date.as_deref().map_or_else(|| Ok(system::today()), daily::parse_date)?;
    start(Plan::daily(date)?, arguments.script, plain)
}

pub(super) fn challenge(arguments: &Challenge, plain: bool) -> anyhow::Result<()> {
    start(Plan::challenge(&arguments.code.concat())?, arguments.script, plain)
}

pub(super) fn practice(plain: bool) -> anyhow::Result<Status> {
    let mut local = Local::open(Home::find())?;
    match local.practise() {
        Err(Error::NotFound(nothing)) => {
            report::note(nothing);
            return Ok(Status::NothingFound);
        }
        session => play::open(&mut local, Some(session?), plain)?,
    }
    Ok(Status::Done)
}

pub(super) fn run_script(plan: Plan) -> anyhow::Result<()> {
    let game = plan.unsaved_game(system::entropy())?;
    Ok(script::run(game, io::stdin().lock(), io::stdout().lock())?)
}

fn start(plan: Plan, is_script: bool, plain: bool) -> anyhow::Result<()> {
    if is_script {
        return run_script(plan);
    }
    let mut local = Local::open(Home::find())?;
    let session = local.start(plan)?;
    Ok(play::open(&mut local, Some(session), plain)?)
}
