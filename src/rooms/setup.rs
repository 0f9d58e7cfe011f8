use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::game::record::Variant;
use crate::game::{
    Category, Game, GameKind, Length, Options, RaceRules, Seen, Timer, Words, games,
};
use crate::lexicon::Language;
use crate::player::language::named_or_english;
use crate::player::{ChosenLists, Error, OwnList, Result};
use crate::store::SqlStore;
use crate::text::{all_of, message, one_of, quoted};

const LONGEST_CLOCK: u32 = 3600;
/// The clocks that a host is offered, besides none.
pub(crate) const OFFERED_SECONDS: [u32; 7] = [30, 60, 90, 120, 180, 300, 600];
/// Each racer's every deal goes through the whole list.
const LONGEST_LIST: usize = 5000;

/// What a room's next race will be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Setup {
    /// Sprint, Warp, Hunt or Weave.
    pub(crate) game: GameKind,
    /// Up to 3,600 seconds, or `"off"`. Left out, Sprint has 60, Warp 120, and Hunt and Weave 180.
    pub(crate) timer: Option<Timer>,
    /// The code of the built-in words' language. Left out, the room keeps the one that it has, which
    /// is at first English. A list has its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<String>,
    pub(crate) category: Option<Category>,
    pub(crate) length: Option<Length>,
    /// In a game of one rack, only the first finder scores a word.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(default = false))]
    pub(crate) claim: bool,
    /// In Sprint, only the dealt word is right, with its accents.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(default = false))]
    pub(crate) strict: bool,
    /// Whether a list is dealt from. Without `deal_from`, the room keeps the one that it has.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(default = false))]
    pub(crate) own_list: bool,
    /// The id of a stored list. It is never sent back, since it would lead to the answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(write_only))]
    pub(crate) deal_from: Option<String>,
    /// Words to deal first in the next race. They are never sent back either.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) deal: Vec<String>,
    /// Refused in a request, and passed over in what a later release has sent or stored.
    #[serde(flatten, skip_serializing)]
    #[cfg_attr(feature = "server", schema(ignore))]
    unknown: BTreeMap<String, IgnoredAny>,
}

impl Setup {
    /// Fills in what was left out, and checks that a race can be dealt.
    pub(super) fn completed(
        mut self,
        before: Option<&Self>,
        store: &mut SqlStore,
        entropy: u64,
    ) -> Result<Self> {
        let invalid = |why| Err(Error::Invalid(why));
        if let Some(name) = self.unknown.keys().next() {
            return invalid(message!(no_such_race_option, name = quoted(name)));
        }
        let raced = games::raced().into_iter().map(|spec| spec.kind);
        let Some(usual) = self.game.spec().race_seconds else {
            return invalid(message!(game_not_raced, games = one_of(raced.map(GameKind::title))));
        };
        if self.claim && !self.game.is_one_rack() {
            let games = all_of(raced.filter(|game| game.is_one_rack()).map(GameKind::title));
            return invalid(message!(game_has_no_claims, games));
        }
        match self.timer.get_or_insert(Timer::Seconds(usual)) {
            Timer::Off | Timer::Seconds(1..=LONGEST_CLOCK) => {}
            _ => return invalid(message!(bad_race_clock)),
        }
        if self.own_list && self.deal_from.is_none() {
            self.deal_from = before.and_then(|setup| setup.deal_from.clone());
        }
        self.own_list = self.deal_from.is_some();
        self.category = self.category.filter(|_| !self.own_list);
        let named = self.language.as_deref().or(before.and_then(|it| it.language.as_deref()));
        self.language = named_or_english(named)?.mark().map(Into::into);
        self.deal_race(self.words(store)?, Seen::default(), entropy)?;
        Ok(self)
    }

    pub(super) fn language(&self) -> &'static Language {
        Language::of_mark(self.language.as_deref())
    }

    pub(super) fn public(&self) -> Self {
        Self { deal_from: None, deal: Vec::new(), ..self.clone() }
    }

    pub(super) fn rules(&self) -> RaceRules {
        let seconds = if let Some(Timer::Seconds(it)) = self.timer { Some(it) } else { None };
        RaceRules { seconds, claims: self.claim }
    }

    pub(super) fn words(&self, store: &mut SqlStore) -> Result<Words> {
        let deal_from = self.deal_from.as_ref().map(|id| OwnList::stored(store, id)).transpose()?;
        if deal_from.as_ref().is_some_and(|list| list.entries.len() > LONGEST_LIST) {
            return Err(Error::Invalid(message!(race_list_too_long)));
        }
        Ok(ChosenLists { deal_from, ..ChosenLists::built_in(self.language()) }.words())
    }

    /// The game that everyone starts from.
    pub(super) fn deal_race(&self, words: Words, seen: Seen, entropy: u64) -> Result<Game> {
        let options = Options {
            timer: Some(Timer::Off),
            category: self.category,
            length: self.length,
            deal: self.deal.clone(),
            strict: self.strict,
            ..Options::new(self.game)
        };
        let variant = Some(Variant::Race(self.rules()));
        Ok(Game::start_unseen(options, words, entropy, seen, variant)?)
    }
}
