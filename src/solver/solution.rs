use super::{Hooks, Rack};
use crate::lexicon::{Alphabet, Lexicon, Word};

/// A word that a rack makes.
#[derive(Clone, Copy, Debug)]
pub struct Solution<'a> {
    pub(super) word: Word<'a>,
    pub(super) rack: &'a Rack,
    pub(super) alphabet: &'static Alphabet,
}

impl<'a> Solution<'a> {
    /// The word.
    pub fn word(&self) -> Word<'a> {
        self.word
    }

    /// Each letter, and whether a blank plays it. Of equal letters, the blanks play the last.
    pub fn letters(&self) -> impl Iterator<Item = (char, bool)> + use<'a> {
        let (tiles, mut used) = (self.rack.letters(), 0_u64);
        let has_blanks = self.rack.blanks() > 0;
        self.word.as_str().chars().map(move |letter| {
            if !has_blanks {
                return (letter, false);
            }
            let tile =
                (0..).zip(tiles.chars()).find(|&(i, tile)| tile == letter && used >> i & 1 == 0);
            used |= tile.map_or(0, |(i, _)| 1 << i);
            (letter, tile.is_none())
        })
    }

    #[cfg(feature = "cli")]
    pub(crate) fn has_blanks_in_rack(&self) -> bool {
        self.rack.blanks() > 0
    }

    /// The sum of the letters' values. A blank scores nothing.
    pub fn points(&self) -> u32 {
        if self.rack.blanks() == 0 {
            return self.alphabet.points(self.word.as_str());
        }
        let played = self.letters().filter(|&(_, is_blank)| !is_blank);
        played.map(|(letter, _)| u32::from(self.alphabet.value(letter))).sum()
    }
}

/// `{"word": "jazz", "points": 19, "blanks": [3], "common": true}`; positions count from 0.
impl serde::Serialize for Solution<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Described::from(self).serialize(serializer)
    }
}

/// A word that a rack makes.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Described {
    word: String,
    /// How it is really written, where that differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    spelling: Option<String>,
    points: u32,
    /// The positions of the letters that blanks play, from 0.
    blanks: Vec<usize>,
    common: bool,
    /// If hooks were asked for: the letters that make a word when put before it, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    front: Option<String>,
    /// The same, after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    back: Option<String>,
}

impl Described {
    pub(crate) fn with_hooks(self, lexicon: &Lexicon, is_clean: bool) -> Self {
        let hooks = Hooks::with_blocked(lexicon, &self.word, !is_clean);
        Self { front: Some(hooks.front().into()), back: Some(hooks.back().into()), ..self }
    }
}

impl From<&Solution<'_>> for Described {
    fn from(solution: &Solution) -> Self {
        let blanks = solution.letters().enumerate().filter(|(_, letter)| letter.1);
        let (word, spelling) = (solution.word.as_str(), solution.word.spelling());
        Self {
            word: word.into(),
            spelling: (spelling != word).then(|| spelling.into()),
            points: solution.points(),
            blanks: blanks.map(|(position, _)| position).take(solution.rack.blanks()).collect(),
            common: solution.word.is_common(),
            front: None,
            back: None,
        }
    }
}
