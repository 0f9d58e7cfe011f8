//! Asks for one of a few choices.

use std::fmt::Display;
use std::io;

use super::console::Console;
use crate::terminal::text::{plain, sentences};
use crate::text::{Message, message, one_of};

/// `shown` names a choice in the current locale. None if the player goes back.
pub(super) fn choose<T: Copy + Display>(
    console: &mut Console,
    label: Message,
    (choices, shown): (&[T], impl Fn(T) -> Message),
    default: T,
) -> io::Result<Option<T>> {
    let names = || one_of(choices.iter().copied().map(&shown));
    let question = message!(line_choose, label, choices = names(), usual = shown(default));
    console.offer(question, |answer| {
        let choice = if answer.is_empty() { Some(default) } else { pick(answer, choices, &shown) };
        let remedy = || [message!(line_choose_again, choices = names()), message!(line_way_back)];
        choice.ok_or_else(|| sentences(remedy()))
    })
}

/// The choice that an answer names: as it is shown, as a flag takes it, or by its place in the list.
pub(super) fn pick<T: Copy + Display>(
    answer: &str,
    choices: &[T],
    shown: impl Fn(T) -> Message,
) -> Option<T> {
    let as_shown = Vec::from_iter(choices.iter().map(|&it| plain(&shown(it).to_string())));
    let as_typed = Vec::from_iter(choices.iter().map(|it| plain(&it.to_string())));
    let place = [as_shown, as_typed].iter().find_map(|names| place_of(&plain(answer), names));
    choices.get(place.or_else(|| answer.parse::<usize>().ok()?.checked_sub(1))?).copied()
}

/// Of the name that is the answer, or else of the only one that begins with it, or that counts so many.
fn place_of(answer: &str, names: &[String]) -> Option<usize> {
    let mut begun = (0..names.len()).filter(|&place| names[place].starts_with(answer));
    let only = begun.next().filter(|_| begun.next().is_none());
    let is_number = answer.parse::<u32>().is_ok();
    let counts = |name: &String| is_number && name.split(' ').next() == Some(answer);
    names.iter().position(|name| name == answer).or(only).or_else(|| names.iter().position(counts))
}

#[test]
fn a_number_names_the_choice_that_counts_so_many_before_the_one_in_that_place() {
    let clocks = ["30 seconds", "1 minute", "90 seconds", "3 minutes", "10 minutes"];
    let picked = ["1", "3", "4"].map(|answer| pick(answer, &clocks, Message::verbatim));
    assert_eq!(picked, ["1 minute", "3 minutes", "3 minutes"].map(Some));
}
