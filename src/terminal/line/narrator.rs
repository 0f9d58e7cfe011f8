//! Views as sentences, written for the ear.

use crate::game::{Ending, Initial, LengthCount, MoveKind, Outcome, Phase, View};
use crate::lexicon::Alphabet;
use crate::terminal::games;
use crate::terminal::text::{self, BEST_MISSED, sentences};
use crate::text::{Message, message};

pub(super) fn verdict(before: &View, kind: MoveKind, view: &View) -> Option<Message> {
    let scores = view.gain != 0 && view.phase != Phase::Over && keeps_score(view);
    let score = message!(line_score, score = view.score);
    Some(match (kind, view.outcome, view.clues.last()) {
        (_, Outcome::Refused, _) if view.phase == Phase::Between => message!(line_round_over),
        (MoveKind::Clue, Outcome::Ok, Some(new)) => {
            sentences([message!(line_clue, clue = text::clue(new)), score])
        }
        _ if view.message.is_empty() => {
            message!(line_use_all_letters, count = view.letters.chars().count())
        }
        (MoveKind::Next, ..) if view.round != before.round => return None,
        _ if scores => sentences([with_full_stop(&view.message), score]),
        _ => with_full_stop(&view.message),
    })
}

/// What a move did, and where that leaves the game.
pub(super) fn after_move(before: &View, kind: MoveKind, view: &View) -> Vec<Message> {
    let mut lines = Vec::from_iter(verdict(before, kind, view));
    let has_moved_on = view.round != before.round;
    match view.phase {
        Phase::Playing if has_moved_on => lines.extend(new_round(view)),
        Phase::Playing if view.outcome == Outcome::Refused => {}
        Phase::Playing if view.game.is_one_rack() && kind == MoveKind::Guess => {
            if view.rank != before.rank {
                lines.extend(view.rank.iter().map(|rank| message!(line_new_rank, rank)));
            }
            lines.push(if view.outcome == Outcome::Correct {
                let left = games::of(view.game).left_after_find(view);
                message!(line_letters_and_left, letters = letters(view), left)
            } else {
                letters(view)
            });
        }
        Phase::Playing => lines.push(letters(view)),
        _ => lines.extend(stopped(view)),
    }
    lines
}

/// What the clock did while the player was thinking.
pub(super) fn after_waiting(before: &View, view: &View) -> Vec<Message> {
    if view.phase == Phase::Playing && view.round != before.round {
        return new_round(view);
    }
    if view.phase != before.phase {
        return why_stopped(view);
    }
    let passed = next_warning(before).filter(|&at| view.remaining_ms.is_some_and(|ms| ms <= at));
    passed.map(|_| time(view)).into_iter().collect()
}

/// The time left at which the clock next speaks.
pub(super) fn next_warning(view: &View) -> Option<u64> {
    let remaining = view.remaining_ms.filter(|_| view.next_ms.is_some())?;
    [30_000, 10_000].into_iter().find(|&warning| warning < remaining)
}

/// A new game, or one that is taken up again.
pub(super) fn opening(view: &View) -> Vec<Message> {
    let progress = if view.score == 0 && view.found.is_empty() { Vec::new() } else { found(view) };
    match view.phase {
        Phase::Playing => [progress, new_round(view)].concat(),
        Phase::Over => why_stopped(view),
        _ => [progress, why_stopped(view)].concat(),
    }
}

fn new_round(view: &View) -> Vec<Message> {
    let mut facts = vec![match view.rounds {
        _ if view.game.is_one_rack() => text::left_by_length(view),
        Some(rounds) => message!(line_round_of, round = view.round, rounds),
        None => message!(line_round, round = view.round),
    }];
    facts.extend(games::of(view.game).round_remark(view));
    facts.extend(view.remaining_ms.map(|_| time(view)));
    vec![sentences(facts), letters(view)]
}

pub(super) fn letters(view: &View) -> Message {
    let letters = spaced(view, &view.letters);
    match view.hint.as_ref().filter(|hint| hint.contains(|c| c != '_')) {
        _ if view.phase == Phase::Paused => message!(line_letters_hidden),
        Some(hint) => message!(line_letters_and_hint, letters, hint = spaced(view, hint)),
        None => message!(line_letters, letters),
    }
}

pub(super) fn time(view: &View) -> Message {
    let Some(seconds) = view.remaining_ms.map(|ms| ms.div_ceil(1000)) else {
        return message!(line_no_clock);
    };
    match (seconds / 60, seconds % 60) {
        (0, count) => message!(line_seconds_left, count),
        (count, 0) => message!(line_minutes_left, count),
        (minutes, seconds) => {
            let minutes = message!(amount_minutes, count = minutes);
            message!(line_time_left, minutes, seconds = message!(amount_seconds, count = seconds))
        }
    }
}

pub(super) fn found(view: &View) -> Vec<Message> {
    let mut lines = vec![message!(line_score, score = view.score)];
    lines.extend(games::of(view.game).score_remark(view));
    if view.game.is_one_rack() {
        lines.extend(finds(view));
        lines.push(text::left_by_length(view));
        lines.extend(view.clues.iter().map(|it| message!(line_clue, clue = text::clue(it))));
        let next = view.next_rank.iter();
        lines.extend(next.map(|it| message!(line_next_rank, count = it.needs, rank = &it.name)));
    }
    lines
}

/// For each first letter: "B: 2 of 4 letters, 1 of 6 letters".
pub(super) fn initials(view: &View) -> Vec<Message> {
    let count = |it: &Initial| message!(line_initial_count, count = it.left, length = it.length);
    let line = |group: &[Initial]| {
        let letter = group[0].letter.to_uppercase().to_string();
        message!(line_initial, letter, counts = text::with_commas(group.iter().map(count)))
    };
    view.initials.chunk_by(|a, b| a.letter == b.letter).map(line).collect()
}

fn why_stopped(view: &View) -> Vec<Message> {
    [vec![Message::verbatim(&view.message)], stopped(view)].concat()
}

pub(super) fn stopped(view: &View) -> Vec<Message> {
    match view.phase {
        Phase::Paused => vec![message!(line_resume)],
        Phase::Over if view.game.is_one_rack() => end_of_rack(view),
        Phase::Over => end_of_rounds(view),
        _ => {
            let next = view.level.map_or(message!(line_next), |_| message!(line_next_or_level));
            all_answers(view)
                .into_iter()
                .chain(view.allows(MoveKind::Next).then_some(next))
                .collect()
        }
    }
}

/// The round's answers, where the verdict named only one of several.
fn all_answers(view: &View) -> Option<Message> {
    let has_several = view.answers.as_ref().is_some_and(|answers| answers.len() > 1);
    has_several.then(|| message!(line_answers, words = text::answers(view)))
}

fn end_of_rounds(view: &View) -> Vec<Message> {
    let words = |right| view.history.iter().filter(move |r| r.right == right).map(|r| &*r.word);
    let (solved, rounds) = (words(true).count(), view.history.len());
    let mut lines = Vec::from_iter(all_answers(view));
    lines.push(message!(line_end_of_rounds, solved, rounds));
    lines.extend(listed(view, words(true)).map(|words| message!(line_solved, words)));
    lines.extend(listed(view, words(false)).map(|words| message!(line_not_solved, words)));
    lines.extend(keeps_score(view).then(|| message!(line_final_score, score = view.score)));
    lines
}

fn end_of_rack(view: &View) -> Vec<Message> {
    let (found, possible) = view.progress();
    let headline = match view.result {
        Some(Ending::Won) => message!(line_won),
        _ if view.taken.is_empty() => message!(line_end_of_rack, found, possible),
        _ => message!(line_end_of_claims, found = found_words(view, false).count(), possible),
    };
    let rank = view.rank.iter().map(|rank| message!(line_rank, rank));
    let mut lines = vec![sentences([headline].into_iter().chain(rank))];
    lines.extend(view.original.iter().map(|word| message!(line_original, word = view.spell(word))));
    let missed = || view.missed.iter().map(|missed| &*missed.word);
    if view.missed.len() > BEST_MISSED {
        let best = listed(view, missed().take(BEST_MISSED));
        lines.extend(best.map(|words| message!(line_best_missed, words)));
    }
    for &LengthCount { length, .. } in &view.counts {
        let mut words = Vec::from_iter(missed().filter(|it| it.chars().count() == length as usize));
        words.sort_unstable();
        lines.extend(listed(view, words).map(|words| message!(line_missed, length, words)));
    }
    lines.extend(finds(view));
    lines.push(message!(line_final_score, score = view.score));
    lines
}

fn finds(view: &View) -> impl Iterator<Item = Message> {
    let required = listed(view, found_words(view, false)).map(|words| message!(line_found, words));
    let bonus = listed(view, found_words(view, true));
    required.into_iter().chain(bonus.map(|words| message!(line_bonus_words, words)))
}

fn found_words(view: &View, bonus: bool) -> impl Iterator<Item = &str> {
    view.found.iter().filter(move |found| found.bonus == bonus).map(|found| &*found.word)
}

fn keeps_score(view: &View) -> bool {
    games::of(view.game).keeps_score(view)
}

/// The words as they are really written; none if there are none.
fn listed<'a>(view: &'a View, words: impl IntoIterator<Item = &'a str>) -> Option<Message> {
    let words: Vec<&str> = words.into_iter().map(|word| view.spell(word)).collect();
    (!words.is_empty()).then(|| text::with_commas(words))
}

fn spaced(view: &View, letters: &str) -> Message {
    text::joined(Alphabet::of_stored_code(&view.language).upper_case(letters).chars(), " ")
}

/// A full stop makes a screen reader pause.
fn with_full_stop(verdict: &str) -> Message {
    let stop = if verdict.ends_with(['.', '!']) { "" } else { "." };
    Message::Verbatim(format!("{verdict}{stop}"))
}
