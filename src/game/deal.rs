//! Chooses the words that games deal.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::ops::RangeInclusive;

use super::chance::Chance;
use super::options::span;
use super::record::{Deal, Verdict};
use super::scramble::scramble;
use super::seen::Seen;
use super::{GameKind, Length, Options, Round, StartError, Words, hunt, warp};
use crate::lexicon::raw::{Flags, MAX_LETTERS, mix, rack_hash};
use crate::lexicon::{Meaning, Word};

/// A longer list is a dictionary rather than a lesson: nobody plays it to its end.
const LONGEST_COUNTED_LIST: usize = 1000;

/// The words that a game wants to be dealt.
#[derive(Clone)]
pub(super) struct Pool {
    pub(super) lengths: RangeInclusive<usize>,
    /// Whether each length is equally likely, rather than each rack.
    pub(super) length_first: bool,
    pub(super) tier: Flags,
    /// Set where words need not use every letter.
    pub(super) shortest_answer: Option<usize>,
    /// How many required words a rack of the built-in dictionary may have.
    pub(super) answers: Option<RangeInclusive<usize>>,
}

impl Pool {
    pub(super) fn easy(lengths: RangeInclusive<usize>) -> Self {
        let tier = Flags::EASY.with(Flags::BASE);
        Self { lengths, length_first: false, tier, shortest_answer: None, answers: None }
    }
}

/// Makes one deal. The result depends on the seed and the words, not on the index's inner order.
pub(super) struct Dealer<'a> {
    pub(super) words: &'a Words,
    pub(super) options: &'a Options,
    pub(super) seed: u64,
    pub(super) seen: &'a Seen,
    pub(super) history: &'a [Round],
}

impl Dealer<'_> {
    pub(super) fn deal(&self, pool: &Pool) -> Option<Deal> {
        let chance = &mut Chance::for_deal(self.seed, self.history.len());
        if let Some(word) = self.options.deal.get(self.history.len()) {
            return self.lay_out(word, &Pool { answers: None, ..pool.clone() }, chance);
        }
        if self.words.list_to_exhaust(self.options.game).is_some() {
            let dealt: HashSet<&str> = self.history.iter().map(|round| &*round.word).collect();
            let pool = Pool { tier: Flags::NONE, ..Pool::easy(1..=MAX_LETTERS) };
            return self.draw(&pool, chance, |word, _| !dealt.contains(word));
        }
        self.draw(pool, chance, |_, rack| !self.seen.contains(rack)).or_else(|| {
            let refill = Some((*pool.lengths.start(), *pool.lengths.end()));
            Some(Deal { refill, ..self.draw(pool, chance, |_, _| true)? })
        })
    }

    fn draw(
        &self,
        pool: &Pool,
        chance: &mut Chance,
        is_free: impl Fn(&str, u64) -> bool,
    ) -> Option<Deal> {
        let mut spans = if pool.length_first {
            pool.lengths.clone().map(|length| length..=length).collect()
        } else {
            vec![pool.lengths.clone()]
        };
        chance.shuffle(&mut spans);
        let salt = chance.number();
        // After a refill, this game's racks come last, and its latest rack last of all.
        let recent: Vec<u64> = self.history.iter().map(|round| rack_hash(&round.word)).collect();
        let in_this_game: HashSet<&u64> = recent.iter().collect();
        spans.into_iter().find_map(|lengths| {
            let words =
                self.words.dealt_lexicons().flat_map(|it| it.words_of_length(lengths.clone()));
            let mut queue: BinaryHeap<_> = words
                .filter(|&word| self.words.offers(word, pool.tier))
                .map(|word| (word.as_str(), rack_hash(word.as_str())))
                .filter(|&(word, rack)| is_free(word, rack))
                .map(|(word, rack)| {
                    let wear = (recent.last() == Some(&rack), in_this_game.contains(&rack));
                    let among_anagrams = word.bytes().fold(salt, |h, b| mix(h ^ u64::from(b)));
                    Reverse((wear, mix(rack ^ salt), among_anagrams, word))
                })
                .collect();
            std::iter::from_fn(|| queue.pop())
                .find_map(|Reverse((.., word))| self.lay_out(word, pool, chance))
        })
    }

    fn lay_out(&self, word: &str, pool: &Pool, chance: &mut Chance) -> Option<Deal> {
        let answers = self.words.answers(word, pool.shortest_answer, self.options.requires_all());
        let limits = pool.answers.as_ref().filter(|_| !self.words.deals_own_words());
        if limits.is_some_and(|limits| !limits.contains(&answers.len())) {
            return None;
        }
        let values = match self.options.game {
            GameKind::Hunt => word.chars().map(|c| self.words.alphabet().value(c)).collect(),
            _ => Vec::new(),
        };
        let tiles = scramble(word, self.words, chance)?;
        let spelled = |answer: &String| Some((answer.clone(), self.words.spelling(answer)?));
        let spellings = answers.iter().filter_map(spelled).collect();
        let is_english = self.words.alphabet().code() == "en";
        let askable = answers.iter().filter(|_| self.options.game.is_one_rack());
        let clueless =
            askable.filter(|it| !is_english || Meaning::of(it).is_none()).cloned().collect();
        Some(Deal { word: word.into(), tiles, answers, spellings, clueless, values, refill: None })
    }
}

fn can_scramble(word: &str, words: &Words) -> bool {
    scramble(word, words, &mut Chance::for_deal(0, 0)).is_some()
}

/// Checks the folded words that the player asked to be dealt.
pub(super) fn check_chosen_words(options: &Options, words: &Words) -> Result<(), StartError> {
    let lengths = match (options.game, options.length) {
        (GameKind::Warp, _) => warp::LETTERS..=warp::LETTERS,
        (GameKind::Hunt, Some(Length::Letters(n))) => n as usize..=n as usize,
        (GameKind::Hunt, _) => hunt::LENGTHS,
        _ => 2..=MAX_LETTERS,
    };
    for word in &options.deal {
        let fault = match words.verdict(word) {
            Verdict::Blocked => {
                return Err(StartError::option("A blocked word cannot be dealt. Choose another."));
            }
            Verdict::Unknown => "it is not in the dictionary".into(),
            _ if !lengths.contains(&word.chars().count()) => {
                format!("this game needs {} letters", span(&lengths))
            }
            _ if !can_scramble(word, words) => "every order of its letters is a word".into(),
            Verdict::Accepted => continue,
        };
        return Err(StartError::option(format!(
            "Cannot deal {word:?}: {fault}. Choose another word."
        )));
    }
    Ok(())
}

/// The number of words in a game that deals each entry of a short list once.
pub(super) fn count_rounds(options: &Options, words: &Words) -> Option<u32> {
    let list = words.list_to_exhaust(options.game).filter(|it| it.len() <= LONGEST_COUNTED_LIST)?;
    let entries = list.words().filter(|&word| words.offers(word, Flags::NONE)).map(Word::as_str);
    let drawn = entries.filter(|&word| !options.deal.iter().any(|chosen| chosen == word));
    Some((options.deal.len() + drawn.filter(|word| can_scramble(word, words)).count()) as u32)
}

pub(super) fn nothing_to_deal(options: &Options, words: &Words, pool: &Pool) -> String {
    let size = match &pool.lengths {
        _ if words.list_to_exhaust(options.game).is_some() => String::new(),
        lengths if *lengths.end() == MAX_LETTERS => {
            format!(" of {} or more letters", lengths.start())
        }
        lengths => format!(" of {} letters", span(lengths)),
    };
    let other_way = match options.game {
        GameKind::Unscramble if !size.is_empty() => ", or choose another level",
        GameKind::Hunt => ", or choose another length",
        _ => "",
    };
    format!(
        "Nothing to deal: the list has no word{size} that can be scrambled. Add some{other_way}."
    )
}
