//! A player's game and its place in the store.

use serde::{Deserialize, Serialize};

use super::{Result, ServiceError, Settings, boards, ids, statistics};
use crate::game::record::Action;
use crate::game::{Category, Game, GameKind, Move, Options, Phase, Seen, View, Words};
use crate::lexicon::raw::sorted_letters;
use crate::store::{Store, StoredGame, UnixMs};

/// What the player's settings and choices fixed when the game started.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Terms {
    /// Where the dealt racks are remembered.
    pool: Option<String>,
    /// Where the score can be ranked.
    board: Option<String>,
    counts_in_statistics: bool,
    blocks_words: bool,
}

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
        options: Options,
        now: UnixMs,
    ) -> Result<Self> {
        let terms = Terms {
            pool: (settings.no_repeats && !options.fixes_deals()).then(|| pool_name(&options)),
            board: boards::for_options(&options),
            counts_in_statistics: settings.statistics,
            blocks_words: settings.block_words,
        };
        let high_score = store.high_score(player, options.game)?;
        let seen = terms.seen(store, player)?;
        let game = Game::start_unseen(options, terms.words(), ids::entropy(), seen)?;
        let (id, saved) = (ids::game_id(now), Saved::default());
        Ok(Self { id, player: player.into(), started_at: now, terms, game, saved, high_score })
    }

    pub(crate) fn load(store: &mut Store, player: &str, id: &str) -> Result<Self> {
        let Some(StoredGame::<Terms> { started_at, terms, record }) = store.game(player, id)?
        else {
            return Err(ServiceError::NotFound("You have no such game. Start a new one.".into()));
        };
        let high_score = store.high_score(player, record.options().game)?;
        let game = Game::resume_unseen(record, terms.words(), terms.seen(store, player)?)?;
        let (id, player, saved) = (id.into(), player.into(), Saved::all_of(&game));
        Ok(Self { id, player, started_at, terms, game, saved, high_score })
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

    pub(crate) fn high_score(&self) -> Option<i64> {
        self.high_score
    }

    pub(crate) fn play(&mut self, now: UnixMs, played: &Move) -> View {
        self.game.play(self.game_time(now), played)
    }

    pub(crate) fn view_at(&mut self, now: UnixMs) -> View {
        self.game.view_at(self.game_time(now))
    }

    /// Whether another program has added to this game since it was loaded.
    pub(crate) fn is_stale(&self, store: &mut Store) -> Result<bool> {
        Ok(store.has_events_from(&self.id, self.saved.events)?)
    }

    /// Writes what is new, inside the caller's transaction; [`Session::committed`] follows it.
    /// False, with nothing written, if another program added to the game first.
    pub(crate) fn write(&mut self, store: &mut Store) -> Result<bool> {
        let Self { id, player, terms, game, saved, .. } = &*self;
        let events = &game.record().events[saved.events..];
        if events.is_empty() {
            return Ok(true);
        }
        if !store.append(id, saved.events, events)? {
            return Ok(false);
        }
        if saved.events == 0 {
            store.add_game(player, id, self.started_at, terms, game.record())?;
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
        let (kind, score) = (game.record().options().game, game.score());
        let has_just_ended = game.phase() == Phase::Over && !saved.is_over;
        if has_just_ended {
            store.mark_over(id)?;
            if terms.counts_in_statistics {
                let ended_at = self.started_at.saturating_add_unsigned(game.now());
                store.add_result(player, &statistics::result(id, game, ended_at))?;
            }
        }
        // Unscramble has no end but leaving, so its high score rises during play.
        let is_open_ended = kind == GameKind::Unscramble && !saved.is_over;
        if (has_just_ended || is_open_ended) && score > 0 {
            store.raise_high_score(player, kind, score)?;
            self.high_score = self.high_score.max(Some(score));
        }
        Ok(true)
    }

    pub(crate) fn committed(&mut self) {
        self.saved = Saved::all_of(&self.game);
    }

    fn game_time(&self, now: UnixMs) -> u64 {
        (now - self.started_at).max(0) as u64
    }
}

impl Saved {
    fn all_of(game: &Game) -> Self {
        Self { events: game.record().events.len(), is_over: game.phase() == Phase::Over }
    }
}

impl Terms {
    fn words(&self) -> Words {
        Words::builtin().blocking(self.blocks_words)
    }

    fn seen(&self, store: &mut Store, player: &str) -> Result<Seen> {
        let mut seen = Seen::default();
        if let Some(pool) = &self.pool {
            store.seen_racks(player, pool)?.iter().for_each(|rack| seen.insert(rack));
        }
        Ok(seen)
    }
}

fn pool_name(options: &Options) -> String {
    match options.category.filter(|&category| category != Category::Random) {
        Some(category) => format!("{}/{category}", options.game),
        None => options.game.to_string(),
    }
}
