//! How fast requests may come.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::App;

/// Unscramble sends a request for each keystroke, and a fast typist makes 15 a second.
const PER_SECOND: u32 = 25;
const BURST: u32 = 150;
/// One address may hold this many players who all go at full speed.
const PLAYERS_PER_ADDRESS: u32 = 60;

pub(super) struct Limits {
    players: DefaultKeyedRateLimiter<String>,
    addresses: DefaultKeyedRateLimiter<IpAddr>,
}

impl Limits {
    pub(super) fn new() -> Self {
        let quota = |players: u32| {
            let times = |count: u32| NonZeroU32::new(count * players).expect("limits are not 0");
            Quota::per_second(times(PER_SECOND)).allow_burst(times(BURST))
        };
        Self {
            players: RateLimiter::keyed(quota(1)),
            addresses: RateLimiter::keyed(quota(PLAYERS_PER_ADDRESS)),
        }
    }

    /// The player comes first, so that one who is refused uses up nothing of their classmates'.
    pub(super) fn admit(&self, player: Option<&str>, address: IpAddr) -> bool {
        player.is_none_or(|player| self.players.check_key(&player.to_owned()).is_ok())
            && self.addresses.check_key(&address).is_ok()
    }
}

pub(super) async fn forget_idle(app: App) {
    while let Some(limits) = &app.limits {
        tokio::time::sleep(Duration::from_secs(30)).await;
        limits.players.retain_recent();
        limits.addresses.retain_recent();
    }
}
