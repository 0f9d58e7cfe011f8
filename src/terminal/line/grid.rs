//! A grid for the ear: numbered entries with their patterns.

use super::voice::Voice;
use crate::game::{Direction, Entry, Move, MoveKind, View};
use crate::terminal::grid::{self, HIDDEN};
use crate::terminal::text::{plain, sentences};
use crate::text::{Message, message, say};

/// "3 down, 4 letters: T, 3 blanks."
fn describe(voice: Voice, view: &View, it: &Entry) -> Message {
    let (entry, length) = (grid::name(it), view.length(&it.pattern));
    let shape = match &it.word {
        Some(word) => message!(line_fact, label = entry, value = view.spell(word)),
        None if it.pattern.trim_start_matches(HIDDEN).is_empty() => {
            message!(line_entry, entry, length)
        }
        None => {
            let pattern = voice.pattern(view, &it.pattern);
            message!(line_entry_with_letters, entry, length, pattern)
        }
    };
    sentences([shape].into_iter().chain(it.clue_text().map(|clue| message!(line_clue, clue))))
}

/// The entries that are still to be found.
pub(super) fn open_entries(voice: Voice, view: &View) -> Vec<Message> {
    let open = view.entries.iter().filter(|it| grid::is_open(it));
    open.map(|it| describe(voice, view, it)).collect()
}

/// Answers `/grid`, `/grid all` and `/grid 3 down`.
pub(super) fn answer(voice: Voice, view: &View, words: &str) -> Vec<Message> {
    match words {
        _ if view.entries.is_empty() => vec![message!(line_no_grid)],
        "" if view.entries.iter().any(grid::is_open) => open_entries(voice, view),
        "" | "all" => view.entries.iter().map(|it| describe(voice, view, it)).collect(),
        _ => match named(view, words) {
            Ok((entry, _)) => vec![describe(voice, view, entry)],
            Err(remedy) => vec![remedy],
        },
    }
}

/// The entries that have a new letter or a clue. One that was just filled is named only by number.
pub(super) fn changes(voice: Voice, before: &View, view: &View) -> Vec<Message> {
    let changed = view.entries.iter().zip(&before.entries).filter(|(new, old)| new != old);
    let (open, filled): (Vec<_>, Vec<_>) = changed.map(|it| it.0).partition(|it| grid::is_open(it));
    let filled = filled.into_iter().filter(|_| !voice.is_terse);
    let filled = filled.map(|it| message!(line_entry_filled, entry = grid::name(it)));
    filled.chain(open.into_iter().map(|it| describe(voice, view, it))).collect()
}

/// The stars at stake, and the free helps.
pub(super) fn helps(voice: Voice, view: &View) -> Option<Message> {
    let helps = view.helps?;
    let stars = (!voice.is_racing).then(|| message!(line_stars_at_stake, stars = helps.stars));
    let free = message!(line_free_helps, count = helps.free);
    let next = message!(line_next_free_help, count = helps.bonus_words_to_next);
    Some(sentences(stars.into_iter().chain([free]).chain((!voice.is_terse).then_some(next))))
}

/// What a move has changed of those.
pub(super) fn changed_helps(voice: Voice, before: &View, view: &View) -> Option<Message> {
    let (old, new) = before.helps.zip(view.helps)?;
    let count = new.bonus_words_to_next;
    if new.free != old.free {
        Some(message!(line_free_helps, count = new.free))
    } else if new.stars != old.stars && !voice.is_racing {
        Some(message!(line_stars_at_stake, stars = new.stars))
    } else {
        let is_nearer = count != old.bonus_words_to_next && !voice.is_terse;
        is_nearer.then(|| message!(line_next_free_help, count))
    }
}

/// The move for "3 down", which is its first hidden letter, or for "3 down 2".
pub(super) fn parse_reveal(view: &View, words: &str) -> Result<Move, Message> {
    if !view.allows(MoveKind::Reveal) {
        // The game says why not.
        return Ok(MoveKind::Reveal.into());
    }
    let (entry, position) = named(view, words)?;
    let (name, length) = (grid::name(entry), view.length(&entry.pattern));
    let place = match position {
        Some(position) => position.wrapping_sub(1),
        None => (view.cut(&entry.pattern).iter().position(|&it| it == HIDDEN))
            .ok_or_else(|| message!(line_entry_is_full, entry = name.clone()))?,
    };
    let cell = grid::cells(view, entry).nth(place);
    cell.map(grid::reveal).ok_or_else(|| message!(line_no_such_letter, entry = name, length))
}

/// What to type to reveal a cell.
pub(super) fn reveal_command(view: &View, cell: grid::Cell) -> Option<String> {
    view.entries.iter().find_map(|entry| {
        let position = grid::cells(view, entry).position(|it| it == cell)? + 1;
        Some(format!("/{} {} {} {position}", MoveKind::Reveal, entry.number, entry.direction))
    })
}

/// The entry in "3 down 2", "3d" or "3", and the position if one follows. A direction is in
/// English, or as the locale names it.
fn named<'a>(view: &'a View, words: &str) -> Result<(&'a Entry, Option<usize>), Message> {
    let unclear = || message!(line_which_entry);
    let (number, rest) =
        words.split_at(words.find(|c: char| !c.is_numeric()).unwrap_or(words.len()));
    let (way, position) = rest.split_at(rest.find(char::is_numeric).unwrap_or(rest.len()));
    let number: u32 = number.parse().map_err(|_| unclear())?;
    let position = (!position.is_empty()).then(|| position.parse()).transpose();
    let position = position.map_err(|_| unclear())?;
    let way = plain(way.trim());
    let is_way = |direction: &Direction| {
        let shown = plain(&say!(entry_name, number = "", direction = direction.name()));
        [direction.name(), shown.trim()].iter().any(|name| name.starts_with(&way))
    };
    if !Direction::ALL.iter().any(is_way) {
        return Err(unclear());
    }
    let mut meant = Vec::from_iter(view.entries.iter());
    meant.retain(|it| it.number == number && is_way(&it.direction));
    match meant[..] {
        [] => Err(message!(line_no_such_entry)),
        [only] => Ok((only, position)),
        [a, b] if grid::is_open(a) != grid::is_open(b) => {
            Ok((if grid::is_open(a) { a } else { b }, position))
        }
        _ => Err(message!(line_which_direction, number)),
    }
}
