//! Finds the entries in a list's text. Whether an entry is a usable word is decided elsewhere.

use std::borrow::Cow;

use super::error::ListError;
use super::table::{self, Table};

/// How a list that we saved begins. Its language's code follows.
pub(super) const SAVED_HEADER: &str = "# Wordtwirl word list 1, language ";

/// Takes each entry, with its frequency if the list gives one.
pub(super) type Visitor<'a> = dyn FnMut(&str, Option<f64>) + 'a;

const BULLETS: &[char] = &[
    '•', '◦', '▪', '▫', '■', '□', '●', '○', '‣', '·', '∙', '☐', '✓', '➢', '\u{f0b7}', '*', '–',
    '—', '>',
];
const QUOTES: &[char] = &['"', '“', '”', '„', '«', '»', '`'];
const APOSTROPHES: &[char] = &['\'', '‘', '’'];

pub(super) fn visit(text: &str, visitor: &mut Visitor) -> Result<(), ListError> {
    let text = without_wrapping(text);
    if text.starts_with(SAVED_HEADER) {
        visit_lines(text, visitor);
    } else if is_json(text) {
        let entries: Vec<Cow<str>> = serde_json::from_str(text).map_err(ListError::Json)?;
        entries
            .iter()
            .map(|it| it.trim())
            .filter(|it| !it.is_empty())
            .for_each(|it| visitor(it, None));
    } else if let Some(table) = Table::find(text) {
        table.visit(visitor);
    } else if is_hunspell(text) {
        let entries = lines(text).skip(1).filter(|line| !line.starts_with(['\t', ' ', '/']));
        entries
            .filter_map(|line| line.split(['/', '\t', ' ']).next())
            .for_each(|stem| visitor(stem, None));
    } else {
        let mut rest = text;
        if let Some(title) = title(text) {
            // It is reported as skipped, in case it was meant as words.
            visitor(title.trim(), None);
            rest = &text[end_of(title, text)..];
        }
        visit_lines(rest, visitor);
    }
    Ok(())
}

/// A list copied from a chat or a program may come in a code fence, or under a `//` comment.
fn without_wrapping(text: &str) -> &str {
    let is_wrapped = ["```", "//"].iter().any(|mark| text.trim_start().starts_with(mark));
    let inside = text.trim_start().split_once(['\n', '\r']).filter(|_| is_wrapped);
    inside.map_or(text, |(_, rest)| rest.trim_end().trim_end_matches('`'))
}

/// The lines that are neither empty nor comments, whatever ends them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_content =
        |line: &&str| !matches!(line.trim_start().as_bytes().first(), None | Some(b'#'));
    text.split(['\n', '\r']).filter(is_content)
}

/// Where a slice of `text` ends in it.
pub(super) fn end_of(slice: &str, text: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr() + slice.len()
}

pub(super) fn visit_lines(text: &str, visitor: &mut Visitor) {
    for line in lines(text) {
        if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            visitor(line, None);
        } else {
            visit_line(line, visitor);
        }
    }
}

fn visit_line(line: &str, visitor: &mut Visitor) {
    let is_separator = |c: char| c.is_whitespace() || ",;|，、；\u{1a}\u{feff}".contains(c);
    let tokens = line.split(is_separator).take_while(|token| !token.starts_with('#'));
    let mut entries =
        tokens.map(undecorated).filter(|it| !it.is_empty() && table::number(it).is_none());
    let Some(first) = entries.next() else { return };
    let Some(second) = entries.next() else {
        let after = line[end_of(first, line)..].split('#').next().unwrap_or_default();
        return visitor(first, table::number(after.trim_matches(|c| is_separator(c) || c == '"')));
    };
    // Several words on a line may be written as a sentence.
    for entry in [first, second].into_iter().chain(entries) {
        visitor(entry.strip_suffix('.').unwrap_or(entry), None);
    }
}

/// An entry without its list number, bullet and quotes.
pub(super) fn undecorated(token: &str) -> &str {
    let after_digits =
        token.trim_start_matches(['(', '[']).trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered =
        token[..token.len() - after_digits.len()].ends_with(|c: char| c.is_ascii_digit());
    let token =
        after_digits.strip_prefix(['.', ')', ']', ':']).filter(|_| is_numbered).unwrap_or(token);
    let token = token.trim_start_matches(BULLETS).trim_matches(QUOTES).trim();
    match token.as_bytes() {
        [b'-' | b'+' | b')'] | [b'a'..=b'z' | b'A'..=b'Z', b')' | b'.'] | [b'(', _, b')'] => "",
        // One apostrophe belongs to its word, as in dogs'.
        _ => token
            .strip_prefix(APOSTROPHES)
            .and_then(|it| it.strip_suffix(APOSTROPHES))
            .unwrap_or(token),
    }
}

fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let inside = text.strip_prefix('[').map(str::trim_start);
    text.starts_with('{')
        || inside.is_some_and(|it| {
            it.starts_with(['"', ']', '{', '[']) || text.trim_end().ends_with(']')
        })
}

/// The number of entries, and then `stem/FLAGS` lines.
fn is_hunspell(text: &str) -> bool {
    let mut lines = lines(text);
    let has_count =
        lines.next().is_some_and(|line| line.trim().bytes().all(|it| it.is_ascii_digit()));
    has_count && lines.take(10_000).any(|line| line.contains('/'))
}

/// A first line such as "Week 3 spellings" or "This week's words:".
fn title(text: &str) -> Option<&str> {
    let entries = |line: &str| {
        let mut count = 0;
        visit_line(line, &mut |_, _| count += 1);
        count
    };
    let mut lines = lines(text);
    let first = lines.next()?;
    let mut next = lines.take(20).peekable();
    // Without one of these, "Monday Tuesday" could as well be two of the list's words.
    let signs = ["word", "list", "spelling", "week", "vocab"];
    let is_about_words = first.contains(char::is_numeric)
        || signs.iter().any(|it| first.to_lowercase().contains(it));
    let stands_out = is_about_words
        && next.peek().is_some()
        && first.trim().starts_with(char::is_uppercase)
        && first.contains(char::is_lowercase)
        && !first.contains([',', ';', '\t', '#'])
        && entries(first) > 1
        && next.all(|line| entries(line) <= 1);
    (stands_out || first.trim_end().ends_with(':')).then_some(first)
}
