//! People by words: the table that a race's report and a homework's both are, and its CSV.

use crate::game::{Attempt, Mark};
use crate::player::names;
use crate::text::say;

pub(crate) struct Table<'a, const FIGURES: usize> {
    /// The heads of the columns between the name and the words.
    pub(crate) figures: [String; FIGURES],
    /// What this report calls [`Mark::Found`].
    pub(crate) found: String,
    pub(crate) words: &'a [String],
    pub(crate) rows: Vec<Row<'a, FIGURES>>,
}

pub(crate) struct Row<'a, const FIGURES: usize> {
    pub(crate) name: &'a str,
    /// Numbers, or the program's own words.
    pub(crate) figures: [String; FIGURES],
    /// One for each word.
    pub(crate) attempts: &'a [Attempt],
    pub(crate) non_words: &'a [String],
}

impl<const FIGURES: usize> Table<'_, FIGURES> {
    /// The columns are the name, the figures and each word's mark. What was typed comes after all
    /// of those, where anyone typed something, so that a mark can be counted by its exact text.
    pub(crate) fn to_csv(&self) -> Vec<u8> {
        let column = |head: String, cell: &dyn Fn(&Row<FIGURES>) -> String| {
            Vec::from_iter([head].into_iter().chain(self.rows.iter().map(cell)))
        };
        let mut columns = vec![column(say!(spreadsheet_name), &|row| as_text(row.name))];
        for (i, head) in self.figures.iter().enumerate() {
            columns.push(column(head.clone(), &|row| row.figures[i].clone()));
        }
        for (i, word) in self.words.iter().enumerate() {
            columns.push(column(as_text(word), &|row| self.label(row.attempts[i].mark)));
        }
        let typed = self.words.iter().enumerate().map(|(i, word)| {
            column(say!(spreadsheet_typed, word), &|row| as_text(&row.attempts[i].typed.join(", ")))
        });
        let non_words =
            column(say!(spreadsheet_non_words), &|row| as_text(&row.non_words.join(", ")));
        let is_used = |cells: &Vec<String>| cells[1..].iter().any(|it| !it.is_empty());
        columns.extend(typed.chain([non_words]).filter(is_used));

        // The BOM tells Excel that this is UTF-8.
        let mut format = csv::WriterBuilder::new();
        let mut file =
            format.quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::from("\u{feff}"));
        for line in 0..=self.rows.len() {
            let cells = columns.iter().map(|it| &it[line]);
            file.write_record(cells).expect("the rows are of one length");
        }
        file.into_inner().expect("memory takes any bytes")
    }

    fn label(&self, mark: Mark) -> String {
        match mark {
            Mark::Found => self.found.clone(),
            Mark::Helped => say!(spreadsheet_helped),
            Mark::Missed => say!(spreadsheet_missed),
            Mark::Taken => say!(spreadsheet_taken),
            Mark::Stuck => say!(spreadsheet_stuck),
            Mark::GivenUp => say!(spreadsheet_given_up),
            Mark::NotReached => say!(spreadsheet_not_reached),
        }
    }
}

/// A spreadsheet takes `=1+1` for a formula, `May 5` for a date and `True` for a value, even in quotes.
fn as_text(text: &str) -> String {
    let text = text.replace(names::is_control, "\u{fffd}");
    let is_plain = text.starts_with(char::is_alphabetic)
        && !text.contains(char::is_numeric)
        && !matches!(text.to_lowercase().as_str(), "true" | "false");
    if is_plain || text.is_empty() { text } else { format!("'{text}") }
}
