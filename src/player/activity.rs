//! A player's statistics, day by day.

use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::dates::{EPOCH, days_between};
use super::{Error, Player, Result, UnixMs};
use crate::game::GameKind;
use crate::text::message;
#[cfg(feature = "cli")]
use {super::daily, jiff::tz::TimeZone};

const MOST_DAYS: u32 = 366;
/// In every zone the day changes on a quarter of an hour, so sums of those suit any player.
pub(crate) const QUARTER_MS: UnixMs = 15 * 60_000;

/// The sums of the games that ended in one quarter of an hour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Quarter {
    /// Counted from 1970.
    pub(crate) number: i64,
    pub(crate) games: i64,
    pub(crate) words: i64,
    pub(crate) score: i64,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Activity {
    /// Oldest first, with the days on which nothing was played.
    pub(crate) days: Vec<ActiveDay>,
}

/// The sums of the games that ended on one date.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ActiveDay {
    #[cfg_attr(feature = "server", schema(value_type = String, format = Date))]
    pub(crate) date: Date,
    pub(crate) games: i64,
    /// The words found, without bonus words, as in the totals.
    pub(crate) words: i64,
    pub(crate) score: i64,
}

impl Player<'_> {
    /// The last `days` days in a zone, for one game or for all.
    #[cfg(feature = "cli")]
    pub(crate) fn activity(
        &mut self,
        game: Option<GameKind>,
        days: u32,
        zone: &TimeZone,
    ) -> Result<Activity> {
        let today = daily::date_in(self.now, zone.clone());
        self.activity_until(game, today, days, &|date| daily::end_of(date, zone))
    }

    /// The same where there is no table of zones. `offsets` are those of the midnights from the
    /// end of `last` backwards, and the final one holds for all before it.
    pub(crate) fn activity_at_offsets(
        &mut self,
        game: Option<GameKind>,
        last: Date,
        days: u32,
        offsets: &[Offset],
    ) -> Result<Activity> {
        self.activity_until(game, last, days, &|date| {
            let offset = offsets.get(days_between(date, last) as usize).or(offsets.last());
            let days = days_between(EPOCH, date) + 1;
            (days * 86_400 - offset.map_or(0, |it| i64::from(it.seconds()))) * 1000
        })
    }

    fn activity_until(
        &mut self,
        game: Option<GameKind>,
        last: Date,
        count: u32,
        end_of: &dyn Fn(Date) -> UnixMs,
    ) -> Result<Activity> {
        if !(1..=MOST_DAYS).contains(&count) {
            return Err(Error::Invalid(message!(bad_day_count, most = MOST_DAYS)));
        }
        // The day before the first gives the first its start.
        let dates = std::iter::successors(Some(last), |date| date.yesterday().ok());
        let mut dates: Vec<Date> = dates.take(count as usize + 1).collect();
        dates.reverse();
        let ends: Vec<i64> = dates.iter().map(|&it| end_of(it).div_euclid(QUARTER_MS)).collect();
        let empty = |&date| ActiveDay { date, games: 0, words: 0, score: 0 };
        let mut days: Vec<ActiveDay> = dates[1..].iter().map(empty).collect();
        let owner = self.current_owner()?;
        for &kind in GameKind::ALL.iter().filter(|&&it| game.is_none_or(|game| game == it)) {
            for quarter in self.store.quarters(&owner, kind, ends[0]..ends[days.len()])? {
                let place = ends[1..].partition_point(|&end| end <= quarter.number);
                let Some(day) = days.get_mut(place) else { continue };
                day.games += quarter.games;
                day.words += quarter.words;
                day.score += quarter.score;
            }
        }
        Ok(Activity { days })
    }
}
