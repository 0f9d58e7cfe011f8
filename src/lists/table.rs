//! ChosenLists that are tables with a `word` column.

use csv::{Reader, ReaderBuilder, StringRecord, Trim};

use super::shape::{Visitor, end_of, lines, undecorated};

/// How many lines of titles may stand above the header.
const TITLE_LINES: usize = 10;
const COUNT_COLUMNS: &str = "count counts frequency frequencies freq occurrences total n";
const OTHER_COLUMNS: &str = "id no number # rank definition meaning translation hint clue note notes \
                             example sentence category topic level week grade pos type";

pub(super) struct Table<'a> {
    rows: &'a str,
    delimiter: u8,
    word_column: usize,
    count_column: Option<usize>,
}

fn is_among(names: &str, cell: &str) -> bool {
    cell.split([' ', '_']).any(|part| names.split(' ').any(|name| name.eq_ignore_ascii_case(part)))
}

fn reader(text: &str, delimiter: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    builder.from_reader(text.as_bytes())
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let record = reader(line, delimiter).into_records().next().and_then(Result::ok);
    record.iter().flatten().map(|cell| cell.trim_matches('"').to_owned()).collect()
}

/// A count as any country's spreadsheet writes it: 1234, 1,234, 1.234,5 or 1.2e3.
pub(super) fn number(text: &str) -> Option<f64> {
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let text: String = text.chars().filter(|&c| !c.is_whitespace() && !"'’%".contains(c)).collect();
    let (whole, fraction) = match text.rsplit_once([',', '.']) {
        Some((whole, last)) if last.len() != 3 || whole == "0" || last.contains(['e', 'E']) => {
            (whole, last)
        }
        _ => return text.replace([',', '.'], "").parse().ok(),
    };
    format!("{}.{fraction}", whole.replace([',', '.'], "")).parse().ok()
}

impl<'a> Table<'a> {
    pub(super) fn find(text: &'a str) -> Option<Self> {
        let candidates = lines(text).take(TITLE_LINES + 1).filter(|line| line.len() < 2000);
        let mut candidates = candidates.filter(|line| line.to_ascii_lowercase().contains("word"));
        candidates.find_map(|line| {
            b"\t,;| ".iter().find_map(|&delimiter| Self::under(line, text, delimiter))
        })
    }

    /// The table that `line` heads. "word" may also be just a word, so there must be more to go on.
    fn under(line: &str, text: &'a str, delimiter: u8) -> Option<Self> {
        let header = cells(line, delimiter);
        let is_word = |cell: &String| ["word", "words"].contains(&cell.to_lowercase().as_str());
        let word_column = header.iter().position(is_word)?;
        let (above, rows) = text.split_at(end_of(line, text));
        let sample: Vec<_> = lines(rows).take(5).map(|row| cells(row, delimiter)).collect();
        let others =
            || header.iter().enumerate().filter(|&(i, cell)| i != word_column && !cell.is_empty());
        let is_named = |(_, cell): (_, &String)| {
            is_among(COUNT_COLUMNS, cell) || is_among(OTHER_COLUMNS, cell)
        };
        let is_numeric = |(i, _): (usize, _)| {
            sample.iter().any(|row| row.get(i).is_some_and(|it| number(it).is_some()))
        };
        let is_header = if others().next().is_none() {
            let is_narrow =
                sample.iter().all(|row| row.iter().filter(|cell| !cell.is_empty()).count() <= 1);
            is_narrow
                && are_titles(&above[..above.len() - line.len()])
                && (delimiter == b',' || header.len() > 1)
        } else if delimiter == b' ' {
            others().all(is_named) && others().any(is_numeric)
        } else {
            let is_even = word_column == 0 && sample.iter().all(|row| row.len() == header.len());
            is_even || others().any(is_named) || others().any(is_numeric)
        };
        let count_column = others().find(|(_, cell)| is_among(COUNT_COLUMNS, cell)).map(|(i, _)| i);
        (is_header && (!sample.is_empty() || count_column.is_some())).then_some(Self {
            rows,
            delimiter,
            word_column,
            count_column,
        })
    }

    pub(super) fn visit(&self, visitor: &mut Visitor) {
        let mut sum = 0.0;
        self.visit_rows(&mut |word, count| {
            let is_sum_row = word.eq_ignore_ascii_case("total") && count == Some(sum);
            sum += count.unwrap_or(0.0);
            if !is_sum_row {
                visitor(word, count);
            }
        });
    }

    fn visit_rows(&self, visitor: &mut Visitor) {
        if self.delimiter == b' ' {
            for line in lines(self.rows) {
                self.visit_row(|column| line.split_whitespace().nth(column), visitor);
            }
            return;
        }
        let (mut reader, mut row) = (reader(self.rows, self.delimiter), StringRecord::new());
        while let Ok(true) = reader.read_record(&mut row) {
            if !row.as_slice().starts_with('#') {
                self.visit_row(|column| row.get(column), visitor);
            }
        }
    }

    fn visit_row<'r>(&self, cell: impl Fn(usize) -> Option<&'r str>, visitor: &mut Visitor) {
        let word = cell(self.word_column).map(undecorated).unwrap_or_default();
        if !word.is_empty() {
            visitor(word, self.count_column.and_then(cell).and_then(number));
        }
    }
}

/// Whether the lines above a lone "word" are titles rather than the words that come before it.
fn are_titles(above: &str) -> bool {
    let ends_with_gap = above.replace("\r\n", "\n").replace('\r', "\n").ends_with("\n\n");
    lines(above).all(|line| {
        let line = line.trim_matches([',', ';', '\t', '"', ' ']);
        let is_phrase = line.contains(' ') && !line.contains(['#', ',', ';']);
        is_phrase || line.is_empty() || (ends_with_gap && line.starts_with(char::is_uppercase))
    })
}
