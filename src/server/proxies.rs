//! Who sent a request that came through a proxy.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::sync::Once;

use axum::http::HeaderMap;
use ipnet::IpNet;

use crate::text::{Message, message};

const FORWARDED_FOR: &str = "x-forwarded-for";

/// The address of a proxy whose word is taken, or a range of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TrustedProxy(IpNet);

impl FromStr for TrustedProxy {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let one = |_| text.parse().map(|address: IpAddr| address.to_canonical().into());
        text.parse().or_else(one).map(Self).map_err(|_| message!(usage_trusted_proxy))
    }
}

pub(super) struct Proxies(pub(super) Vec<TrustedProxy>);

impl Proxies {
    /// Each proxy appends the address that it heard from, and a client may have written anything
    /// before that. So the list is read from its end, only as far as its writers are trusted.
    pub(super) fn sender(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let mut sender = peer.to_canonical();
        if !self.trusts(sender) && headers.contains_key(FORWARDED_FOR) {
            static ADVICE: Once = Once::new();
            ADVICE.call_once(|| {
                tracing::warn!(
                    address = %sender,
                    "X-Forwarded-For is ignored: if this is your proxy, name it in --trusted-proxy"
                );
            });
        }
        let lines = headers.get_all(FORWARDED_FOR).into_iter();
        let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        while self.trusts(sender)
            && let Some(earlier) = hops.next_back().and_then(address)
        {
            sender = earlier;
        }
        sender
    }

    fn trusts(&self, address: IpAddr) -> bool {
        self.0.iter().any(|proxy| proxy.0.contains(&address))
    }
}

/// Some proxies add the port.
fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let with_port = |_| hop.parse().map(|it: SocketAddr| it.ip());
    Some(hop.parse().or_else(with_port).ok()?.to_canonical())
}
