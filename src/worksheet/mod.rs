//! A list as sheets to print: one HTML page, with no script and no other file.
//!
//! The page depends on the entries and the options alone, and not on the list's order.

mod drawing;
mod grid;
mod html;
mod markup;
mod options;
mod pages;
mod question;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use crate::game::Rng;
use crate::lexicon::{Entries, ListEntry, order};
use crate::text::{Message, all_of, message};
pub(crate) use options::{Kind, MOST_ENTRIES, Options};
use pages::Page;
use question::{Asker, Question};

/// How many words a note names.
const NAMED: usize = 5;

pub(crate) struct Worksheet {
    pub(crate) html: String,
    /// What its maker should know before handing it out.
    pub(crate) notes: Vec<Message>,
}

#[derive(Debug)]
pub(crate) enum Refusal {
    /// The list's length. Each front end has its own way to pick some.
    TooMany(usize),
    Other(Message),
}

pub(crate) fn make(list: &Entries, options: &Options) -> Result<Worksheet, Refusal> {
    options.check().map_err(Refusal::Other)?;
    let (versions, notes) = versions(list, options)?;
    Ok(Worksheet { html: html::document(&versions, options), notes })
}

type Version<'a> = Vec<Page<'a>>;

/// The pages of each version, and the notes.
fn versions<'a>(
    list: &'a Entries,
    options: &Options,
) -> Result<(Vec<Version<'a>>, Vec<Message>), Refusal> {
    let alphabet = list.lexicon().alphabet();
    let (blocked, mut entries): (Vec<_>, Vec<_>) =
        list.iter().partition(|entry| entry.is_blocked(alphabet));
    if entries.len() > MOST_ENTRIES && options.count.is_none() {
        return Err(Refusal::TooMany(entries.len()));
    }
    order::sort_by_key(&mut entries, |entry| entry.spelling);
    let rng = &mut Rng::for_deal(options.seed, 0);
    rng.shuffle(&mut entries);

    let mut asker = Asker::new(list, options);
    let (mut questions, mut unaskable) = (Vec::new(), Vec::new());
    for entry in entries {
        match asker.question(entry, rng) {
            Some(question) => questions.push(question),
            None => unaskable.push(entry),
        }
        if questions.len() == options.count.unwrap_or(MOST_ENTRIES) {
            break;
        }
    }
    if questions.is_empty() {
        return Err(Refusal::Other(message!(printed_nothing)));
    }

    let version = |number| {
        let rng = &mut Rng::for_deal(options.seed, number);
        pages::of(asker.version(&questions, rng), options, rng)
    };
    let versions = Vec::from_iter((1..=options.versions).map(version));
    let notes = notes([&blocked, &unaskable], &questions, &versions, options);
    Ok((versions, notes))
}

fn notes(
    left_out: [&[ListEntry]; 2],
    questions: &[Question],
    versions: &[Version],
    options: &Options,
) -> Vec<Message> {
    let [blocked, unaskable] = left_out.map(|all| named(all.iter().map(|it| it.spelling)));
    let unclued = questions.iter().filter(|it| it.clue.is_none() && !options.no_clues);
    let unclued = named(unclued.map(|it| it.answer));
    let uncrossed = versions.iter().flatten().filter(|_| options.kind == Kind::Grid);
    let uncrossed = named(uncrossed.flat_map(|page| &page.boxed).map(|it| it.question.answer));
    let has_several = |pages: &Vec<Page>| pages.iter().filter(|it| it.grid.is_some()).count() > 1;
    let notes = [
        blocked.map(|(count, words)| message!(printed_blocked, count, words)),
        unaskable.map(|(count, words)| message!(printed_unaskable, count, words)),
        unclued.map(|(count, words)| message!(printed_without_clue, count, words)),
        uncrossed.map(|(count, words)| message!(printed_uncrossed, count, words)),
        versions.iter().any(has_several).then(|| message!(printed_several_grids)),
    ];
    notes.into_iter().flatten().collect()
}

/// How many different words these are, and the first few. None if there are none.
fn named<'a>(words: impl Iterator<Item = &'a str>) -> Option<(usize, Message)> {
    let words: BTreeSet<&str> = order::gather(words);
    let first = words.iter().take(NAMED).map(|word| format!("\"{word}\""));
    let others = words.len().checked_sub(NAMED).filter(|&count| count > 0);
    let others = others.map(|count| message!(printed_others, count).to_string());
    (!words.is_empty()).then(|| (words.len(), all_of(first.chain(others))))
}
