/// A countdown in milliseconds. The game's state decides when it runs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    pub(super) remaining: u64,
    pub(super) total: u64,
    pub(super) running: bool,
}

impl Clock {
    pub(super) fn start(seconds: u64) -> Self {
        Self { remaining: seconds * 1000, total: seconds * 1000, running: true }
    }

    pub(super) fn elapse(&mut self, ms: u64) {
        if self.running {
            self.remaining = self.remaining.saturating_sub(ms);
        }
    }

    /// Adds time, and makes the time bar full again.
    pub(super) fn refill(&mut self, seconds: u64) {
        self.remaining += seconds * 1000;
        self.total = self.remaining;
    }
}
