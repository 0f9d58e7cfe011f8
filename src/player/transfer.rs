//! Exporting a player's data as a profile, and merging one into it.

use serde::Serialize;

use super::boards::Score;
use super::finds::{DailyFinds, LevelFinds, finds_of, replayed};
use super::profile::{BoardEntry, Profile};
use super::storage::{GameKey, StoredGame};
use super::sync::{Fact, Role};
use super::{Error, Player, Result, Settings, StorageError, decks, ids, names};
use crate::game::{Game, Phase};
use crate::lexicon::Language;
use crate::lexicon::order::gather;
use crate::text::say;

/// Whether unfinished games travel. Their records hold answers, so a server keeps them to itself.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    AllGames,
    FinishedGames,
}

/// What an import added.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Imported {
    /// The games that were new here.
    pub(crate) games: usize,
    /// The games that were here already.
    pub(crate) known: usize,
}

impl Imported {
    fn count(&mut self, is_new: bool) {
        *if is_new { &mut self.games } else { &mut self.known } += 1;
    }
}

impl Player<'_> {
    /// All but the games, and the progress in other languages than the default.
    pub(super) fn export_progress(&mut self, settings: Settings) -> Result<Profile> {
        let entry = |(entry, board): (Score, _)| BoardEntry { id: entry.id.clone(), board, entry };
        let mut profile = Profile::new(settings, self.progress_in(Language::english())?);
        profile.name = self.store.last_name(self.id)?;
        profile.scores = self.store.scores_of(self.id)?.into_iter().map(entry).collect();
        profile.levels = self.store.levels(self.id)?;
        profile.rack_cards = self.store.cards(&decks::owner(self.id))?;
        profile.kept_lists = self.list_copies()?;
        for pool in self.store.seen_pools(self.id)? {
            let racks = self.store.seen_racks(self.id, &pool)?;
            profile.seen_racks.insert(pool, gather(racks));
        }
        Ok(profile)
    }

    /// All that can be read, with the rest named. Without `settings`, it has the stored ones.
    pub(crate) fn export(&mut self, settings: Option<Settings>, scope: Scope) -> Result<Profile> {
        self.store.pass_over_damage();
        let read = (settings.map_or_else(|| self.settings(), Ok)).and_then(|settings| {
            let mut profile = self.export_progress(settings)?;
            profile.languages = self.progress_in_others()?;
            Ok((profile, self.store.game_ids(self.id, false)?))
        });
        let damage = self.store.damage();
        let (mut profile, ids) = read?;
        let tables = damage.chunk_by(|a, b| a == b);
        profile
            .left_out
            .extend(tables.map(|it| say!(left_out_rows, table = it[0], count = it.len())));
        for id in ids {
            match self.export_game(&id, scope, &mut profile) {
                Err(
                    Error::Conflict(_)
                    | Error::Storage(StorageError::Unreadable(_) | StorageError::Damaged(_)),
                ) => profile.left_out.push(say!(left_out_game, id)),
                exported => exported?,
            }
        }
        Ok(profile)
    }

    fn export_game(&mut self, id: &str, scope: Scope, profile: &mut Profile) -> Result<()> {
        let Some(stored) = self.store.game(GameKey { player: self.id, id })? else { return Ok(()) };
        // One that does not replay would make an import refuse the whole profile.
        let game = replayed(&stored.record)?;
        if game.phase() != Phase::Over {
            if scope == Scope::FinishedGames {
                profile.daily_finds.extend(DailyFinds::of(&stored, &game));
                profile.level_finds.extend(LevelFinds::of(&stored, &game));
                return Ok(());
            }
            for list in stored.policy.lists.stored_ids() {
                profile.lists.extend(self.store.list(list)?);
            }
        }
        profile.games.push(stored);
        Ok(())
    }

    /// Adds what the player lacks, apart from settings.
    pub(crate) fn import(&mut self, profile: &Profile, scope: Scope) -> Result<Imported> {
        self.atomically(|player| player.merge(profile, scope))
    }

    fn merge(&mut self, profile: &Profile, scope: Scope) -> Result<Imported> {
        if let (Some(name), None) = (&profile.name, self.store.last_name(self.id)?)
            && names::check(name).is_ok()
        {
            self.sign(name.clone())?;
        }
        self.merge_progress(profile.usual_progress())?;
        profile.languages.iter().try_for_each(|it| self.merge_progress(it.clone()))?;
        for fact in profile.shared_facts() {
            match fact {
                Fact::KeptList(copy) => self.import_list(copy)?,
                other => self.record(other)?,
            }
        }
        for text in profile.lists.iter().filter(|_| scope == Scope::AllGames) {
            self.store.add_list(&ids::fingerprint(text), text)?;
        }
        let mut imported = Imported::default();
        for stored in &profile.games {
            let game = replayed(&stored.record)?;
            let can_go_on = self.role == Role::Alone || stored.policy.lists.are_all_stored();
            if game.phase() == Phase::Over || (scope == Scope::AllGames && can_go_on) {
                imported.count(self.merge_game(stored, &game, scope)?);
                self.share_game(&stored.id)?;
            } else if let Some(finds) = DailyFinds::of(stored, &game) {
                imported.count(self.add_daily_finds(&finds)?);
            } else if let Some(finds) = LevelFinds::of(stored, &game) {
                imported.count(self.add_level_finds(&finds)?);
            }
        }
        for finds in &profile.daily_finds {
            imported.count(self.add_daily_finds(finds)?);
        }
        for finds in &profile.level_finds {
            imported.count(self.add_level_finds(finds)?);
        }
        Ok(imported)
    }

    /// Adds a game, or what was played in it elsewhere. True if it was new.
    fn merge_game(&mut self, stored: &StoredGame, game: &Game, scope: Scope) -> Result<bool> {
        let key = GameKey { player: self.id, id: &stored.id };
        let here = match self.store.game(key) {
            // The file's copy mends one that is damaged.
            Err(StorageError::Unreadable(_)) => None,
            here => here?.filter(|here| replayed(&here.record).is_ok()),
        };
        let Some(here) = here else {
            let mut unranked = stored.clone();
            unranked.policy.board = None;
            return self.replace_game(&unranked, game).map(|()| true);
        };
        // Moves from a file never join a game that could be ranked, or that a server referees.
        let is_refereed = scope == Scope::FinishedGames && !here.policy.is_lasting();
        if is_refereed || here.policy.board.is_some() {
            return Ok(false);
        }
        let known = &here.record.events;
        let later = stored.record.events.strip_prefix(&**known);
        match later.filter(|_| here.record.header == stored.record.header) {
            Some([]) => {}
            Some(new) => {
                self.store.append(key, known.len(), new)?;
                if game.phase() == Phase::Over {
                    self.store.mark_over(key)?;
                }
            }
            None => self.add_finds(&here, finds_of(game))?,
        }
        Ok(false)
    }
}
