//! Wording that the terminal's front ends share.

use std::cmp::Ordering;
use std::fmt::Display;

use jiff::civil::Date;
use unicode_width::UnicodeWidthStr;

use super::{games, languages};
use crate::game::{
    Category, Clue, GameKind, Initial, Length, LengthCount, Level, Outcome, Timer, View,
};
use crate::lexicon::{Alphabet, Language};
use crate::local::system;
use crate::player::corrections::Correction;
use crate::player::names;
use crate::player::statistics::Totals;
use crate::rooms::messages::{MemberView, RoomView};
use crate::rooms::{HOST, Setup};
use crate::solver::Solution;
use crate::text::{Message, all_of, message, say};

/// How many of the missed words an ending picks out.
pub(super) const BEST_MISSED: usize = 5;

/// Text with every character that could command a terminal replaced.
pub(crate) fn printable(text: &str) -> String {
    text.replace(names::is_control, "\u{fffd}")
}

pub(super) fn joined(parts: impl IntoIterator<Item = impl Display>, gap: &str) -> Message {
    Message::Verbatim(Vec::from_iter(parts.into_iter().map(|it| it.to_string())).join(gap))
}

pub(super) fn with_commas(items: impl IntoIterator<Item = impl Display>) -> Message {
    joined(items, ", ")
}

/// Whole sentences, on one line.
pub(crate) fn sentences(all: impl IntoIterator<Item = Message>) -> Message {
    joined(all, " ")
}

/// The width of a column that holds each of `texts`, and is at least `usual`.
pub(crate) fn column(usual: usize, texts: impl IntoIterator<Item = impl Display>) -> usize {
    texts.into_iter().map(|text| text.to_string().width()).fold(usual, usize::max)
}

pub(crate) fn date(date: Date) -> Message {
    let [month, day] = [date.month(), date.day()].map(|number| format!("{number:02}"));
    message!(locale_date, year = date.year().to_string(), month, day)
}

/// The letter that answers yes in the current locale.
pub(super) fn yes_letter() -> char {
    say!(locale_yes).chars().next().unwrap_or('y')
}

/// Whether a typed line is yes or its first letter, in English or in the current locale.
pub(crate) fn is_yes(answer: &str) -> bool {
    let answer = plain(answer);
    let is_meant = |yes: &str| answer == yes || answer.chars().eq(yes.chars().take(1));
    is_meant("yes") || is_meant(&plain(&say!(locale_yes)))
}

/// Without capitals and accents, which nobody should need to type in order to choose.
pub(super) fn plain(text: &str) -> String {
    Alphabet::english().fold(text).into()
}

/// "03:05". A part of a second counts as one, so that the clock shows 00:00 only when time is up.
pub(super) fn minutes_and_seconds(ms: u64) -> String {
    let seconds = ms.div_ceil(1000);
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn level(level: Level) -> Message {
    message!(level_name, level = level.name())
}

pub(super) fn category(category: Category) -> Message {
    message!(category_name, category = category.name())
}

/// Its seconds, or "off".
pub(super) fn timer(timer: Timer) -> Message {
    if timer == Timer::Off { message!(value_off) } else { Message::verbatim(timer) }
}

pub(super) fn correction(correction: Correction) -> Message {
    match correction {
        Correction::Never => message!(marked_never),
        Correction::Accept => message!(marked_accepted),
    }
}

/// A game's aim, and what things cost.
pub(super) fn rules(game: GameKind, is_strict: bool) -> [Message; 2] {
    let [aim, costs] = games::of(game).rules();
    [if is_strict && !game.is_one_rack() { message!(strict_rule_aim) } else { aim }, costs]
}

pub(super) fn race_rules(setup: &Setup) -> [Message; 2] {
    let game = games::of(setup.game);
    let [aim, costs] = rules(setup.game, setup.strict);
    [aim, game.race_costs(setup.claim).unwrap_or(costs)]
}

/// "Warp, Claim, 2 minutes".
pub(super) fn race_title(setup: &Setup) -> Message {
    let mut parts = vec![setup.game.title()];
    parts.extend(setup.claim.then(|| message!(race_title_claim)));
    parts.extend(setup.category.map(category));
    parts.extend(setup.own_list.then(|| message!(race_title_own_list)));
    parts.extend((setup.strict && !setup.game.is_one_rack()).then(|| message!(race_title_strict)));
    parts.extend(setup.length.filter(|&it| it != Length::Random).map(length));
    parts.push(race_clock(setup.timer.unwrap_or(Timer::Off)));
    let language = Language::of_mark(setup.language.as_deref());
    parts.extend(languages::of_words(language).filter(|_| !setup.own_list));
    with_commas(parts)
}

pub(super) fn race_clock(timer: Timer) -> Message {
    match timer {
        Timer::Seconds(all) if all % 60 == 0 => message!(amount_minutes, count = all / 60),
        Timer::Seconds(count) => message!(amount_seconds, count),
        _ => message!(race_title_no_clock),
    }
}

pub(super) fn length(length: Length) -> Message {
    match length {
        Length::Letters(length) => message!(screen_letters, length),
        Length::Random => message!(value_random),
    }
}

/// "Ada (host, watching)".
pub(super) fn member(room: &RoomView, member: &MemberView) -> Message {
    let marks = [
        (member.seat == HOST, message!(member_hosts)),
        (member.seat != HOST && room.host == Some(member.seat), message!(member_stands_in)),
        (member.watches, message!(member_watches)),
        (member.away, message!(member_is_away)),
    ];
    let marks: Vec<_> =
        marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect();
    if marks.is_empty() {
        Message::verbatim(&member.name)
    } else {
        message!(member_with_marks, name = &member.name, marks = with_commas(marks))
    }
}

/// A game's statistics, as labels and values.
pub(crate) fn totals(game: GameKind, totals: &Totals) -> Vec<(Message, Message)> {
    let number = |number: i64| Message::verbatim(number);
    let or_none = |value: Option<Message>| value.unwrap_or_else(|| message!(totals_no_value));
    let (part, whole) = (totals.words_found, totals.words_possible);
    let longest = totals.longest_word.as_deref().map(printable).map(Message::Verbatim);
    let (minutes, seconds) = (totals.played_ms / 60_000, totals.played_ms / 1000 % 60);
    let mut facts = vec![
        (message!(totals_games), number(totals.games)),
        (message!(totals_high_score), or_none(totals.high_score.map(number))),
        (message!(totals_score), number(totals.total_score)),
        (message!(totals_words), message!(amount_of, part, whole)),
        if game.is_one_rack() {
            (message!(totals_bonus_words), number(totals.bonus_words))
        } else {
            (message!(totals_streak), number(totals.best_streak))
        },
        (message!(totals_longest_word), or_none(longest)),
        (message!(totals_time), message!(totals_time_value, minutes, seconds)),
    ];
    if game.is_one_rack() {
        facts.insert(1, (message!(totals_won), number(totals.won)));
    }
    facts
}

/// The answers of a round that has ended, as they are really written.
pub(super) fn answers(view: &View) -> Message {
    with_commas(view.answers.iter().flatten().map(|word| view.spell(word)))
}

/// What stands fixed before each tile of the answer, and after the last.
pub(super) fn fixed_marks(view: &View) -> impl Iterator<Item = &str> {
    view.shape.iter().flat_map(|shape| shape.split('_')).chain(std::iter::repeat(""))
}

/// "3 four-letter words and 1 six-letter word left."
pub(super) fn left_by_length(view: &View) -> Message {
    let group = |&LengthCount { length, found, possible }| {
        let length = message!(line_length, length);
        (found < possible).then(|| message!(line_length_group, count = possible - found, length))
    };
    match &Vec::from_iter(view.counts.iter().filter_map(group))[..] {
        [] => message!(line_no_words_left),
        groups => message!(line_lengths_left, groups = all_of(groups)),
    }
}

/// Whether the last move found a word that uses the whole rack, where shorter ones exist.
pub(super) fn found_longest(before: &View, view: &View) -> bool {
    let is_whole = |word: &str| view.length(word) == view.length(&view.letters);
    matches!(view.outcome, Outcome::Correct | Outcome::Bonus)
        && view.counts.len() > 1
        && view.found.get(before.found.len()).is_some_and(|it| is_whole(&it.word))
}

/// Whether a game of rounds had every one of them solved.
pub(super) fn is_perfect(view: &View) -> bool {
    !view.history.is_empty() && view.history.iter().all(|round| round.right)
}

/// "jazZ": a capital for each letter that a blank plays, or brackets in a script without capitals.
pub(crate) fn with_blanks_marked(solution: &Solution) -> String {
    let mark = |(letter, is_blank): (char, bool)| match is_blank {
        true if letter.is_lowercase() => letter.to_uppercase().collect(),
        true => format!("[{letter}]"),
        false => letter.to_string(),
    };
    match (solution.letters().any(|(_, is_blank)| is_blank), solution.has_blanks_in_rack()) {
        (true, _) => solution.letters().map(mark).collect(),
        // A noun's capital would be taken for a blank.
        (false, true) => solution.word().spelling().to_lowercase(),
        (false, false) => solution.word().spelling().into(),
    }
}

/// "7 letters (9)", for solutions of one length.
pub(crate) fn length_heading(group: &[Solution]) -> Message {
    let length = group.first().map_or(0, |solution| solution.word().length());
    message!(length_heading, length, count = group.len())
}

/// A word's first meaning, or else its picture. A view gives the code of its language.
pub(super) fn first_meaning(language: &str, word: &str) -> Option<String> {
    let language = Language::of_code(language)?;
    let word = language.alphabet().fold(word);
    let meaning = language.meanings.of(&word).and_then(|it| Some(it.lines().first()?.to_string()));
    meaning.or_else(|| language.picture(&word).map(Into::into))
}

/// A server of an earlier release gives only the letter.
pub(super) fn initial(initial: &Initial) -> String {
    if initial.tile.is_empty() { initial.letter.into() } else { initial.tile.clone() }
}

/// "a small vessel (4 letters)".
pub(super) fn clue(clue: &Clue) -> Message {
    message!(clue_with_length, meaning = printable(&clue.text()), length = clue.length)
}

pub(super) fn challenge_verdict(own: i64, to_beat: i64) -> Message {
    match own.cmp(&to_beat) {
        Ordering::Greater => message!(to_beat_beaten, score = to_beat),
        Ordering::Equal => message!(to_beat_matched, score = to_beat),
        Ordering::Less => message!(to_beat_stands, score = to_beat),
    }
}

pub(super) fn next_daily() -> Message {
    let all = system::ms_until_next_daily().unsigned_abs().div_ceil(60_000);
    let hours = message!(amount_hours, count = all / 60);
    let minutes = message!(amount_minutes, count = all % 60);
    match (all / 60, all % 60) {
        (0, _) => message!(next_daily_in, time = minutes),
        (_, 0) => message!(next_daily_in, time = hours),
        _ => message!(next_daily_in_both, hours, minutes),
    }
}
