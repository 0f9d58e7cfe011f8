use std::collections::{BTreeMap, BTreeSet};

use super::clock::Clock;
use super::record::{Deal, Header, RaceRules, Variant};
use super::view::{Clue, Ending, Outcome, Phase, Round, Taken, View};
use crate::lexicon::order::gather;
use crate::lexicon::{Alphabet, Tiling};
use crate::text::{Message, message};

/// With no clock, a player who makes no move for this long is taken to be away.
const LONGEST_THOUGHT_MS: u64 = 120_000;

/// The part of a game's state that all games share.
#[derive(Debug)]
pub(super) struct State {
    pub(super) now: u64,
    pub(super) played_ms: u64,
    /// How much of that has passed since the last move.
    pub(super) idle_ms: u64,
    pub(super) phase: Phase,
    pub(super) result: Option<Ending>,
    pub(super) outcome: Outcome,
    pub(super) score: i64,
    pub(super) gain: i64,
    /// The round and the points of each word that was accepted for this player alone.
    pub(super) own_points: Vec<(usize, i64)>,
    pub(super) message: Message,
    pub(super) clock: Option<Clock>,
    /// The current deal, with its tiles in their current order.
    pub(super) deal: Deal,
    /// When the next word is to be dealt.
    pub(super) deal_due: Option<u64>,
    /// The answers of a rack that are still sought.
    pub(super) unfound: BTreeSet<String>,
    /// Each word that a clue was given to, and the clue.
    pub(super) clues: Vec<(String, Clue)>,
    /// Each word whose first letters were given in place of a clue, and how many.
    pub(super) beginnings: Vec<(String, usize)>,
    pub(super) history: Vec<Round>,
    /// The number of words that ends the game.
    pub(super) rounds: Option<u32>,
    /// The real spelling of each word dealt or guessed, where it differs.
    pub(super) spellings: BTreeMap<String, String>,
    /// The clue that a list has for each answer, where it has one.
    pub(super) meanings: BTreeMap<String, String>,
    /// The last guess, if only the dictionary stood in its way.
    pub(super) unknown_word: Option<String>,
    pub(super) alphabet: &'static Alphabet,
    pub(super) tiling: Tiling,
    pub(super) race: Option<RaceRules>,
    pub(super) taken: Vec<Taken>,
}

impl State {
    pub(super) fn new(header: &Header) -> Self {
        let race = if let Some(Variant::Race(rules)) = header.variant { Some(rules) } else { None };
        Self {
            now: 0,
            played_ms: 0,
            idle_ms: 0,
            phase: Phase::Between,
            result: None,
            outcome: Outcome::Ok,
            score: 0,
            gain: 0,
            own_points: Vec::new(),
            message: Message::NONE,
            clock: None,
            deal: Deal::default(),
            deal_due: Some(0),
            unfound: BTreeSet::new(),
            clues: Vec::new(),
            beginnings: Vec::new(),
            history: Vec::new(),
            rounds: header.rounds,
            spellings: BTreeMap::new(),
            unknown_word: None,
            meanings: BTreeMap::new(),
            alphabet: Alphabet::of_stored_code(&header.language),
            tiling: header.tiling(),
            race,
            taken: Vec::new(),
        }
    }

    pub(super) fn advance(&mut self, to: u64) {
        if let Some(clock) = &mut self.clock {
            clock.elapse(to - self.now);
        }
        if self.phase == Phase::Playing {
            let most =
                self.clock.map_or(LONGEST_THOUGHT_MS.saturating_sub(self.idle_ms), |_| u64::MAX);
            let played = most.min(to - self.now);
            (self.played_ms, self.idle_ms) = (self.played_ms + played, self.idle_ms + played);
        }
        self.now = to;
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        self.clock.filter(|clock| clock.running).and_then(|it| self.now.checked_add(it.remaining))
    }

    pub(super) fn run_clock(&mut self, running: bool) {
        if let Some(clock) = &mut self.clock {
            clock.running = running;
        }
    }

    pub(super) fn pause(&mut self) {
        (self.phase, self.message) = (Phase::Paused, message!(paused));
        self.run_clock(false);
    }

    pub(super) fn add(&mut self, points: i64) {
        self.score += points;
        self.gain += points;
    }

    /// Takes points away, but leaves the score at 0 or above.
    pub(super) fn charge_down_to_zero(&mut self, points: i64) {
        self.add(-points.min(self.score));
    }

    pub(super) fn say(&mut self, outcome: Outcome, message: Message) {
        self.outcome = outcome;
        self.message = message;
    }

    /// Scores the current round as solved by `word`.
    pub(super) fn award_round(&mut self, word: &str, points: i64) {
        self.add(points);
        if let Some(round) = self.history.last_mut() {
            (round.right, round.points) = (true, points);
            round.anagram = (word != round.word).then(|| word.into());
        }
    }

    /// Ends the round, and with the last round the game.
    pub(super) fn end_round(&mut self, result: Ending) {
        if self.rounds.is_some_and(|rounds| self.history.len() >= rounds as usize) {
            self.end_game(Ending::Finished);
        } else {
            (self.phase, self.result) = (Phase::Between, Some(result));
        }
    }

    pub(super) fn end_game(&mut self, result: Ending) {
        (self.phase, self.result, self.deal_due) = (Phase::Over, Some(result), None);
        self.run_clock(false);
    }

    pub(super) fn taken_by(&self, word: &str, by: &str) -> Taken {
        Taken { word: word.into(), by: by.into(), spelling: self.spellings.get(word).cloned() }
    }

    pub(super) fn has_claims(&self) -> bool {
        self.race.is_some_and(|race| race.claims)
    }

    /// Whether the word was sought. Another spelling of such a word takes its place as an answer.
    pub(super) fn strike_off(&mut self, word: &str) -> bool {
        let Deal { answers, variants, .. } = &mut self.deal;
        let Some(usual) = variants.get(word).filter(|_| !answers.iter().any(|it| it == word))
        else {
            return self.unfound.remove(word);
        };
        let was_sought = self.unfound.remove(usual);
        if was_sought {
            answers.retain(|answer| answer != usual);
            answers.insert(answers.partition_point(|it| it.as_str() < word), word.into());
        }
        was_sought
    }

    /// Ends the game if no required word is left.
    pub(super) fn end_if_all_found(&mut self) {
        if self.unfound.is_empty() && self.phase != Phase::Over {
            self.end_game(if self.has_claims() { Ending::Finished } else { Ending::Won });
        }
    }

    /// The words that the next clue could be to.
    pub(super) fn clue_words(&self) -> impl Iterator<Item = &String> {
        let is_new = |word: &&String| self.clues.iter().all(|(clued, _)| clued != *word);
        self.unfound.difference(&self.deal.clueless).filter(is_new)
    }

    /// The words that have no clue, and can spare another letter.
    pub(super) fn letter_words(&self) -> impl Iterator<Item = &String> {
        let can_spare = |word: &&String| {
            self.deal.gives_letters && self.letters_given(word) + 1 < self.length(word)
        };
        self.unfound.intersection(&self.deal.clueless).filter(can_spare)
    }

    /// The first letter counts as given, since a view's `initials` tell it for nothing.
    pub(super) fn letters_given(&self, word: &str) -> usize {
        self.beginnings.iter().find(|it| it.0 == word).map_or(1, |it| it.1)
    }

    pub(super) fn give_letter(&mut self, word: &str) {
        let count = self.letters_given(word) + 1;
        self.beginnings.retain(|it| it.0 != word);
        self.beginnings.push((word.into(), count));
    }

    pub(super) fn beginning(&self, word: &str) -> Message {
        let tiles = self.tiling.cut(word).into_iter().take(self.letters_given(word));
        message!(
            clue_begins,
            letters = String::from_iter(tiles.map(|it| self.alphabet.on_tile(it)))
        )
    }

    pub(super) fn word_length(&self) -> usize {
        self.length(&self.deal.word)
    }

    /// The number of tiles.
    pub(super) fn length(&self, word: &str) -> usize {
        self.tiling.count(word)
    }

    pub(super) fn uses_every_tile(&self, word: &str) -> bool {
        self.tiling.same_tiles(word, &self.deal.word)
    }

    /// A word as messages write it: in capitals, unless those would hide how an entry is spelled.
    pub(super) fn in_capitals(&self, word: &str) -> String {
        let spelling = self.spellings.get(word).map_or(word, String::as_str);
        let capitals = self.alphabet.in_capitals(spelling);
        let hides = || capitals.to_lowercase() != spelling;
        if self.deal.listed && hides() { spelling.into() } else { capitals }
    }

    /// The dealt word as messages write it.
    pub(super) fn answer(&self) -> String {
        self.in_capitals(&self.deal.word)
    }

    /// Gives the spellings, meanings and tiles of the words that a view shows, and of no others.
    pub(super) fn annotate(&self, view: &mut View) {
        let found = view.found.iter().map(|found| &found.word);
        let shown = found
            .chain(view.taken.iter().map(|it| &it.word))
            .chain(view.answers.iter().flatten())
            .chain(view.history.iter().flat_map(|it| it.anagram.iter().chain([&it.word])));
        let shown: Vec<&String> = shown.collect();
        let of_shown = |all: &BTreeMap<String, String>| {
            gather(shown.iter().filter_map(|&word| Some((word.clone(), all.get(word)?.clone()))))
        };
        (view.spellings, view.meanings) = (of_shown(&self.spellings), of_shown(&self.meanings));
        view.cuts.clear();
        if self.tiling == Tiling::Characters {
            return;
        }
        let mut texts = shown;
        texts.extend([&view.letters].into_iter().chain(&view.hint));
        texts.extend(view.grid.iter().chain(view.entries.iter().map(|it| &it.pattern)));
        for text in texts.into_iter().filter(|it| self.length(it) < it.chars().count()) {
            let tiles = self.tiling.cut(text).into_iter().map(str::to_owned);
            view.cuts.insert(text.clone(), tiles.collect());
        }
    }

    pub(super) fn announce_hint(&self, position: usize) -> Message {
        let letter = self.alphabet.on_tile(self.tiling.cut(&self.deal.word)[position]);
        message!(letter_is, position = position + 1, letter)
    }

    /// The dealt word with all but the letters at `shown` replaced by `_`.
    pub(super) fn pattern(&self, shown: &[usize]) -> String {
        let letters = self.tiling.cut(&self.deal.word).into_iter().enumerate();
        letters.map(|(i, letter)| if shown.contains(&i) { letter } else { "_" }).collect()
    }
}
