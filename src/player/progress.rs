//! The part of a profile that each language has to itself.

use serde::{Deserialize, Serialize};

use super::daily::Day;
use super::practice::Card;
use super::statistics::GameResult;
use super::sync::Fact;
use super::{Player, Result, corrections};
use crate::game::{Corrections, GameKind};
use crate::lexicon::Language;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    pub(super) language: String,
    pub(super) high_scores: Vec<HighScore>,
    pub(super) results: Vec<GameResult>,
    pub(super) corrections: Corrections,
    pub(super) dailies: Vec<Day>,
    pub(super) cards: Vec<Card>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct HighScore {
    game: GameKind,
    score: i64,
}

impl Progress {
    pub(super) fn language(&self) -> &'static Language {
        Language::of_mark(Some(&self.language))
    }

    /// Whether it has anything but corrections.
    pub(super) fn has_play(&self) -> bool {
        self.high_scores.len() + self.results.len() + self.dailies.len() + self.cards.len() > 0
    }

    /// The facts that never undo another, without their language.
    pub(super) fn into_facts(self) -> impl Iterator<Item = Fact> {
        let best = |HighScore { game, score }| Fact::HighScore { at: 0, game, score };
        let result = |result: GameResult| Fact::Result { at: result.ended_at, result };
        (self.dailies.into_iter().map(Fact::Day))
            .chain(self.high_scores.into_iter().map(best))
            .chain(self.cards.into_iter().map(Fact::Card))
            .chain(self.results.into_iter().map(result))
    }
}

impl Player<'_> {
    pub(super) fn progress_in(&mut self, language: &Language) -> Result<Progress> {
        let (owner, mut high_scores) = (&self.owner(language), Vec::new());
        let (results, corrections) = (self.store.results(owner)?, self.store.corrections(owner)?);
        let (dailies, cards) = (self.store.days(owner)?, self.store.cards(owner)?);
        for &game in GameKind::ALL {
            let best = self.store.high_score(owner, game)?;
            high_scores.extend(best.map(|score| HighScore { game, score }));
        }
        let language = language.code().into();
        Ok(Progress { language, high_scores, results, corrections, dailies, cards })
    }

    /// Of each language but the default in which there is any.
    pub(super) fn progress_in_others(&mut self) -> Result<Vec<Progress>> {
        let others = Language::all().iter().filter(|it| it.mark().is_some());
        let mut all = others.map(|it| self.progress_in(it)).collect::<Result<Vec<_>>>()?;
        all.retain(|it| it.has_play() || corrections::listed(&it.corrections).next().is_some());
        Ok(all)
    }

    pub(super) fn merge_progress(&mut self, progress: Progress) -> Result<()> {
        let language = progress.language();
        self.merge_corrections(language, &progress.corrections)?;
        progress.into_facts().try_for_each(|fact| match fact {
            // What is imported counts, even if it is older than a reset.
            Fact::HighScore { at, game, score } => {
                self.record_counted(language, game, at, |at| Fact::HighScore { at, game, score })
            }
            Fact::Result { at, result } => {
                self.record_counted(language, result.game, at, |at| Fact::Result { at, result })
            }
            other => self.record(other.of(language)),
        })
    }
}
