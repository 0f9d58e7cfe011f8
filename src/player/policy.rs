use serde::{Deserialize, Serialize};

use super::lists::Sources;
use super::mode::Mode;
use super::{ChosenLists, Plan, Settings, boards};
use crate::game::{Category, Corrections, Options, Words};
use crate::lexicon::Language;

/// What the player's settings and choices fixed when a game started. Stored with the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Policy {
    /// Where the dealt racks are remembered.
    pub(super) pool: Option<String>,
    /// Where the score can be ranked.
    pub(super) board: Option<String>,
    pub(super) counts_in_statistics: bool,
    blocks_words: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    strict: bool,
    #[serde(default)]
    pub(super) lists: Sources,
    #[serde(rename = "occasion", skip_serializing_if = "Option::is_none")]
    pub(super) mode: Option<Mode>,
    /// The mark of the language that it counts under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
}

impl Policy {
    pub(super) fn new(settings: &Settings, Plan { options, lists, mode, .. }: &Plan) -> Self {
        let is_practice = *mode == Some(Mode::Practice);
        let category = options.category.filter(|&category| category != Category::Random);
        let source = lists.dealt_name().or(category.map(Category::name));
        let pool = source.map_or(options.game.to_string(), |it| format!("{}/{it}", options.game));
        let language = lists.language();
        // A list's racks are its own, whatever language the player counts them under.
        let mark = language.mark().filter(|_| lists.dealt_name().is_none());
        let pool = mark.map(|mark| format!("{mark}/")).unwrap_or_default() + &pool;
        Self {
            pool: (settings.no_repeats && !options.fixes_deals() && !is_practice).then_some(pool),
            board: boards::for_options(options, language).filter(|_| lists.is_empty()),
            counts_in_statistics: settings.statistics && !is_practice,
            blocks_words: settings.block_words || mode.is_some_and(Mode::is_shared),
            strict: options.strict,
            mode: *mode,
            lists: lists.sources(),
            language: language.mark().map(Into::into),
        }
    }

    /// That of its built-in words, or on a player's own list the player's.
    pub(super) fn language(&self) -> &'static Language {
        Language::of_mark(self.language.as_deref())
    }

    pub(super) fn words(
        &self,
        lists: &ChosenLists,
        options: &Options,
        corrections: Corrections,
    ) -> Words {
        let words = lists.words().blocking(self.blocks_words).corrected(corrections);
        if self.mode.is_some() { words.vouching_for(&options.deal) } else { words }
    }

    /// Whether the game is a daily or a level.
    pub(super) fn is_lasting(&self) -> bool {
        self.mode.and_then(|mode| mode.lasting_id(self.language())).is_some()
    }

    /// Everyone on a board, a daily, a challenge or a strict game plays on the same words.
    pub(super) fn takes_corrections(&self) -> bool {
        self.board.is_none() && !self.strict && !self.mode.is_some_and(Mode::is_shared)
    }
}
