use std::fmt::Display;
use std::io;

use super::console::Console;
use super::play;
use crate::game::names::list_choices;
use crate::game::{Category, GameKind, Level, Options, Timer, sprint};
use crate::terminal::sitting::Host;
use crate::terminal::text;

enum Choice {
    Game(GameKind),
    Again(Options),
    Leave,
}

pub(super) fn run(console: &mut Console, host: &mut Host) -> io::Result<()> {
    console.say("Welcome to Wordtwirl.")?;
    let mut last = None;
    while let Some(options) = choose_game(console, last.as_ref())? {
        console.say("")?;
        match host.start(options.clone()) {
            Ok(mut sitting) => {
                play::run(console, &mut sitting)?;
                host.finish(&sitting);
                last = Some(options);
            }
            Err(error) => console.say(&error.to_string())?,
        }
        console.say("")?;
    }
    console.say("Goodbye.")
}

fn choose_game(console: &mut Console, last: Option<&Options>) -> io::Result<Option<Options>> {
    for (number, game) in (1..).zip(GameKind::ALL) {
        console.say(&format!("{number}. {}: {}.", game.title(), text::tagline(*game)))?;
    }
    let mut question = "Type a number to play, or q to leave.".to_owned();
    question.extend(last.map(|last| format!(" Enter plays {} again.", last.game.title())));
    let choice = console.ask(&question, |answer| match (answer.to_lowercase().as_str(), last) {
        ("q" | "quit" | "/quit" | "exit", _) => Ok(Choice::Leave),
        ("", Some(last)) => Ok(Choice::Again(last.clone())),
        _ => pick(answer, GameKind::ALL)
            .map(Choice::Game)
            .ok_or_else(|| "That is not on the menu. Type 1, 2, 3, 4 or q.".into()),
    })?;
    match choice {
        Some(Choice::Game(game)) => choose_options(console, game).map(Some),
        Some(Choice::Again(options)) => Ok(Some(options)),
        Some(Choice::Leave) | None => Ok(None),
    }
}

fn choose_options(console: &mut Console, game: GameKind) -> io::Result<Options> {
    let mut options = Options::new(game);
    if game == GameKind::Unscramble {
        options.level = choose(console, "Level", Level::ALL, Level::default())?;
    } else if game == GameKind::Sprint {
        options.category = choose(console, "Category", Category::ALL, Category::default())?;
        let clocks = [&sprint::CLOCKS.map(Timer::Seconds)[..], &[Timer::Off]].concat();
        options.timer = choose(console, "Seconds", &clocks, Timer::Seconds(sprint::DEFAULT_CLOCK))?;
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
