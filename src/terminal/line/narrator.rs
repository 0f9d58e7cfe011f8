//! Views as sentences, written for the ear.

use crate::game::{Ending, GameKind, MoveKind, Outcome, Phase, View};
use crate::lexicon::Alphabet;
use crate::terminal::text::{BEST_MISSED, clue, counted, keeps_score};

pub(super) fn verdict(before: &View, kind: MoveKind, view: &View) -> Option<String> {
    let scores = view.gain != 0 && view.phase != Phase::Over && keeps_score(view);
    Some(match (kind, view.outcome, view.clues.last()) {
        (_, Outcome::Refused, _) if view.phase == Phase::Between => "This round is over.".into(),
        (MoveKind::Clue, Outcome::Ok, Some(new)) => {
            format!("Clue: {}. Score: {}.", clue(new), view.score)
        }
        _ if view.message.is_empty() => {
            format!("Use all {} letters.", view.letters.chars().count())
        }
        (MoveKind::Next, ..) if view.round != before.round => return None,
        _ if scores => format!("{} Score: {}.", sentence(&view.message), view.score),
        _ => sentence(&view.message),
    })
}

/// What a move did, and where that leaves the game.
pub(super) fn after_move(before: &View, kind: MoveKind, view: &View) -> Vec<String> {
    let mut lines = Vec::from_iter(verdict(before, kind, view));
    let has_moved_on = view.round != before.round;
    match view.phase {
        Phase::Playing if has_moved_on => lines.extend(new_round(view)),
        Phase::Playing if view.outcome == Outcome::Refused => {}
        Phase::Playing if view.game.is_one_rack() && kind == MoveKind::Guess => {
            if view.rank != before.rank {
                lines.extend(view.rank.iter().map(|rank| format!("New rank: {rank}!")));
            }
            let left = if view.outcome == Outcome::Correct {
                words_left_briefly(view)
            } else {
                String::new()
            };
            lines.push(format!("{}{left}", letters(view)));
        }
        Phase::Playing => lines.push(letters(view)),
        _ => lines.extend(stopped(view)),
    }
    lines
}

/// What the clock did while the player was thinking.
pub(super) fn after_waiting(before: &View, view: &View) -> Vec<String> {
    if view.phase == Phase::Playing && view.round != before.round {
        return new_round(view);
    }
    if view.phase != before.phase {
        return [vec![view.message.clone()], stopped(view)].concat();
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
pub(super) fn opening(view: &View) -> Vec<String> {
    let progress = if view.score == 0 && view.found.is_empty() { Vec::new() } else { found(view) };
    match view.phase {
        Phase::Playing => [progress, new_round(view)].concat(),
        Phase::Over => [vec![view.message.clone()], stopped(view)].concat(),
        _ => [progress, vec![view.message.clone()], stopped(view)].concat(),
    }
}

fn new_round(view: &View) -> Vec<String> {
    let number = match view.rounds {
        Some(rounds) => format!("Word {} of {rounds}.", view.round),
        None => format!("Word {}.", view.round),
    };
    let mut facts = match view.game {
        GameKind::Unscramble => match (view.level, counted(view.hints_left, "hint")) {
            (Some(level), hints) => vec![number, format!("Level: {level}, {hints}.")],
            (None, hints) => vec![number, format!("{hints}.")],
        },
        GameKind::Sprint => vec![number],
        GameKind::Warp | GameKind::Hunt => vec![words_left(view)],
    };
    facts.extend(view.remaining_ms.map(|_| time(view)));
    vec![facts.join(" "), letters(view)]
}

pub(super) fn letters(view: &View) -> String {
    if view.phase == Phase::Paused {
        return "The letters are hidden while the game is paused.".into();
    }
    let mut line = format!("Letters: {}", spaced(view, &view.letters));
    if let Some(hint) = view.hint.as_ref().filter(|hint| hint.contains(|c| c != '_')) {
        line += &format!(". Hint: {}", spaced(view, hint));
    }
    line
}

pub(super) fn time(view: &View) -> String {
    let Some(seconds) = view.remaining_ms.map(|ms| ms.div_ceil(1000) as i64) else {
        return "This game has no clock.".into();
    };
    match (seconds / 60, seconds % 60) {
        (0, seconds) => format!("{} left.", counted(seconds, "second")),
        (minutes, 0) => format!("{} left.", counted(minutes, "minute")),
        (minutes, seconds) => {
            format!("{} {} left.", counted(minutes, "minute"), counted(seconds, "second"))
        }
    }
}

pub(super) fn found(view: &View) -> Vec<String> {
    let mut lines = vec![format!("Score: {}.", view.score)];
    if view.game == GameKind::Sprint {
        lines.push(format!("Streak: {}.", view.streak));
    } else if view.game.is_one_rack() {
        lines.extend(listing(view, "Found", found_words(view, false)));
        lines.extend(listing(view, "Bonus words", found_words(view, true)));
        lines.push(words_left(view));
        lines.extend(view.clues.iter().map(|it| format!("Clue: {}.", clue(it))));
        let next = view.next_rank.iter();
        lines.extend(next.map(|rank| format!("{} more to reach {}.", rank.needs, rank.name)));
    }
    lines
}

pub(super) fn stopped(view: &View) -> Vec<String> {
    match view.phase {
        Phase::Paused => vec!["Press Enter to resume.".into()],
        Phase::Over if view.game.is_one_rack() => end_of_rack(view),
        Phase::Over => end_of_rounds(view),
        _ => {
            let mut lines = Vec::from_iter(all_answers(view));
            if view.allows(MoveKind::Next) {
                let level = if view.level.is_some() { ", /next LEVEL" } else { "" };
                lines.push(format!(
                    "Press Enter for the next word, or type /define{level} or /quit."
                ));
            }
            lines
        }
    }
}

/// The round's answers, where the verdict named only one of several.
fn all_answers(view: &View) -> Option<String> {
    let answers = view.answers.as_ref().filter(|answers| answers.len() > 1)?;
    listing(view, "These letters make", answers.iter().map(String::as_str))
}

fn end_of_rounds(view: &View) -> Vec<String> {
    let words = |right| view.history.iter().filter(move |r| r.right == right).map(|r| &*r.word);
    let mut lines = Vec::from_iter(all_answers(view));
    lines.push(format!("Game over. You solved {} of {}.", words(true).count(), view.history.len()));
    lines.extend(listing(view, "Solved", words(true)));
    lines.extend(listing(view, "Not solved", words(false)));
    lines.extend(keeps_score(view).then(|| format!("Final score: {}.", view.score)));
    lines
}

fn end_of_rack(view: &View) -> Vec<String> {
    let (found, possible) = view.progress();
    let mut headline = match view.result {
        Some(Ending::Won) => "You won: you found every word!".to_owned(),
        _ if !view.taken.is_empty() => {
            format!(
                "You claimed {} of {}.",
                found_words(view, false).count(),
                counted(possible, "word")
            )
        }
        _ => format!("Game over. You found {found} of {}.", counted(possible, "word")),
    };
    headline.extend(view.rank.iter().map(|rank| format!(" Rank: {rank}.")));
    let mut lines = vec![headline];
    lines.extend(
        view.original.iter().map(|word| format!("The letters came from: {}.", view.spell(word))),
    );
    if view.missed.len() > BEST_MISSED {
        let best = view.missed.iter().take(BEST_MISSED).map(|missed| &*missed.word);
        lines.extend(listing(view, "Best missed", best));
    }
    for count in &view.counts {
        let missed = view.missed.iter().map(|missed| &*missed.word);
        let mut words: Vec<&str> =
            missed.filter(|word| word.chars().count() == count.length as usize).collect();
        words.sort_unstable();
        lines.extend(listing(
            view,
            &format!("Missed, {} letters", count.length),
            words.into_iter(),
        ));
    }
    lines.extend(listing(view, "Found", found_words(view, false)));
    lines.extend(listing(view, "Bonus words", found_words(view, true)));
    lines.push(format!("Final score: {}.", view.score));
    lines
}

fn found_words(view: &View, bonus: bool) -> impl Iterator<Item = &str> {
    view.found.iter().filter(move |found| found.bonus == bonus).map(|found| &*found.word)
}

/// "3 four-letter words and 1 six-letter word left."
fn words_left(view: &View) -> String {
    let unfinished = view.counts.iter().filter(|count| count.found < count.possible);
    let mut parts: Vec<String> = unfinished
        .map(|it| counted(it.possible - it.found, &format!("{}-letter word", number(it.length))))
        .collect();
    let last = parts.pop().unwrap_or_else(|| "No words".into());
    if parts.is_empty() {
        format!("{last} left.")
    } else {
        format!("{} and {last} left.", parts.join(", "))
    }
}

/// Hunt's many lengths would take too long to hear after every find.
fn words_left_briefly(view: &View) -> String {
    let (found, possible) = view.progress();
    match view.game {
        GameKind::Warp => format!(". {}", words_left(view)),
        _ => format!(". {} left.", counted(possible - found, "word")),
    }
}

fn number(n: u32) -> String {
    let names = "three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen";
    let name = n.checked_sub(3).and_then(|i| names.split(' ').nth(i as usize));
    name.map_or_else(|| n.to_string(), str::to_owned)
}

fn listing<'a>(
    view: &'a View,
    label: &str,
    words: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let words: Vec<&str> = words.map(|word| view.spell(word)).collect();
    (!words.is_empty()).then(|| format!("{label}: {}.", words.join(", ")))
}

fn spaced(view: &View, letters: &str) -> String {
    let alphabet = Alphabet::of_stored_code(&view.language);
    alphabet.upper_case(letters).chars().map(String::from).collect::<Vec<_>>().join(" ")
}

/// A full stop makes a screen reader pause.
fn sentence(message: &str) -> String {
    if message.ends_with(['.', '!']) { message.into() } else { format!("{message}.") }
}
