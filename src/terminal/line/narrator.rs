//! Views as sentences, written for the ear.

use super::grid;
use super::voice::Voice;
use crate::game::{Ending, Initial, LengthCount, MoveKind, Outcome, Phase, View};
use crate::terminal::games;
use crate::terminal::text::{self, BEST_MISSED, sentences};
use crate::text::{Message, message};

pub(super) fn verdict(voice: Voice, before: &View, kind: MoveKind, view: &View) -> Option<Message> {
    let scores =
        view.gain != 0 && view.phase != Phase::Over && keeps_score(view) && !voice.is_terse;
    let score = message!(line_score, score = view.score);
    Some(match (kind, view.outcome, view.clues.last()) {
        (_, Outcome::Refused, _) if view.phase == Phase::Between => message!(line_round_over),
        // In a grid, the clue is told with its entry.
        (MoveKind::Clue, Outcome::Ok, _) if !view.entries.is_empty() => {
            return scores.then_some(score);
        }
        (MoveKind::Clue, Outcome::Ok, Some(new)) => {
            sentences([message!(line_clue, clue = text::clue(new)), score])
        }
        _ if view.message.is_empty() => {
            message!(line_use_all_letters, count = view.length(&view.letters))
        }
        (MoveKind::Next, ..) if view.round != before.round => return None,
        _ if scores => sentences([with_full_stop(&view.message), score]),
        _ => with_full_stop(&view.message),
    })
}

/// What a move did, and where that leaves the game.
pub(super) fn after_move(voice: Voice, before: &View, kind: MoveKind, view: &View) -> Vec<Message> {
    let mut lines = Vec::from_iter(verdict(voice, before, kind, view));
    let has_moved_on = view.round != before.round;
    match view.phase {
        Phase::Playing if has_moved_on => lines.extend(new_round(voice, view)),
        Phase::Playing if view.outcome == Outcome::Refused => {}
        Phase::Playing => {
            lines.extend(text::found_longest(before, view).then(|| message!(line_longest_word)));
            if view.rank != before.rank {
                lines.extend(view.rank.iter().map(|rank| message!(line_new_rank, rank)));
            }
            lines.extend(grid::changes(voice, before, view));
            lines.extend(grid::changed_helps(voice, before, view));
            lines.extend(question(view).filter(|_| kind == MoveKind::Resume));
            lines.extend(reminder(voice, kind, view));
        }
        _ => lines.extend(stopped(voice, view)),
    }
    lines
}

/// The letters again after a move, and after a find what is left.
fn reminder(voice: Voice, kind: MoveKind, view: &View) -> Option<Message> {
    Some(match kind {
        // Sorted, they would sound as if nothing had happened.
        MoveKind::Shuffle => letters(Voice { sorts_letters: false, ..voice }, view),
        MoveKind::Guess | MoveKind::Clue | MoveKind::Reveal if voice.is_terse => return None,
        MoveKind::Guess if view.game.is_one_rack() && view.outcome == Outcome::Correct => {
            let left = games::of(view.game).left_after_find(view);
            message!(line_letters_and_left, letters = letters(voice, view), left)
        }
        _ => letters(voice, view),
    })
}

/// What the clock or a rival did while the player was thinking.
pub(super) fn after_waiting(voice: Voice, before: &View, view: &View) -> Vec<Message> {
    if view.phase == Phase::Playing && view.round != before.round {
        return new_round(voice, view);
    }
    if view.phase != before.phase {
        return why_stopped(voice, view);
    }
    let passed = next_warning(before).filter(|&at| view.remaining_ms.is_some_and(|ms| ms <= at));
    grid::changes(voice, before, view).into_iter().chain(passed.map(|_| time(view))).collect()
}

/// The time left at which the clock next speaks.
pub(super) fn next_warning(view: &View) -> Option<u64> {
    let remaining = view.remaining_ms.filter(|_| view.next_ms.is_some())?;
    [30_000, 10_000].into_iter().find(|&warning| warning < remaining)
}

/// A new game, or one that is taken up again.
pub(super) fn opening(voice: Voice, view: &View) -> Vec<Message> {
    let progress =
        if view.score == 0 && view.found.is_empty() { Vec::new() } else { found(voice, view) };
    match view.phase {
        Phase::Playing => [progress, new_round(voice, view)].concat(),
        Phase::Over => why_stopped(voice, view),
        _ => [progress, why_stopped(voice, view)].concat(),
    }
}

fn new_round(voice: Voice, view: &View) -> Vec<Message> {
    let mut facts = vec![match view.rounds {
        _ if !view.entries.is_empty() => games::of(view.game).left_after_find(view),
        _ if view.game.is_one_rack() => text::left_by_length(view),
        Some(rounds) => message!(line_round_of, round = view.round, rounds),
        None => message!(line_round, round = view.round),
    }];
    facts.extend(games::of(view.game).round_remark(view));
    facts.extend(view.remaining_ms.map(|_| time(view)));
    let opening = [sentences(facts)].into_iter().chain(question(view));
    opening.chain(grid::open_entries(voice, view)).chain([letters(voice, view)]).collect()
}

/// What a list tells of the answer: its clue, and where its spaces and punctuation stand.
pub(super) fn question(view: &View) -> impl Iterator<Item = Message> {
    let prompt = view.prompt.iter().map(|prompt| message!(line_prompt, prompt));
    // Screen readers skip most punctuation, so it is named.
    let part = |run: &[char]| match run[0] {
        '_' => message!(line_shape_letters, count = run.len()),
        ' ' => message!(line_shape_space),
        '-' | '‐' | '־' => message!(line_shape_hyphen),
        '\'' | '’' | 'ʼ' => message!(line_shape_apostrophe),
        mark => message!(line_shape_mark, mark),
    };
    let shape = view.shape.iter().map(move |shape| {
        let marks: Vec<char> = shape.chars().collect();
        let parts = marks.chunk_by(|&a, &b| a == '_' && b == '_').map(part);
        message!(line_shape, parts = text::with_commas(parts))
    });
    prompt.chain(shape)
}

pub(super) fn letters(voice: Voice, view: &View) -> Message {
    let letters = voice.rack(view);
    match view.hint.as_ref().filter(|hint| hint.contains(|c| c != '_')) {
        _ if view.phase == Phase::Paused => message!(line_letters_hidden),
        Some(hint) => message!(line_letters_and_hint, letters, hint = voice.pattern(view, hint)),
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

/// The score and what bears on it, in one line.
pub(super) fn score(voice: Voice, view: &View) -> Message {
    let (found, possible) = view.progress();
    let mut facts = vec![message!(line_score, score = view.score)];
    facts.extend(games::of(view.game).score_remark(view));
    facts.extend(view.game.is_one_rack().then(|| message!(line_progress, found, possible)));
    facts.extend(view.rank.iter().map(|rank| message!(line_rank, rank)));
    facts.extend(grid::helps(voice, view));
    sentences(facts)
}

/// The finds of one length, and how many more there are.
pub(super) fn found_of_length(view: &View, length: u32) -> Message {
    if !view.game.is_one_rack() {
        return message!(line_no_list_of_finds);
    }
    let found = view.found.iter().map(|it| &*it.word);
    let words = listed(view, found.filter(|word| view.length(word) == length as usize));
    let found = words.map_or(message!(line_none_of_length, length), |words| {
        message!(line_found_of_length, length, words)
    });
    let count = view.counts.iter().find(|it| it.length == length);
    let count = count.map_or(0, |it| it.possible - it.found);
    sentences([found, message!(line_words_left, count)])
}

/// The slots in their order, which tells how the missing words begin.
pub(super) fn slots(view: &View) -> Message {
    let slot = |slot: &String| match slot.starts_with('-') {
        true => message!(line_empty_slot, length = slot.chars().count()),
        false => Message::verbatim(view.spell(slot)),
    };
    match &view.slots[..] {
        [] => message!(line_no_slots),
        all => message!(line_slots, slots = text::with_commas(all.iter().map(slot))),
    }
}

pub(super) fn found(voice: Voice, view: &View) -> Vec<Message> {
    let mut lines = vec![message!(line_score, score = view.score)];
    lines.extend(games::of(view.game).score_remark(view));
    if view.game.is_one_rack() {
        lines.extend(finds(view));
        lines.push(text::left_by_length(view));
        let clues = view.clues.iter().filter(|_| view.entries.is_empty());
        lines.extend(clues.map(|it| message!(line_clue, clue = text::clue(it))));
        lines.extend(grid::helps(voice, view));
        let next = view.next_rank.iter();
        lines.extend(next.map(|it| message!(line_next_rank, count = it.needs, rank = &it.name)));
    }
    lines
}

/// For each first letter: "B: 2 of 4 letters, 1 of 6 letters".
pub(super) fn initials(view: &View) -> Vec<Message> {
    let count = |it: &Initial| message!(line_initial_count, count = it.left, length = it.length);
    let line = |group: &[Initial]| {
        let letter = text::initial(&group[0]).to_uppercase();
        message!(line_initial, letter, counts = text::with_commas(group.iter().map(count)))
    };
    view.initials.chunk_by(|a, b| text::initial(a) == text::initial(b)).map(line).collect()
}

fn why_stopped(voice: Voice, view: &View) -> Vec<Message> {
    [vec![Message::verbatim(&view.message)], stopped(voice, view)].concat()
}

pub(super) fn stopped(voice: Voice, view: &View) -> Vec<Message> {
    match view.phase {
        Phase::Paused => vec![message!(line_resume)],
        Phase::Over if view.game.is_one_rack() => end_of_rack(voice, view),
        Phase::Over => end_of_rounds(voice, view),
        _ => {
            let next = view.level.map_or(message!(line_next), |_| message!(line_next_or_level));
            all_answers(view)
                .into_iter()
                .chain((view.allows(MoveKind::Next) && !voice.is_terse).then_some(next))
                .collect()
        }
    }
}

/// The round's answers, where the verdict named only one of several.
fn all_answers(view: &View) -> Option<Message> {
    let has_several = view.answers.as_ref().is_some_and(|answers| answers.len() > 1);
    has_several.then(|| message!(line_answers, words = text::answers(view)))
}

fn end_of_rounds(voice: Voice, view: &View) -> Vec<Message> {
    let words =
        |right| view.history.iter().filter(move |r| r.right == right).map(|r| view.spell_round(r));
    let listed = |right| words(right).next().map(|_| text::with_commas(words(right)));
    let (solved, rounds) = (words(true).count(), view.history.len());
    let mut lines = Vec::from_iter(all_answers(view));
    lines.push(match solved {
        _ if text::is_perfect(view) => message!(line_perfect_rounds, solved, rounds),
        0 => message!(line_end_of_rounds, solved, rounds),
        _ => message!(line_well_played_rounds, solved, rounds),
    });
    let solved = listed(true).filter(|_| !voice.is_terse);
    lines.extend(solved.map(|words| message!(line_solved, words)));
    lines.extend(listed(false).map(|words| message!(line_not_solved, words)));
    lines.extend(keeps_score(view).then(|| message!(line_final_score, score = view.score)));
    lines
}

fn end_of_rack(voice: Voice, view: &View) -> Vec<Message> {
    let (found, possible) = view.progress();
    let headline = match view.result {
        Some(Ending::Won) => message!(line_won),
        _ if view.taken.is_empty() && found > 0 => {
            sentences([message!(line_well_played), message!(line_end_of_rack, found, possible)])
        }
        _ if view.taken.is_empty() => message!(line_end_of_rack, found, possible),
        _ => message!(line_end_of_claims, found = found_words(view, false).count(), possible),
    };
    let rank = view.rank.iter().map(|rank| message!(line_rank, rank));
    let stars = view.stars.filter(|_| !voice.is_racing).map(|stars| message!(line_stars, stars));
    let mut lines = vec![sentences([headline].into_iter().chain(rank).chain(stars))];
    // A full grid has told of the dealt word already.
    let original = view.original.iter().filter(|_| view.stars.is_none());
    lines.extend(original.map(|word| message!(line_original, word = view.spell(word))));
    let missed = || view.missed.iter().map(|missed| &*missed.word);
    if view.missed.len() > BEST_MISSED || voice.is_terse {
        let best = listed(view, missed().take(BEST_MISSED));
        lines.extend(best.map(|words| message!(line_best_missed, words)));
    }
    for &LengthCount { length, .. } in view.counts.iter().filter(|_| !voice.is_terse) {
        let mut words = Vec::from_iter(missed().filter(|it| view.length(it) == length as usize));
        words.sort_unstable();
        lines.extend(listed(view, words).map(|words| message!(line_missed, length, words)));
    }
    lines.extend(finds(view).filter(|_| !voice.is_terse));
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

/// A full stop makes a screen reader pause.
fn with_full_stop(verdict: &str) -> Message {
    let stop = if verdict.ends_with(['.', '!']) { "" } else { "." };
    Message::Verbatim(format!("{verdict}{stop}"))
}
