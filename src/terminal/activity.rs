//! Statistics over time, in words and in bars.

use jiff::tz::TimeZone;

use crate::game::GameKind;
use crate::player::activity::ActiveDay;
use crate::player::{Player, Result};
use crate::text::{Message, message};

pub(super) const WEEK: usize = 7;
/// What is told in words.
pub(crate) const FOUR_WEEKS: u32 = 28;
/// A cell that is filled from below, by eighths.
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Up to today, and oldest first.
pub(crate) fn last_days(
    player: &mut Player,
    game: Option<GameKind>,
    days: u32,
) -> Result<Vec<ActiveDay>> {
    Ok(player.activity(game, days, &TimeZone::system())?.days)
}

/// "5 games, 40 words, 312 points".
pub(super) fn sums(days: &[ActiveDay]) -> Message {
    let sum = |of: fn(&ActiveDay) -> i64| days.iter().map(of).sum::<i64>();
    match sum(|day| day.games) {
        0 => message!(activity_nothing),
        count => super::text::with_commas([
            message!(amount_games, count),
            message!(amount_words, count = sum(|day| day.words)),
            message!(amount_points, count = sum(|day| day.score)),
        ]),
    }
}

/// A sentence for each week, from the latest back.
pub(crate) fn by_week(days: &[ActiveDay]) -> Vec<Message> {
    let week = |(ago, days): (usize, _)| message!(activity_week, ago, sums = sums(days));
    days.rchunks(WEEK).enumerate().map(week).collect()
}

/// Bars side by side, as rows from the top. A value above 0 always shows.
pub(crate) fn bars(values: &[i64], rows: usize) -> Vec<Vec<char>> {
    let most = values.iter().copied().max().unwrap_or(0).max(1) as u128;
    let height = |value: i64| (value.max(0) as u128 * rows as u128 * 8).div_ceil(most) as usize;
    let cell = |row: usize, value| EIGHTHS[height(value).saturating_sub(row * 8).min(8)];
    (0..rows).rev().map(|row| values.iter().map(|&value| cell(row, value)).collect()).collect()
}

#[test]
fn bars_are_scaled_to_the_highest_and_show_the_least() {
    let rows: Vec<String> =
        bars(&[0, 1, 50, 75, 100, -5], 2).iter().map(String::from_iter).collect();
    assert_eq!(rows, ["   ▄█ ", " ▁███ "]);
}
