//! Which scores are ranked, and where.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::storage::Storage;
use super::sync::Fact;
use super::{Error, Player, Result, Session, dates, names};
use crate::game::{Ending, Options};
use crate::lexicon::Language;
use crate::lexicon::order::sort_by_key;
use crate::text::{message, say};

pub(crate) const BOARD_SIZE: usize = 10;

/// An entry on a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Score {
    /// Usually the game's id, which is its player's secret.
    #[serde(skip)]
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) score: i64,
    #[cfg_attr(feature = "server", schema(value_type = String, format = DateTime))]
    #[serde(deserialize_with = "dates::read_moment")]
    pub(crate) at: Timestamp,
}

impl Score {
    pub(super) fn into_fact(mut self, board: String) -> Fact {
        Fact::Score { id: std::mem::take(&mut self.id), board, entry: self }
    }
}

/// Board names become folder names, so they are plain.
pub(crate) fn check_name(board: &str) -> Result<()> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    let is_sound = (1..=64).contains(&board.len()) && board.bytes().all(is_plain);
    is_sound.then_some(()).ok_or_else(|| Error::Invalid(message!(bad_board_name)))
}

/// The board for a game on the built-in words with these options, if it can be ranked.
pub(crate) fn for_options(options: &Options, language: &Language) -> Option<String> {
    let board = options.game.spec().board.filter(|_| !options.fixes_deals() && !options.strict)?;
    Some(board(options)? + &suffix(language))
}

/// What the names of a language's boards end in.
pub(crate) fn suffix(language: &Language) -> String {
    language.mark().map(|mark| format!("_{mark}")).unwrap_or_default()
}

#[cfg(feature = "cli")]
pub(crate) fn language_of(board: &str) -> &'static Language {
    Language::of_mark(board.rsplit_once('_').map(|(_, mark)| mark))
}

/// The names of the boards that have entries and that anyone may see.
#[cfg(feature = "cli")]
pub(crate) fn shared(store: &mut dyn Storage) -> Result<Vec<String>> {
    Ok(store.board_names()?.into_iter().filter(|name| check_name(name).is_ok()).collect())
}

pub(crate) fn top(store: &mut dyn Storage, board: &str) -> Result<Vec<Score>> {
    check_name(board)?;
    Ok(store.best_scores(board, BOARD_SIZE)?)
}

/// The place that a new score would take. It must beat an equal score, not just match it.
pub(crate) fn rank_among(scores: &[Score], score: i64) -> Option<usize> {
    let rank = 1 + scores.iter().filter(|entry| entry.score >= score).count();
    (score > 0 && rank <= BOARD_SIZE).then_some(rank)
}

impl Player<'_> {
    /// A board as everyone sees it.
    pub(crate) fn shared_board(&mut self, board: &str) -> Result<Vec<Score>> {
        top(self.store, board)
    }

    /// A board with the entries that the player imported.
    pub(crate) fn own_board(&mut self, board: &str) -> Result<Vec<Score>> {
        let mut scores = self.shared_board(board)?;
        let own = self.store.scores_of(self.id)?.into_iter().filter(|(_, name)| name == board);
        scores.extend(own.map(|(entry, _)| entry));
        sort_by_key(&mut scores, |entry| (Reverse(entry.score), entry.at, entry.id.clone()));
        scores.dedup_by(|a, b| a.id == b.id);
        scores.truncate(BOARD_SIZE);
        Ok(scores)
    }

    /// Enters the score that the engine counted, and gives its board and rank.
    /// An empty name stands for the last one used.
    pub(crate) fn enter_score<'s>(
        &mut self,
        session: &'s Session,
        name: &str,
    ) -> Result<(&'s str, usize)> {
        let name = names::check_in(name, session.policy.language())?;
        let (board, rank) = self.place(session)?;
        let (id, score, name) = (session.id().into(), session.game().score(), self.sign(name)?);
        let at = Timestamp::from_millisecond(self.now).unwrap_or_default();
        let entry = Score { id, name, score, at };
        self.store.add_score(board, &entry, Some(self.id))?;
        self.record(entry.into_fact(board.into()))?;
        Ok((board, rank))
    }

    /// The board and rank of a game that has been entered under this name, or with none under any.
    /// So a request whose answer was lost can be sent again.
    pub(crate) fn entered_as<'s>(
        &mut self,
        session: &'s Session,
        name: &str,
    ) -> Result<Option<(&'s str, usize)>> {
        let (name, Some(board)) =
            (names::check_in(name, session.policy.language())?, session.board())
        else {
            return Ok(None);
        };
        let is_it = |it: &Score| it.id == session.id() && (name.is_empty() || it.name == name);
        Ok(self.shared_board(board)?.iter().position(is_it).map(|place| (board, place + 1)))
    }

    /// Puts another name on the entry that a game made.
    #[cfg(feature = "cli")]
    pub(crate) fn rename_score(&mut self, session: &Session, name: &str) -> Result<()> {
        self.atomically(|player| {
            let name = player.sign(names::check_in(name, session.policy.language())?)?;
            Ok(player.store.rename_score(session.id(), &name)?)
        })
    }

    /// The name last put on a leaderboard.
    pub(crate) fn last_name(&mut self) -> Result<Option<String>> {
        Ok(self.store.last_name(self.id)?)
    }

    /// Remembers a checked name. For an empty one, gives the last one used.
    pub(crate) fn sign(&mut self, name: String) -> Result<String> {
        if name.is_empty() {
            return Ok(self.last_name()?.unwrap_or_else(|| say!(name_anonymous)));
        }
        self.record_latest(|at| Fact::Name { at, name: name.clone() })?;
        Ok(name)
    }

    /// The rank that is waiting for the player's name, if there is one.
    pub(super) fn open_rank(&mut self, session: &Session) -> Result<Option<usize>> {
        match self.place(session) {
            Ok((_, rank)) => Ok(Some(rank)),
            Err(Error::Conflict(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The board and rank that the game's score would take if it were entered now.
    fn place<'s>(&mut self, session: &'s Session) -> Result<(&'s str, usize)> {
        let view = session.game().view();
        let (Some(board), Some(Ending::Timeout)) = (session.board(), view.result) else {
            return Err(Error::Conflict(message!(game_not_ranked)));
        };
        if self.store.has_score(session.id())? {
            return Err(Error::Conflict(message!(score_entered_already)));
        }
        let rank = rank_among(&self.shared_board(board)?, view.score);
        Ok((board, rank.ok_or_else(|| Error::Conflict(message!(score_too_low)))?))
    }
}
