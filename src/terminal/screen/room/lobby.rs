//! A room while its player is not racing: its code, the countdown, or the results.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::RoomScreen;
use crate::rooms::messages::RoomPhase;
use crate::terminal::screen::canvas::{Canvas, below, middle, row};
use crate::terminal::screen::game::{tiles, word_grid};
use crate::terminal::screen::{look, panels};
use crate::terminal::text;
use crate::text::{Message, message};

impl RoomScreen {
    pub(super) fn draw_lobby(&mut self, canvas: &mut Canvas, area: Rect) {
        let (client, room) = (&self.client, self.client.room());
        let title = Span::styled(message!(screen_room, code = room.code.to_string()), look::STRONG);
        canvas.pair(row(area, 0), title, Span::styled(&client.link, look::QUIET));
        let face = match (client.starts_in_ms(), room.phase) {
            (Some(ms), _) => ms.div_ceil(1000).max(1).to_string(),
            (_, RoomPhase::Lobby) => room.code.to_lowercase(),
            _ => String::new(),
        };
        tiles::draw_word(canvas, below(area, 2), &face);
        if face.is_empty() {
            canvas.centred(
                row(area, 3),
                Span::styled(format!("  {}  ", self.headline()), look::CHOSEN),
            );
        }
        canvas.centred(row(area, 6), Span::styled(text::race_title(&room.setup), look::BOLD));
        let notes = match (room.phase, &room.cannot_start) {
            (RoomPhase::Countdown, _) => text::race_rules(&room.setup).into(),
            (RoomPhase::Racing, _) => {
                let clock = client.remaining_ms().map(text::minutes_and_seconds);
                Vec::from_iter(clock.map(|clock| message!(screen_time_left, clock)))
            }
            (RoomPhase::Lobby, why) if client.is_host() => {
                [client.invitation()].into_iter().chain(why.iter().map(Message::verbatim)).collect()
            }
            (_, Some(why)) => vec![Message::verbatim(why)],
            _ if client.is_host() => Vec::new(),
            _ if client.starts_races() => vec![message!(screen_you_stand_in)],
            _ => vec![message!(waiting_for_host)],
        };
        let notes = notes.into_iter().map(|it| Line::styled(it, look::QUIET).centered());
        canvas.wrapped(Rect { height: 4, ..row(area, 7) }, notes.collect());

        let list = middle(below(area, 11), 56);
        let (title, lines) = match room.phase {
            RoomPhase::Lobby | RoomPhase::Countdown => {
                let names =
                    room.members.iter().map(|it| format!("{}  ", text::member(room, it)).into());
                (
                    message!(screen_members, count = room.members.len()),
                    word_grid::rows(names.collect(), list.width.saturating_sub(4)),
                )
            }
            _ => {
                let line = |it| panels::standing(it, client.seat, list.width.saturating_sub(4));
                (message!(title_standings), room.standings.iter().map(line).collect())
            }
        };
        self.scroll = Some(word_grid::draw(canvas, list, title, self.scroll, |_| lines));
    }

    fn headline(&self) -> Message {
        let room = self.client.room();
        let winners: Vec<_> = room.standings.iter().filter(|it| it.rank == 1).collect();
        match winners[..] {
            _ if room.phase == RoomPhase::Racing => message!(screen_others_racing),
            [winner] if Some(winner.seat) == self.client.seat => {
                Message::Verbatim(format!("★  {}  ★", message!(screen_won)))
            }
            [winner] => message!(screen_winner, name = &winner.name),
            _ => message!(screen_tie),
        }
    }
}
