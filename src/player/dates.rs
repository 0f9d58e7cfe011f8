//! Reads dates and moments. jiff's parser, with the wording of its errors, would add 30 kB to a
//! device's download.

use jiff::Timestamp;
use jiff::civil::{Date, Time, date};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::text::message;

pub(super) const EPOCH: Date = date(1970, 1, 1);

pub(super) fn days_between(first: Date, last: Date) -> i64 {
    last.duration_since(first).as_hours() / 24
}

/// `2026-01-31`.
pub(super) fn parse_date(text: &str) -> Option<Date> {
    let (rest, day) = text.rsplit_once('-')?;
    let (year, month) = rest.rsplit_once('-')?;
    let date = Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?;
    (date.to_string() == text).then_some(date)
}

/// As RFC 3339 has it: `2026-01-31T09:30:00.25Z`, or with an offset in place of the `Z`.
fn parse_moment(text: &str) -> Option<Timestamp> {
    let (date, rest) = text.split_once(['T', 't', ' '])?;
    let (clock, zone) = rest.split_at(rest.find(['Z', 'z', '+', '-'])?);
    let (clock, fraction) = clock.split_once('.').unwrap_or((clock, ""));
    let offset = match zone.split_at(1) {
        ("+", hours) => seconds_in(hours)?,
        ("-", hours) => -seconds_in(hours)?,
        (_, rest) => rest.is_empty().then_some(0)?,
    };
    let seconds = days_between(EPOCH, parse_date(date)?) * 86_400 + seconds_in(clock)? - offset;
    Timestamp::new(seconds, format!("{fraction:0<9.9}").parse().ok()?).ok()
}

/// `09:30` or `09:30:00`.
fn seconds_in(clock: &str) -> Option<i64> {
    let mut parts = clock.splitn(3, ':').map(|part| part.parse().ok());
    let (hour, minute, second) = (parts.next()??, parts.next()??, parts.next().unwrap_or(Some(0))?);
    Time::new(hour, minute, second, 0).ok()?;
    Some((i64::from(hour) * 60 + i64::from(minute)) * 60 + i64::from(second))
}

pub(super) fn read_date<'de, D: Deserializer<'de>>(from: D) -> Result<Date, D::Error> {
    parse_date(&String::deserialize(from)?).ok_or_else(|| D::Error::custom(message!(bad_date)))
}

pub(super) fn read_moment<'de, D: Deserializer<'de>>(from: D) -> Result<Timestamp, D::Error> {
    parse_moment(&String::deserialize(from)?).ok_or_else(|| D::Error::custom(message!(bad_moment)))
}

#[test]
fn a_moment_is_read_as_jiff_reads_it() {
    let written =
        (-3..60).map(|n| Timestamp::from_millisecond(n * 77_777_777_777).unwrap().to_string());
    let typed = [
        "2026-01-31 09:30:00.123456789+05:45",
        "2026-01-31t09:30-08:00",
        "2026-02-30T09:30:00Z",
        "2026-01-31T24:30:00Z",
        "2026-01-31T09:30:00",
        "2026-01-31T09:30:00Zulu",
        "2026-1-31T09:30:00Z",
    ];
    for text in written.chain(typed.map(String::from)) {
        assert_eq!(parse_moment(&text), text.parse().ok(), "{text}");
    }
}
