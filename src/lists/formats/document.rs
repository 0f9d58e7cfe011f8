//! A Word document's paragraphs, lists and tables.

use super::Content;
use super::xml::{self, Node};
use crate::lists::entry::visible;
use crate::lists::table::Table;
use crate::lists::{ListError, ParsedList, Why};

#[derive(Default)]
struct Paragraph {
    text: String,
    is_item: bool,
    is_heading: bool,
    /// In a table, the numbers of its row and its cell, both counted through the whole document.
    place: Option<(usize, usize)>,
}

/// Its tables if they hold most of it, and else its text.
pub(super) fn read(xml: &str, list: &mut ParsedList) -> Result<Content<'static>, ListError> {
    let all = paragraphs(xml)?;
    let written = || all.iter().filter(|it| !it.text.trim().is_empty());
    let is_most =
        |test: fn(&&Paragraph) -> bool| written().filter(test).count() * 2 > written().count();
    let row_of = |paragraph: &Paragraph| paragraph.place.map(|(row, _)| row);
    // A table of one row only sets a page in columns.
    let mut rows = written().filter_map(row_of);
    let has_rows = rows.next().is_some_and(|first| rows.any(|row| row != first));
    if has_rows && is_most(|it| it.place.is_some()) {
        written()
            .filter(|it| it.place.is_none())
            .for_each(|it| list.leave_out(&it.text, Why::Heading));
        let mut table = Table::default();
        for row in all.chunk_by(|a, b| row_of(a) == row_of(b)).filter(|row| row[0].place.is_some())
        {
            let cells = row.chunk_by(|a, b| a.place == b.place);
            table.push(cells.map(|cell| Vec::from_iter(cell.iter().map(|it| &*it.text)).join(" ")));
        }
        return Ok(Content::Table(table));
    }
    // Some people choose a heading's style for its large letters.
    let has_headings = !is_most(|it| it.is_heading);
    let mut text = String::new();
    for paragraph in written() {
        if paragraph.is_heading && has_headings {
            list.leave_out(&paragraph.text, Why::Heading);
        } else {
            text.extend([if paragraph.is_item { "• " } else { "" }, &paragraph.text, "\n"]);
        }
    }
    Ok(Content::Text(visible(&text).into_owned().into()))
}

fn paragraphs(xml: &str) -> Result<Vec<Paragraph>, ListError> {
    let (mut all, mut paragraph) = (Vec::new(), Paragraph::default());
    let (mut tables, mut row, mut cell) = (0, 0, 0);
    let (mut in_run, mut in_text) = (false, false);
    xml::walk(xml, &mut |node| match node {
        Node::Open("pStyle", element) => {
            let style: String = xml::attributes(element, "val").collect();
            // Other languages' styles have other ids: berschrift1, Titre1, Ttulo1.
            paragraph.is_heading = ["Heading", "Tit", "Subtitle", "berschrift", "Ttulo"]
                .iter()
                .any(|it| style.starts_with(it));
            paragraph.is_item = style.starts_with("ListNumber") || style.starts_with("ListBullet");
        }
        Node::Open("numId", element) => {
            paragraph.is_item = xml::attributes(element, "val").any(|it| it != "0")
        }
        Node::Open("tbl", _) => tables += 1,
        Node::Close("tbl") => tables -= 1,
        Node::Open("tr", _) => row += 1,
        Node::Open("tc", _) => cell += 1,
        Node::Open("r", _) => in_run = true,
        Node::Close("r") | Node::Open("pPr", _) => in_run = false,
        Node::Open("t", _) => in_text = true,
        Node::Close("t") => in_text = false,
        Node::Text(text) if in_text => paragraph.text.push_str(text),
        Node::Open("tab", _) if in_run => paragraph.text.push('\t'),
        Node::Open("br" | "cr", _) => paragraph.text.push('\n'),
        Node::Open("noBreakHyphen", _) => paragraph.text.push('-'),
        // A text box's paragraphs stand inside another.
        Node::Close("p") | Node::Open("txbxContent", _) => {
            let mut whole = std::mem::take(&mut paragraph);
            whole.place = (tables > 0).then_some((row, cell));
            all.extend((tables > 0 || !whole.text.is_empty()).then_some(whole));
        }
        _ => {}
    })?;
    Ok(all)
}
