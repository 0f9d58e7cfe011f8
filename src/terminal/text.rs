//! Wording that the terminal's front ends share.

use crate::game::GameKind;
use crate::service::names;

pub(super) fn tagline(game: GameKind) -> &'static str {
    match game {
        GameKind::Unscramble => "one word against the clock",
        GameKind::Warp => "every word in six letters",
        GameKind::Sprint => "as many words as time allows",
        GameKind::Hunt => "every word in a long rack",
    }
}

pub(super) fn rules(game: GameKind) -> [&'static str; 2] {
    match game {
        GameKind::Unscramble => [
            "Put all the letters in order to make a word. Any real word counts.",
            "Wrong tries and hints are free. A pause costs 1 point.",
        ],
        GameKind::Warp => [
            "Find the words of 4 to 6 letters. Each scores its length.",
            "Rare words are a bonus, misses are free, and a shuffle costs 5.",
        ],
        GameKind::Sprint => [
            "Unscramble word after word, one try each. A streak multiplies your points.",
            "A hint halves the word's points, and a skip costs 10.",
        ],
        GameKind::Hunt => [
            "Find the words of 3 letters or more. Rare letters score most.",
            "A word that uses every letter adds points and time. A miss costs 1.",
        ],
    }
}

/// "1 word", "2 words".
pub(crate) fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count.abs() == 1 { "" } else { "s" })
}

/// Text with every character that could command a terminal replaced.
pub(crate) fn printable(text: &str) -> String {
    text.replace(names::is_control, "\u{fffd}")
}
