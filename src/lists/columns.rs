//! Chooses a table's columns of entries, clues and counts. Columns are counted from 0.

use std::collections::HashSet;
use std::ops::Range;

use super::entry::{shortened, spelling};
use super::header::{self, Header, Role};
use super::lines::is_heading;
use super::marks::{number, with_remark};
use super::options::place_of;
use super::table::{Row, Table, WIDEST, most};
use super::{Column, ListError, ReadOptions, Shape};

pub(super) struct Choice {
    pub(super) header: Option<Header>,
    pub(super) entry: usize,
    pub(super) clue: Option<usize>,
    pub(super) count: Option<usize>,
    /// Whether the clue is in the last column that every row has.
    pub(super) clue_is_last: bool,
    pub(super) has_unused_text: bool,
    pub(super) columns: Vec<Column>,
}

/// None if nothing tells one column from another, so that every cell is an entry.
pub(super) fn choose(table: &Table, options: &ReadOptions) -> Result<Option<Choice>, ListError> {
    let rows = table.sample();
    let given = table.has_header.then_some(Header { row: 0, is_sure: true });
    let header = given.or_else(|| header::find(&rows, options));
    let it = Sample::of(&rows, header);
    let is_paired = options.shape.map_or(table.is_paired, |shape| shape == Shape::Pairs);
    let other_than = |taken| it.likeliest(|at| at != taken && it.has_letters(at));

    let usual = it.named(&[Role::Entry, Role::Language], None).or_else(|| {
        let first = it.likeliest(|at| it.is_entries(at))?;
        // Definitions may come before their words.
        let words = it.likeliest(|at| it.is_entries(at) && !it.has_words(at, 2));
        Some(words.filter(|_| !is_paired && it.has_words(first, 3)).unwrap_or(first))
    });
    let told_clue =
        options.wanted_clue().map(|name| name.map(|name| it.place_of(name)).transpose());
    let told_clue = told_clue.transpose()?;
    let entry = match (&options.column, usual.unwrap_or(0)) {
        (Some(name), _) => it.place_of(name)?,
        (None, usual) if told_clue == Some(Some(usual)) => other_than(usual).unwrap_or(usual),
        (None, usual) => usual,
    };
    let is_prose = |at| it.has_words(at, if at > entry || header.is_some() { 2 } else { 3 });
    let clue = told_clue.unwrap_or_else(|| {
        it.named(&[Role::Clue, Role::Language, Role::Entry], Some(entry))
            .or_else(|| other_than(entry).filter(|_| is_paired))
            .or_else(|| it.likeliest(|at| at != entry && it.role(at).is_none() && is_prose(at)))
            .or_else(|| usual.filter(|&usual| usual != entry && it.width == 2))
    });
    let numbers = it.all().rfind(|&at| most(&it.body, |row| number(row.cell(at)).is_some()));
    let count = match header {
        Some(_) => it.named(&[Role::Count], None).filter(|_| numbers.is_some()),
        None => numbers.filter(|&at| at > entry && clue.is_none()),
    };
    let has_unused_text = it.all().any(|at| at != entry && Some(at) != clue && it.has_letters(at));

    let is_told = table.has_header || is_paired || options.columns().next().is_some();
    let is_evident = match options.shape {
        Some(Shape::Words) => it.names.get(entry).is_some_and(|name| header::is_just_word(name)),
        _ if header.is_some() || options.clue_column.is_some() => true,
        _ => usual.is_some() && (clue.is_some() || (numbers.is_some() && !has_unused_text)),
    };
    Ok((is_told || is_evident).then(|| Choice {
        header,
        entry,
        clue,
        count,
        clue_is_last: clue.map(|at| at + 1) == it.narrowest(),
        has_unused_text,
        columns: it.columns(),
    }))
}

/// The columns of a table that has no header.
pub(super) fn on_offer(table: &Table) -> Vec<Column> {
    Sample::of(&table.sample(), None).columns()
}

/// A table's first rows, without titles and gaps.
struct Sample<'a> {
    names: Vec<&'a str>,
    body: Vec<Row<'a>>,
    width: usize,
}

impl<'a> Sample<'a> {
    fn of(rows: &[Row<'a>], header: Option<Header>) -> Self {
        let names = header.map_or(Vec::new(), |it| rows[it.row].cells().take(WIDEST).collect());
        let is_data =
            |row: &Row| row.filled() > 1 || !(row.0.is_empty() || is_heading(row.0, true));
        let body = rows[header.map_or(0, |it| it.row + 1)..].iter().copied().filter(is_data);
        let width = body.clone().map(|row| row.cells().count()).fold(names.len(), usize::max);
        Self { names, body: body.collect(), width: width.clamp(1, WIDEST) }
    }

    fn all(&self) -> Range<usize> {
        0..self.width
    }

    fn cells(&self, at: usize) -> impl Iterator<Item = &'a str> {
        self.body.iter().map(move |row| row.cell(at))
    }

    fn role(&self, at: usize) -> Option<(Role, usize)> {
        header::role(self.names.get(at)?)
    }

    fn has_letters(&self, at: usize) -> bool {
        self.cells(at).any(|cell| cell.contains(char::is_alphabetic))
    }

    fn is_entries(&self, at: usize) -> bool {
        most(&self.body, |row| spelling(with_remark(row.cell(at)).0).is_ok())
    }

    /// Whether most cells have at least this many.
    fn has_words(&self, at: usize, count: usize) -> bool {
        let is_word = |part: &&str| part.contains(char::is_alphabetic);
        most(&self.body, |row| row.cell(at).split(' ').filter(is_word).nth(count - 1).is_some())
    }

    /// The first that fits. One that repeats itself may be a topic or a part of speech, and comes last.
    fn likeliest(&self, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let repeats = |at| HashSet::<&str>::from_iter(self.cells(at)).len() * 2 <= self.body.len();
        self.all().filter(|&at| fits(at)).min_by_key(|&at| (self.role(at).is_some(), repeats(at)))
    }

    /// The best column of the first of these roles that there is, unless it has the name of `taken`.
    fn named(&self, roles: &[Role], taken: Option<usize>) -> Option<usize> {
        let free = self
            .all()
            .filter(|&at| taken.is_none_or(|it| self.names.get(it) != self.names.get(at)));
        let ranked = free.filter_map(|at| {
            let (role, rank) = self.role(at)?;
            Some((!self.has_letters(at), roles.iter().position(|&it| it == role)?, rank, at))
        });
        ranked.min().map(|(.., at)| at)
    }

    fn place_of(&self, name: &str) -> Result<usize, ListError> {
        let label = |at| format!("{} {}", at + 1, self.names.get(at).unwrap_or(&"")).trim().into();
        let lack =
            || ListError::NoSuchColumn(name.into(), self.all().take(20).map(label).collect());
        place_of(name, &self.names, self.width).ok_or_else(lack)
    }

    fn narrowest(&self) -> Option<usize> {
        let wide = self.body.iter().filter(|row| row.filled() > 1).map(|row| row.cells().count());
        Some(self.names.len()).filter(|&width| width > 0).or_else(|| wide.min())
    }

    fn columns(&self) -> Vec<Column> {
        let column = |at: usize| Column {
            name: self.names.get(at).filter(|it| !it.is_empty()).map(|it| shortened(it, 40)),
            sample: shortened(self.cells(at).find(|it| !it.is_empty()).unwrap_or_default(), 40),
        };
        self.all().filter(|_| self.width > 1).map(column).collect()
    }
}
