//! How fast one address may try pupils' codes.
//!
//! A whole school may share an address, so a right code is never refused. Instead an address's
//! tries take turns, and once it has sent too many wrong ones, each turn begins with a wait.
//! Right and wrong codes wait alike, so that giving up early tells a guesser nothing.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::error::{ApiError, Result};
use crate::player::Error;

/// An address may send this many wrong codes at once, and one more in each `FORGIVEN_AFTER`.
const FREE_TRIES: u32 = 20;
const FORGIVEN_AFTER: Duration = Duration::from_secs(3);
/// So 200 tries a second at most, and a right code behind a thousand wrong ones waits only seconds.
const WAIT: Duration = Duration::from_millis(5);

/// When all of an address's wrong codes will have been forgiven. Its lock serves in order.
type Debt = Arc<tokio::sync::Mutex<Instant>>;

#[derive(Default)]
pub(super) struct CodeTries(Mutex<HashMap<IpAddr, Debt>>);

impl CodeTries {
    /// `look_up` does nothing until it is awaited, and finds nothing for a wrong code.
    pub(super) async fn pace<T>(
        &self,
        address: IpAddr,
        look_up: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let none = || Arc::new(Instant::now().into());
        let debt = Arc::clone(self.debts().entry(network(address)).or_insert_with(none));
        let mut clear_at = debt.lock().await;
        let owed = clear_at.saturating_duration_since(Instant::now());
        let is_over = owed > FORGIVEN_AFTER * (FREE_TRIES - 1);
        if is_over {
            sleep(WAIT).await;
        }
        match look_up.await {
            Err(ApiError::Player(Error::NotFound(_))) if is_over => Err(ApiError::TooManyCodes),
            wrong @ Err(ApiError::Player(Error::NotFound(_))) => {
                *clear_at = Instant::now() + owed + FORGIVEN_AFTER;
                wrong
            }
            other => other,
        }
    }

    pub(super) fn forget_idle(&self) {
        let is_owed = |debt: &Debt| debt.try_lock().is_ok_and(|at| *at > Instant::now());
        self.debts().retain(|_, debt| Arc::strong_count(debt) > 1 || is_owed(debt));
    }

    fn debts(&self) -> MutexGuard<'_, HashMap<IpAddr, Debt>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One machine can take any IPv6 address whose first half is its network's.
pub(super) fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

#[test]
fn an_ipv6_network_counts_as_one_address() {
    let [one, neighbour, other] = ["2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1"]
        .map(|address| network(address.parse().unwrap()));
    assert!(one == neighbour && one != other);
}
