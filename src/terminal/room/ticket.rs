//! The way into a room: from what the player has typed to a seat.

use std::sync::OnceLock;

use serde_json::json;

use super::url::{self, RoomUrl, ServerUrl};
use super::{JoinError, RoomClient, http};
use crate::game::games;
use crate::lexicon::Language;
use crate::local::{LastRoom, Local};
use crate::player::names;
use crate::rooms::{Code, HOST};
use crate::text::{Message, message};

/// Starts a server in this process and gives its URL. The program sets it, if it has a server.
pub(crate) static START_SERVER: OnceLock<fn() -> Result<String, Message>> = OnceLock::new();
static OWN_SERVER: OnceLock<ServerUrl> = OnceLock::new();

/// All that entering a room takes, so that another thread can do the waiting.
#[derive(Clone)]
pub(crate) struct Ticket {
    server: ServerUrl,
    /// None for a room that is yet to be made.
    code: Option<Code>,
    name: String,
    secret: String,
    language: &'static Language,
}

fn own_server() -> Result<ServerUrl, Message> {
    if let Some(server) = OWN_SERVER.get() {
        return Ok(server.clone());
    }
    let start = START_SERVER.get().ok_or_else(|| message!(client_cannot_serve))?;
    let server = ServerUrl::parse(&start()?)?;
    Ok(OWN_SERVER.get_or_init(|| server).clone())
}

pub(super) fn is_own_server(server: &ServerUrl) -> bool {
    OWN_SERVER.get().is_some_and(|own| own.authority == server.authority)
}

pub(crate) fn check_name(name: &str) -> Result<String, Message> {
    let name = names::check(name).map_err(|error| error.message())?;
    if name.is_empty() { Err(message!(name_needed)) } else { Ok(name) }
}

/// Refuses what is neither a room's code nor its link.
pub(crate) fn check_room(room: &str) -> Result<(), Message> {
    if url::is_link(room) {
        RoomUrl::parse(room).map(drop)
    } else {
        url::parse_code(room).map(drop)
    }
}

impl Ticket {
    /// With no address, this program serves the room itself.
    pub(crate) fn for_new_room(local: &Local, name: &str, address: &str) -> Result<Self, Message> {
        let name = check_name(name)?;
        let server =
            if address.trim().is_empty() { own_server() } else { ServerUrl::parse(address) };
        Ok(Self::new(local, name, server?, None))
    }

    /// `room` is a link, or a code on the server at `address`.
    pub(crate) fn for_room(
        local: &Local,
        name: &str,
        room: &str,
        address: &str,
    ) -> Result<Self, Message> {
        if url::is_link(room) {
            return Self::for_link(local, name, &RoomUrl::parse(room)?);
        }
        let (name, code, last) = (check_name(name)?, url::parse_code(room)?, local.last_room());
        let server = match address.trim() {
            "" if last.server.is_empty() && last.code == code.as_str() => own_server(),
            "" => OWN_SERVER.get().cloned().ok_or_else(|| message!(client_needs_address)),
            address => ServerUrl::parse(address),
        };
        Ok(Self::new(local, name, server?, Some(code)))
    }

    pub(crate) fn for_link(local: &Local, name: &str, link: &RoomUrl) -> Result<Self, Message> {
        Ok(Self::new(local, check_name(name)?, link.server.clone(), Some(link.code)))
    }

    fn new(local: &Local, name: String, server: ServerUrl, code: Option<Code>) -> Self {
        let secret = local.room_secret(&server.host, &name);
        Self { server, code, name, secret, language: local.language() }
    }

    /// Waits until the player has a seat.
    pub(crate) fn enter(&self) -> Result<RoomClient, JoinError> {
        let url = self.room()?;
        let mut client = RoomClient::connect(&url, self.secret.clone())?;
        client.take_seat(&self.name)?;
        // The host passes the link on, and the server knows best where others reach it.
        if client.seat == Some(HOST)
            && url.server.is_loopback()
            && let Ok(invite) = http::invite(&url, &self.secret)
        {
            client.link = invite.link;
        }
        Ok(client)
    }

    /// After [`JoinError::SeatAway`], asks the host for that seat. `waits` is called again and
    /// again with the number that the host sees, until it gives false.
    pub(crate) fn ask_for_seat(
        &self,
        waits: &mut dyn FnMut(usize) -> bool,
    ) -> Result<RoomClient, JoinError> {
        let mut client = RoomClient::connect(&self.room()?, self.secret.clone())?;
        client.wait_for_seat(&self.name, waits).map(|()| client)
    }

    /// Keeps the name and the room for next time. What cannot be saved is only asked for again.
    pub(crate) fn remember(&self, local: &mut Local, client: &RoomClient) {
        let _ = local.player().sign(self.name.clone());
        let server = if client.is_served_here { String::new() } else { self.server.to_string() };
        local.remember_room(&LastRoom { server, code: client.room().code.clone() });
    }

    pub(crate) fn seat_question(&self) -> Message {
        message!(client_seat_question, name = &self.name)
    }

    fn room(&self) -> Result<RoomUrl, JoinError> {
        let code = self.code.map_or_else(|| self.make_room(), Ok).map_err(JoinError::Failed)?;
        Ok(RoomUrl { server: self.server.clone(), code })
    }

    fn make_room(&self) -> Result<Code, Message> {
        let mut setup = json!({"game": games::raced()[0].kind});
        if let Some(mark) = self.language.mark() {
            setup["language"] = mark.into();
        }
        let made = http::make_room(
            &self.server,
            &self.secret,
            &json!({"name": self.name, "setup": setup}),
        );
        url::parse_code(&made.map_err(|failure| failure.at(self.server.to_string()))?.code)
    }
}
