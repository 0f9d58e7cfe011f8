//! Finds a table's header, and knows what its names mean.

use super::ReadOptions;
use super::marks::{after_number, number};
use super::options::place_of;
use super::table::{Row, WIDEST, most};

/// How many rows of titles and gaps may stand above the header.
const TITLE_ROWS: usize = 20;
/// A paragraph of names for each role, in their order.
const NAMES: &str = include_str!("headers.txt");

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Count,
    Clue,
    Other,
    Entry,
    Language,
}

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) row: usize,
    /// Whether it cannot as well be the first entry.
    pub(super) is_sure: bool,
}

/// A name's role, and its rank among that role's names. "Spelling word" has one; a sentence has none.
pub(super) fn role(name: &str) -> Option<(Role, usize)> {
    let name = name.to_lowercase().replace(" of ", " ");
    let parts = name.split(|c: char| !c.is_alphabetic() && c != '#').filter(|it| !it.is_empty());
    let parts = Some(Vec::from_iter(parts.take(3))).filter(|parts| parts.len() < 3)?;
    if ["a", "an", "the"].contains(parts.first()?) {
        return None;
    }
    let roles = [Role::Count, Role::Clue, Role::Other, Role::Entry, Role::Language];
    roles.into_iter().zip(NAMES.split("\n\n").skip(1)).find_map(|(role, paragraph)| {
        let mut names = paragraph.lines().skip(1).flat_map(|line| line.split(' '));
        let rank = names.position(|it| parts.contains(&it))?;
        Some((role, if role == Role::Language { 0 } else { rank }))
    })
}

pub(super) fn is_just_word(name: &str) -> bool {
    ["word", "words"].iter().any(|it| it.eq_ignore_ascii_case(name))
}

pub(super) fn find(rows: &[Row], options: &ReadOptions) -> Option<Header> {
    let found = (0..rows.len().min(TITLE_ROWS + 1)).filter_map(|row| {
        let names = Vec::from_iter(rows[row].cells().take(WIDEST));
        let below =
            Vec::from_iter(rows[row + 1..].iter().copied().filter(|it| it.filled() > 0).take(5));
        let is_asked = |name| number(name).is_none() && place_of(name, &names, 0).is_some();
        let is_sure = match rows[row].filled() {
            _ if options.columns().any(is_asked) => true,
            0 => return None,
            1 => lone(rows[row].0.trim(), &rows[..row], &below)?,
            _ => wide(&names, &rows[..row], &below)?,
        };
        Some(Header { row, is_sure })
    });
    found.min_by_key(|header| !header.is_sure)
}

/// "word" may also be just a word, so only titles may stand above it.
fn lone(name: &str, above: &[Row], below: &[Row]) -> Option<bool> {
    let follows_gap = above.last().is_some_and(|it| it.0.is_empty());
    let is_title = |it: &Row| {
        it.0.is_empty()
            || !it.0.starts_with(char::is_lowercase) && (follows_gap || it.0.contains(' '))
    };
    let stands_out = name.starts_with(char::is_uppercase)
        && matches!(role(name), Some((Role::Entry, _)))
        && most(below, |it| it.0.starts_with(char::is_lowercase));
    let is_one_entry =
        |it: &Row| it.filled() == 1 && it.0.split(' ').skip(1).all(|it| after_number(it).is_none());
    let heads_one_column = !below.is_empty() && below.iter().all(is_one_entry);
    (heads_one_column && above.iter().all(is_title) && (is_just_word(name) || stands_out))
        .then_some(is_just_word(name))
}

fn wide(names: &[&str], above: &[Row], below: &[Row]) -> Option<bool> {
    use Role::*;
    let roles = Vec::from_iter(names.iter().map(|name| role(name).map(|it| it.0)));
    let count = |wanted: &[Role]| roles.iter().flatten().filter(|it| wanted.contains(it)).count();
    let heads_numbers = names.iter().enumerate().any(|(at, name)| {
        name.starts_with(char::is_alphabetic) && most(below, |it| number(it.cell(at)).is_some())
    });
    let is_sure = count(&[Entry]) > 0 && (heads_numbers || count(&[Count, Clue, Other]) > 0);
    let is_likely = heads_numbers
        || count(&[Entry, Language]) > 1
        || roles.last() == Some(&Some(Clue))
        || (is_just_word(names[0]) && !names.iter().any(|it| it.split(' ').count() > 2));
    let is_first = above.iter().all(|it| it.filled() < 2);
    let has_rows = !below.is_empty() || !roles.contains(&None);
    (has_rows && (is_sure || (is_first && is_likely))).then_some(is_sure)
}
