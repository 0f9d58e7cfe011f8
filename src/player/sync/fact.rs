//! What devices and a server tell each other. Devices and servers store these: add to the format,
//! and change nothing in it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::SharedGame;
use crate::game::GameKind;
use crate::lexicon::{Language, is_word};
use crate::player::boards::{self, Score};
use crate::player::corrections::Correction;
use crate::player::daily::Day;
use crate::player::journey::LevelProgress;
use crate::player::kept_lists::ListCopy;
use crate::player::practice::Card;
use crate::player::profile::{LONGEST_KEY, MAX_SCORE};
use crate::player::statistics::GameResult;
use crate::player::{UnixMs, ids, names};

/// One piece of a profile. Two facts with the same key join into one that holds the best of both,
/// whatever their order and however often.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fact {
    Name {
        at: UnixMs,
        name: String,
    },
    Setting {
        at: UnixMs,
        key: String,
        value: Value,
    },
    /// None marks an undo.
    Correction {
        at: UnixMs,
        word: String,
        correction: Option<Correction>,
    },
    /// The game's results and high scores up to this time no longer count.
    Reset {
        at: UnixMs,
        game: GameKind,
    },
    HighScore {
        at: UnixMs,
        game: GameKind,
        score: i64,
    },
    Result {
        at: UnixMs,
        result: GameResult,
    },
    Day(Day),
    Card(Card),
    /// For its owner's eyes: it enters no shared board.
    Score {
        id: String,
        board: String,
        entry: Score,
    },
    Racks {
        pool: String,
        racks: BTreeSet<String>,
    },
    List(String),
    Game(Box<SharedGame>),
    Level(LevelProgress),
    KeptList(ListCopy),
    /// A card of a deck of drilled racks.
    Rack(Card),
    /// A fact of one language, unless that is the default. Earlier releases pass it over.
    OfLanguage {
        language: String,
        fact: Box<Fact>,
    },
}

/// The topic of a game's results and high scores.
pub(super) fn statistics_topic(language: &Language, game: GameKind) -> String {
    Fact::HighScore { at: 0, game, score: 0 }.of(language).key().0
}

/// The one that ranks higher. Its JSON settles a tie, so that everyone picks the same.
pub(super) fn better<T: Serialize, R: Ord>(a: T, b: T, rank: impl Fn(&T) -> R) -> T {
    let json = |it| serde_json::to_string(it).unwrap_or_default();
    if rank(&a).cmp(&rank(&b)).then_with(|| json(&a).cmp(&json(&b))).is_ge() { a } else { b }
}

impl Fact {
    /// Whether each language has its own facts of this kind. A level names its language itself.
    fn is_kept_by_language(&self) -> bool {
        use Fact::{Card, Correction, Day, Game, HighScore, Reset, Result};
        matches!(self, Correction { .. } | Reset { .. } | HighScore { .. } | Result { .. })
            || matches!(self, Day(_) | Card(_) | Game(_))
    }

    /// The same fact, about play in this language.
    pub(in crate::player) fn of(self, language: &Language) -> Self {
        match language.mark().filter(|_| self.is_kept_by_language()) {
            Some(mark) => Self::OfLanguage { language: mark.into(), fact: Box::new(self) },
            None => self,
        }
    }

    /// None for a language that only a newer release has.
    pub(super) fn language(&self) -> Option<&'static Language> {
        match self {
            Self::OfLanguage { language, .. } => Language::of_code(language),
            _ => Some(Language::english()),
        }
    }

    /// What [`Fact::of`] was given.
    pub(super) fn inner(&self) -> &Self {
        if let Self::OfLanguage { fact, .. } = self { fact } else { self }
    }

    /// A topic, and a name within it.
    pub(super) fn key(&self) -> (String, String) {
        match self {
            Self::Name { .. } => ("name".into(), String::new()),
            Self::Setting { key, .. } => ("setting".into(), key.clone()),
            Self::Correction { word, .. } => ("correction".into(), word.clone()),
            Self::Reset { game, .. } => ("reset".into(), game.to_string()),
            Self::HighScore { game, score, .. } => {
                (format!("statistics/{game}"), format!("score/{score}"))
            }
            Self::Result { result, .. } => {
                (format!("statistics/{}", result.game), format!("game/{}", result.id))
            }
            Self::Day(day) => ("day".into(), day.date.to_string()),
            Self::Card(card) => ("card".into(), card.word.clone()),
            Self::Rack(card) => ("rack".into(), card.word.clone()),
            Self::Score { id, .. } => ("score".into(), id.clone()),
            Self::Racks { pool, .. } => ("racks".into(), pool.clone()),
            Self::List(text) => ("list".into(), ids::fingerprint(text)),
            Self::Game(shared) => ("game".into(), shared.game.id.clone()),
            Self::Level(it) => ("level".into(), format!("{}/{}", it.language, it.level)),
            Self::KeptList(copy) => ("kept_list".into(), copy.kept.key.clone()),
            Self::OfLanguage { language, fact } => {
                let (topic, name) = fact.key();
                (format!("{language}:{topic}"), name)
            }
        }
    }

    /// When it was made, for the facts in which that matters.
    pub(super) fn at(&self) -> Option<UnixMs> {
        match *self.inner() {
            Self::Name { at, .. }
            | Self::Setting { at, .. }
            | Self::Correction { at, .. }
            | Self::Reset { at, .. }
            | Self::HighScore { at, .. }
            | Self::Result { at, .. } => Some(at),
            _ => None,
        }
    }

    /// The racks that it says were dealt, and their pool.
    pub(super) fn racks(&self) -> Option<(&str, &BTreeSet<String>)> {
        match self.inner() {
            Self::Racks { pool, racks } => Some((pool, racks)),
            Self::Game(shared) => Some((shared.game.policy.pool.as_ref()?, &shared.racks)),
            _ => None,
        }
    }

    pub(super) fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Result { at, result }, Self::Result { at: other_at, result: other }) => {
                Self::Result {
                    at: at.max(other_at),
                    result: better(result, other, |it| (it.words_found, it.bonus_words, it.score)),
                }
            }
            (Self::Day(a), Self::Day(b)) => Self::Day(better(a, b, Day::progress)),
            (Self::Card(a), Self::Card(b)) => Self::Card(better(a, b, Card::progress)),
            (Self::Rack(a), Self::Rack(b)) => Self::Rack(better(a, b, Card::progress)),
            (Self::Racks { pool, racks }, Self::Racks { racks: more, .. }) => {
                Self::Racks { pool, racks: &racks | &more }
            }
            (Self::Game(a), Self::Game(b)) => Self::Game(Box::new(a.join(*b))),
            (Self::Level(a), Self::Level(b)) => Self::Level(a.join(&b)),
            (Self::KeptList(a), Self::KeptList(b)) => Self::KeptList(a.join(b)),
            (Self::OfLanguage { language, fact }, Self::OfLanguage { fact: other, .. }) => {
                Self::OfLanguage { language, fact: Box::new(fact.join(*other)) }
            }
            (a, b) => better(a, b, Self::at),
        }
    }

    /// Whether a fact from outside is fit to be stored.
    pub(super) fn is_sound(&self) -> bool {
        let is_key = |key: &String| key.len() <= LONGEST_KEY && !key.contains('\0');
        let is_score = |score: i64| score.unsigned_abs() <= MAX_SCORE;
        is_key(&self.key().1)
            && match self {
                Self::Name { name, .. } => names::is_well_formed(name),
                Self::Correction { word, .. } => is_word(word),
                Self::HighScore { score, .. } => is_score(*score),
                Self::Result { result, .. } => {
                    is_score(result.score) && is_key(&result.longest_word)
                }
                Self::Score { board, entry, .. } => {
                    boards::check_name(board).is_ok() && names::is_well_formed(&entry.name)
                }
                Self::Racks { racks, .. } => racks.iter().all(is_key),
                Self::Game(shared) => {
                    shared.racks.iter().chain(&shared.game.policy.pool).all(is_key)
                        && shared.is_sound()
                }
                Self::Level(progress) => progress.is_sound(),
                Self::KeptList(copy) => copy.is_sound(),
                Self::OfLanguage { language, fact } => {
                    let is_code = (2..=8).contains(&language.len())
                        && language.bytes().all(|it| it.is_ascii_lowercase() || it == b'-');
                    let is_marked = self.language().is_none_or(|it| it.mark().is_some());
                    is_code && is_marked && fact.is_kept_by_language() && fact.is_sound()
                }
                Self::Setting { .. }
                | Self::Reset { .. }
                | Self::Day(_)
                | Self::Card(_)
                | Self::Rack(_)
                | Self::List(_) => true,
            }
    }
}
