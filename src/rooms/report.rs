//! How each player of a race fared with each word, for the host.

use serde::Serialize;

use super::Room;
use super::messages::Standing;
use super::race::Racer;
use crate::game::{Attempt, GameKind, Mark};
use crate::player::{Error, Result};
use crate::report::{Row, Table};
use crate::text::{message, say};

/// Of a longer list, only the words that somebody reached are reported.
const LONGEST_WHOLE_LIST: usize = 100;

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Report {
    pub(crate) race: u32,
    game: GameKind,
    language: String,
    /// The required words of a rack. Or Sprint's words in the order dealt, and then the rest of the
    /// host's list if that has at most 100.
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
    /// One for each word that the player answered or gave up. `attempts` tells more.
    marks: Vec<BriefMark>,
    /// One for each word.
    attempts: Vec<Attempt>,
    /// In a rack, the guesses that are not words.
    non_words: Vec<String>,
}

/// All that release 2 told apart, which its clients rely on.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = Mark))]
enum BriefMark {
    Found,
    Missed,
    Taken,
}

impl BriefMark {
    fn of(attempt: &Attempt) -> Option<Self> {
        match attempt.mark {
            Mark::Found | Mark::Helped => Some(Self::Found),
            Mark::Missed | Mark::GivenUp => Some(Self::Missed),
            Mark::Taken => Some(Self::Taken),
            Mark::Stuck | Mark::NotReached => None,
        }
    }
}

impl Racer {
    fn attempts(&self) -> (Vec<String>, Vec<Attempt>) {
        let mut attempts = self.game.attempts(self.joined_at);
        if let Some((_, last)) = attempts.last_mut()
            && last.mark == Mark::Stuck
            && self.has_left
        {
            last.mark = Mark::GivenUp;
        }
        attempts.into_iter().unzip()
    }
}

impl Room {
    /// Of the latest race.
    pub(super) fn report(&self) -> Result<Report> {
        let race = self.race.as_ref().filter(|race| !race.is_on());
        let race = race.ok_or_else(|| Error::Conflict(message!(report_not_ready)))?;
        let mut words = Vec::new();
        let sheet = |Standing { seat, name, rank, score, .. }| {
            let racer = &race.racers[&seat];
            let (asked, attempts) = racer.attempts();
            // Everyone is dealt the same words, in the same order.
            if asked.len() > words.len() {
                words = asked;
            }
            let marks = attempts.iter().map_while(BriefMark::of).collect();
            Sheet { name, rank, score, marks, attempts, non_words: racer.game.non_words() }
        };
        let mut players: Vec<Sheet> = race.standings().into_iter().map(sheet).collect();

        let listed = race.field().next().map(|(_, racer)| racer.game.listed_words());
        let mut undealt = listed.filter(|it| it.len() <= LONGEST_WHOLE_LIST).unwrap_or_default();
        undealt.retain(|word| !words.contains(word));
        undealt.sort();
        words.extend(undealt);
        players.iter_mut().for_each(|it| it.attempts.resize(words.len(), Attempt::default()));

        let (game, language) = (race.opening.options().game, race.opening.header.language.clone());
        Ok(Report { race: race.number, game, language, words, players })
    }
}

impl Report {
    pub(crate) fn to_csv(&self) -> Vec<u8> {
        let rows = self.players.iter().map(|sheet| Row {
            name: &sheet.name,
            figures: [sheet.rank.to_string(), sheet.score.to_string()],
            attempts: &sheet.attempts,
            non_words: &sheet.non_words,
        });
        let figures = [say!(spreadsheet_rank), say!(spreadsheet_score)];
        Table { figures, found: say!(spreadsheet_found), words: &self.words, rows: rows.collect() }
            .to_csv()
    }
}
