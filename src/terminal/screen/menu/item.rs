//! The menu's entries, and what each says of itself.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::game::GameKind;
use crate::player::daily::Calendar;
use crate::player::settings::Key as Setting;
use crate::player::storage::Unfinished;
use crate::terminal::screen::input::Key;
use crate::terminal::text;

/// The keys that change a game's first and second chooser.
pub(super) const CHOOSER_KEYS: [Key; 2] = [Key::Right, Key::Tab];

pub(super) enum Item {
    Continue(Unfinished),
    Game(GameKind),
    /// The date that is chosen, and the player's dailies.
    Daily(Date, Calendar),
    /// With the number of cards due.
    Practice(usize),
    Challenge,
    Solver,
    Statistics,
    Settings,
    Corrections,
}

impl Item {
    pub(super) fn shortcut(&self) -> char {
        match self {
            Self::Continue(_) => 'c',
            Self::Game(game) => char::from(b'1' + *game as u8),
            Self::Daily(..) => 'd',
            Self::Practice(_) => 'p',
            Self::Challenge => 'e',
            Self::Solver => 'a',
            Self::Statistics => 't',
            Self::Settings => 's',
            Self::Corrections => 'm',
        }
    }

    pub(super) fn title(&self) -> String {
        match self {
            Self::Continue(saved) => format!("Continue {}", saved.game.title()),
            Self::Game(game) => game.title().to_string(),
            Self::Daily(_, Calendar { streak: 0, .. }) => "Daily puzzle".into(),
            Self::Daily(_, calendar) => format!("Daily, streak {}", calendar.streak),
            Self::Practice(due) => format!("Practice, {due} due"),
            Self::Challenge => "Enter a challenge".into(),
            Self::Solver => "Anagram solver".into(),
            Self::Statistics => "Statistics".into(),
            Self::Settings => "Settings".into(),
            Self::Corrections => "My corrections".into(),
        }
    }

    pub(super) fn description(&self) -> String {
        match self {
            Self::Continue(saved) => {
                let started = Timestamp::from_millisecond(saved.started_at).unwrap_or_default();
                let started = started.to_zoned_datetime(TimeZone::system()).strftime("%F at %R");
                format!(
                    "Your saved game of {}, as you left it.\n\nStarted {started}.",
                    saved.game.title()
                )
            }
            Self::Game(game) => text::rules(*game).join(" "),
            Self::Daily(date, calendar) => {
                let day = calendar.days.iter().find(|day| day.date == *date);
                let progress = day.map_or("not played yet".into(), |it| {
                    format!("{} of {} words", it.found, it.possible)
                });
                format!("One rack of Warp a day, the same for everyone.\n\n‹ {date} ›  {progress}")
            }
            Self::Practice(_) => {
                "Words that you missed come back as scrambles, less often as you learn them.".into()
            }
            Self::Challenge => {
                "Play the deals of a friend's finished game, and beat their score.".into()
            }
            Self::Solver => "The words in any letters, and the phrases in any name.".into(),
            Self::Statistics => "Your high scores and totals in each game.".into(),
            Self::Settings => "Clocks, sounds, repeats and more.".into(),
            Self::Corrections => {
                "The words that you have had accepted, or never want to be asked.".into()
            }
        }
    }

    pub(super) fn choosers(&self) -> impl Iterator<Item = &'static Setting> {
        let game = if let Self::Game(game) = self { Some(*game) } else { None };
        let is_own = move |key: &&Setting| game.is_some() && key.game == game;
        Setting::all().iter().filter(is_own).take(CHOOSER_KEYS.len())
    }
}
