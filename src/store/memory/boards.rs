use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::MemoryStore;
use crate::lexicon::order::sort_by_key;
use crate::player::boards::Score;
use crate::player::storage::{BoardStorage, Result};
#[cfg(feature = "cli")]
use {crate::lexicon::order::gather, std::collections::BTreeSet};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ScoreRow {
    board: String,
    /// An entry's own JSON leaves it out.
    id: String,
    entry: Score,
    player: Option<String>,
    is_removed: bool,
}

impl ScoreRow {
    fn entry(&self) -> Score {
        Score { id: self.id.clone(), ..self.entry.clone() }
    }

    fn new(board: &str, entry: &Score, player: Option<&str>) -> Self {
        Self {
            board: board.into(),
            id: entry.id.clone(),
            entry: entry.clone(),
            player: player.map(Into::into),
            is_removed: false,
        }
    }
}

impl MemoryStore {
    /// In the order of their ids.
    fn shown_scores(&self) -> impl Iterator<Item = &ScoreRow> {
        self.scores.under(&[]).map(|it| it.1).filter(|row| !row.is_removed)
    }

    #[cfg(feature = "cli")]
    fn change_score(&mut self, id: &str, name: &str, is_removed: bool) -> Result<()> {
        if let Some(mut row) = self.scores.get(&[id]).filter(|row| !row.is_removed).cloned() {
            (row.entry.name, row.is_removed) = (name.into(), is_removed);
            self.scores.put(&[id], row);
        }
        Ok(())
    }
}

impl BoardStorage for MemoryStore {
    fn best_scores(&mut self, board: &str, limit: usize) -> Result<Vec<Score>> {
        let rows = self.shown_scores().filter(|row| row.board == board);
        let mut scores: Vec<Score> = rows.map(ScoreRow::entry).collect();
        sort_by_key(&mut scores, |entry| (Reverse(entry.score), entry.at));
        scores.truncate(limit);
        Ok(scores)
    }

    fn add_score(&mut self, board: &str, entry: &Score, player: Option<&str>) -> Result<bool> {
        Ok(self.scores.add(&[&entry.id], ScoreRow::new(board, entry, player)))
    }

    #[cfg(feature = "cli")]
    fn rename_score(&mut self, id: &str, name: &str) -> Result<()> {
        self.change_score(id, name, false)
    }

    #[cfg(feature = "cli")]
    fn remove_score(&mut self, id: &str) -> Result<()> {
        self.change_score(id, "", true)
    }

    fn has_score(&mut self, id: &str) -> Result<bool> {
        Ok(self.scores.get(&[id]).is_some())
    }

    fn has_own_score(&mut self, player: &str, id: &str) -> Result<bool> {
        Ok(self.scores.get(&[id]).is_some_and(|row| row.player.as_deref() == Some(player)))
    }

    fn add_imported_score(&mut self, player: &str, board: &str, entry: &Score) -> Result<()> {
        self.imported_scores.add(&[player, &entry.id], ScoreRow::new(board, entry, Some(player)));
        Ok(())
    }

    fn scores_of(&mut self, player: &str) -> Result<Vec<(Score, String)>> {
        let made = self.shown_scores().filter(|row| row.player.as_deref() == Some(player));
        let rows = made.chain(self.imported_scores.under(&[player]).map(|it| it.1));
        let mut scores: Vec<_> = rows.map(|row| (row.entry(), row.board.clone())).collect();
        sort_by_key(&mut scores, |(entry, _)| (entry.at, entry.id.clone()));
        scores.dedup();
        Ok(scores)
    }

    #[cfg(feature = "cli")]
    fn board_names(&mut self) -> Result<Vec<String>> {
        let names: BTreeSet<_> = gather(self.shown_scores().map(|row| row.board.clone()));
        Ok(names.into_iter().collect())
    }
}
