use std::fmt::Display;
use std::io;

use super::console::Console;
use super::{play, settings};
use crate::game::names::list_choices;
use crate::game::{Category, GameKind, Level, Options, Timer, sprint};
use crate::service::{self, Lists, LocalPlayer, Plan, daily};
use crate::store::Unfinished;
use crate::terminal::text;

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

pub(super) fn run(console: &mut Console, player: &mut LocalPlayer) -> io::Result<()> {
    console.say("Welcome to Wordtwirl.")?;
    let mut last: Option<(Options, Lists)> = None;
    let mut pack = None;
    loop {
        console.warn(player.take_warning());
        let saved = player.unfinished().unwrap_or_default().into_iter().next();
        let again = last.as_ref().map(|(options, _)| options);
        let started = match ask(console, again, saved.as_ref(), player)? {
            Choice::Game(game) => match player.menu_lists(game, pack.as_deref()) {
                Ok(lists) => {
                    let options = choose_options(console, player.options(game, &lists))?;
                    let (options, lists) = last.insert((options, lists));
                    player.start(options.clone(), lists).map(Some)
                }
                Err(error) => Err(error),
            },
            Choice::Again => last
                .as_ref()
                .map(|(options, lists)| player.start(options.clone(), lists))
                .transpose(),
            Choice::Start(plan) => player.start_plan(*plan).map(Some),
            Choice::Practice => player.practise().map(Some),
            Choice::GoOn(id) => player.resume(&id).map(Some),
            Choice::Statistics => match statistics(player) {
                Ok(lines) => Ok(console.say_all(&lines).map(|()| None)?),
                Err(error) => Err(error),
            },
            Choice::Settings => Ok(settings::run(console, player).map(|()| None)?),
            Choice::Corrections => {
                Ok(settings::review_corrections(console, player).map(|()| None)?)
            }
            Choice::Words => {
                pack = choose_pack(console, &player.packs())?;
                Ok(None)
            }
            Choice::Leave => return console.say("Goodbye."),
        };
        match started {
            Ok(Some(mut session)) => play::run(console, player, &mut session)?,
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
    player: &mut LocalPlayer,
) -> io::Result<Choice> {
    if let Some(saved) = saved {
        console.say(&format!("c. Continue your saved game of {}.", saved.game.title()))?;
    }
    for (number, game) in (1..).zip(GameKind::ALL) {
        console.say(&format!("{number}. {}: {}.", game.title(), text::tagline(*game)))?;
    }
    let (streak, due) =
        (player.calendar().map_or(0, |it| it.streak), player.cards_due().unwrap_or(0));
    console.say(&format!(
        "d. Today's puzzle, or d and a date. Streak: {}.",
        text::counted(streak as i64, "day")
    ))?;
    console.say(&format!("p. Practice: {} due.", text::counted(due as i64, "word")))?;
    console.say("e and a code. Take up a challenge.")?;
    let packs = player.packs();
    if !packs.is_empty() {
        console.say(&format!("w. Play on a word pack: {}.", packs.join(", ")))?;
    }
    let mut question =
        "Type a number to play, t for statistics, s for settings, m for my corrections, or q to leave.".to_owned();
    question.extend(last.map(|last| format!(" Enter plays {} again.", last.game.title())));
    let planned = |plan: service::Result<Plan>| {
        plan.map(Box::new).map(Choice::Start).map_err(|error| error.to_string())
    };
    let choice = console.ask(&question, |answer| match (&*answer.to_lowercase(), last, saved) {
        ("q" | "quit" | "/quit" | "exit", ..) => Ok(Choice::Leave),
        ("p" | "practice", ..) => Ok(Choice::Practice),
        ("d" | "daily", ..) => planned(Plan::daily(daily::today())),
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

fn statistics(player: &mut LocalPlayer) -> service::Result<Vec<String>> {
    let all = player.statistics()?;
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
    if let (GameKind::Sprint, Some(timer)) = (options.game, options.timer) {
        let clocks = [&sprint::CLOCKS.map(Timer::Seconds)[..], &[Timer::Off]].concat();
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
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    let names = list_choices(&names.iter().map(String::as_str).collect::<Vec<_>>());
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
