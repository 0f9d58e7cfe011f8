//! A player's game and its place in the store.

use super::lists::Sources;
use super::terms::Terms;
use super::{
    Lists, Occasion, Plan, Result, ServiceError, Settings, daily, ids, practice, statistics,
};
use crate::game::record::Action;
use crate::game::{Corrections, Game, GameKind, Move, MoveKind, Phase, Seen, View, Words};
use crate::lexicon::raw::sorted_letters;
use crate::store::{Day, GameKey, Store, StoredGame, UnixMs};

/// How much of the game the store has.
#[derive(Clone, Copy, Default)]
struct Saved {
    events: usize,
    is_over: bool,
}

pub(crate) struct Session {
    id: String,
    player: String,
    started_at: UnixMs,
    terms: Terms,
    lists: Lists,
    game: Game,
    saved: Saved,
    high_score: Option<i64>,
}

impl Session {
    /// Deals a game. Nothing is stored before [`Session::write`].
    pub(crate) fn start(
        store: &mut Store,
        player: &str,
        settings: &Settings,
        plan: Plan,
        now: UnixMs,
    ) -> Result<Self> {
        if let Some(Occasion::Daily(date)) = plan.occasion {
            daily::check_has_begun(date, now)?;
        }
        let (terms, id) = (
            Terms::new(settings, &plan),
            plan.lasting_id().unwrap_or_else(|| plan.id_prefix().to_owned() + &ids::game_id(now)),
        );
        let high_score = store.high_score(player, plan.options.game)?;
        let lists = plan.lists.clone();
        let game =
            deal(plan, &terms, terms.corrections(store, player)?, terms.seen(store, player)?)?;
        let (player, saved) = (player.into(), Saved::default());
        Ok(Self { id, player, started_at: now, terms, lists, game, saved, high_score })
    }

    /// The game alone, for a script, which reads no settings and stores nothing.
    pub(crate) fn unsaved_game(plan: Plan) -> Result<Game> {
        let terms = Terms::new(&Settings::default(), &plan);
        deal(plan, &terms, Corrections::default(), Seen::default())
    }

    /// `open_lists` is called only if the game is not over, since only then are its words needed.
    pub(crate) fn load(
        store: &mut Store,
        key: GameKey,
        open_lists: impl FnOnce(&mut Store, &Sources) -> Result<Lists>,
    ) -> Result<Self> {
        let Some(StoredGame::<Terms> { id, started_at, terms, record }) = store.game(key)? else {
            return Err(ServiceError::NotFound("You have no such game. Start a new one.".into()));
        };
        let high_score = store.high_score(key.player, record.options().game)?;
        let (mut game, mut lists) = (Game::resume(record, Words::builtin())?, Lists::default());
        if game.phase() != Phase::Over {
            lists = open_lists(store, &terms.lists)?;
            let seen = terms.seen(store, key.player)?;
            let words =
                terms.words(&lists, game.record().options(), terms.corrections(store, key.player)?);
            game = Game::resume_unseen(game.record().clone(), words, seen)?;
        }
        let (player, saved) = (key.player.into(), Saved::all_of(&game));
        Ok(Self { id, player, started_at, terms, lists, game, saved, high_score })
    }

    pub(crate) fn key(&self) -> GameKey<'_> {
        GameKey { player: &self.player, id: &self.id }
    }

    pub(crate) fn lists(&self) -> &Lists {
        &self.lists
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn player(&self) -> &str {
        &self.player
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn board(&self) -> Option<&str> {
        self.terms.board.as_deref()
    }

    pub(crate) fn occasion(&self) -> Option<Occasion> {
        self.terms.occasion
    }

    pub(crate) fn takes_corrections(&self) -> bool {
        self.terms.takes_corrections()
    }

    /// Whether a miss that the player has just accepted can be guessed again. Sprint has moved on.
    pub(crate) fn can_retry_miss(&self) -> bool {
        let view = self.game.view();
        self.takes_corrections() && view.game != GameKind::Sprint && view.allows(MoveKind::Guess)
    }

    pub(super) fn is_on_builtin_words(&self) -> bool {
        self.terms.lists.is_empty()
    }

    pub(crate) fn high_score(&self) -> Option<i64> {
        self.high_score
    }

    pub(crate) fn play(&mut self, now: UnixMs, played: &Move) -> View {
        self.game.play(self.game_time(now), played)
    }

    pub(crate) fn view_at(&mut self, now: UnixMs) -> View {
        self.game.view_at(self.game_time(now))
    }

    pub(crate) fn take_corrections(&mut self, store: &mut Store) -> Result<()> {
        if self.terms.takes_corrections() {
            self.game.correct(store.corrections(&self.player)?);
        }
        Ok(())
    }

    pub(crate) fn suspend(&mut self) {
        self.game.suspend();
    }

    /// Picks the game up at its last event, paused if it can pause. Sprint's clock has run on.
    pub(crate) fn take_up(&mut self, now: UnixMs) {
        self.game.suspend();
        let as_if_never_left = now.saturating_sub_unsigned(self.game.now());
        if self.game.view().next_ms.is_none() || as_if_never_left < self.started_at {
            self.started_at = as_if_never_left;
        }
    }

    /// Takes the game as another program left it, and keeps this one's clock.
    pub(crate) fn catch_up(&mut self, fresh: Self) {
        *self = Self { started_at: self.started_at, ..fresh };
    }

    /// Whether it is unfinished, and was started before `cutoff`. A daily can always be gone on with.
    pub(super) fn is_abandoned(&self, cutoff: UnixMs) -> bool {
        let is_daily = matches!(self.occasion(), Some(Occasion::Daily(_)));
        self.started_at < cutoff && !self.saved.is_over && !is_daily
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.saved.events == self.game.record().events.len()
    }

    /// The number that the next stored event will have, unless another program has moved first.
    pub(super) fn next_event(&self) -> (GameKey<'_>, usize) {
        (self.key(), self.saved.events)
    }

    /// Writes what is new, inside the caller's transaction, which has found
    /// [`Session::next_event`] free. [`Session::committed`] follows it.
    pub(crate) fn write(&mut self, store: &mut Store) -> Result<()> {
        let Self { player, terms, game, saved, .. } = &*self;
        let events = &game.record().events[saved.events..];
        if events.is_empty() {
            return Ok(());
        }
        store.append(self.key(), saved.events, events)?;
        if saved.events == 0 {
            store.add_game(self.key(), self.started_at, terms, game.record())?;
            self.lists.store(store)?;
        }
        for event in events {
            if let (Action::Deal(deal), Some(pool)) = (&event.action, &terms.pool) {
                if let Some(lengths) = deal.refill {
                    store.forget_seen_racks(player, pool, lengths)?;
                }
                store.add_seen_rack(
                    player,
                    pool,
                    &String::from_iter(sorted_letters(&deal.word)),
                )?;
            }
        }
        let has_just_ended = game.phase() == Phase::Over && !saved.is_over;
        if has_just_ended {
            store.mark_over(self.key())?;
        }
        if !saved.is_over {
            self.write_progress(store, has_just_ended)?;
        }
        Ok(())
    }

    /// What the game's new events add to the player's cards, dailies, statistics and high score.
    fn write_progress(&mut self, store: &mut Store, has_just_ended: bool) -> Result<()> {
        let Self { id, player, terms, game, saved, .. } = &*self;
        let now = self.started_at.saturating_add_unsigned(game.now());
        match terms.occasion {
            Some(Occasion::Practice) => {
                let mut ratings =
                    practice::ratings(game).into_iter().filter(|it| it.0 >= saved.events);
                return ratings.try_for_each(|(_, word, rating)| {
                    practice::review(store, player, word, rating, now)
                });
            }
            Some(Occasion::Daily(date)) => {
                let (found, possible) = game.view().progress();
                store.merge_day(player, &Day { date, found, possible })?;
            }
            _ => {}
        }
        if has_just_ended {
            practice::add_missed(store, player, game, now)?;
            if terms.counts_in_statistics {
                store.add_result(player, &statistics::result(id, game, now))?;
            }
        }
        // Unscramble has no end but leaving, so its high score rises during play.
        let (kind, score) = (game.record().options().game, game.score());
        if (has_just_ended || kind == GameKind::Unscramble) && score > 0 {
            store.raise_high_score(player, kind, score)?;
            self.high_score = self.high_score.max(Some(score));
        }
        Ok(())
    }

    pub(crate) fn committed(&mut self) {
        self.saved = Saved::all_of(&self.game);
    }

    fn game_time(&self, now: UnixMs) -> u64 {
        now.saturating_sub(self.started_at).max(0) as u64
    }
}

fn deal(plan: Plan, terms: &Terms, corrections: Corrections, seen: Seen) -> Result<Game> {
    let words = terms.words(&plan.lists, &plan.options, corrections);
    let twist = plan.occasion.and_then(Occasion::twist);
    Ok(Game::start_unseen(plan.options, words, ids::entropy(), seen, twist)?)
}

impl Saved {
    fn all_of(game: &Game) -> Self {
        Self { events: game.record().events.len(), is_over: game.phase() == Phase::Over }
    }
}
