//! Finds the last two or three words of a phrase, where a search with few words spends its time.
//!
//! Pieces are bits, and a plane marks those with more than so many of a letter. So taking a word
//! rules out 64 pieces at a stroke for each of its letters. Of the rest, only those are tried that
//! are long enough to leave no more than the longest can hold, and the last word is looked up.

use std::ops::Range;

use super::graph::{Graph, Node};
use super::puzzle::{Bag, Gap, Piece, Puzzle};
use super::scores::Scores;

/// Letters are named by the lowest bits of their fields.
const LETTERS: usize = Bag::BITS as usize;

/// An index of one fork's pieces, which its methods are given again.
pub(super) struct Sieve<'a> {
    puzzle: &'a Puzzle,
    blocks: usize,
    planes: Vec<u64>,
    /// For each letter, the plane of the pieces that have any of it.
    first_plane: [u8; LETTERS],
    /// Where the pieces of each rarest letter and length start.
    starts: Vec<u32>,
    longest: u8,
    all: Fitting,
    scores: Scores,
    /// Each piece's.
    piece_scores: Vec<i32>,
}

/// The pieces that fit a bag.
struct Fitting {
    bag: Bag,
    bits: Vec<u64>,
    /// For each letter, the length of the longest that has no rarer one.
    longest: [u8; LETTERS + 1],
    /// For each letter, the best score of those whose rarest it is, and of those with no rarer one.
    best: [(i32, i32); LETTERS + 1],
}

impl<'a> Sieve<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, gap: Gap, pieces: &[Piece], scores: &Scores) -> Self {
        let (mut first_plane, mut next) = ([0; LETTERS], 0);
        for (letter, count) in puzzle.letters(gap.bag) {
            first_plane[usize::from(letter)] = next;
            next += count;
        }
        let blocks = pieces.len().div_ceil(64);
        let longest = pieces.iter().fold(0, |longest, piece| piece.length.max(longest));
        let (mut planes, mut starts) = (vec![0; usize::from(next) * blocks], Vec::new());
        let mut piece_scores = vec![0; pieces.len()];
        for (number, piece) in pieces.iter().enumerate() {
            for (letter, count) in puzzle.letters(piece.bag) {
                piece_scores[number] += scores.of_letter(letter, count);
                let first = usize::from(first_plane[usize::from(letter)]);
                for plane in first..first + usize::from(count) {
                    planes[plane * blocks + number / 64] |= 1 << (number % 64);
                }
            }
            starts.resize(place(longest, piece.pivot, piece.length) + 1, number as u32);
        }
        starts.push(pieces.len() as u32);
        let best = piece_scores.iter().fold(0, |best, &score| score.max(best));
        let all = Fitting {
            bag: gap.bag,
            bits: vec![!0; blocks],
            longest: [longest; _],
            best: [(best, best); _],
        };
        let scores = scores.clone();
        Self { puzzle, blocks, planes, first_plane, starts, longest, all, scores, piece_scores }
    }

    /// As [`super::fork::Fork::solve`], for a gap of two or three words.
    pub(super) fn solve(
        &self,
        pieces: &[Piece],
        graph: &mut Graph,
        gap: Gap,
        from: u32,
    ) -> Option<Node> {
        let first = pieces.partition_point(|piece| piece.end_word <= from);
        if gap.words == 2 {
            return self.two(pieces, graph, gap, first, (&self.all, &mut Vec::new()));
        }
        let node = graph.recall(gap).unwrap_or_else(|| {
            let node = self.three(pieces, graph, gap, first);
            // Otherwise it lacks phrases that another branch may need.
            if first <= self.range(self.puzzle.rarest(gap), 1).start {
                graph.remember(gap, node);
            }
            node
        });
        (!node.is_end()).then_some(node)
    }

    fn three(&self, pieces: &[Piece], graph: &mut Graph, gap: Gap, first: usize) -> Node {
        let letters = self.puzzle.letters(gap.bag);
        let score = letters.map(|(letter, count)| self.scores.of_letter(letter, count)).sum();
        if !self.can_reach(&self.all, gap, score) {
            return Node::default();
        }
        let fitting = self.fitting(pieces, gap);
        graph.effort += 500 + 20 * self.blocks as u64;
        let (mark, mut spare) = (graph.mark(), Vec::new());
        let range = self.candidates(&fitting, gap, first);
        for_each_set(&fitting.bits[range.start / 64..], range, |number| {
            let piece = &pieces[number];
            graph.effort += 20;
            let next = self.puzzle.after(gap, piece).and_then(|rest| match rest.words {
                2 if !self.can_reach(&fitting, rest, score - self.piece_scores[number]) => None,
                2 => self.two(pieces, graph, rest, number, (&fitting, &mut spare)),
                _ => graph.node(self.puzzle, rest, &[]),
            });
            graph.add(piece, next);
        });
        graph.close(mark)
    }

    fn two(
        &self,
        pieces: &[Piece],
        graph: &mut Graph,
        gap: Gap,
        first: usize,
        (within, bits): (&Fitting, &mut Vec<u64>),
    ) -> Option<Node> {
        let range = self.candidates(within, gap, first);
        if range.is_empty() {
            return None;
        }
        self.sift(within, gap, range.start / 64..range.end.div_ceil(64), bits);
        graph.effort += 100 + 5 * bits.len() as u64;
        let mark = graph.mark();
        for_each_set(bits, range, |number| {
            let piece = &pieces[number];
            let (bag, length) = (gap.bag - piece.bag, gap.length - piece.length);
            graph.effort += 10;
            let next = graph.node(self.puzzle, Gap { bag, length, words: 1 }, &[]);
            graph.add(piece, next);
        });
        Some(graph.close(mark)).filter(|node| !node.is_end())
    }

    /// Whether the best pieces could add up to a gap's score.
    #[inline]
    fn can_reach(&self, within: &Fitting, gap: Gap, score: i32) -> bool {
        let (letter, next) = self.rarest(gap);
        within.best[usize::from(letter)].0 + i32::from(gap.words - 1) * within.best[next].1 >= score
    }

    /// A gap's rarest letter, and the rarest that its later words could have.
    #[inline]
    fn rarest(&self, gap: Gap) -> (u8, usize) {
        let letter = self.puzzle.rarest(gap);
        (letter, usize::from(letter) + usize::from(self.puzzle.count_of(letter, gap.bag) == 1))
    }

    /// The pieces from number `first` on that have the gap's rarest letter, and are long enough.
    #[inline]
    fn candidates(&self, within: &Fitting, gap: Gap, first: usize) -> Range<usize> {
        let (letter, next) = self.rarest(gap);
        let longest = within.longest[next];
        let shortest = gap.length.saturating_sub(longest.saturating_mul(gap.words - 1));
        let range = self.range(letter, shortest);
        range.start.max(first).min(range.end)..range.end
    }

    /// The pieces with this rarest letter and at least this length.
    #[inline]
    fn range(&self, letter: u8, shortest: u8) -> Range<usize> {
        let start = |length| {
            self.starts[place(self.longest, letter, length).min(self.starts.len() - 1)] as usize
        };
        start(self.longest)..start(shortest.saturating_sub(1).min(self.longest))
    }

    /// Sets `bits` to these blocks of the pieces that fit the gap.
    #[inline]
    fn sift(&self, within: &Fitting, gap: Gap, blocks: Range<usize>, bits: &mut Vec<u64>) {
        bits.clear();
        bits.extend_from_slice(&within.bits[blocks.clone()]);
        for (letter, _) in self.puzzle.letters(within.bag - gap.bag) {
            let plane =
                self.first_plane[usize::from(letter)] + self.puzzle.count_of(letter, gap.bag);
            let too_many = &self.planes[usize::from(plane) * self.blocks + blocks.start..];
            bits.iter_mut().zip(too_many).for_each(|(bits, too_many)| *bits &= !too_many);
        }
    }

    fn fitting(&self, pieces: &[Piece], gap: Gap) -> Fitting {
        let mut fitting =
            Fitting { bag: gap.bag, bits: Vec::new(), longest: [0; _], best: [(0, 0); _] };
        self.sift(&self.all, gap, 0..self.blocks, &mut fitting.bits);
        for (letter, _) in self.puzzle.letters(gap.bag) {
            let range = self.range(letter, 1);
            let (mut first, mut best) = (usize::MAX, i32::MIN / 2);
            for_each_set(&fitting.bits[range.start / 64..], range, |number| {
                (first, best) = (first.min(number), best.max(self.piece_scores[number]));
            });
            fitting.longest[usize::from(letter)] = pieces.get(first).map_or(0, |it| it.length);
            fitting.best[usize::from(letter)] = (best, best.max(0));
        }
        for letter in (0..(Bag::BITS - gap.bag.leading_zeros()) as usize).rev() {
            fitting.longest[letter] = fitting.longest[letter].max(fitting.longest[letter + 1]);
            fitting.best[letter].1 = fitting.best[letter].1.max(fitting.best[letter + 1].1);
        }
        fitting
    }
}

/// The index in `starts`, which is in the pieces' order.
fn place(longest: u8, letter: u8, length: u8) -> usize {
    usize::from(letter) * (usize::from(longest) + 1) + usize::from(longest - length)
}

/// `bits` starts with the block in which the range does.
#[inline]
fn for_each_set(bits: &[u64], range: Range<usize>, mut visit: impl FnMut(usize)) {
    let mut wanted = !0 << (range.start % 64);
    for (block, &bits) in (range.start / 64..range.end.div_ceil(64)).zip(bits) {
        let mut set = bits & std::mem::replace(&mut wanted, !0);
        while set != 0 {
            let number = block * 64 + set.trailing_zeros() as usize;
            if number >= range.end {
                return;
            }
            visit(number);
            set &= set - 1;
        }
    }
}
