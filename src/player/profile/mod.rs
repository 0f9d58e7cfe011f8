//! A player's data as one file. docs/programming.md gives the format: add to it, change nothing.

#[cfg(feature = "server")]
mod slices;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::error::Category;

use super::boards::Score;
use super::daily::Day;
use super::finds::{DailyFinds, LevelFinds, replayed};
use super::journey::LevelProgress;
use super::kept_lists::ListCopy;
use super::practice::Card;
use super::progress::{HighScore, Progress};
use super::settings::{Key, LANGUAGE};
use super::statistics::GameResult;
use super::storage::StoredGame;
use super::sync::Fact;
#[cfg(feature = "server")]
pub(crate) use super::transfer::Imported;
pub(crate) use super::transfer::Scope;
use super::{Error, Player, Result, Settings, boards, corrections, language, names};
use crate::game::{Corrections, Record};
use crate::lexicon::Language;
use crate::lexicon::order::{gather, sort_by_key};
use crate::text::{Message, message};

const FORMAT: &str = "wordtwirl-profile";
const VERSION: u32 = 1;
/// Far above any real score, and low enough that sums of them cannot overflow.
pub(super) const MAX_SCORE: u64 = 1 << 36;
/// In bytes. PostgreSQL cannot index a row much over 2,000.
pub(super) const LONGEST_KEY: usize = 512;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Profile {
    format: String,
    version: u32,
    /// What could not be read when it was exported. A page looks for this near the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) left_out: Vec<String>,
    pub(super) name: Option<String>,
    pub(super) settings: Settings,
    pub(super) high_scores: Vec<HighScore>,
    pub(super) results: Vec<GameResult>,
    pub(super) scores: Vec<BoardEntry>,
    pub(super) seen_racks: BTreeMap<String, BTreeSet<String>>,
    pub(super) games: Vec<StoredGame>,
    /// The texts of the lists that unfinished games are played on.
    pub(super) lists: BTreeSet<String>,
    pub(super) corrections: Corrections,
    pub(super) dailies: Vec<Day>,
    pub(super) cards: Vec<Card>,
    /// Stands for unfinished dailies, where games that are not over do not travel.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) daily_finds: Vec<DailyFinds>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) levels: Vec<LevelProgress>,
    /// Stands for unfinished levels, as `daily_finds` does for dailies.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) level_finds: Vec<LevelFinds>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) kept_lists: Vec<ListCopy>,
    /// The other languages' progress. The default's is in the fields above.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) languages: Vec<Progress>,
    /// The cards of every deck of drilled racks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) rack_cards: Vec<Card>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct BoardEntry {
    pub(super) id: String,
    pub(super) board: String,
    #[serde(flatten)]
    pub(super) entry: Score,
}

impl Profile {
    pub(super) fn new(settings: Settings, usual: Progress) -> Self {
        let Progress { high_scores, results, corrections, dailies, cards, .. } = usual;
        let progress =
            Self { high_scores, results, corrections, dailies, cards, ..Self::default() };
        Self { format: FORMAT.into(), version: VERSION, settings, ..progress }
    }

    /// In the default language.
    pub(super) fn usual_progress(&self) -> Progress {
        Progress {
            language: Language::english().code().into(),
            high_scores: self.high_scores.clone(),
            results: self.results.clone(),
            corrections: self.corrections.clone(),
            dailies: self.dailies.clone(),
            cards: self.cards.clone(),
        }
    }

    fn all_results(&self) -> impl Iterator<Item = &GameResult> {
        self.results.iter().chain(self.languages.iter().flat_map(|it| &it.results))
    }

    /// The marks of the languages of the racks that an import may add words to.
    fn marks_of_finds(&self) -> impl Iterator<Item = Option<&str>> {
        let dailies = self.daily_finds.iter().map(|it| it.language.as_deref());
        dailies.chain(self.level_finds.iter().map(|it| it.language.as_deref()))
    }

    /// Reads and checks a whole profile, so that a faulty one changes nothing.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Stamp {
            #[serde(default)]
            format: String,
            #[serde(default)]
            version: u32,
        }
        let damaged = |cause| Error::Invalid(message!(profile_damaged, cause));
        let unreadable = |cause: serde_json::Error| {
            damaged(match cause.classify() {
                _ if !text.trim_start().starts_with('{') => message!(profile_of_other_format),
                Category::Eof => message!(profile_cut_short),
                _ => message!(profile_unreadable_at, line = cause.line(), column = cause.column()),
            })
        };
        match serde_json::from_str(text).map_err(unreadable)? {
            Stamp { format, .. } if format != FORMAT => {
                return Err(damaged(message!(profile_of_other_format)));
            }
            Stamp { version, .. } if version > VERSION => {
                return Err(Error::Invalid(message!(profile_is_newer, format = version)));
            }
            _ => {}
        }
        let profile: Self = serde_json::from_str(text).map_err(unreadable)?;
        profile
            .check()
            .map_err(|error| damaged(Message::verbatim(error.to_string().trim_end_matches('.'))))?;
        Ok(profile)
    }

    fn check(&self) -> Result<()> {
        self.settings.check().map_err(Error::Invalid)?;
        let others = self.languages.iter().map(|it| &*it.language);
        (others.chain(self.marks_of_finds().flatten()))
            .try_for_each(|it| language::of_code(it).map(drop))?;
        self.scores.iter().try_for_each(|it| boards::check_name(&it.board))?;
        let signatures = self.scores.iter().map(|it| &it.entry.name).chain(&self.name);
        if signatures.into_iter().any(|name| !names::is_well_formed(name)) {
            return Err(Error::Invalid(message!(profile_has_bad_name)));
        }
        if self.all_results().any(|result| result.score.unsigned_abs() > MAX_SCORE) {
            return Err(Error::Invalid(message!(profile_has_bad_score)));
        }
        if !self.levels.iter().all(LevelProgress::is_sound) {
            return Err(Error::Invalid(message!(profile_has_bad_level)));
        }
        if !self.kept_lists.iter().all(ListCopy::is_sound) {
            return Err(Error::Invalid(message!(profile_has_bad_list)));
        }
        if self.keys().any(|key| key.len() > LONGEST_KEY) {
            return Err(Error::Invalid(message!(profile_has_long_key)));
        }
        self.records().try_for_each(|record| replayed(record).map(drop))
    }

    /// The texts that the store indexes.
    fn keys(&self) -> impl Iterator<Item = &String> {
        let ids = self.all_results().map(|it| &it.id).chain(self.scores.iter().map(|it| &it.id));
        let racks = self.seen_racks.iter().flat_map(|(pool, racks)| racks.iter().chain([pool]));
        let games = self.games.iter().map(|game| &game.id);
        let cards = self.cards.iter().chain(self.languages.iter().flat_map(|it| &it.cards));
        ids.chain(racks).chain(games).chain(cards.chain(&self.rack_cards).map(|card| &card.word))
    }

    /// The games' records, oldest first.
    pub(crate) fn records(&self) -> impl Iterator<Item = &Record> {
        self.games.iter().map(|game| &game.record)
    }

    /// The settings that the player chose, which an import lays over those that are here.
    pub(crate) fn chosen_settings(&self) -> Vec<(&'static Key, Value)> {
        let values = Key::all().iter().map(|key| (key, key.get(&self.settings)));
        values.filter(|(key, value)| *value != key.get(&Settings::default())).collect()
    }

    /// Those, for an import that is yet to be made. Someone who brings their games to a new device
    /// keeps their words, whatever its first visit guessed; and no import hides the games that are here.
    pub(crate) fn settings_for(&self, player: &mut Player) -> Result<Vec<(&'static Key, Value)>> {
        let mut chosen = self.chosen_settings();
        let has_play =
            !(self.results.is_empty() && self.dailies.is_empty() && self.levels.is_empty());
        if player.has_played()? {
            chosen.retain(|(key, _)| key.name != LANGUAGE);
        } else if has_play
            && self.settings.language.is_none()
            && player.language()?.mark().is_some()
        {
            chosen.extend(Key::named(LANGUAGE).map(|key| (key, key.get(&self.settings))));
        }
        Ok(chosen)
    }

    /// The facts that never undo another, of those that no language has to itself.
    pub(super) fn shared_facts(&self) -> impl Iterator<Item = Fact> {
        let scores = self.scores.iter().map(|BoardEntry { id, board, entry }| {
            Score { id: id.clone(), ..entry.clone() }.into_fact(board.clone())
        });
        let racks =
            self.seen_racks.clone().into_iter().map(|(pool, racks)| Fact::Racks { pool, racks });
        (self.levels.iter().cloned().map(Fact::Level))
            .chain(self.rack_cards.iter().cloned().map(Fact::Rack))
            .chain(scores)
            .chain(racks)
            .chain(self.kept_lists.iter().cloned().map(Fact::KeptList))
    }

    /// All but its games and other languages, as facts that any later change replaces.
    pub(super) fn into_facts(self) -> Vec<Fact> {
        let name = self.name.clone().map(|name| Fact::Name { at: 0, name });
        let settings = self.chosen_settings().into_iter();
        let settings =
            settings.map(|(key, value)| Fact::Setting { at: 0, key: key.name.clone(), value });
        let corrections = corrections::listed(&self.corrections)
            .map(|(it, word)| Fact::Correction { at: 0, word: word.clone(), correction: Some(it) });
        let progress = self.usual_progress().into_facts().chain(self.shared_facts());
        name.into_iter().chain(settings).chain(corrections).chain(progress).collect()
    }

    /// Adds the games that it lacks, such as those that a server refereed.
    pub(crate) fn add_games_of(&mut self, other: Self) {
        let own: BTreeSet<String> = gather(self.games.iter().map(|game| game.id.clone()));
        self.games.extend(other.games.into_iter().filter(|game| !own.contains(&game.id)));
        sort_by_key(&mut self.games, |game| game.started_at);
        self.daily_finds.extend(other.daily_finds);
        self.level_finds.extend(other.level_finds);
        self.left_out.extend(other.left_out);
    }
}
