//! Tells a file's format by its content, and turns it into a table or lines of text.

mod anki;
pub(super) mod delimited;
mod document;
mod json;
mod kvtml;
mod package;
mod workbook;
mod xml;

use std::borrow::Cow;

use encoding_rs::UTF_8;

use super::entry::visible;
use super::marks::content;
use super::table::Table;
use super::{ListError, Note, ParsedList, ReadOptions, decode, saved};

pub(super) enum Content<'a> {
    Table(Table),
    Text(Cow<'a, str>),
}

/// Tells `list` which encoding or sheet was read, and what was passed over.
pub(super) fn open<'a>(
    bytes: &'a [u8],
    limit: usize,
    options: &ReadOptions,
    list: &mut ParsedList,
) -> Result<Content<'a>, ListError> {
    let unknown = |label: &str| ListError::NoSuchEncoding(label.into());
    let label = options.encoding.as_deref();
    let told = label.map(|it| decode::named(it).ok_or_else(|| unknown(it))).transpose()?;
    match bytes {
        [b'P', b'K', 3, 4, ..] => return package::open(bytes, limit, options, list),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(package::compound_file(bytes)),
        [b'%', b'P', b'D', b'F', ..] => return Err(ListError::Pdf),
        [b'{', b'\\', b'r', b't', b'f', ..] => return Err(ListError::Document),
        _ => {}
    }
    let (mut text, encoding) =
        decode::decode(bytes, told, list.list.alphabet).ok_or(ListError::Binary)?;
    list.encoding = Some(encoding.name().into());
    if told.is_none() && encoding.output_encoding() != UTF_8 {
        list.note(Note::Encoding);
    }
    if let Cow::Owned(shown) = visible(&text) {
        text = shown.into();
    }
    if let Some(inside) = unwrapped(&text) {
        text = inside.to_owned().into();
    }
    Ok(table_in(&text)?.map_or(Content::Text(text), Content::Table))
}

fn table_in(text: &str) -> Result<Option<Table>, ListError> {
    let start = text.trim_start();
    let is_markup =
        |tag: &&str| start.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag));
    if ["<?xml", "<kvtml", "<!doctype", "<html"].iter().any(is_markup) {
        kvtml::table(start).map(Some)
    } else if json::is_json(start) {
        json::table(text).map(Some)
    } else {
        Ok(saved_list(text).or_else(|| anki::table(start)).or_else(|| hunspell(text)))
    }
}

/// A list copied from a chat or a program may come in a code fence, or under a `//` comment.
fn unwrapped(text: &str) -> Option<&str> {
    let text =
        Some(text.trim_start()).filter(|it| it.starts_with("```") || it.starts_with("//"))?;
    Some(text.split_once(['\n', '\r'])?.1.trim_end().trim_end_matches('`'))
}

fn saved_list(text: &str) -> Option<Table> {
    let mut table = Table::headed(&["word", "clue", "count"]);
    let is_saved = saved::visit(text, &mut |spelling, clue, count| {
        table.push([spelling, clue, &count.map_or(String::new(), |it| it.to_string())]);
    });
    is_saved.then_some(table)
}

/// The number of entries, and then `stem/FLAGS` lines.
fn hunspell(text: &str) -> Option<Table> {
    let mut lines = content(text);
    lines.next().filter(|line| line.trim().bytes().all(|it| it.is_ascii_digit()))?;
    lines.clone().take(10_000).find(|line| line.contains('/'))?;
    let mut table = Table::headed(&["word"]);
    let entries = lines.filter(|line| !line.starts_with(['\t', ' ', '/']));
    entries.for_each(|line| table.push(line.split(['/', '\t', ' ']).take(1)));
    Some(table)
}
