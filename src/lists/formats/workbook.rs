//! One sheet of an Excel or OpenDocument workbook.

use std::io::Cursor;

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};

use super::xml::{self, Node};
use crate::lists::options::place_of;
use crate::lists::table::Table;
use crate::lists::{ListError, Note, ParsedList, ReadOptions};

/// What each cell of a sheet's range counts for against the limit, in bytes, even an empty one.
const CELL: usize = 32;
/// The cells of this many sheets are counted, up to this number. Later sheets are taken to be full.
const SHEETS_COUNTED: usize = 8;
const FULL: usize = 20;

type File<'a> = Cursor<&'a [u8]>;

fn damaged<Cause>(_: Cause) -> ListError {
    ListError::Damaged
}

pub(super) fn xlsx(
    bytes: &[u8],
    limit: usize,
    options: &ReadOptions,
    list: &mut ParsedList,
) -> Result<Table, ListError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let count = |book: &mut Xlsx<File>, name: &str| {
        book.worksheet_cells_reader(name).map_or(FULL, |mut cells| {
            let all = std::iter::from_fn(|| cells.next_cell().transpose());
            all.filter(|it| !it.as_ref().is_ok_and(|it| *it.get_value() == DataRef::Empty))
                .take(FULL)
                .count()
        })
    };
    let name = choose_sheet(&mut book, count, options, list)?;
    // Cell by cell, since a whole range would be filled in before its size could be checked.
    let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
    let (mut table, mut row, mut row_number) = (Table::default(), Vec::new(), 0);
    let (mut size, mut widest, mut rows) = (0, 0, 1_usize);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let ((number, column), text) =
            (cell.get_position(), Data::from(cell.get_value().clone()).to_string());
        if text.is_empty() {
            continue;
        }
        if number != row_number {
            table.push(row.drain(..));
            if number.abs_diff(row_number) > 1 {
                table.push([""]);
            }
            (rows, row_number) =
                (rows.saturating_add(number.abs_diff(row_number) as usize), number);
        }
        let width = (column as usize).saturating_add(1);
        (size, widest) = (size + text.len(), widest.max(width));
        check(size, rows.saturating_mul(widest), limit)?;
        row.resize(row.len().max(width), String::new());
        row[width - 1] = text;
    }
    table.push(row);
    Ok(table)
}

/// `content` is its content.xml.
pub(super) fn ods(
    bytes: &[u8],
    content: &str,
    limit: usize,
    options: &ReadOptions,
    list: &mut ParsedList,
) -> Result<Table, ListError> {
    let (size, cells) = repeated_size(content)?;
    check(size, cells, limit)?;
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let count = |book: &mut Ods<File>, name: &str| {
        book.worksheet_range(name).map_or(FULL, |range| range.used_cells().take(FULL).count())
    };
    let name = choose_sheet(&mut book, count, options, list)?;
    let range = book.worksheet_range(&name).map_err(damaged)?;
    // Columns are numbered as the sheet shows them.
    let margin = std::iter::repeat_n(String::new(), range.start().map_or(0, |it| it.1 as usize));
    let mut table = Table::default();
    range.rows().for_each(|row| table.push(margin.clone().chain(row.iter().map(Data::to_string))));
    Ok(table)
}

fn check(size: usize, cells: usize, limit: usize) -> Result<(), ListError> {
    let fits = cells.saturating_mul(CELL).saturating_add(size) <= limit;
    fits.then_some(()).ok_or(ListError::UnpacksTooLarge(limit))
}

/// The one that is asked for, or the first that is shown and is more than a cover note.
fn choose_sheet<'a, Book: Reader<File<'a>>>(
    book: &mut Book,
    count: impl Fn(&mut Book, &str) -> usize,
    options: &ReadOptions,
    list: &mut ParsedList,
) -> Result<String, ListError> {
    let shown = book.sheets_metadata().iter();
    let shown =
        shown.filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    let all = Vec::from_iter(shown.map(|sheet| sheet.name.clone()).take(256));
    let counted =
        |(at, name): (usize, &String)| if at < SHEETS_COUNTED { count(book, name) } else { FULL };
    let counts = Vec::from_iter(all.iter().enumerate().map(counted));
    let with_over =
        |least| all.iter().zip(&counts).filter(move |it| *it.1 > least).map(|it| it.0.clone());
    let (filled, fullest) =
        (Vec::from_iter(with_over(0)), counts.iter().copied().max().unwrap_or(0));
    let name = match &options.sheet {
        // A sheet may be called "2".
        Some(name) => match place_of(name, &all, 0).or_else(|| place_of(name, &all, all.len())) {
            Some(place) => all[place].clone(),
            None => return Err(ListError::NoSuchSheet(name.clone(), filled)),
        },
        None => with_over(fullest / 3).next().ok_or(ListError::Empty)?,
    };
    if filled.len() > 1 {
        (list.sheets, list.sheet) = (filled, Some(name.clone()));
        list.notes.extend(options.sheet.is_none().then_some(Note::Sheets));
    }
    Ok(name)
}

/// The bytes of text and the cells that an ODS has once its repeats are written out, as the library
/// does before it shows any. Empty rows and cells count only if something follows them.
fn repeated_size(content: &str) -> Result<(usize, usize), ListError> {
    // As floats, which do not overflow.
    let (mut size, mut cells) = (0.0, 0.0);
    let [mut row, mut column, mut rows, mut columns, mut height, mut width] = [0.0_f64; 6];
    xml::walk(content, &mut |node| {
        let bytes = match node {
            Node::Open(name, element) => {
                let times = |name| {
                    xml::attributes(element, name)
                        .filter_map(|it| it.parse().ok())
                        .fold(1.0, f64::max)
                };
                match name {
                    "table-row" => {
                        rows = times("number-rows-repeated");
                        (row, column) = (row + rows, 0.0);
                        0.0
                    }
                    "table-cell" | "covered-table-cell" => {
                        columns = times("number-columns-repeated");
                        column += columns;
                        let has_value = ["value", "formula"].iter().any(|it| element.contains(it));
                        if has_value { element.len() as f64 } else { 0.0 }
                    }
                    "s" => times("c"),
                    "p" => 1.0,
                    _ => 0.0,
                }
            }
            Node::Text(text) => text.trim_matches(['\n', '\r']).len() as f64,
            Node::Close("table-cell" | "covered-table-cell") => return columns = 0.0,
            Node::Close("table") => {
                cells += height * width;
                return [row, height, width] = [0.0; 3];
            }
            Node::Close(_) => 0.0,
        };
        if bytes * columns > 0.0 {
            size += bytes * rows * columns;
            (height, width) = (row, width.max(column));
        }
    })?;
    Ok((size as usize, (cells + height * width) as usize))
}
