//! Words and known phrases of a given shape, with no rack.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::rarity::Tier;
use super::{InputError, Pattern};
use crate::lexicon::usage::Usage;
use crate::lexicon::{Entries, Lexicon, Word, is_blocked, is_letter};

/// What parts the words of a pattern, a phrase or a name.
pub(super) const BREAKS: [char; 2] = [' ', '-'];
/// About how many bits of rarity a word loses by its place in a phrase, before its bond.
const IN_A_PHRASE: i32 = 1;
/// The rarity of a phrase that only the player's list has.
const LISTED: i32 = 20;
/// How many words are tried between two looks at the time.
const STINT: usize = 1024;

/// Which matches are wanted. The default is all but names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchQuery {
    /// Only common words, and phrases of them.
    pub common: bool,
    /// No blocked words.
    pub clean: bool,
    /// The names of people and places too.
    pub proper: bool,
    /// At most this many.
    pub limit: Option<usize>,
}

/// What a [`Match`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MatchKind {
    /// A word of the lexicon.
    Word,
    /// A known phrase of its words.
    Phrase,
    /// A person or a place.
    Name,
}

/// Something that fits a pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Match {
    /// As it is written, with any capitals, accents and hyphens.
    pub text: String,
    /// Whether it is a word, a phrase or a name.
    pub kind: MatchKind,
    /// Whether all its words are common. No name is.
    pub common: bool,
}

/// The words and known phrases that fit a pattern, commonest first.
///
/// ```
/// use wordtwirl::lexicon::Lexicon;
/// use wordtwirl::solver::{MatchQuery, Matches};
///
/// let matches = Matches::new(&Lexicon::builtin(), "b_a__ h_l_", &MatchQuery::default())?;
/// assert_eq!(matches.found[0].text, "black hole");
/// # Ok::<(), wordtwirl::solver::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Matches {
    /// As many as the limit allows.
    pub found: Vec<Match>,
    /// How many there are in all.
    pub total: usize,
}

/// A match, whose text is in two parts until it is known to be wanted.
type Found<'a> = (i32, [&'a str; 2], MatchKind, bool);

impl Matches {
    /// `_`, `?` and `.` stand for one letter, and `*` for any number. A space or a hyphen parts two
    /// words. A pattern without one also finds phrases, run together as in a grid.
    pub fn new(lexicon: &Lexicon, pattern: &str, query: &MatchQuery) -> Result<Self, InputError> {
        Self::until(&lexicon.clone().into(), pattern, query, &mut || false)
    }

    /// The same, with a list's own phrases. Once the time is up, rare words are passed over.
    pub(crate) fn until(
        list: &Entries,
        pattern: &str,
        query: &MatchQuery,
        is_time_up: &mut dyn FnMut() -> bool,
    ) -> Result<Self, InputError> {
        let (lexicon, alphabet) = (list.lexicon(), list.lexicon().alphabet());
        // A phone makes an ellipsis of three full stops.
        let pattern = pattern.replace(['\'', '’'], "").replace('…', "...").replace(',', " ");
        let parts = pattern.split(BREAKS).filter(|it| !it.trim().is_empty());
        let parts: Vec<_> =
            parts.map(|it| Pattern::parse(it, alphabet)).collect::<Result<_, _>>()?;
        if parts.is_empty() {
            return Err(InputError::Empty);
        }
        let usage = Usage::of(alphabet);
        let is_wanted =
            |it: &Word| (it.is_common() || !query.common) && !(query.clean && it.is_blocked());
        let mut shape = Shape { parts: &parts, letters: String::new() };
        let bits = |&it: &Word| Tier::of(it).rarity(usage.get(it.as_str()).map(|it| it.rarity));
        let mut found = Vec::<Found>::new();

        let entries = list.iter().take(if list.is_plain() { 0 } else { list.len() });
        for entry in entries.filter(|it| it.spelling.contains([' ', '-', '\'', '’'])) {
            let mut folded = alphabet.fold(entry.spelling).into_owned();
            folded.retain(|c| is_letter(c) || BREAKS.contains(&c));
            if shape.fits([&folded, ""]) && !(query.clean && entry.is_blocked(alphabet)) {
                found.push((LISTED, [entry.spelling, ""], MatchKind::Phrase, true));
            }
        }
        let listed: FxHashSet<_> = found.iter().map(|it| it.1[0].to_lowercase()).collect();
        for (first, its_use) in usage.all() {
            for (rest, bond) in its_use.phrases().filter(|it| shape.fits([first, it.0])) {
                let text = [first, rest].concat();
                if listed.contains(&text) {
                    continue;
                }
                let text = text.replace("'s", "");
                let words = text.split(BREAKS).map(|it| lexicon.get(it).filter(is_wanted));
                let Some(words) = words.collect::<Option<Vec<_>>>() else { continue };
                let saved = (words.len() as i32 - 1) * (IN_A_PHRASE + i32::from(bond) * 5 / 4);
                // No phrase is commoner than its rarest word.
                let rarest = words.iter().map(bits).max().unwrap_or(0);
                let bits = (words.iter().map(bits).sum::<i32>() - saved).max(rarest + 1);
                let is_common = words.iter().all(|it| it.is_common());
                found.push((bits, [first, rest], MatchKind::Phrase, is_common));
            }
        }
        if let [only] = &parts[..] {
            let mut is_late = false;
            for (at, word) in lexicon.words_of_length(only.lengths()).enumerate() {
                is_late = is_late || at % STINT == STINT - 1 && is_time_up();
                if (word.is_common() || !is_late) && is_wanted(&word) && only.fits(word.as_str()) {
                    found.push((
                        bits(&word),
                        [word.spelling(), ""],
                        MatchKind::Word,
                        word.is_common(),
                    ));
                }
            }
        }
        if query.proper {
            let is_rude = |name: &str| {
                query.clean && name.split(BREAKS).any(|it| is_blocked(&alphabet.fold(it), alphabet))
            };
            let names = usage.names().filter(|it| shape.fits([it.0, ""]) && !is_rude(it.0));
            found.extend(names.map(|it| (it.1.into(), [it.0, ""], MatchKind::Name, false)));
        }

        let total = found.len();
        let order = |a: &Found, b: &Found| (a.0, a.1).cmp(&(b.0, b.1));
        if let Some(limit) = query.limit.filter(|&it| it < total) {
            found.select_nth_unstable_by(limit, order);
            found.truncate(limit);
        }
        found.sort_unstable_by(order);
        let whole = |(_, text, kind, common): Found| Match { text: text.concat(), kind, common };
        Ok(Self { found: found.into_iter().map(whole).collect(), total })
    }
}

/// A pattern for each word, or one for them all.
struct Shape<'a> {
    parts: &'a [Pattern],
    letters: String,
}

impl Shape<'_> {
    fn fits(&mut self, text: [&str; 2]) -> bool {
        let keeps_breaks = self.parts.len() > 1;
        let is_kept = |c: &char| *c != '\'' && (keeps_breaks || !BREAKS.contains(c));
        self.letters.clear();
        self.letters.extend(text.into_iter().flat_map(str::chars).filter(is_kept));
        self.letters.make_ascii_lowercase();
        let mut words = self.letters.split(BREAKS);
        self.parts.iter().all(|part| words.next().is_some_and(|it| part.fits(it)))
            && words.next().is_none()
    }
}
