//! Rounds that ask for an entry of a list, as it is written.

use std::collections::{BTreeSet, HashSet};

use super::clue;
use super::dealer::Dealer;
use super::options::Options;
use super::ranking::among_anagrams;
use super::record::Deal;
use super::rng::Rng;
use super::scramble::{any_order, scramble};
use super::words::Words;
use crate::lexicon::raw::{mix, rack_hash};
use crate::lexicon::{Entries, ListEntry, Tiling, is_letter, without_punctuation};

/// The player's list, in the games that deal each of its entries once.
pub(super) fn entries<'a>(options: &Options, words: &'a Words) -> Option<&'a Entries> {
    words.entries().filter(|_| !options.game.is_one_rack())
}

/// The entry that a player means: the one that is spelled so, or else one with the same letters.
pub(super) fn named<'a>(list: &'a Entries, typed: &str) -> Option<ListEntry<'a>> {
    let alphabet = list.lexicon().alphabet();
    let letters = alphabet.letters_of(typed);
    let (rack, exact) = (rack_hash(&letters), alphabet.fold_keeping(typed, true));
    let anagrams = racks(list).filter(|it| it.1 == rack).map(|it| list.get(it.0));
    anagrams
        .filter(|it| alphabet.letters_of(it.spelling) == letters)
        .min_by_key(|it| (it.spelling != typed, alphabet.fold_keeping(it.spelling, true) != exact))
}

/// Each entry's place, and the hash of its letters.
fn racks(list: &Entries) -> impl Iterator<Item = (usize, u64)> {
    list.rack_hashes().into_iter().flatten().copied().enumerate()
}

impl Dealer<'_> {
    pub(super) fn deal_entry(&self, list: &Entries, rng: &mut Rng) -> Option<Deal> {
        let Some(chosen) = self.options.deal.get(self.history.len()) else {
            return Some(self.lay_out_entry(self.next_entry(list, rng.number())?, rng));
        };
        let spelling = self.words.spelling(chosen);
        let unlisted = ListEntry { spelling: spelling.as_ref().unwrap_or(chosen), clue: None };
        Some(self.lay_out_entry(named(list, chosen).unwrap_or(unlisted), rng))
    }

    /// The first that has not been dealt, in the order that [`Ranking`](super::ranking) gives words.
    fn next_entry<'a>(&self, list: &'a Entries, salt: u64) -> Option<ListEntry<'a>> {
        let dealt: HashSet<&str> = self.history.iter().map(|round| round.entry()).collect();
        let wear = self.wear();
        let mut best: Option<((u8, u64, u64), ListEntry)> = None;
        for (place, rack) in racks(list) {
            let order = mix(rack ^ salt);
            if best.is_some_and(|((wear, first, _), _)| wear == 0 && first < order) {
                continue;
            }
            let entry = list.get(place);
            if !dealt.contains(entry.spelling) && self.words.offers_entry(entry) {
                let letters = self.words.alphabet().letters_of(entry.spelling);
                let rank = (wear(rack), order, among_anagrams(&letters, salt));
                best = best.filter(|it| it.0 <= rank).or(Some((rank, entry)));
            }
        }
        Some(best?.1)
    }

    /// Also for a dictionary's word in a strict game.
    pub(super) fn lay_out_entry(&self, entry: ListEntry, rng: &mut Rng) -> Deal {
        let Self { words, options, .. } = *self;
        let alphabet = words.alphabet();
        let folded = alphabet.fold_keeping(entry.spelling, options.strict);
        let (shape, word) = (shape(&folded), without_punctuation(folded));
        let answers = match options.strict || shape.is_some() {
            true => vec![word.clone()],
            false => words.answers(&word, None, options.requires_all()),
        };
        let prompt = |clue| clue::masked(clue, entry.spelling, alphabet, &BTreeSet::new());
        let mut deal = Deal {
            tiles: scramble(&word, words, rng).unwrap_or_else(|| any_order(&word, words, rng)),
            plain: Some(alphabet.letters_of(entry.spelling)).filter(|it| *it != word),
            listed: words.entries().is_some(),
            prompt: entry.clue.and_then(prompt),
            word,
            answers,
            shape,
            ..Deal::default()
        };
        self.add_spellings(&mut deal);
        self.add_meanings(&mut deal);
        // Another entry may have the same letters in the same order: "its" and "it's".
        deal.spellings.remove(&deal.word);
        if entry.spelling != deal.word {
            deal.spellings.insert(deal.word.clone(), entry.spelling.into());
        }
        if deal.listed {
            deal.meanings.remove(&deal.word);
            deal.meanings.extend(entry.clue.map(|clue| (deal.word.clone(), clue.into())));
        }
        deal
    }
}

/// "___ _____" for "ice cream". None for a plain word.
pub(crate) fn shape(folded: &str) -> Option<String> {
    let (mut shape, mut letters, mut tiles) = (String::new(), String::new(), 0);
    for c in folded.chars().filter(|&c| c != '_') {
        if !is_letter(c) && !c.is_numeric() {
            shape.push(c);
            continue;
        }
        letters.push(c);
        if Tiling::Letters.count(&letters) > tiles {
            shape.push('_');
            tiles += 1;
        }
    }
    (shape.len() > tiles).then_some(shape)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::game::{Game, GameKind, Move, Outcome, Phase};
    use crate::lexicon::Alphabet;

    #[test]
    fn any_list_is_dealt_whole_and_can_be_solved_as_it_is_written() {
        let word = "([aeBnñéß]{1,5}|(क|कि|त्|स्ते){1,3}|[αόΣς]{1,4})";
        let entry = proptest::string::string_regex(&format!("¿?{word}([ '’-]{word}){{0,2}}\\??"));
        let lists = prop::collection::btree_set(entry.unwrap(), 1..8);
        let alphabets = prop::sample::select(&["en", "es", "el"][..]);
        let config = ProptestConfig {
            cases: 150,
            rng_seed: RngSeed::Fixed(2026),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        proptest!(config, |(list in lists, code in alphabets, strict: bool, seed: u64)| {
            let pairs = Vec::from_iter(list.iter().map(|it| (&**it, "100")));
            let entries = Entries::of(&pairs, Alphabet::from_code(code).unwrap());
            let words = Words::new(entries.lexicon().clone()).dealing_entries(entries);
            let options = Options { strict, ..Options::new(GameKind::Sprint) };
            let mut game = Game::start(options, words.clone(), seed).unwrap();
            let mut dealt = BTreeSet::new();
            while game.phase() == Phase::Playing {
                let spelling = game.machine.state.deal.spelling().to_owned();
                let view = game.play(game.now(), &Move::Hint);
                let places = view.shape.map_or(view.tiles.len(), |it| it.matches('_').count());
                assert_eq!(places, view.tiles.len());
                assert!(view.tiles.iter().all(|it| it.starts_with(char::is_alphabetic)));
                game = Game::resume(game.record().clone(), words.clone()).unwrap();
                assert_eq!(game.play(game.now(), &Move::guess(&spelling)).outcome, Outcome::Correct);
                assert!(dealt.insert(spelling));
                game.view_at(game.now() + 2000);
            }
            assert_eq!((game.view().rounds, dealt), (Some(list.len() as u32), list));
        });
    }

    #[test]
    fn a_seed_deals_plain_words_as_it_did_before_entries() {
        let list = "stop pots tops friend garden danger pencil window necessary".split(' ');
        let words = Words::builtin()
            .deal_from(crate::lexicon::Lexicon::from_words(list, Alphabet::english()));
        for seed in 0..20 {
            let options = Options { deal: vec!["pots".into()], ..Options::new(GameKind::Sprint) };
            let mut new = Game::start(options, words.clone(), seed).unwrap();
            let mut record = new.record().clone();
            record.header.as_written = false;
            let mut old = Game::resume(record, words.clone()).unwrap();
            for _ in 0..9 {
                let [new, old] = [&mut new, &mut old].map(|it| it.play(0, &Move::Skip));
                assert_eq!((new.letters, new.phase), (old.letters, old.phase));
            }
        }
    }
}
