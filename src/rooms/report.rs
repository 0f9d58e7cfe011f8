//! Who missed which word, for the host.

use serde::Serialize;

use super::Room;
use super::messages::Standing;
use crate::game::{GameKind, Mark};
use crate::player::{Error, Result};
use crate::text::{message, say};

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Report {
    pub(crate) race: u32,
    game: GameKind,
    /// The required words of a rack, or Sprint's words in the order dealt.
    words: Vec<String>,
    /// Best first.
    players: Vec<Sheet>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct Sheet {
    name: String,
    rank: usize,
    score: i64,
    /// One for each word, as far as the player got.
    marks: Vec<Mark>,
}

impl Room {
    pub(crate) fn report(&self, player: &str) -> Result<Report> {
        self.check_is_host(player)?;
        let race = self
            .race
            .as_ref()
            .filter(|race| !race.is_on())
            .ok_or_else(|| Error::Conflict(message!(report_not_ready)))?;
        let (game, mut words) = (race.opening.options().game, Vec::new());
        let sheet = |Standing { seat, name, rank, score, .. }| {
            let (asked, marks): (Vec<_>, _) = race.racers[&seat].game.marks().into_iter().unzip();
            if asked.len() > words.len() {
                words = asked;
            }
            Sheet { name, rank, score, marks }
        };
        let players = race.standings().into_iter().map(sheet).collect();
        Ok(Report { race: race.number, game, words, players })
    }
}

impl Report {
    /// A row for each player and a column for each word. The BOM tells Excel that it is UTF-8.
    pub(crate) fn to_csv(&self) -> Vec<u8> {
        let mut format = csv::WriterBuilder::new();
        let mut table =
            format.quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::from("\u{feff}"));
        let heads = [say!(report_name), say!(report_rank), say!(report_score)]
            .into_iter()
            .chain(self.words.clone());
        let rows = self.players.iter().map(|Sheet { name, rank, score, marks }| {
            let marks = (0..self.words.len())
                .map(|i| marks.get(i).map_or_else(String::new, |&mark| label(mark)));
            let facts = [as_text(name), rank.to_string(), score.to_string()];
            facts.into_iter().chain(marks).collect()
        });
        let mut rows = std::iter::once(heads.collect::<Vec<_>>()).chain(rows);
        rows.try_for_each(|row| table.write_record(row)).expect("the rows are of one length");
        table.into_inner().expect("memory takes any bytes")
    }
}

fn label(mark: Mark) -> String {
    match mark {
        Mark::Found => say!(report_found),
        Mark::Missed => say!(report_missed),
        Mark::Taken => say!(report_taken),
    }
}

/// A spreadsheet takes `=1+1` for a formula, `May 5` for a date and `True` for a value, even in quotes.
fn as_text(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && !matches!(name.to_lowercase().as_str(), "true" | "false");
    if is_plain { name.into() } else { format!("'{name}") }
}
