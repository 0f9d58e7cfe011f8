//! Starting, loading and saving a player's games.

use serde::Serialize;

use super::mode::Mode;
use super::session::Saved;
use super::storage::{GameKey, StoredGame};
use super::sync::{Fact, Role};
use super::{
    ChosenLists, Error, ModeView, Plan, Player, Policy, Result, Session, Settings, daily, ids,
    practice, statistics,
};
use crate::game::record::Action;
use crate::game::spec::Layout;
use crate::game::{Corrections, Game, Phase, Seen, View, Words};
use crate::lexicon::Alphabet;
use crate::lexicon::raw::sorted_letters;
use crate::text::message;

/// A view, with what the player's data says beside it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct GameView {
    id: String,
    /// The number of moves made. The next move carries this plus one.
    seq: u32,
    #[serde(flatten)]
    view: View,
    /// The player's best score in this kind of game.
    high_score: Option<i64>,
    /// The leaderboard, if this game can be ranked.
    board: Option<String>,
    /// The rank that the final score would take, until it is entered.
    qualifies: Option<usize>,
    /// Whether the player's corrections hold in this game.
    takes_corrections: bool,
    #[serde(flatten)]
    mode_view: ModeView,
}

#[cfg(feature = "server")]
impl GameView {
    /// For a game that is no player's, and so has no high score, board, corrections or code.
    pub(crate) fn bare(id: String, seq: u32, view: View) -> Self {
        Self {
            id,
            seq,
            view,
            high_score: None,
            board: None,
            qualifies: None,
            takes_corrections: false,
            mode_view: ModeView::default(),
        }
    }
}

impl Player<'_> {
    /// Deals a game, which is not stored before it is saved. A daily, a level, or a game that was
    /// started with the same key, is opened as it was left.
    pub(crate) fn start(&mut self, mut plan: Plan, settings: &Settings) -> Result<Session> {
        let language = plan.lists.settle_language(self.named_language, settings.language());
        let unique = || match &plan.key {
            Some(key) => ids::fingerprint(format!("{} {key}", self.id)),
            None => ids::game_id(self.now, self.platform),
        };
        let (id, may_exist) = match plan.mode.and_then(|mode| mode.lasting_id(language)) {
            Some(id) => (id, true),
            None if plan.mode == Some(Mode::Practice) => {
                (practice::game_id(unique()), plan.key.is_some())
            }
            None => (unique(), plan.key.is_some()),
        };
        if may_exist && self.store.has_commit_at(GameKey { player: self.id, id: &id }, 0)? {
            return self.load(&id);
        }
        if let Some(Mode::Daily(date)) = plan.mode {
            daily::check_has_begun(date, self.now)?;
        }
        let (mut policy, lists) = (Policy::new(settings, &plan), plan.lists.clone());
        policy.board.take_if(|_| self.role == Role::Device { ranks: false });
        let high_score = self.store.high_score(&self.owner(language), plan.options.game)?;
        let history = self.history(&policy, lists.alphabet())?;
        let game = deal(plan, &policy, history, self.platform.entropy())?;
        let (player, saved) = (self.id.into(), Saved::default());
        Ok(Session { id, player, started_at: self.now, policy, lists, game, saved, high_score })
    }

    pub(crate) fn load(&mut self, id: &str) -> Result<Session> {
        let mut session = self.load_without_lists(id)?;
        // Only a game that goes on needs its words.
        if !session.saved.is_over {
            let Session { policy, game, .. } = &session;
            let lists = self.open_lists(&policy.lists, policy.language())?;
            let (corrections, seen) = self.history(policy, lists.alphabet())?;
            let words = policy.words(&lists, game.record().options(), corrections);
            session.game = Game::resume_unseen(game.record().clone(), words, seen)?;
            session.lists = lists;
        }
        Ok(session)
    }

    /// Enough to end a game whose word list has gone.
    pub(crate) fn load_without_lists(&mut self, id: &str) -> Result<Session> {
        let stored = self.store.game(GameKey { player: self.id, id })?;
        let StoredGame { id, started_at, policy, record } =
            stored.ok_or_else(|| Error::NotFound(message!(no_such_game)))?;
        let high_score =
            self.store.high_score(&self.owner(policy.language()), record.options().game)?;
        let (words, lists) =
            (Words::of_game(&record.header), ChosenLists::built_in(policy.language()));
        let game = Game::resume(record, words)?;
        let (player, saved) = (self.id.into(), Saved::all_of(&game));
        Ok(Session { id, player, started_at, policy, lists, game, saved, high_score })
    }

    /// The same, inside a transaction that has found [`Session::next_event`] free. If that
    /// transaction fails, the caller drops the session.
    pub(crate) fn save_in_batch(&mut self, session: &mut Session) -> Result<()> {
        if !session.is_saved() {
            self.write(session)?;
            session.saved = Saved::all_of(&session.game);
        }
        Ok(())
    }

    pub(crate) fn describe(&mut self, session: &Session) -> Result<GameView> {
        let view = session.game.view();
        Ok(GameView {
            id: session.id.clone(),
            seq: session.game.moves(),
            high_score: session.high_score,
            board: session.policy.board.clone(),
            qualifies: if view.phase == Phase::Over { self.open_rank(session)? } else { None },
            takes_corrections: session.takes_corrections(),
            mode_view: session.mode_view(),
            view,
        })
    }

    /// Starts a game on the stored settings, and saves it as [`Player::save_in_batch`] does.
    pub(crate) fn open_in_batch(&mut self, plan: Plan) -> Result<Session> {
        let settings = self.settings()?;
        let mut session = self.start(plan, &settings)?;
        session.view_at(self.now);
        self.save_in_batch(&mut session)?;
        Ok(session)
    }

    /// What the player's past play changes in a game.
    fn history(&mut self, policy: &Policy, alphabet: &Alphabet) -> Result<(Corrections, Seen)> {
        let corrections = (policy.takes_corrections())
            .then(|| self.corrections_for(alphabet, policy.language()))
            .transpose()?;
        let mut seen = Seen::default();
        if let Some(pool) = &policy.pool {
            self.store.seen_racks(self.id, pool)?.iter().for_each(|rack| seen.insert(rack));
        }
        Ok((corrections.unwrap_or_default(), seen))
    }

    fn write(&mut self, session: &mut Session) -> Result<()> {
        let Session { policy, game, saved, .. } = &*session;
        let events = &game.record().events[saved.events..];
        self.store.append(session.key(), saved.events, events)?;
        if session.is_new() {
            if policy.mode != Some(Mode::Practice) && !policy.is_lasting() {
                self.end_oldest_games()?;
            }
            self.store.add_game(
                session.key(),
                session.started_at,
                policy,
                &game.record().header,
            )?;
            session.lists.all().try_for_each(|list| self.keep_list(list))?;
        }
        for event in events {
            if let (Action::Deal(deal), Some(pool)) = (&event.action, &policy.pool) {
                if let Some(lengths) = deal.refill {
                    self.store.forget_seen_racks(self.id, pool, lengths)?;
                }
                let rack = String::from_iter(sorted_letters(deal.plain_word()));
                self.store.add_seen_rack(self.id, pool, &rack)?;
            }
        }
        if !saved.is_over {
            if game.phase() == Phase::Over {
                self.store.mark_over(session.key())?;
            }
            self.at(session.started_at.saturating_add_unsigned(game.now()))
                .write_progress(session)?;
        }
        self.share_game(&session.id)
    }

    /// What the game's new events add to the player's cards, dailies, journey, statistics and high score.
    fn write_progress(&mut self, session: &mut Session) -> Result<()> {
        let Session { id, policy, game, saved, .. } = &*session;
        let language = policy.language();
        if policy.mode == Some(Mode::Practice) {
            let mut new = practice::ratings(game).into_iter().filter(|it| it.0 >= saved.events);
            return new.try_for_each(|(_, word, rating)| self.review(language, &word, rating));
        }
        if let Some(progress) = policy.mode.and_then(|mode| mode.progress(game)) {
            self.record(progress.of(language))?;
        }
        let has_ended = game.phase() == Phase::Over;
        self.add_missed(language, game, saved.rounds)?;
        if has_ended && policy.counts_in_statistics {
            let result = statistics::result(id, game, self.now);
            self.record_counted(language, result.game, self.now, |at| Fact::Result { at, result })?;
        }
        // Where there is no end but leaving, the high score rises during play.
        let (kind, score) = (game.record().options().game, game.fair_score());
        let has_risen =
            kind.spec().layout == Layout::EndlessRounds && Some(score) > session.high_score;
        if score > 0 && (has_ended || has_risen) {
            self.record_counted(language, kind, self.now, |at| Fact::HighScore {
                at,
                game: kind,
                score,
            })?;
            session.high_score = session.high_score.max(Some(score));
        }
        Ok(())
    }
}

#[cfg(feature = "cli")]
impl Player<'_> {
    /// Stores what is new in a game. If another program has moved in it first, takes that
    /// program's moves, and calls `redo` to make the latest change again.
    pub(crate) fn save(
        &mut self,
        session: &mut Session,
        mut redo: impl FnMut(&mut Session),
    ) -> Result<()> {
        while !session.is_saved() {
            let is_written = self.atomically(|player| {
                let (game, number) = session.next_event();
                let is_free = !player.store.has_commit_at(game, number)?;
                is_free.then(|| player.write(session)).transpose().map(|_| is_free)
            })?;
            if is_written {
                session.saved = Saved::all_of(&session.game);
            } else {
                *session = Session { started_at: session.started_at, ..self.load(&session.id)? };
                redo(session);
            }
        }
        Ok(())
    }

    /// Plays on with the player's latest corrections.
    pub(crate) fn apply_corrections(&mut self, session: &mut Session) -> Result<()> {
        if session.takes_corrections() {
            let (alphabet, language) = (session.lists.alphabet(), session.policy.language());
            session.game.correct(self.corrections_for(alphabet, language)?);
        }
        Ok(())
    }
}

#[cfg(feature = "cli")]
impl Plan {
    /// The game alone, for a script, which reads no settings and stores nothing.
    pub(crate) fn unsaved_game(self, entropy: u64) -> Result<Game> {
        let policy = Policy::new(&Settings::default(), &self);
        deal(self, &policy, Default::default(), entropy)
    }
}

fn deal(
    plan: Plan,
    policy: &Policy,
    (corrections, seen): (Corrections, Seen),
    entropy: u64,
) -> Result<Game> {
    if let Some(grid) = plan.mode.and_then(|mode| mode.grid(policy.language())) {
        // Corrections judge guesses, but everyone is dealt the same level.
        let words = policy.words(&plan.lists, &plan.options, Corrections::default());
        let mut game =
            Game::start_unseen(plan.options, words.with_grid(grid), entropy, seen, None)?;
        game.correct(corrections);
        return Ok(game);
    }
    let words = policy.words(&plan.lists, &plan.options, corrections);
    let variant = plan.mode.and_then(Mode::variant);
    Ok(Game::start_unseen(plan.options, words, entropy, seen, variant)?)
}
