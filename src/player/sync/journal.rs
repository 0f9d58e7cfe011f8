//! Each change to a profile is a fact. A player who syncs keeps the facts in a numbered journal,
//! and the rest of the store follows from them.

use super::fact::{Fact, statistics_topic};
use super::{Role, SharedGame};
use crate::game::GameKind;
use crate::lexicon::Language;
use crate::player::boards::Score;
use crate::player::practice::Card;
use crate::player::settings::Key;
use crate::player::storage::GameKey;
use crate::player::{Player, Result, StorageError, UnixMs, decks, ids, statistics};

/// The note that a journal holds all that the store did before there was one.
const ENROLLED: &str = "enrolled";

impl Player<'_> {
    /// Makes a change to the profile.
    pub(in crate::player) fn record(&mut self, fact: Fact) -> Result<()> {
        if self.role == Role::Alone {
            return self.apply(&fact, None);
        }
        self.enrol()?;
        self.receive(fact).map(drop)
    }

    /// Makes a change that replaces all before it, even if this clock is behind another device's.
    pub(in crate::player) fn record_latest(&mut self, fact: impl Fn(UnixMs) -> Fact) -> Result<()> {
        let before = self.known(&fact(0))?.and_then(|known| known.at());
        self.record(fact(before.map_or(self.now, |at| self.now.max(at.saturating_add(1)))))
    }

    /// Adds to a game's statistics, after any reset that is known here.
    pub(in crate::player) fn record_counted(
        &mut self,
        language: &Language,
        game: GameKind,
        at: UnixMs,
        fact: impl FnOnce(UnixMs) -> Fact,
    ) -> Result<()> {
        let reset = self.last_reset(language, game)?;
        self.record(fact(reset.map_or(at, |reset| at.max(reset.saturating_add(1)))).of(language))
    }

    pub(in crate::player) fn record_reset(
        &mut self,
        language: &Language,
        game: GameKind,
    ) -> Result<()> {
        self.enrol()?;
        let latest =
            self.facts_of(&statistics_topic(language, game))?.iter().filter_map(Fact::at).max();
        self.record_latest(|at| Fact::Reset { at: at.max(latest.unwrap_or(at)), game }.of(language))
    }

    /// Lets the player's other devices have a game that is stored here.
    pub(in crate::player) fn share_game(&mut self, id: &str) -> Result<()> {
        let Role::Device { .. } = self.role else { return Ok(()) };
        let Some(game) = self.store.game(GameKey { player: self.id, id })? else { return Ok(()) };
        for list in game.policy.lists.stored_ids() {
            if self.store.fact(self.id, "list", list)?.is_none()
                && let Some(text) = self.store.list(list)?
            {
                self.note(Fact::List(text))?;
            }
        }
        let language = game.policy.language();
        let own = Fact::Game(Box::new(SharedGame::new(game)?)).of(language);
        match self.note(own.clone())? {
            // Its own moves are in the store already.
            Some((joined, _)) if joined != own => self.apply(&joined, Some(&own)),
            _ => Ok(()),
        }
    }

    /// Joins a fact into the journal and the store. False if it held nothing new.
    pub(super) fn receive(&mut self, fact: Fact) -> Result<bool> {
        if matches!(&fact, Fact::KeptList(copy) if !self.has_room_for(copy)?) {
            return Ok(false);
        }
        let Some((joined, before)) = self.note(fact)? else { return Ok(false) };
        self.apply(&joined, before.as_ref()).map(|()| true)
    }

    pub(super) fn enrol(&mut self) -> Result<()> {
        if self.role != Role::Alone && self.store.note(self.id, ENROLLED)?.is_none() {
            self.store.set_note(self.id, ENROLLED, "")?;
            let settings = self.settings()?;
            // Other languages came after the journal did, so it has all of theirs.
            for fact in self.export_progress(settings)?.into_facts() {
                self.note(fact)?;
            }
        }
        Ok(())
    }

    fn known(&mut self, like: &Fact) -> Result<Option<Fact>> {
        let (topic, name) = like.key();
        // One that a newer release wrote is replaced.
        Ok(self.store.fact(self.id, &topic, &name)?.and_then(|it| serde_json::from_str(&it).ok()))
    }

    fn facts_of(&mut self, topic: &str) -> Result<Vec<Fact>> {
        Ok(self
            .store
            .facts_of(self.id, topic)?
            .iter()
            .flat_map(|it| serde_json::from_str(it))
            .collect())
    }

    fn last_reset(&mut self, language: &Language, game: GameKind) -> Result<Option<UnixMs>> {
        Ok(self.known(&Fact::Reset { at: 0, game }.of(language))?.and_then(|reset| reset.at()))
    }

    /// If the fact changes the journal: what its key now holds, and what it held before.
    fn note(&mut self, fact: Fact) -> Result<Option<(Fact, Option<Fact>)>> {
        let known = self.known(&fact)?;
        let joined = known.clone().into_iter().fold(fact, Fact::join);
        if known.as_ref() == Some(&joined) {
            return Ok(None);
        }
        let ((topic, name), json) =
            (joined.key(), serde_json::to_string(&joined).map_err(StorageError::from)?);
        self.store.put_fact(self.id, &topic, &name, &json)?;
        Ok(Some((joined, known)))
    }

    /// `before` is the earlier form of this fact that the store holds, which must give way.
    fn apply(&mut self, fact: &Fact, before: Option<&Fact>) -> Result<()> {
        // A newer release's language is only passed on.
        let Some(language) = fact.language() else { return Ok(()) };
        let (id, owner) = (self.id, &self.owner(language));
        let (fact, before) = (fact.inner(), before.map(Fact::inner));
        match fact {
            Fact::OfLanguage { .. } => {}
            Fact::Name { name, .. } => self.store.set_last_name(id, name)?,
            Fact::Setting { key, value, .. } => {
                let mut settings = self.settings()?;
                // A newer release's setting is only passed on.
                if Key::named(key).and_then(|key| key.set(&mut settings, value)).is_ok() {
                    self.store.set_settings(id, &settings)?;
                }
            }
            Fact::Correction { word, correction: None, .. } => {
                _ = self.store.remove_correction(owner, word)?
            }
            Fact::Correction { word, correction: Some(correction), .. } => {
                self.store.set_correction(owner, word, *correction)?;
            }
            Fact::Reset { game, .. } => self.recount(language, *game)?,
            Fact::Result { result, .. } if matches!(before, Some(Fact::Result { result: old, .. }) if old != result) => {
                self.recount(language, result.game)?
            }
            Fact::Result { result: statistics::GameResult { game, .. }, .. }
            | Fact::HighScore { game, .. } => {
                let reset = self.last_reset(language, *game)?;
                self.count(owner, fact, reset)?;
            }
            Fact::Day(day) => self.store.merge_day(owner, day)?,
            Fact::Level(progress) => self.store.merge_level(id, progress)?,
            Fact::Card(card) => self.apply_card(owner, card, before.is_some())?,
            Fact::Rack(card) => self.apply_card(&decks::owner(id), card, before.is_some())?,
            Fact::Score { id: entry_id, board, entry } => {
                if !self.store.has_own_score(id, entry_id)? {
                    self.store.add_imported_score(
                        id,
                        board,
                        &Score { id: entry_id.clone(), ..entry.clone() },
                    )?;
                }
            }
            Fact::Racks { .. } => self.add_racks(fact, before)?,
            Fact::Game(shared) => {
                self.add_racks(fact, before)?;
                // A server's own games are those that it referees, so it only passes these on.
                if self.role != Role::Server {
                    self.adopt(shared)?;
                }
            }
            Fact::KeptList(copy) => self.apply_list(copy)?,
            Fact::List(_) if self.role == Role::Server => {}
            Fact::List(text) => self.store.add_list(&ids::fingerprint(text), text)?,
        }
        Ok(())
    }

    /// One that the journal has joined already holds the best of what the store has.
    fn apply_card(&mut self, owner: &str, card: &Card, is_joined: bool) -> Result<()> {
        let is_behind = |old: Card| old.progress() < card.progress();
        if is_joined || self.card_of(owner, &card.word)?.is_none_or(is_behind) {
            self.store.set_card(owner, card)?;
        }
        Ok(())
    }

    /// Only the new ones: the others may have been forgotten since, when their pool began again.
    fn add_racks(&mut self, fact: &Fact, before: Option<&Fact>) -> Result<()> {
        let Some((pool, racks)) = fact.racks() else { return Ok(()) };
        let is_new =
            |rack: &&String| before.and_then(Fact::racks).is_none_or(|it| !it.1.contains(*rack));
        Ok(racks
            .iter()
            .filter(is_new)
            .try_for_each(|rack| self.store.add_seen_rack(self.id, pool, rack))?)
    }

    fn count(&mut self, owner: &str, fact: &Fact, reset: Option<UnixMs>) -> Result<()> {
        let (game, score) = match fact.inner() {
            _ if fact.at() <= reset => return Ok(()),
            Fact::HighScore { game, score, .. } => (*game, *score),
            Fact::Result { result, .. } => {
                self.store.add_result(owner, result)?;
                (result.game, result.score)
            }
            _ => return Ok(()),
        };
        Ok((score > 0)
            .then(|| self.store.raise_high_score(owner, game, score))
            .transpose()
            .map(drop)?)
    }

    fn recount(&mut self, language: &Language, game: GameKind) -> Result<()> {
        let reset = self.last_reset(language, game)?;
        let owner = &self.owner(language);
        self.store.reset_totals(owner, game)?;
        self.facts_of(&statistics_topic(language, game))?
            .iter()
            .try_for_each(|fact| self.count(owner, fact, reset))
    }

    fn adopt(&mut self, shared: &SharedGame) -> Result<()> {
        let (game, has_gained) = shared.merged()?;
        self.replace_game(&shared.game, &game)?;
        if has_gained { self.count_merged(&shared.game, &game) } else { Ok(()) }
    }
}
