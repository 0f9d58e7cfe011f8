//! What a teacher is told: a class at one assignment, and one pupil at all of them.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::progress::{Attempts, Progress, Status, Summary};
use super::terms::{Assignment, WordList};
use super::{Pupil, Teacher};
use crate::game::{Attempt, Mark};
use crate::lexicon::Alphabet;
use crate::player::{Error, Result};
use crate::report::{Row, Table};
use crate::text::{message, say};

/// About a week's list.
const MOST_HARD_WORDS: usize = 10;

#[derive(Serialize, ToSchema)]
pub(crate) struct HomeworkReport {
    /// The class's name.
    class: String,
    assignment: Assignment,
    language: String,
    words: Vec<String>,
    /// One for each word. It is empty where the list has none.
    clues: Vec<String>,
    /// In the order in which they were added.
    pupils: Vec<Sheet>,
    /// Up to ten words that gave trouble, hardest first. A miss weighs as two answers with help.
    hardest: Vec<HardWord>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = HomeworkSheet)]
struct Sheet {
    id: String,
    name: String,
    #[serde(flatten)]
    progress: Progress,
    /// One for each word.
    attempts: Vec<Attempt>,
}

#[derive(Serialize, ToSchema)]
struct HardWord {
    word: String,
    clue: String,
    /// The number of pupils who missed it.
    missed: usize,
    /// Of those who were right after help or retries.
    helped: usize,
    /// Of all who have finished with it.
    asked: usize,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct PupilHistory {
    pupil: Pupil,
    /// The latest due date comes first.
    assignments: Vec<Week>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PupilWeek)]
struct Week {
    assignment: Assignment,
    #[serde(flatten)]
    progress: Progress,
    /// The words that were missed, or right only after help or retries.
    trouble: Vec<Trouble>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TroubleWord)]
struct Trouble {
    word: String,
    #[serde(flatten)]
    attempt: Attempt,
}

type Begun = HashMap<String, (Summary, Attempts)>;

impl Teacher<'_> {
    pub(crate) fn report(&mut self, assignment: &str) -> Result<HomeworkReport> {
        let assignment = self.school.assignment(&self.class.id, assignment)?;
        let WordList { language, rows } = self.school.word_list(&assignment)?;
        let (words, clues): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        let mut begun = Begun::from_iter(self.school.store.homework_at(&assignment.id)?);
        let sheet = |Pupil { id, name, .. }| {
            let (summary, attempts) = begun.remove(&id).unwrap_or_default();
            let mut dealt: HashMap<String, Attempt> = attempts.into_iter().collect();
            let attempts =
                words.iter().map(|word| dealt.remove(word).unwrap_or_default()).collect();
            Sheet { id, name, progress: summary.against(&assignment.terms.deadline), attempts }
        };
        let pupils = Vec::from_iter(self.pupils()?.into_iter().map(sheet));
        let (class, hardest) = (self.class.name.clone(), hardest(&words, &clues, &pupils));
        Ok(HomeworkReport { class, assignment, language, words, clues, pupils, hardest })
    }

    pub(crate) fn history(&mut self, pupil: &str) -> Result<PupilHistory> {
        let pupil = self.pupil(pupil)?;
        let mut begun = Begun::from_iter(self.school.store.homework_of(&pupil.id)?);
        let week = |assignment: Assignment| {
            let (summary, mut attempts) = begun.remove(&assignment.id).unwrap_or_default();
            attempts.retain(|(_, attempt)| matches!(attempt.mark, Mark::Helped | Mark::Missed));
            let trouble = attempts.into_iter().map(|(word, attempt)| Trouble { word, attempt });
            let progress = summary.against(&assignment.terms.deadline);
            Week { assignment, progress, trouble: trouble.collect() }
        };
        let assignments = self.school.assignments(&self.class.id)?.into_iter().rev().map(week);
        Ok(PupilHistory { pupil: pupil.into(), assignments: assignments.collect() })
    }
}

fn hardest(words: &[String], clues: &[String], pupils: &[Sheet]) -> Vec<HardWord> {
    let tally = |(place, (word, clue)): (usize, (&String, &String))| {
        let count = |mark| pupils.iter().filter(|it| it.attempts[place].mark == mark).count();
        HardWord {
            word: word.clone(),
            clue: clue.clone(),
            missed: count(Mark::Missed),
            helped: count(Mark::Helped),
            asked: pupils.len() - count(Mark::NotReached),
        }
    };
    let mut hard = Vec::from_iter(words.iter().zip(clues).enumerate().map(tally));
    hard.retain(|it| it.missed + it.helped > 0);
    hard.sort_by_key(|it| (Reverse(2 * it.missed + it.helped), it.asked));
    hard.truncate(MOST_HARD_WORDS);
    hard
}

impl HomeworkReport {
    pub(super) fn hardest_words(&self) -> Result<WordList> {
        if self.hardest.is_empty() {
            return Err(Error::Conflict(message!(no_hard_words)));
        }
        let pairs = Vec::from_iter(self.hardest.iter().map(|it| (&*it.word, &*it.clue)));
        WordList::of_pairs(&pairs, Alphabet::of_stored_code(&self.language))
    }

    pub(crate) fn file_name(&self) -> String {
        format!("wordtwirl-homework-{}.csv", self.assignment.terms.deadline.due)
    }

    pub(crate) fn to_csv(&self) -> Vec<u8> {
        let figures = [
            say!(spreadsheet_status),
            say!(spreadsheet_late),
            say!(spreadsheet_first_time),
            say!(spreadsheet_helped),
            say!(spreadsheet_missed),
        ];
        let rows = self.pupils.iter().map(Sheet::row).collect();
        Table { figures, found: say!(spreadsheet_first_time), words: &self.words, rows }.to_csv()
    }
}

impl Sheet {
    fn row(&self) -> Row<'_, 5> {
        let Summary { status, found, helped, missed, .. } = self.progress.summary;
        let status = match status {
            Status::NotStarted => say!(spreadsheet_not_started),
            Status::Started => say!(spreadsheet_started),
            Status::Done => say!(spreadsheet_done),
        };
        let late = if self.progress.late { say!(spreadsheet_late) } else { String::new() };
        let [found, helped, missed] = [found, helped, missed].map(|count| count.to_string());
        let figures = [status, late, found, helped, missed];
        Row { name: &self.name, figures, attempts: &self.attempts, non_words: &[] }
    }
}
