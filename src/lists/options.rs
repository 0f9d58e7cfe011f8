use serde::{Deserialize, Serialize};

/// How a list is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    /// Every word is an entry
    Words,
    /// Every line or row is one entry
    Lines,
    /// Every line or row is an entry and its clue
    Pairs,
}

/// What to do with entries that have a capital letter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Names {
    Keep,
    Skip,
}

/// What overrules the reader's own choices.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(default)]
pub(crate) struct ReadOptions {
    pub(crate) shape: Option<Shape>,
    /// The entries' column: its header, or its number from 1.
    pub(crate) column: Option<String>,
    /// The clues' column in the same way, or `none`.
    pub(crate) clue_column: Option<String>,
    /// A label such as `windows-1252`.
    pub(crate) encoding: Option<String>,
    /// A workbook's sheet: its name, or its number from 1.
    pub(crate) sheet: Option<String>,
    pub(crate) names: Option<Names>,
}

impl ReadOptions {
    /// Whether they leave every choice to the reader, that of names aside.
    pub(crate) fn are_default(&self) -> bool {
        *self == Self { names: self.names, ..Self::default() }
    }

    /// The columns that they ask for.
    pub(super) fn columns(&self) -> impl Iterator<Item = &str> {
        self.column.as_deref().into_iter().chain(self.wanted_clue().flatten())
    }

    /// None leaves it to the reader; `Some(None)` wants no clues.
    pub(super) fn wanted_clue(&self) -> Option<Option<&str>> {
        let named = self.clue_column.as_deref();
        let is_unpaired = matches!(self.shape, Some(Shape::Words | Shape::Lines));
        named
            .map(|name| Some(name).filter(|name| !name.eq_ignore_ascii_case("none")))
            .or(is_unpaired.then_some(None))
    }
}

/// The place among `names` of a name, or of a number from 1 up to `count`.
pub(super) fn place_of(wanted: &str, names: &[impl AsRef<str>], count: usize) -> Option<usize> {
    let wanted = wanted.trim().to_lowercase();
    let numbered = wanted.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
    let named = || names.iter().position(|name| name.as_ref().to_lowercase() == wanted);
    numbered.map(|number| number - 1).or_else(named)
}
