//! The addresses by which players reach the server.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::header::HOST;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};
use qrcode::render::svg;
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, QrCode};
use serde::Serialize;
use utoipa::ToSchema;

use super::App;
use crate::text::{Message, message};

/// The origin that players see, such as a TLS proxy's.
#[derive(Clone, Debug)]
pub(crate) struct PublicUrl(String);

impl PublicUrl {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn is_https(&self) -> bool {
        self.0.starts_with("https:")
    }
}

impl FromStr for PublicUrl {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let remedy = || message!(usage_public_url);
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| remedy())?;
        let (scheme, default_port) = match uri.scheme_str() {
            Some("http") => ("http", ":80"),
            Some("https") => ("https", ":443"),
            _ => return Err(remedy()),
        };
        let is_bare = uri.path() == "/" && uri.query().is_none();
        let host = uri.authority().filter(|_| is_bare).ok_or_else(remedy)?.as_str();
        // Browsers leave the default port out of an Origin header.
        Ok(Self(format!("{scheme}://{}", host.strip_suffix(default_port).unwrap_or(host))))
    }
}

/// The URL for other devices, from the machine's own list of interfaces. None if the server
/// listens on this machine alone, or there is no network.
pub(crate) fn network_url(listening: SocketAddr) -> Option<String> {
    let ip = if listening.ip().is_unspecified() { best_interface()? } else { listening.ip() };
    (!ip.is_loopback()).then(|| format!("http://{}", SocketAddr::new(ip, listening.port())))
}

/// Home and school networks are mostly 192.168.x.x or 10.x.x.x; 172.x.x.x is often a container's.
fn best_interface() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable = interfaces.filter(|it| it.ip().is_ipv4() && !it.is_loopback());
    let preference = |it: &if_addrs::Interface| {
        let range = match it.ip() {
            IpAddr::V4(ip) if ip.octets()[0] == 192 => 0,
            IpAddr::V4(ip) if ip.octets()[0] == 10 => 1,
            _ => 2,
        };
        (!it.is_oper_up(), it.is_link_local(), it.is_p2p(), range)
    };
    usable.min_by_key(preference).map(|it| it.ip())
}

/// A QR code in block characters. The blocks are its light modules, as on a dark terminal.
pub(crate) fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok()?;
    Some(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}

pub(super) fn qr_image(url: &str) -> Option<String> {
    Some(QrCode::new(url).ok()?.render::<svg::Color>().build())
}

/// A QR code for a page to draw, which is smaller than an image.
#[derive(Default, Serialize, ToSchema)]
pub(super) struct QrPath {
    /// The width and height of its square, with the margin that scanners need.
    size: usize,
    /// Its dark modules, as an SVG path.
    path: String,
}

impl QrPath {
    const MARGIN: usize = 4;

    pub(super) fn of(url: &str) -> Option<Self> {
        let code = QrCode::new(url).ok()?;
        let mut path = String::new();
        for (row, y) in code.to_colors().chunks(code.width()).zip(Self::MARGIN..) {
            let mut x = Self::MARGIN;
            for run in row.chunk_by(PartialEq::eq) {
                if run[0] == Color::Dark {
                    path += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
                }
                x += run.len();
            }
        }
        Some(Self { size: code.width() + 2 * Self::MARGIN, path })
    }
}

/// The origin for a link that another device will open.
pub(super) fn to_share(app: &App, headers: &HeaderMap) -> String {
    app.share_url.clone().unwrap_or_else(|| asked_for(headers))
}

/// The origin that a request was sent to.
pub(super) fn asked_for(headers: &HeaderMap) -> String {
    let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    format!("http://{}", host.as_ref().map_or("localhost", Authority::as_str))
}
