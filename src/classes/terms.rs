//! What an assignment is: its words, its options and when it is due.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::School;
use crate::game::Words;
use crate::lexicon::{Alphabet, Entries, ListEntry};
use crate::player::{ChosenLists, Error, OwnList, Result, UnixMs};
use crate::store::StoredAssignment;
use crate::text::{message, quoted};

const MOST_WORDS: usize = 200;
/// Any other year is a slip of the keyboard.
const YEARS: std::ops::RangeInclusive<i16> = 2000..=2999;

/// This is stored: give a new field a default.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = AssignmentTerms)]
pub(super) struct Terms {
    /// It may be empty.
    pub(super) title: String,
    #[serde(flatten)]
    pub(super) deadline: Deadline,
    /// Whether only the list's word is right, with its accents.
    pub(super) strict: bool,
    /// Whether a pupil may have a word spoken.
    pub(super) speech: bool,
    pub(super) language: String,
    /// The number of words.
    pub(super) words: usize,
    /// The words that come with neither a clue nor a picture. A pupil can ask for letters instead.
    #[serde(default)]
    #[schema(required)]
    pub(super) without_clue: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(super) struct Deadline {
    #[schema(value_type = String, format = Date)]
    pub(super) due: Date,
    #[schema(example = "Europe/London")]
    pub(super) zone: String,
    /// When that day ends in that zone, in milliseconds since 1970.
    #[schema(value_type = i64)]
    pub(super) due_at: UnixMs,
}

/// An assignment, as its teacher sees it.
#[derive(Serialize, ToSchema)]
pub(crate) struct Assignment {
    pub(super) id: String,
    #[serde(flatten)]
    pub(super) terms: Terms,
    pub(super) overdue: bool,
    /// The number of pupils who have begun it, those who are done among them.
    pub(super) started: usize,
    done: usize,
}

/// An assignment's own copy of a list. This is stored too.
#[derive(Serialize, Deserialize)]
pub(super) struct WordList {
    pub(super) language: String,
    /// Each word as it is written, and its clue, which may be empty.
    pub(super) rows: Vec<(String, String)>,
}

/// The words that a teacher has chosen for an assignment.
pub(crate) struct ChosenWords {
    pub(super) list: WordList,
    pub(super) without_clue: Vec<String>,
}

impl Deadline {
    pub(super) fn new(due: Date, zone: &str) -> Result<Self> {
        let unknown = || Error::Invalid(message!(no_such_zone, zone = quoted(zone)));
        let rules = TimeZone::get(zone).map_err(|_| unknown())?;
        let zone = rules.iana_name().ok_or_else(unknown)?.to_owned();
        let end = due.tomorrow().and_then(|next| next.to_zoned_datetime(rules));
        let end = end.ok().filter(|_| YEARS.contains(&due.year()));
        let due_at = end.ok_or_else(|| bad_date(&due.to_string()))?.timestamp().as_millisecond();
        Ok(Self { due, zone, due_at })
    }

    pub(super) fn has_passed(&self, at: UnixMs) -> bool {
        at >= self.due_at
    }
}

/// Only a bare date: the time and zone of anything longer would be dropped in silence.
pub(super) fn parse_date(text: &str) -> Result<Date> {
    text.parse().ok().filter(|date: &Date| date.to_string() == text).ok_or_else(|| bad_date(text))
}

fn bad_date(text: &str) -> Error {
    Error::Invalid(message!(bad_due_date, due = quoted(text)))
}

impl ChosenWords {
    /// The entries that games deal. It may have to index their language.
    pub(crate) fn of(entries: &Entries) -> Result<Self> {
        let alphabet = entries.lexicon().alphabet();
        let dealt = entries.iter().filter(|it| !it.is_blocked(alphabet));
        let dealt = dealt.filter(|it| !alphabet.letters_of(it.spelling).is_empty());
        let pairs = Vec::from_iter(dealt.map(|it| (it.spelling, it.clue.unwrap_or_default())));
        let list = WordList::of_pairs(&pairs, alphabet)?;
        let words = list.to_deal();
        let bare = list
            .rows
            .iter()
            .filter(|(word, clue)| !words.has_homework_clue(ListEntry::new(word, clue)));
        Ok(Self { without_clue: bare.map(|(word, _)| word.clone()).collect(), list })
    }
}

impl WordList {
    pub(super) fn of_pairs(pairs: &[(&str, &str)], alphabet: &'static Alphabet) -> Result<Self> {
        match pairs.len() {
            0 => return Err(Error::Invalid(message!(assignment_is_empty))),
            1..=MOST_WORDS => {}
            count => return Err(Error::Invalid(message!(assignment_too_long, count))),
        }
        // As a game will read them, so that its words are the report's.
        let entries = Entries::of(pairs, alphabet);
        let rows =
            entries.iter().map(|it| (it.spelling.into(), it.clue.unwrap_or_default().into()));
        let mut rows: Vec<(String, String)> = rows.collect();
        // Plain words are stored in no order that a person could follow.
        if entries.is_plain() {
            rows.sort_by_cached_key(|(word, _)| alphabet.letters_of(word));
        }
        Ok(Self { language: alphabet.code().into(), rows })
    }

    pub(super) fn alphabet(&self) -> &'static Alphabet {
        Alphabet::of_stored_code(&self.language)
    }

    pub(super) fn to_deal(&self) -> Words {
        let pairs = Vec::from_iter(self.rows.iter().map(|(word, clue)| (&**word, &**clue)));
        ChosenLists::dealing_from(OwnList::copied(Entries::of(&pairs, self.alphabet()))).words()
    }
}

impl Assignment {
    fn of(
        StoredAssignment { id, started, done, terms }: StoredAssignment<Terms>,
        now: UnixMs,
    ) -> Self {
        Self { id, overdue: terms.deadline.has_passed(now), terms, started, done }
    }
}

impl School<'_> {
    /// The earliest due date comes first.
    pub(super) fn assignments(&mut self, class: &str) -> Result<Vec<Assignment>> {
        let stored = self.store.assignments(class)?.into_iter();
        let mut all = Vec::from_iter(stored.map(|it| Assignment::of(it, self.now)));
        all.sort_by_key(|it| it.terms.deadline.due);
        Ok(all)
    }

    pub(super) fn assignment(&mut self, class: &str, id: &str) -> Result<Assignment> {
        let stored = self.store.assignment(class, id)?.ok_or_else(no_such_assignment)?;
        Ok(Assignment::of(stored, self.now))
    }

    pub(super) fn word_list(&mut self, assignment: &Assignment) -> Result<WordList> {
        self.store.assignment_words(&assignment.id)?.ok_or_else(no_such_assignment)
    }
}

fn no_such_assignment() -> Error {
    Error::NotFound(message!(no_such_assignment))
}

#[test]
fn a_day_ends_at_its_zones_midnight_whatever_the_clocks_do() {
    for (due, zone, end) in [
        ("2027-01-08", "Pacific/Auckland", "2027-01-08T11:00:00Z"),
        ("2027-01-08", "america/los_angeles", "2027-01-09T08:00:00Z"),
        ("2026-03-29", "Europe/London", "2026-03-29T23:00:00Z"),
        // The clocks skipped this midnight.
        ("2018-11-03", "America/Sao_Paulo", "2018-11-04T03:00:00Z"),
    ] {
        let deadline = Deadline::new(parse_date(due).unwrap(), zone).unwrap();
        let end = end.parse::<jiff::Timestamp>().unwrap().as_millisecond();
        assert_eq!([end - 1, end].map(|at| deadline.has_passed(at)), [false, true], "{zone}");
    }
}
