//! Text whose cells have a separator: CSV and its kin, and pairs such as `cat - a pet`.

use csv::{ReaderBuilder, StringRecord};

use crate::lists::marks::{content, is_comment, item};
use crate::lists::table::Table;

/// Stands for any run of spaces.
pub(in crate::lists) const SPACES: &str = "";

pub(in crate::lists) fn table(text: &str, separator: &str) -> Table {
    let mut table = Table::default();
    if let [delimiter @ (b'\t' | b',' | b';' | b'|')] = *separator.as_bytes() {
        table.loose_separator = Some(delimiter.into()).filter(|&it| it == ',' || it == ';');
        records(text, delimiter, &mut |cells| table.push(cells));
        return table;
    }
    for line in content(text).map(|line| item(line).unwrap_or(line).trim()) {
        match separator {
            SPACES => table.push(line.split_whitespace()),
            "  " => table.push(line.split(separator).filter(|cell| !cell.is_empty())),
            // A word processor turns some hyphens into dashes, and leaves others.
            " - " | "–" | "—" => {
                let found =
                    [" - ", "–", "—"].iter().filter_map(|it| Some((line.find(it)?, *it))).min();
                table.push(line.splitn(2, found.map_or(separator, |(_, dash)| dash)));
            }
            _ => table.push(line.splitn(2, separator)),
        }
    }
    table
}

/// Each record that is no comment, and an empty one for each gap.
pub(super) fn records(
    text: &str,
    delimiter: u8,
    visit: &mut dyn FnMut(&mut dyn Iterator<Item = &str>),
) {
    let mut builder = ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut record, mut start) = (StringRecord::new(), 0);
    while let Ok(true) = reader.read_record(&mut record) {
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches(['\r', '\n']);
        let before = &text[..end - raw.len()];
        if ["\n\n", "\r\r", "\n\r\n"].iter().any(|gap| before.ends_with(gap)) {
            visit(&mut std::iter::empty());
        }
        start = end;
        if !is_well_quoted(raw, &record) {
            // Quizlet quotes nothing, so a quote that opens a cell must not swallow the next rows.
            content(raw)
                .for_each(|line| visit(&mut line.split(char::from(delimiter)).map(unquoted)));
        } else if !is_comment(raw) {
            visit(&mut record.iter());
        }
    }
}

/// Whether each quote that opened a cell closed it too.
fn is_well_quoted(raw: &str, record: &StringRecord) -> bool {
    let after = record.iter().try_fold(raw, |rest, cell| {
        let rest = match rest.strip_prefix('"') {
            Some(inside) => inside.strip_prefix(&cell.replace('"', "\"\""))?.strip_prefix('"')?,
            None => rest.strip_prefix(cell)?,
        };
        Some(rest.get(1..).unwrap_or_default())
    });
    after.is_some()
}

fn unquoted(cell: &str) -> &str {
    let inside = cell.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inside.filter(|it| !it.contains('"')).unwrap_or(cell)
}
