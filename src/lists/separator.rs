//! Finds what parts the cells of a text's lines, if it is a table.

use super::columns::{self, Choice};
use super::formats::delimited::{self, SPACES};
use super::marks::{content, items};
use super::table::{SAMPLE, Table};
use super::{ListError, ReadOptions, Shape, header};

/// The first four may head a table with any number of columns.
const SEPARATORS: [&str; 11] = ["\t", ";", ",", "|", " - ", "–", "—", "=", ":", "  ", " "];

/// The text as a table, and its columns.
pub(super) fn table_in(
    text: &str,
    options: &ReadOptions,
) -> Result<Option<(Table, Choice)>, ListError> {
    let lines = Vec::from_iter(content(text).take(SAMPLE));
    let end =
        lines.last().map_or(0, |last| last.as_ptr().addr() + last.len() - text.as_ptr().addr());
    let sample = |separator| {
        delimited::table(&text[..text.floor_char_boundary(end.min(1 << 18))], separator)
    };

    let firsts = Vec::from_iter(lines.iter().filter_map(|line| first_separator(line)));
    let votes = |separator: &&str| firsts.iter().filter(|&it| it == separator).count();
    let commonest = SEPARATORS.into_iter().rev().max_by_key(votes).filter(|it| votes(it) > 0);
    let unasked = if options.shape == Some(Shape::Pairs) { " " } else { "\t" };
    let is_numbered = options.columns().any(|it| it.parse().is_ok_and(|number: usize| number > 1));
    let usual = commonest.unwrap_or(if is_numbered { SPACES } else { unasked });

    let is_headed = |&separator: &&'static str| {
        let table = sample(separator);
        let rows = table.sample();
        header::find(&rows, options).is_some_and(|it| rows[it.row].filled() > 1)
    };
    // Only "word count" may head a table that has nothing but spaces.
    let has_counts = || {
        let choice = columns::choose(&sample(SPACES), options).ok()??;
        choice.count.and(choice.header).filter(|it| it.is_sure).map(|_| SPACES)
    };
    let headed = [usual].iter().chain(&SEPARATORS[..4]).copied().find(is_headed);
    let separator = headed.or_else(has_counts).unwrap_or(usual);
    // One line with commas or a colon is a list of words, whatever follows them.
    if lines.len() == 1 && headed.is_none() && ",;|:".contains(separator) && options.are_default() {
        return Ok(None);
    }
    let choice = columns::choose(&sample(separator), options)?;
    Ok(choice.map(|choice| (delimited::table(text, separator), choice)))
}

fn first_separator(line: &str) -> Option<&'static str> {
    let line = items(line).next().unwrap_or(line).trim();
    if line.contains('\t') {
        return Some("\t");
    }
    let line = line.strip_prefix('"').and_then(|it| it.split_once('"')).map_or(line, |it| it.1);
    let found = SEPARATORS[..10].iter().filter_map(|&it| Some((line.find(it)?, it))).min();
    // A tournament list has only a space after each headword: "AA rough lava [n -S]".
    let (head, rest) = line.split_once(' ').unwrap_or_default();
    let is_headword = head.len() > 1 && head.starts_with(char::is_uppercase);
    let is_defined = (is_headword && !head.contains(char::is_lowercase) || rest.ends_with(']'))
        && rest.contains(char::is_lowercase)
        && found.is_none_or(|(at, it)| {
            at > head.len() + 1 && (",;".contains(it) || line[..at].contains(char::is_lowercase))
        });
    if is_defined { Some(" ") } else { found.map(|(_, separator)| separator) }
}
