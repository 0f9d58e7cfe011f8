//! A room: the lobby, the countdown and the results, around the race's own game screen.

mod entrance;
mod host_box;
mod lobby;

use std::time::{Duration, Instant};

pub(super) use entrance::Entrance;
use host_box::HostBox;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::app::{Go, Screen, USUAL_SIZE};
use super::canvas::{Button, Canvas, row};
use super::game::{GameScreen, word_grid};
use super::input::Key;
use super::spill::Spill;
use super::{dialog, look};
use crate::game::{Move, Phase};
use crate::local::Local;
use crate::player::{Error, Result};
use crate::rooms::messages::Request;
use crate::terminal::room::{Happening, RoomClient, hosting};
use crate::terminal::text;
use crate::text::{Message, message};

const LATE_SHOWN: Duration = Duration::from_secs(8);
/// In a race a verdict too comes with no key.
const FRAME: Duration = Duration::from_millis(30);
const CHANGE_RACE: Key = Key::Char('c');
const SEATS: Key = Key::Char('p');

pub(super) struct RoomScreen {
    client: RoomClient,
    /// With the number of its race.
    game: Option<(u32, GameScreen)>,
    shows_answers: bool,
    asks_to_leave: bool,
    host_box: Option<HostBox>,
    /// Why the player is no longer in the room.
    shut: Option<Message>,
    scroll: Option<usize>,
    spill: Spill,
    /// The guesses that came too late, each with the moment that this was heard.
    late: Vec<(String, Instant)>,
}

impl RoomScreen {
    pub(super) fn new(client: RoomClient) -> Self {
        Self {
            client,
            game: None,
            shows_answers: false,
            asks_to_leave: false,
            host_box: None,
            shut: None,
            scroll: Some(0),
            spill: Spill::default(),
            late: Vec::new(),
        }
    }

    fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|(_, game)| game.phase() != Phase::Over)
    }

    fn shows_game(&self) -> bool {
        self.shut.is_none() && (self.is_playing() || self.shows_answers)
    }

    fn has_answers(&self) -> bool {
        self.game.is_some() && !self.client.is_race_on()
    }

    fn can_change_race(&self) -> bool {
        self.client.is_host() && !self.client.is_race_on()
    }

    fn can_manage_seats(&self) -> bool {
        let room = self.client.room();
        self.client.is_host() && room.members.len() + room.removed.len() > 1
    }

    /// What is amiss with the connection or the guesses that went over it, or awaits the host.
    fn trouble(&self) -> Option<Message> {
        let listed = |words: Vec<&str>| (!words.is_empty()).then(|| words.join(", "));
        let waiting = listed(self.client.overdue_words());
        let late = listed(self.late.iter().map(|it| &*it.0).collect());
        let offline = (!self.client.is_online).then(|| message!(screen_offline));
        let waiting = waiting.map(|words| message!(screen_waiting, words));
        let asked = hosting::seat_request(self.client.room()).filter(|_| self.client.is_host());
        let asked = asked.map(|asked| text::sentences([asked, message!(screen_answer_seat)]));
        waiting.or(offline).or(late.map(|words| message!(client_too_late, words))).or(asked)
    }

    fn press_in_question(&mut self, key: Key) -> Go {
        self.asks_to_leave = false;
        match key {
            Key::Char('g') if self.is_playing() => self.client.play(Move::Quit),
            Key::Char('e') if self.client.starts_races() => self.client.end_race(),
            SEATS if self.can_manage_seats() => {
                self.host_box = Some(HostBox::seats(self.client.room()))
            }
            Key::Char('l') => {
                self.client.leave();
                return Go::Back;
            }
            _ => {}
        }
        Go::Nowhere
    }
}

impl Screen for RoomScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, local: &Local) {
        match (self.shows_game(), &mut self.game) {
            (true, Some((_, game))) => game.draw(canvas, area, local),
            _ => self.draw_lobby(canvas, area),
        }
        if let Some(why) = &self.shut {
            dialog::draw_message(canvas, area, message!(title_note), &[why.clone().into()]);
        } else if let Some(host_box) = &self.host_box {
            host_box.draw(canvas, area);
        } else if self.asks_to_leave {
            let question = match self.client.is_served_here {
                true => message!(client_served_here),
                false => message!(screen_leave_question),
            };
            dialog::draw_message(canvas, area, message!(title_exit), &[question.into()]);
        } else if let Some(trouble) = self.trouble() {
            let notice = format!("  {trouble}  ");
            canvas.centred(row(area, 0), Span::styled(notice, look::BAD.reversed()));
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let (client, starts_races) = (&self.client, self.client.starts_races());
        match &self.game {
            _ if self.shut.is_some() => vec![Button::new(Key::Enter, message!(button_close))],
            _ if let Some(host_box) = &self.host_box => host_box.buttons(),
            _ if self.asks_to_leave => vec![
                Button::new(Key::Char('g'), message!(button_give_up)).only_if(self.is_playing()),
                Button::new(Key::Char('e'), message!(button_end_the_race))
                    .only_if(starts_races && client.is_race_on()),
                Button::new(SEATS, message!(button_players)).only_if(self.can_manage_seats()),
                Button::new(Key::Char('l'), message!(button_leave_the_room)),
                Button::new(Key::Escape, message!(button_stay)),
            ],
            Some((_, game)) if self.is_playing() || game.has_dialog() => game.buttons(),
            _ if self.shows_answers => {
                vec![
                    Button::new(Key::Char('='), message!(button_meanings)),
                    Button::new(Key::Tab, message!(button_standings)),
                ]
            }
            _ => vec![
                Button::new(
                    Key::Enter,
                    if client.room().race == 0 {
                        message!(button_start)
                    } else {
                        message!(button_play_again)
                    },
                )
                .only_if(starts_races && client.room().cannot_start.is_none()),
                Button::new(CHANGE_RACE, message!(button_change_race))
                    .only_if(self.can_change_race()),
                Button::new(SEATS, message!(button_players)).only_if(self.can_manage_seats()),
                Button::new(Key::Tab, message!(button_answers)).only_if(self.has_answers()),
                Button::new(Key::Escape, message!(button_exit)),
            ],
        }
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        let (is_playing, shows_game) = (self.is_playing(), self.shows_game());
        let (can_change_race, can_manage_seats) = (self.can_change_race(), self.can_manage_seats());
        match (key, &mut self.game) {
            (Key::Enter | Key::Escape, _) if self.shut.is_some() => return Ok(Go::Back),
            _ if self.shut.is_some() || self.spill.swallows(key, Instant::now()) => {}
            (Key::Escape, _) if self.host_box.is_some() => self.host_box = None,
            _ if let Some(host_box) = &mut self.host_box => {
                if let Some(request) = host_box.press(key) {
                    self.client.ask(request);
                    self.host_box = None;
                }
            }
            _ if self.asks_to_leave => return Ok(self.press_in_question(key)),
            (_, Some((_, game))) if game.has_dialog() => drop(game.press(key, local)?),
            (Key::Escape | Key::Tab, _) if self.shows_answers => self.shows_answers = false,
            (Key::Escape, _) => self.asks_to_leave = true,
            (_, Some((_, game))) if is_playing || (shows_game && key != Key::Enter) => {
                game.press(key, local)?;
            }
            (CHANGE_RACE, _) if can_change_race => {
                self.host_box = Some(HostBox::race(self.client.room()));
            }
            (SEATS, _) if can_manage_seats => {
                self.host_box = Some(HostBox::seats(self.client.room()))
            }
            (Key::Tab, _) => self.shows_answers = self.has_answers(),
            (Key::Up | Key::Down, _) => self.scroll = word_grid::scrolled(self.scroll, key),
            (Key::Char(' '), _) => self.scroll = word_grid::scrolled(self.scroll, Key::Down),
            (Key::Enter, _)
                if self.client.starts_races() && self.client.room().cannot_start.is_none() =>
            {
                self.client.ask(Request::Start);
            }
            _ => {}
        }
        let moves = self.game.iter_mut().flat_map(|(_, game)| game.take_moves());
        moves.for_each(|played| self.client.play(played));
        Ok(Go::Nowhere)
    }

    fn size(&self, window: Size) -> Size {
        let shown = self.game.as_ref().filter(|_| self.shows_game());
        shown.map_or(USUAL_SIZE, |(_, game)| game.size(window))
    }

    fn frame(&self) -> Duration {
        FRAME
    }

    fn colour(&self) -> Color {
        look::colour_of(self.client.room().setup.game)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        Some(text::race_rules(&self.client.room().setup).map(Line::from).into())
    }

    fn click_word(&mut self, word: &str) {
        if let (true, Some((_, game))) = (self.shows_game(), &mut self.game) {
            game.click_word(word);
        }
    }

    fn tick(&mut self, local: &mut Local) -> Result<()> {
        let (was_playing, mut refusal) = (self.is_playing(), None);
        for happening in std::iter::from_fn(|| self.client.hear(Duration::ZERO)).flatten() {
            match happening {
                Happening::Refused(why) => refusal = Some(Error::Conflict(why)),
                Happening::Shut(why) => self.shut = Some(why),
                Happening::TooLate(word) => self.late.push((word, Instant::now())),
                _ => {}
            }
        }
        self.late.retain(|(_, heard)| heard.elapsed() < LATE_SHOWN);
        let room = self.client.room();
        if self.game.take_if(|(race, _)| *race != room.race).is_some() {
            self.shows_answers = false;
        }
        if let Some(view) = self.client.view() {
            let (_, game) =
                self.game.get_or_insert_with(|| (room.race, GameScreen::in_race(view.clone())));
            game.follow_race(view, room, self.client.seat, local)?;
        }
        if was_playing && !self.is_playing() {
            (self.spill, self.asks_to_leave) = (Spill::begin(Instant::now(), true), false);
        }
        // A hint or a skip that came just too late needs no notice.
        refusal.filter(|_| !self.spill.is_on(Instant::now())).map_or(Ok(()), Err)
    }

    fn take_bell(&mut self) -> bool {
        self.game.as_mut().is_some_and(|(_, game)| game.take_bell())
    }
}
