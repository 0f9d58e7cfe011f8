//! How fast requests may come.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::App;
use super::code_tries::{CodeTries, network};
use super::error::{ApiError, Result};
use super::usage::{LISTS_PERIOD, MOST_LIST_BYTES, MOST_LISTS};

/// Unscramble sends a request for each keystroke, and a fast typist makes 15 a second.
const PER_SECOND: u32 = 25;
const BURST: u32 = 150;
/// One address may hold this many players who all go at full speed.
const PLAYERS_PER_ADDRESS: u32 = 60;
/// What one address may make at once, and again in each hour: enough for a hall of teachers.
const CLASSES_PER_HOUR: NonZeroU32 = NonZeroU32::new(100).unwrap();
const ASSIGNMENTS_PER_HOUR: NonZeroU32 = NonZeroU32::new(1000).unwrap();

pub(super) struct Limits {
    players: DefaultKeyedRateLimiter<String>,
    addresses: DefaultKeyedRateLimiter<IpAddr>,
    classes: DefaultKeyedRateLimiter<IpAddr>,
    assignments: DefaultKeyedRateLimiter<IpAddr>,
    /// A player who drops their cookie is a new one, with a new allowance of lists.
    lists: DefaultKeyedRateLimiter<IpAddr>,
    pub(super) code_tries: CodeTries,
}

impl Limits {
    pub(super) fn new() -> Self {
        let quota = |players: u32| {
            let times = |count: u32| NonZeroU32::new(count * players).expect("limits are not 0");
            Quota::per_second(times(PER_SECOND)).allow_burst(times(BURST))
        };
        let lists = NonZeroU32::new(MOST_LISTS as u32 * PLAYERS_PER_ADDRESS).expect("it is not 0");
        let list_quota = Quota::with_period(LISTS_PERIOD / lists.get()).expect("it is not 0");
        Self {
            players: RateLimiter::keyed(quota(1)),
            addresses: RateLimiter::keyed(quota(PLAYERS_PER_ADDRESS)),
            classes: RateLimiter::keyed(Quota::per_hour(CLASSES_PER_HOUR)),
            assignments: RateLimiter::keyed(Quota::per_hour(ASSIGNMENTS_PER_HOUR)),
            lists: RateLimiter::keyed(list_quota.allow_burst(lists)),
            code_tries: CodeTries::default(),
        }
    }

    /// The player comes first, so that one who is refused uses up nothing of their classmates'.
    pub(super) fn admit(&self, player: Option<&str>, address: IpAddr) -> Result<()> {
        if let Some(player) = player {
            self.players.check_key(&player.to_owned()).map_err(|_| ApiError::TooMany)?;
        }
        self.addresses.check_key(&address).map_err(|_| ApiError::Crowded)
    }

    pub(super) fn admit_class(&self, address: IpAddr) -> Result<()> {
        self.classes.check_key(&network(address)).map_err(|_| ApiError::TooManyClasses)
    }

    pub(super) fn admit_assignment(&self, address: IpAddr) -> Result<()> {
        self.assignments.check_key(&network(address)).map_err(|_| ApiError::TooManyClasses)
    }

    /// A long list counts as many.
    pub(super) fn admit_list(&self, address: IpAddr, bytes: usize) -> Result<()> {
        let count = (bytes / (MOST_LIST_BYTES / MOST_LISTS)).try_into().unwrap_or(u32::MAX);
        match self.lists.check_key_n(&network(address), NonZeroU32::MIN.saturating_add(count)) {
            Ok(Ok(())) => Ok(()),
            _ => Err(ApiError::TooManyListsFromAddress),
        }
    }
}

pub(super) async fn forget_idle(app: App) {
    while let Some(limits) = &app.limits {
        tokio::time::sleep(Duration::from_secs(30)).await;
        limits.players.retain_recent();
        limits.addresses.retain_recent();
        limits.classes.retain_recent();
        limits.assignments.retain_recent();
        limits.lists.retain_recent();
        limits.code_tries.forget_idle();
    }
}

#[test]
fn a_crowd_uses_up_its_own_address_alone_and_no_player_is_blamed() {
    let (limits, [school, home]) =
        (Limits::new(), [[192, 0, 2, 1], [192, 0, 2, 2]].map(IpAddr::from));
    let mut crowd = (0..1_000_000).map(|player| limits.admit(Some(&player.to_string()), school));
    assert_eq!(crowd.find_map(Result::err).unwrap().problem().code, "too_many_from_address");
    assert!(limits.admit(None, home).is_ok());
}

#[test]
fn an_address_may_send_the_lists_of_60_players_by_number_or_by_size() {
    let limits = Limits::new();
    let sent = |last: u8, bytes| {
        let address = IpAddr::from([192, 0, 2, last]);
        (0..20_000).take_while(|_| limits.admit_list(address, bytes).is_ok()).count()
    };
    assert_eq!([sent(1, 10), sent(2, 1 << 20)], [12_000, 923]);
}
