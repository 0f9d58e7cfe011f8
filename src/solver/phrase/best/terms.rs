//! What a word costs by itself: its rarity, and less if it is close in meaning to the text.

use super::Cost;
use crate::lexicon::usage::{NOUN, Subject, Usage, Use};
use crate::solver::phrase::names::Part;
use crate::solver::rarity::Tier;

/// For each word, and for each bit of its rarity.
const WORD: Cost = 64;
const BIT: Cost = 20;
/// For a rare word that has a count, and for one that has none, beside what its rarity says.
const COUNTED: Cost = -72;
const UNCOUNTED: Cost = 24;
/// Saved for each point of a word's aptness, up to this many. A synonym is no wittier than that.
const APT: Cost = 5;
const MOST_APT: Cost = 45;
/// For each ten points of its vagueness.
const VAGUE: Cost = 16;
/// For a word of one or two letters that is not among the commonest, such as "eh".
const SCRAP: Cost = 144;
const SCRAP_BITS: Cost = 11;
/// For a word that the text has.
const KEPT: Cost = 112;
/// Words that start with this many of the same letters are taken for forms of one.
const STEM: usize = 4;

/// A word that a phrase may have.
#[derive(Debug)]
pub(super) struct Term {
    pub(super) cost: Cost,
    pub(super) class: u8,
    /// A bit for each place in a phrase that it may take.
    pub(super) places: u64,
    /// A bit for each word that it has a bond with, by its number's low bits. It spares most look-ups.
    pub(super) followers: u64,
}

/// Prices words for one text.
pub(super) struct Pricing<'a> {
    own_words: &'a [String],
    subject: Subject,
}

impl<'a> Pricing<'a> {
    pub(super) fn new(own_words: &'a [String], usage: Usage) -> Self {
        Self { own_words, subject: Subject::of(own_words, usage) }
    }

    /// It may take any place, and has no followers yet.
    pub(super) fn term(
        &self,
        word: &str,
        tier: Tier,
        name: Option<&Part>,
        usage: Option<Use>,
    ) -> Term {
        let (cost, class) = plain_cost(word, tier, name, usage);
        let cost = cost + self.fitness(word, usage.and_then(|it| it.family), name.is_some());
        Term { cost, class, places: u64::MAX, followers: 0 }
    }

    /// What a word costs, or saves, for how it suits the text.
    fn fitness(&self, word: &str, family: Option<u16>, is_name: bool) -> Cost {
        let aptness = family.map_or(0, |it| self.subject.aptness(it));
        let vagueness = family.filter(|_| !is_name).map_or(0, |it| self.subject.vagueness(it));
        // An anagram that keeps a piece of the text is less of a surprise.
        let is_kin = aptness > 0 && self.own_words.iter().any(|it| are_kin(it, word));
        let kept = if self.own_words.iter().any(|it| it == word) { 100 } else { 0 };
        let (kept, aptness) = if is_kin { (aptness.max(kept), 0) } else { (kept, aptness) };
        KEPT * kept / 100 + VAGUE * vagueness / 10 - APT * aptness.min(MOST_APT)
    }
}

/// What a word costs in any text, and its class.
fn plain_cost(word: &str, tier: Tier, name: Option<&Part>, usage: Option<Use>) -> (Cost, u8) {
    let counted = usage.map(|it| it.rarity);
    let (bits, class) = match name {
        Some(name) => (Cost::from(name.rarity) + 2, NOUN),
        None => (tier.rarity(counted), usage.map_or(NOUN, |it| it.class)),
    };
    let length = word.chars().count() as Cost;
    let scrap = Cost::from(length <= 2 && bits > SCRAP_BITS) * SCRAP;
    let rare = if usage.is_some() { COUNTED } else { UNCOUNTED };
    let rare = Cost::from(name.is_none() && tier == Tier::Rare) * rare;
    // A long word is a rarer find than its count says.
    (WORD + bits * BIT + rare + scrap - 2 * length.min(12).pow(2), class)
}

/// Whether one word is a piece or a form of the other.
fn are_kin(own: &str, word: &str) -> bool {
    let shared = own.bytes().zip(word.bytes()).take_while(|(a, b)| a == b).count();
    shared >= STEM || own.contains(word) || own.len() >= STEM && word.contains(own)
}
