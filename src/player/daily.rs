//! One rack for each date.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::storage::DAILY_PREFIX;
use super::{Error, Player, Result, UnixMs, dates};
use crate::game::{Game, Options, View, games};
use crate::lexicon::Language;
use crate::lexicon::order::gather;
use crate::text::{Message, message};
#[cfg(feature = "cli")]
use jiff::tz::TimeZone;

/// How far a player has got with one date's puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Day {
    #[cfg_attr(feature = "server", schema(value_type = String, format = Date))]
    #[serde(deserialize_with = "dates::read_date")]
    pub(crate) date: Date,
    pub(crate) found: u32,
    pub(crate) possible: u32,
}

impl Day {
    pub(super) fn of(date: Date, game: &Game) -> Self {
        let (found, possible) = game.view().progress();
        Self { date, found, possible }
    }

    /// A won day stays won, even if another release asks more words of it.
    pub(crate) fn progress(&self) -> (bool, u32) {
        (self.found >= self.possible, self.found)
    }
}

/// A player's dailies.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Calendar {
    /// The dates in a row, up to today or yesterday, whose puzzle has a word found.
    pub(crate) streak: usize,
    /// The dates whose puzzle has been opened, oldest first.
    pub(crate) days: Vec<Day>,
}

pub(crate) fn parse_date(text: &str) -> Result<Date> {
    dates::parse_date(text).ok_or_else(|| Error::Invalid(message!(bad_date)))
}

#[cfg(feature = "cli")]
pub(crate) fn date_in(now: UnixMs, zone: TimeZone) -> Date {
    Timestamp::from_millisecond(now).unwrap_or_default().to_zoned_datetime(zone).date()
}

/// The moment at which the next date begins in a zone.
#[cfg(feature = "cli")]
pub(super) fn end_of(date: Date, zone: &TimeZone) -> UnixMs {
    let next = date.tomorrow().and_then(|next| zone.to_timestamp(next.into()));
    next.unwrap_or(Timestamp::MAX).as_millisecond()
}

/// The milliseconds until a player in this zone has a new daily.
#[cfg(feature = "cli")]
pub(crate) fn until_next(now: UnixMs, zone: &TimeZone) -> i64 {
    end_of(date_in(now, zone.clone()), zone) - now
}

/// Dates begin first at UTC+14.
pub(crate) fn check_has_begun(date: Date, now: UnixMs) -> Result<()> {
    let now = Timestamp::from_millisecond(now).unwrap_or_default();
    if date <= Offset::constant(14).to_datetime(now).date() {
        return Ok(());
    }
    Err(Error::Invalid(message!(daily_not_begun, date = date.to_string())))
}

pub(crate) fn first_date(language: &Language) -> Date {
    dates::parse_date(language.first_daily).expect("a recipe's first_daily is a date")
}

pub(super) fn game_id(language: &Language, date: Date) -> String {
    let mark = language.mark().map(|mark| format!("{mark}-")).unwrap_or_default();
    format!("{DAILY_PREFIX}{mark}{date}")
}

/// The date's number is its seed, so even the tiles' order is the same everywhere.
pub(crate) fn options(language: &Language, date: Date) -> Result<Options> {
    let number = usize::try_from(dates::days_between(first_date(language), date))
        .map_err(|_| Error::Invalid(message!(daily_too_early, first = language.first_daily)))?;
    let word = (language.dailies().nth(number))
        .ok_or_else(|| Error::Invalid(message!(daily_too_late, date = date.to_string())))?;
    Ok(Options { deal: vec![word.into()], seed: Some(number as u64), ..Options::new(games::DAILY) })
}

impl Player<'_> {
    pub(crate) fn calendar(&mut self, today: Date) -> Result<Calendar> {
        let owner = self.current_owner()?;
        let days = self.store.days(&owner)?;
        let played = gather(days.iter().filter(|day| day.found > 0).map(|day| day.date));
        Ok(Calendar { streak: streak(&played, today), days })
    }
}

/// It counts puzzles and not the moments when they were played, so no change of clock can lose it,
/// and a day that was missed can be made up.
fn streak(played: &BTreeSet<Date>, today: Date) -> usize {
    let run = |from: Option<Date>, step: fn(Date) -> Option<Date>| {
        std::iter::successors(from, |&date| step(date))
            .take_while(|date| played.contains(date))
            .count()
    };
    let (earlier, later) = (|date: Date| date.yesterday().ok(), |date: Date| date.tomorrow().ok());
    match run(earlier(today), earlier) + run(Some(today), later) {
        // A clock that was set back sees the streak ahead of it.
        0 => run(played.range(today..).next().copied(), later),
        streak => streak,
    }
}

/// A line that tells how it went, and no letter of the puzzle.
pub(super) fn share_line(date: Date, view: &View) -> Message {
    let (found, possible) = view.progress();
    let quarters = (found * 4 / possible) as usize;
    let (date, squares) = (date.to_string(), "■".repeat(quarters) + &"□".repeat(4 - quarters));
    match &view.rank {
        Some(rank) => message!(daily_share_ranked, date, found, possible, rank, squares),
        None => message!(daily_share, date, found, possible, squares),
    }
}

/// The page that opens this date's puzzle for whoever is sent the line.
pub(super) fn share_path(language: &Language, date: Date) -> String {
    let named = language.mark().map(|mark| format!("&language={mark}")).unwrap_or_default();
    format!("/daily?date={date}{named}")
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::game::Words;
    use crate::lexicon::raw::sorted_letters;

    #[test]
    fn the_night_that_daylight_saving_starts_is_exactly_one_puzzle_long() {
        let new_york = TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        let seed = |time: &str| {
            let now = time.parse::<Timestamp>().unwrap().as_millisecond();
            options(Language::english(), date_in(now, new_york.clone())).unwrap().seed.unwrap()
        };
        let times = [
            "2026-03-07T23:59-05:00",
            "2026-03-08T00:00-05:00",
            "2026-03-08T23:59-04:00",
            "2026-03-09T00:00-04:00",
        ];
        assert_eq!(times.map(seed), [65, 66, 66, 67]);
    }

    #[test]
    fn the_next_daily_comes_at_midnight_even_on_a_day_of_23_hours() {
        let new_york = TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        let minutes = |time: &str| {
            until_next(time.parse::<Timestamp>().unwrap().as_millisecond(), &new_york) / 60_000
        };
        assert_eq!(["2026-03-07T23:59-05:00", "2026-03-08T00:00-05:00"].map(minutes), [1, 23 * 60]);
    }

    #[test]
    fn a_date_is_dealt_once_it_has_begun_at_utc_plus_14() {
        let has_begun = |time: &str| {
            check_has_begun(date(2026, 6, 2), time.parse::<Timestamp>().unwrap().as_millisecond())
                .is_ok()
        };
        assert_eq!(["2026-06-01T09:59:59Z", "2026-06-01T10:00Z"].map(has_begun), [false, true]);
    }

    #[test]
    fn a_streak_survives_a_clock_that_is_set_back() {
        let played = [1, 2, 5, 6, 7].map(|day| date(2026, 3, day)).into();
        assert_eq!(
            [7, 8, 9, 6, 4, 3].map(|day| streak(&played, date(2026, 3, day))),
            [3, 3, 0, 3, 3, 2]
        );
    }

    #[test]
    fn five_years_are_scheduled_with_fair_racks_and_none_twice() {
        let racks: BTreeSet<_> = Language::english().dailies().map(sorted_letters).collect();
        assert!(
            racks.len() == Language::english().dailies().count()
                && options(Language::english(), date(2030, 12, 31)).is_ok()
        );
        for word in Language::english().dailies() {
            let options = Options { deal: vec![word.into()], ..Options::new(games::DAILY) };
            let game = Game::start(options, Words::builtin(), 0).unwrap();
            assert!((5..=30).contains(&game.view().progress().1), "{word}");
        }
    }

    #[test]
    fn released_dates_keep_their_words() {
        let released: String = Language::english().dailies().take(1852).collect();
        assert_eq!(crate::player::ids::fingerprint(released), "280faeb320adb7066aafaeaafef39d5d");
    }
}
