//! The menu's entries, and what each says of itself.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use ratatui::text::Line;

use crate::game::GameKind;
use crate::game::games::{DAILY, JOURNEY};
use crate::player::daily::Calendar;
use crate::player::decks::Deck;
use crate::player::journey::JourneySummary;
use crate::player::settings::Key as Setting;
use crate::player::storage::Unfinished;
use crate::terminal::drill::decks_due;
use crate::terminal::screen::input::Key;
use crate::terminal::screen::panels;
use crate::terminal::{games, text};
use crate::text::{Message, message, say};

/// The keys that change a game's first and second chooser.
pub(super) const CHOOSER_KEYS: [Key; 2] = [Key::Right, Key::Tab];

#[derive(Clone)]
pub(super) enum Item {
    Continue(Unfinished),
    Journey(JourneySummary),
    Map,
    Game(GameKind),
    /// The date that is chosen, and the player's dailies.
    Daily(Date, Calendar),
    /// With the number of cards due.
    Practice(usize),
    Race,
    /// Leads to the second page.
    More,
    Challenge,
    Solver,
    Drill(Vec<Deck>),
    Statistics,
    Settings,
    Corrections,
}

impl Item {
    pub(super) fn shortcut(&self) -> char {
        match self {
            Self::Continue(_) => 'c',
            Self::Journey(_) => 'j',
            Self::Map => 'l',
            Self::Game(game) => char::from(b'1' + *game as u8),
            Self::Daily(..) => 'd',
            Self::Practice(_) => 'p',
            Self::Race => 'f',
            Self::More => 'o',
            Self::Challenge => 'e',
            Self::Solver => 'a',
            Self::Drill(_) => 'r',
            Self::Statistics => 't',
            Self::Settings => 's',
            Self::Corrections => 'm',
        }
    }

    /// The game whose colour it has.
    pub(super) fn game(&self) -> Option<GameKind> {
        match self {
            Self::Continue(saved) => Some(saved.game),
            Self::Journey(_) | Self::Map => Some(JOURNEY),
            Self::Game(game) => Some(*game),
            Self::Daily(..) => Some(DAILY),
            _ => None,
        }
    }

    /// Whether a blank row parts it from the entry before it.
    pub(super) fn starts_group(&self) -> bool {
        match self {
            Self::Game(game) => *game == GameKind::ALL[0],
            other => matches!(other, Self::Race | Self::More | Self::Map),
        }
    }

    pub(super) fn title(&self) -> Message {
        match self {
            Self::Continue(saved) => message!(menu_continue, game = saved.game.title()),
            Self::Journey(JourneySummary { won: 0, .. }) => message!(menu_journey_start),
            Self::Journey(JourneySummary { next: None, .. }) => message!(menu_journey_done),
            Self::Journey(JourneySummary { next: Some(next), .. }) => {
                message!(menu_journey, level = next.number)
            }
            Self::Map => message!(menu_map),
            Self::Game(game) => game.title(),
            Self::Daily(_, Calendar { streak: 0, .. }) => message!(menu_daily),
            Self::Daily(_, calendar) => message!(menu_daily_streak, days = calendar.streak),
            Self::Practice(due) => message!(menu_practice, due = *due),
            Self::Race => message!(menu_race),
            Self::More => message!(menu_more),
            Self::Challenge => message!(menu_challenge),
            Self::Solver => message!(menu_solver),
            Self::Drill(decks) => match decks.iter().map(|deck| deck.due.len()).sum::<usize>() {
                0 => message!(drill_menu),
                count => message!(deck_count, name = message!(drill_title), count),
            },
            Self::Statistics => message!(title_statistics),
            Self::Settings => message!(title_settings),
            Self::Corrections => message!(title_corrections),
        }
    }

    pub(super) fn description(&self) -> Vec<Line<'static>> {
        let (about, state) = match self {
            Self::Continue(saved) => {
                let started = Timestamp::from_millisecond(saved.started_at).unwrap_or_default();
                let started = started.to_zoned_datetime(TimeZone::system());
                let (date, time) = (text::date(started.date()), started.strftime("%R").to_string());
                let since = say!(menu_saved_since, date, time);
                (message!(menu_about_saved, game = saved.game.title()), Some(since))
            }
            Self::Journey(way) => {
                let stars = message!(amount_stars, count = way.stars);
                let state = way.next.as_ref().filter(|_| way.won > 0).map(|next| {
                    say!(
                        menu_journey_state,
                        level = next.number,
                        chapter = &next.chapter_name,
                        stars
                    )
                });
                (message!(menu_about_journey, levels = way.levels, game = JOURNEY.title()), state)
            }
            Self::Map => (message!(menu_about_map), None),
            Self::Game(game) => (text::sentences(games::of(*game).rules()), None),
            Self::Daily(date, calendar) => {
                let day = calendar.days.iter().find(|day| day.date == *date);
                let progress = day.map_or(message!(menu_daily_unplayed), |day| {
                    message!(screen_progress, found = day.found, possible = day.possible)
                });
                let state = format!("{}  {progress}", panels::between_arrows(text::date(*date)));
                (message!(menu_about_daily, game = DAILY.title()), Some(state))
            }
            Self::Practice(_) => (message!(menu_about_practice), None),
            Self::Race => (message!(menu_about_race), None),
            Self::More => return Vec::new(),
            Self::Challenge => (message!(menu_about_challenge), None),
            Self::Solver => (message!(menu_about_solver), None),
            Self::Drill(decks) => {
                let due = text::with_commas(decks_due(decks)).to_string();
                (message!(menu_about_drill), Some(due).filter(|it| !it.is_empty()))
            }
            Self::Statistics => (message!(menu_about_statistics), None),
            Self::Settings => (message!(menu_about_settings), None),
            Self::Corrections => (message!(menu_about_corrections), None),
        };
        let state = state.into_iter().flat_map(|state| [Line::default(), state.into()]);
        [about.into()].into_iter().chain(state).collect()
    }

    pub(super) fn choosers(&self) -> impl Iterator<Item = &'static Setting> {
        let game = if let Self::Game(game) = self { Some(*game) } else { None };
        let is_own = move |key: &&Setting| game.is_some() && key.game == game;
        Setting::all().iter().filter(is_own).take(CHOOSER_KEYS.len())
    }
}
