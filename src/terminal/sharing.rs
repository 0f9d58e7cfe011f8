//! How a game is passed on: by a command, and by a link if a server is known that others can reach.

use super::room::ServerUrl;
use crate::game::View;
use crate::lexicon::Language;
use crate::local::Local;
use crate::player::ModeView;
use crate::text::{Message, message};

#[derive(Default)]
pub(super) struct Sharing {
    server: Option<ServerUrl>,
}

impl Sharing {
    /// Links lead to the server of the player's last room.
    pub(super) fn of(local: &Local) -> Self {
        let server = ServerUrl::parse(&local.last_room().server).ok();
        Self { server: server.filter(|server| !server.is_loopback()) }
    }

    /// Empty until the game has a code.
    pub(super) fn challenge(&self, mode: &ModeView) -> Vec<Message> {
        let Some(code) = &mode.code else { return Vec::new() };
        let command = Message::Verbatim(format!("wordtwirl challenge {code}"));
        let link = self.server.iter().map(|server| format!("{server}/challenge/{code}"));
        let link = link.map(|link| message!(invitation_link, link));
        [message!(invitation_heading), command].into_iter().chain(link).collect()
    }

    /// A daily's line, and under it the way to that puzzle.
    pub(super) fn daily(&self, mode: &ModeView, view: &View) -> Vec<Message> {
        let (Some(line), Some(date)) = (&mode.share, mode.daily) else { return Vec::new() };
        let way = match (&self.server, &mode.share_path) {
            (Some(server), Some(path)) => format!("{server}{path}"),
            _ => match Language::of_code(&view.language).and_then(Language::mark) {
                Some(mark) => format!("wordtwirl daily --date {date} --language {mark}"),
                None => format!("wordtwirl daily --date {date}"),
            },
        };
        vec![Message::verbatim(line), Message::Verbatim(way)]
    }
}
