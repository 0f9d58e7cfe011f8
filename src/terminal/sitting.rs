//! Games played against the real clock.

use std::collections::HashMap;
use std::time::Instant;

use crate::game::{Game, GameKind, Move, Options, Seen, StartError, View, Words};
use crate::service::ids::entropy;

/// Starts games, and keeps their racks from coming back while the program runs.
pub(crate) struct Host {
    words: Words,
    seen: HashMap<GameKind, Seen>,
}

impl Host {
    pub(crate) fn new(words: Words) -> Self {
        Self { words, seen: HashMap::new() }
    }

    pub(crate) fn start(&mut self, options: Options) -> Result<Sitting, StartError> {
        let seen = self.seen.get(&options.game).cloned().unwrap_or_default();
        let game = Game::start_unseen(options, self.words.clone(), entropy(), seen)?;
        Ok(Sitting { game, started: Instant::now() })
    }

    pub(super) fn finish(&mut self, sitting: &Sitting) {
        self.seen.insert(sitting.options().game, sitting.game.seen().clone());
    }
}

/// One game, from its start to its end.
pub(crate) struct Sitting {
    game: Game,
    started: Instant,
}

impl Sitting {
    pub(super) fn options(&self) -> &Options {
        self.game.record().options()
    }

    pub(super) fn play(&mut self, played: &Move) -> View {
        self.game.play(self.now(), played)
    }

    pub(super) fn view(&mut self) -> View {
        self.game.view_at(self.now())
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }
}
