use std::fmt::Display;
use std::io;

use super::console::Console;
use super::{play, settings};
use crate::game::{Category, GameKind, Level, Options, Timer};
use crate::local::Local;
use crate::local::system;
use crate::player::storage::Unfinished;
use crate::player::{self, ChosenLists, Plan, daily};
use crate::terminal::text;
use crate::text::one_of;

enum Choice {
    Game(GameKind),
    Again,
    GoOn(String),
    Start(Box<Plan>),
    Practice,
    Statistics,
    Settings,
    Words,
    Corrections,
    Leave,
}

pub(super) fn run(console: &mut Console, local: &mut Local) -> io::Result<()> {
    console.say("Welcome to Wordtwirl.")?;
    let mut last: Option<(Options, ChosenLists)> = None;
    let mut pack = None;
    loop {
        console.warn(local.take_warning());
        let saved = local.player().unfinished().unwrap_or_default().into_iter().next();
        let again = last.as_ref().map(|(options, _)| options);
        let started = match ask(console, again, saved.as_ref(), local)? {
            Choice::Game(game) => match local.menu_lists(game, pack.as_deref()) {
                Ok(lists) => {
                    let options = choose_options(console, local.options(game, &lists))?;
                    let (options, lists) = last.insert((options, lists));
                    local.start(Plan::ordinary(options.clone(), lists)).map(Some)
                }
                Err(error) => Err(error),
            },
            Choice::Again => last
                .as_ref()
                .map(|(options, lists)| local.start(Plan::ordinary(options.clone(), lists)))
                .transpose(),
            Choice::Start(plan) => local.start(*plan).map(Some),
            Choice::Practice => local.practise().map(Some),
            Choice::GoOn(id) => local.resume(&id).map(Some),
            Choice::Statistics => match statistics(local) {
                Ok(lines) => Ok(console.say_all(&lines).map(|()| None)?),
                Err(error) => Err(error),
            },
            Choice::Settings => Ok(settings::run(console, local).map(|()| None)?),
            Choice::Corrections => Ok(settings::review_corrections(console, local).map(|()| None)?),
            Choice::Words => {
                pack = choose_pack(console, &local.packs())?;
                Ok(None)
            }
            Choice::Leave => return console.say("Goodbye."),
        };
        match started {
            Ok(Some(mut session)) => play::run(console, local, &mut session)?,
            Ok(None) => {}
            Err(error) => console.say(&error.to_string())?,
        }
        console.say("")?;
    }
}

fn ask(
    console: &mut Console,
    last: Option<&Options>,
    saved: Option<&Unfinished>,
    local: &mut Local,
) -> io::Result<Choice> {
    if let Some(saved) = saved {
        console.say(&format!("c. Continue your saved game of {}.", saved.game.title()))?;
    }
    for (number, game) in (1..).zip(GameKind::ALL) {
        console.say(&format!("{number}. {}: {}.", game.title(), text::tagline(*game)))?;
    }
    let (streak, due) = (
        local.player().calendar(system::today()).map_or(0, |it| it.streak),
        local.player().cards_due().map_or(0, |cards| cards.len()),
    );
    console.say(&format!(
        "d. Today's puzzle, or d and a date. Streak: {}.",
        text::counted(streak as i64, "day")
    ))?;
    console.say(&format!("p. Practice: {} due.", text::counted(due as i64, "word")))?;
    console.say("e and a code. Take up a challenge.")?;
    let packs = local.packs();
    if !packs.is_empty() {
        console.say(&format!("w. Play on a word pack: {}.", packs.join(", ")))?;
    }
    let mut question =
        "Type a number to play, t for statistics, s for settings, m for my corrections, or q to leave.".to_owned();
    question.extend(last.map(|last| format!(" Enter plays {} again.", last.game.title())));
    let planned = |plan: player::Result<Plan>| {
        plan.map(Box::new).map(Choice::Start).map_err(|error| error.to_string())
    };
    let choice = console.ask(&question, |answer| match (&*answer.to_lowercase(), last, saved) {
        ("q" | "quit" | "/quit" | "exit", ..) => Ok(Choice::Leave),
        ("p" | "practice", ..) => Ok(Choice::Practice),
        ("d" | "daily", ..) => planned(Plan::daily(system::today())),
        (line, ..) if line.starts_with("d ") => {
            planned(daily::parse_date(line[2..].trim()).and_then(Plan::daily))
        }
        (line, ..) if line.starts_with("e ") => planned(Plan::challenge(&line[2..])),
        ("t" | "statistics", ..) => Ok(Choice::Statistics),
        ("s" | "settings", ..) => Ok(Choice::Settings),
        ("c" | "continue", _, Some(saved)) => Ok(Choice::GoOn(saved.id.clone())),
        ("m" | "corrections", ..) => Ok(Choice::Corrections),
        ("w" | "words", ..) => Ok(Choice::Words),
        ("", Some(_), _) => Ok(Choice::Again),
        _ => pick(answer, GameKind::ALL)
            .map(Choice::Game)
            .ok_or_else(|| "That is not on the menu. Type one of its numbers or letters.".into()),
    })?;
    Ok(choice.unwrap_or(Choice::Leave))
}

fn statistics(local: &mut Local) -> player::Result<Vec<String>> {
    let all = local.player().statistics()?;
    Ok(GameKind::ALL.iter().map(|&game| text::totals_sentence(game, all.of(game))).collect())
}

fn choose_pack(console: &mut Console, packs: &[String]) -> io::Result<Option<String>> {
    const BUILT_IN: &str = "the built-in words";
    let names: Vec<&str> = packs.iter().map(String::as_str).chain([BUILT_IN]).collect();
    Ok(choose(console, "Words", &names, BUILT_IN)?
        .filter(|&name| name != BUILT_IN)
        .map(str::to_owned))
}

fn choose_options(console: &mut Console, mut options: Options) -> io::Result<Options> {
    if let Some(level) = options.level {
        options.level = choose(console, "Level", Level::ALL, level)?;
    }
    if let Some(category) = options.category {
        options.category = choose(console, "Category", Category::ALL, category)?;
    }
    // The clock is asked for only where it decides the leaderboard.
    let spec = options.game.spec();
    if let (Some(_), Some(option), Some(timer)) = (spec.board, spec.option("timer"), options.timer)
    {
        let clocks: Vec<Timer> =
            (option.choices)().iter().flat_map(|it| it.to_string().parse()).collect();
        options.timer = choose(console, "Seconds", &clocks, timer)?;
    }
    Ok(options)
}

fn choose<T: Copy + Display>(
    console: &mut Console,
    label: &str,
    choices: &[T],
    default: T,
) -> io::Result<Option<T>> {
    let names = one_of(choices);
    console.ask(&format!("{label}: {names}? Enter chooses {default}."), |answer| {
        let choice = if answer.is_empty() { Some(default) } else { pick(answer, choices) };
        choice.ok_or_else(|| format!("That is not a choice. Type {names}."))
    })
}

/// The choice that an answer names by its first letters or by its place in the list.
fn pick<T: Copy + Display>(answer: &str, choices: &[T]) -> Option<T> {
    let answer = answer.to_lowercase();
    let name = |choice: &&T| choice.to_string().to_lowercase();
    if let Some(&exact) = choices.iter().find(|choice| name(choice) == answer) {
        return Some(exact);
    }
    let mut named = choices.iter().filter(|choice| name(choice).starts_with(&answer));
    match (named.next(), named.next()) {
        (Some(&only), None) => Some(only),
        _ => choices.get(answer.parse::<usize>().ok()?.checked_sub(1)?).copied(),
    }
}
