use std::fmt::Display;
use std::io;

use super::console::Console;
use super::{play, settings};
use crate::game::names::list_choices;
use crate::game::{Category, GameKind, Level, Options, Timer, sprint};
use crate::service::{self, Lists, LocalPlayer};
use crate::store::Unfinished;
use crate::terminal::text;

enum Choice {
    Game(GameKind),
    Again(Options),
    GoOn(String),
    Statistics,
    Settings,
    Leave,
}

pub(super) fn run(console: &mut Console, player: &mut LocalPlayer) -> io::Result<()> {
    console.say("Welcome to Wordtwirl.")?;
    let mut last = None;
    loop {
        console.warn(player.take_warning());
        let saved = player.unfinished().unwrap_or_default().into_iter().next();
        let lists = Lists::default();
        let started = match ask(console, last.as_ref(), saved.as_ref())? {
            Choice::Game(game) => {
                let options = choose_options(console, player.options(game, &lists))?;
                player.start(last.insert(options).clone(), &lists).map(Some)
            }
            Choice::Again(options) => player.start(options, &lists).map(Some),
            Choice::GoOn(id) => player.resume(&id).map(Some),
            Choice::Statistics => match statistics(player) {
                Ok(lines) => Ok(console.say_all(&lines).map(|()| None)?),
                Err(error) => Err(error),
            },
            Choice::Settings => Ok(settings::run(console, player).map(|()| None)?),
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
) -> io::Result<Choice> {
    if let Some(saved) = saved {
        console.say(&format!("c. Continue your saved game of {}.", saved.game.title()))?;
    }
    for (number, game) in (1..).zip(GameKind::ALL) {
        console.say(&format!("{number}. {}: {}.", game.title(), text::tagline(*game)))?;
    }
    let mut question =
        "Type a number to play, t for statistics, s for settings, or q to leave.".to_owned();
    question.extend(last.map(|last| format!(" Enter plays {} again.", last.game.title())));
    let choice = console.ask(&question, |answer| match (&*answer.to_lowercase(), last, saved) {
        ("q" | "quit" | "/quit" | "exit", ..) => Ok(Choice::Leave),
        ("t" | "statistics", ..) => Ok(Choice::Statistics),
        ("s" | "settings", ..) => Ok(Choice::Settings),
        ("c" | "continue", _, Some(saved)) => Ok(Choice::GoOn(saved.id.clone())),
        ("", Some(last), _) => Ok(Choice::Again(last.clone())),
        _ => pick(answer, GameKind::ALL)
            .map(Choice::Game)
            .ok_or_else(|| "That is not on the menu. Type 1, 2, 3, 4, t, s or q.".into()),
    })?;
    Ok(choice.unwrap_or(Choice::Leave))
}

fn statistics(player: &mut LocalPlayer) -> service::Result<Vec<String>> {
    let all = player.statistics()?;
    Ok(GameKind::ALL.iter().map(|&game| text::totals_sentence(game, all.of(game))).collect())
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
    let mut named = choices.iter().filter(|choice| choice.to_string().starts_with(&answer));
    match (named.next(), named.next()) {
        (Some(&only), None) => Some(only),
        _ => choices.get(answer.parse::<usize>().ok()?.checked_sub(1)?).copied(),
    }
}
