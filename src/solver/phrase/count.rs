//! Counts phrases without listing them: each gap is counted once.

use rustc_hash::FxHashMap;

use super::puzzle::{Gap, Piece, Puzzle};

/// Past this many gaps the memory starts afresh, at about 350 MB.
const CAPACITY: usize = 3_500_000;

pub(super) fn count(puzzle: &Puzzle) -> u128 {
    puzzle.gap.map_or(0, |gap| ways(puzzle, gap, 0, &puzzle.pieces, &mut FxHashMap::default()))
}

/// The ways to fill a gap with words from number `from` on.
fn ways(
    puzzle: &Puzzle,
    gap: Gap,
    from: u32,
    pieces: &[Piece],
    known: &mut FxHashMap<(Gap, u32), u128>,
) -> u128 {
    if gap.bag == 0 {
        return 1;
    }
    if gap.words == 1 {
        return puzzle.filler(gap).map_or(0, |piece| piece.words_from(from).len() as u128);
    }
    // Once the rarest letter has changed, `from` rules nothing out.
    let is_bound = puzzle.branches(pieces, gap).first().is_some_and(|it| it.first_word < from);
    let key = (gap, if is_bound { from } else { 0 });
    if let Some(&count) = known.get(&key) {
        return count;
    }
    let pieces = &puzzle.narrow(pieces, gap);
    let mut count = 0_u128;
    for piece in puzzle.branches(pieces, gap) {
        if let Some(rest) = puzzle.after(gap, piece) {
            for word in piece.words_from(from) {
                count = count.saturating_add(ways(puzzle, rest, word, pieces, known));
            }
        }
    }
    if known.len() == CAPACITY {
        known.clear();
    }
    known.insert(key, count);
    count
}
