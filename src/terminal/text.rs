//! Wording that the terminal's front ends share.

use std::cmp::Ordering;

use crate::game::{Category, Clue, GameKind, Initial, Timer, View};
use crate::player::corrections::Correction;
use crate::player::names;
use crate::player::statistics::Totals;
use crate::rooms::Setup;
use crate::rooms::messages::{MemberView, RoomView};
use crate::solver::Solution;

/// How many of the missed words an ending picks out.
pub(super) const BEST_MISSED: usize = 5;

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

pub(super) fn race_rules(setup: &Setup) -> [String; 2] {
    let [aim, costs] = rules(setup.game);
    let costs = match (setup.game, setup.claim) {
        (GameKind::Hunt, true) => "Only the first to find a word scores it. A miss costs 1.",
        (GameKind::Hunt, false) => "A word that uses every letter adds points. A miss costs 1.",
        (_, true) => "Only the first to find a word scores it. A shuffle costs 5.",
        (_, false) => costs,
    };
    [aim.into(), costs.into()]
}

/// "Warp, Claim, 2 minutes".
pub(super) fn race_title(setup: &Setup) -> String {
    let clock = match setup.timer {
        Some(Timer::Seconds(seconds)) if seconds % 60 == 0 => counted(seconds / 60, "minute"),
        Some(Timer::Seconds(seconds)) => counted(seconds, "second"),
        _ => "no clock".into(),
    };
    let title = setup.game.title().to_string();
    let mut parts = vec![&*title];
    parts.extend(setup.claim.then_some("Claim"));
    parts.extend(setup.category.map(Category::name));
    parts.extend(setup.own_list.then_some("the host's words"));
    format!("{}, {clock}", parts.join(", "))
}

/// "Ada (host, watching)".
pub(super) fn member(room: &RoomView, member: &MemberView) -> String {
    let marks = [
        (room.host == Some(member.seat), "host"),
        (member.watches, "watching"),
        (member.away, "away"),
    ];
    let marks: Vec<_> =
        marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect();
    if marks.is_empty() {
        member.name.clone()
    } else {
        format!("{} ({})", member.name, marks.join(", "))
    }
}

/// Practice, which is Unscramble with no level, shows no score.
pub(super) fn keeps_score(view: &View) -> bool {
    view.game != GameKind::Unscramble || view.level.is_some()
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

/// "03:05". A part of a second counts as one, so that the clock shows 00:00 only when time is up.
pub(super) fn minutes_and_seconds(ms: u64) -> String {
    let seconds = ms.div_ceil(1000);
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

/// A game's statistics, as labels and values.
pub(crate) fn totals(game: GameKind, totals: &Totals) -> Vec<(&'static str, String)> {
    let or_none = |value: Option<String>| value.unwrap_or_else(|| "none".into());
    let (minutes, seconds) = (totals.played_ms / 60_000, totals.played_ms / 1000 % 60);
    let mut facts = vec![
        ("Games", totals.games.to_string()),
        ("High score", or_none(totals.high_score.map(|score| score.to_string()))),
        ("Total score", totals.total_score.to_string()),
        ("Words found", format!("{} of {}", totals.words_found, totals.words_possible)),
        if game.is_one_rack() {
            ("Bonus words", totals.bonus_words.to_string())
        } else {
            ("Best streak", totals.best_streak.to_string())
        },
        ("Longest word", or_none(totals.longest_word.as_deref().map(printable))),
        ("Time played", format!("{minutes} min {seconds} s")),
    ];
    if game.is_one_rack() {
        facts.insert(1, ("All words found", totals.won.to_string()));
    }
    facts
}

pub(super) fn totals_sentence(game: GameKind, of: &Totals) -> String {
    if *of == Totals::default() {
        return format!("{}: no games yet.", game.title());
    }
    let facts = totals(game, of).into_iter().map(|(label, value)| format!(" {label}: {value}."));
    format!("{}.{}", game.title(), facts.collect::<String>())
}

pub(super) fn correction(verdict: Correction) -> &'static str {
    match verdict {
        Correction::Never => "never asked",
        Correction::Accept => "accepted",
    }
}

/// The answers of a round that has ended, as they are really written.
pub(super) fn answers(view: &View) -> String {
    view.answers.iter().flatten().map(|word| view.spell(word)).collect::<Vec<_>>().join(", ")
}

/// "jazZ": a capital for each letter that a blank plays, or brackets in a script without capitals.
pub(crate) fn with_blanks_marked(solution: &Solution) -> String {
    let mark = |(letter, is_blank): (char, bool)| match is_blank {
        true if letter.is_lowercase() => letter.to_uppercase().collect(),
        true => format!("[{letter}]"),
        false => letter.to_string(),
    };
    solution.letters().map(mark).collect()
}

/// "7 letters (9)", for solutions of one length.
pub(crate) fn length_heading(group: &[Solution]) -> String {
    let length = group.first().map_or(0, |solution| solution.word().length());
    format!("{} ({})", counted(length as i64, "letter"), group.len())
}

/// "a small vessel (4 letters)".
pub(super) fn clue(clue: &Clue) -> String {
    format!("{} ({})", clue.meaning, counted(clue.length, "letter"))
}

/// For each first letter: "B: 2 of 4 letters, 1 of 6 letters".
pub(super) fn initials(view: &View) -> Vec<String> {
    let line = |group: &[Initial]| {
        let counts: Vec<_> =
            group.iter().map(|it| format!("{} of {} letters", it.left, it.length)).collect();
        format!("{}: {}.", group[0].letter.to_uppercase(), counts.join(", "))
    };
    view.initials.chunk_by(|a, b| a.letter == b.letter).map(line).collect()
}

pub(super) fn challenge_verdict(score: i64, to_beat: i64) -> String {
    match score.cmp(&to_beat) {
        Ordering::Greater => format!("You beat their {to_beat}!"),
        Ordering::Equal => format!("You matched their {to_beat}."),
        Ordering::Less => format!("Their {to_beat} stands."),
    }
}

/// How to pass a finished game on.
pub(super) fn invitation(code: &str) -> [String; 3] {
    [
        "Challenge a friend to these deals:".into(),
        format!("wordtwirl challenge {code}"),
        format!("Or, where wordtwirl serve runs: http://127.0.0.1:8080/challenge/{code}"),
    ]
}
