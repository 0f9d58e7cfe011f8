//! Which scores are ranked, and where.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{Result, ServiceError, Session, names};
use crate::game::{Category, Ending, GameKind, Options, Timer, sprint};
use crate::store::{BOARD_SIZE, Score, Store};

pub(crate) const ANONYMOUS: &str = "Anonymous";

/// Board names become folder names, so they are plain.
pub(crate) fn check_name(board: &str) -> Result<()> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    if (1..=64).contains(&board.len()) && board.bytes().all(is_plain) {
        return Ok(());
    }
    Err(ServiceError::Invalid(
        "A board's name is 1 to 64 letters, digits, - and _, such as wordscramble_animals_60s."
            .into(),
    ))
}

/// The board for a game on the built-in words with these options, if it can be ranked.
pub(crate) fn for_options(options: &Options) -> Option<String> {
    let Timer::Seconds(seconds) = options.timer.unwrap_or(Timer::Seconds(sprint::DEFAULT_CLOCK))
    else {
        return None;
    };
    let category = options.category.unwrap_or_default();
    let is_ranked = options.game == GameKind::Sprint
        && !options.fixes_deals()
        && !(options.requires_all() && category == Category::Random);
    is_ranked.then(|| format!("wordscramble_{category}_{seconds}s"))
}

/// The names of the boards that have entries and that anyone may see.
pub(crate) fn shared(store: &mut Store) -> Result<Vec<String>> {
    Ok(store.board_names()?.into_iter().filter(|name| check_name(name).is_ok()).collect())
}

pub(crate) fn top(store: &mut Store, board: &str) -> Result<Vec<Score>> {
    check_name(board)?;
    Ok(store.best_scores(board, BOARD_SIZE)?)
}

pub(crate) fn remove(store: &mut Store, entry: &Score) -> Result<()> {
    Ok(store.transaction(|store| store.remove_score(&entry.id))?)
}

/// The place that a new score would take. It must beat an equal score, not just match it.
pub(crate) fn rank_among(scores: &[Score], score: i64) -> Option<usize> {
    let rank = 1 + scores.iter().filter(|entry| entry.score >= score).count();
    (score > 0 && rank <= BOARD_SIZE).then_some(rank)
}

/// The board and rank that the game's score would take if it were entered now.
fn place<'a>(store: &mut Store, session: &'a Session) -> Result<(&'a str, usize)> {
    let conflict = |why: &str| Err(ServiceError::Conflict(why.into()));
    let view = session.game().view();
    let (Some(board), Some(Ending::Timeout)) = (session.board(), view.result) else {
        return conflict(
            "This game is not ranked. Play Sprint on the built-in words to the end of its clock.",
        );
    };
    if store.has_score(session.id())? {
        return conflict("This game's score has been entered already. Play again for another.");
    }
    match rank_among(&top(store, board)?, view.score) {
        Some(rank) => Ok((board, rank)),
        None => conflict("This score is not in the top 10. Play again to beat it."),
    }
}

/// The rank that is waiting for the player's name, if there is one.
pub(crate) fn open_rank(store: &mut Store, session: &Session) -> Result<Option<usize>> {
    match place(store, session) {
        Ok((_, rank)) => Ok(Some(rank)),
        Err(ServiceError::Conflict(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Enters the score that the engine counted, and gives its board and rank.
/// An empty name stands for the last one used.
pub(crate) fn enter<'a>(
    store: &mut Store,
    session: &'a Session,
    name: &str,
) -> Result<(&'a str, usize)> {
    let name = names::check(name)?;
    let (board, rank) = place(store, session)?;
    let (id, score) = (session.id().into(), session.game().score());
    let name = remember_name(store, session.player(), name)?;
    let entry = Score { id, name, score, at: Timestamp::now() };
    store.add_score(board, &entry, Some(session.player()))?;
    Ok((board, rank))
}

/// Puts another name on the entry that a game made.
pub(super) fn rename(store: &mut Store, session: &Session, name: &str) -> Result<()> {
    let name = remember_name(store, session.player(), names::check(name)?)?;
    Ok(store.rename_score(session.id(), &name)?)
}

fn remember_name(store: &mut Store, player: &str, name: String) -> Result<String> {
    if name.is_empty() {
        return Ok(store.last_name(player)?.unwrap_or_else(|| ANONYMOUS.into()));
    }
    store.set_last_name(player, &name)?;
    Ok(name)
}

/// A board as one player sees it: with the entries that they imported.
pub(super) fn top_with_imported(
    store: &mut Store,
    player: &str,
    board: &str,
) -> Result<Vec<Score>> {
    let mut scores = top(store, board)?;
    let own = store.scores_of(player)?.into_iter().filter(|(_, name)| name == board);
    scores.extend(own.map(|(entry, _)| entry));
    scores.sort_by_key(|entry| (Reverse(entry.score), entry.at, entry.id.clone()));
    scores.dedup_by(|a, b| a.id == b.id);
    scores.truncate(BOARD_SIZE);
    Ok(scores)
}
