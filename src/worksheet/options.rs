//! What a worksheet's maker chooses.

use serde::Deserialize;

use crate::text::{Message, message, say};

pub(crate) const MOST_ENTRIES: usize = 200;
const MOST_VERSIONS: usize = 30;
/// In characters.
const LONGEST_TITLE: usize = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) enum Kind {
    /// Each word's letters and clue, with a box for each letter
    #[default]
    Scrambles,
    /// The words interlocked, as in Weave
    #[cfg_attr(feature = "cli", value(alias = "weave"))]
    Grid,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "server", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub(crate) struct Options {
    #[cfg_attr(feature = "server", param(inline))]
    pub(crate) kind: Kind,
    /// The heading of each page.
    pub(crate) title: String,
    /// Each has the same words, in another order and with other scrambles.
    pub(crate) versions: usize,
    /// The same list, options and seed give the same page.
    pub(crate) seed: u64,
    /// Picks this many of the entries at random.
    #[cfg_attr(feature = "server", param(nullable = false))]
    pub(crate) count: Option<usize>,
    pub(crate) no_clues: bool,
    /// Shows no scramble for a word that has a clue.
    pub(crate) no_letters: bool,
    /// Lists each page's words in alphabetical order.
    pub(crate) word_bank: bool,
    /// Fills in each word's first box.
    pub(crate) first_letters: bool,
    pub(crate) no_key: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            kind: Kind::default(),
            title: String::new(),
            versions: 1,
            seed: 0,
            count: None,
            no_clues: false,
            no_letters: false,
            word_bank: false,
            first_letters: false,
            no_key: false,
        }
    }
}

impl Options {
    pub(crate) fn check(&self) -> Result<(), Message> {
        if !(1..=MOST_VERSIONS).contains(&self.versions) {
            Err(message!(printed_bad_versions, most = MOST_VERSIONS))
        } else if self.count.is_some_and(|count| !(1..=MOST_ENTRIES).contains(&count)) {
            Err(message!(printed_bad_count, most = MOST_ENTRIES))
        } else if self.heading().chars().count() > LONGEST_TITLE {
            Err(message!(printed_long_title, most = LONGEST_TITLE))
        } else {
            Ok(())
        }
    }

    /// The title on one line, or else the kind's own.
    pub(super) fn heading(&self) -> String {
        let title = self.title.replace(char::is_control, " ");
        match (title.trim(), self.kind) {
            ("", Kind::Scrambles) => say!(printed_title_scrambles),
            ("", Kind::Grid) => say!(printed_title_grid),
            (title, _) => title.into(),
        }
    }
}
