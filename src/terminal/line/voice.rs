//! How much line mode says, and how it spells.

use crate::game::View;
use crate::lexicon::Alphabet;
use crate::player::Settings;
use crate::solver::Hooks;
use crate::terminal::{grid, text};
use crate::text::{Message, message};

#[derive(Clone, Copy, Default)]
pub(super) struct Voice {
    /// Says what has changed, and leaves the rest to be asked for.
    pub(super) is_terse: bool,
    pub(super) sorts_letters: bool,
    pub(super) is_phonetic: bool,
    /// A race goes by points, so nothing is said of stars.
    pub(super) is_racing: bool,
}

impl Voice {
    pub(super) fn of(settings: &Settings) -> Self {
        Self {
            is_terse: settings.terse,
            sorts_letters: settings.sorted_letters,
            is_phonetic: settings.phonetic,
            is_racing: false,
        }
    }

    /// "B O A T", or "Alfa, Bravo, Oscar, Tango".
    pub(super) fn rack(self, view: &View) -> Message {
        let mut letters = view.cut(&view.letters);
        if self.sorts_letters {
            letters.sort_unstable();
        }
        let gap = if self.is_phonetic { ", " } else { " " };
        text::joined(letters.into_iter().map(|letter| self.letter(view, letter)), gap)
    }

    /// "P, 2 blanks, H, blank". Screen readers skip dashes, so the blanks are words.
    pub(super) fn pattern(self, view: &View, pattern: &str) -> Message {
        let is_blank = |letter: &&str| [grid::HIDDEN, "_"].contains(letter);
        let letters = view.cut(pattern);
        let part = |run: &[&str]| match is_blank(&run[0]) {
            true => message!(line_blanks, count = run.len()),
            false => self.letter(view, run[0]),
        };
        text::with_commas(letters.chunk_by(|a, b| is_blank(a) && is_blank(b)).map(part))
    }

    /// As [`Voice::rack`], for letters that are in no game.
    pub(super) fn letters(self, letters: &str, alphabet: &Alphabet) -> Message {
        let tiles = letters.chars().map(|letter| self.tile(&letter.to_string(), alphabet));
        text::joined(tiles, if self.is_phonetic { ", " } else { " " })
    }

    fn letter(self, view: &View, letter: &str) -> Message {
        self.tile(letter, Alphabet::of_stored_code(&view.language))
    }

    fn tile(self, letter: &str, alphabet: &Alphabet) -> Message {
        let letter = alphabet.on_tile(letter);
        if self.is_phonetic { message!(line_phonetic, letter) } else { Message::Verbatim(letter) }
    }
}

/// "A B C".
pub(super) fn spelled(letters: &str, alphabet: &Alphabet) -> Option<Message> {
    let capitals = letters.chars().map(|it| alphabet.upper_case(&it.to_string()));
    (!letters.is_empty()).then(|| text::joined(capitals, " "))
}

/// A sentence for the front hooks and one for the back, where there are any.
pub(super) fn hooks(hooks: &Hooks, alphabet: &Alphabet) -> [Option<Message>; 2] {
    [
        spelled(hooks.front(), alphabet).map(|letters| message!(drill_line_front, letters)),
        spelled(hooks.back(), alphabet).map(|letters| message!(drill_line_back, letters)),
    ]
}
