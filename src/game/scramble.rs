use super::rng::Rng;
use super::words::Words;
use crate::lexicon::StandIns;

const RANDOM_TRIES: usize = 24;
/// Every order of seven letters. A longer word that fails this often is not worth dealing.
const ORDERS_TO_WALK: usize = 5040;

/// An order of the tiles of `current` that differs from it, is no word and hides no blocked word.
pub(crate) fn scramble(current: &str, words: &Words, rng: &mut Rng) -> Option<String> {
    reorder(current, words, rng, &|text| !words.accepts(text))
}

/// For a word that has no such order: one that may be a word, or else its own.
pub(crate) fn any_order(word: &str, words: &Words, rng: &mut Rng) -> String {
    reorder(word, words, rng, &|_| true).unwrap_or_else(|| word.into())
}

fn reorder(
    current: &str,
    words: &Words,
    rng: &mut Rng,
    is_fair: &dyn Fn(&str) -> bool,
) -> Option<String> {
    let stand_ins = StandIns::new(current, words.tiling());
    let original = stand_ins.encode(current);
    let usable = |tiles: &[char]| {
        let text = stand_ins.decode(tiles);
        // A tile that ends in a virama would fuse with the next one.
        let stays_apart = || words.tiling().count(&text) == tiles.len();
        (text != current && stays_apart() && is_fair(&text) && !words.hides_blocked(&text))
            .then_some(text)
    };
    let mut tiles = original.clone();
    for _ in 0..RANDOM_TRIES {
        rng.shuffle(&mut tiles);
        if is_well_mixed(&tiles, &original)
            && let Some(text) = usable(&tiles)
        {
            return Some(text);
        }
    }
    let start = tiles.clone();
    for _ in 0..ORDERS_TO_WALK {
        next_order(&mut tiles);
        let text = usable(&tiles);
        if text.is_some() || tiles == start {
            return text;
        }
    }
    None
}

/// A word can be read at a glance if it keeps its first letter, or half of its letters in place, or
/// half of its neighbours together.
fn is_well_mixed(tiles: &[char], word: &[char]) -> bool {
    let in_place = tiles.iter().zip(word).filter(|(a, b)| a == b).count();
    let together = tiles.windows(2).filter(|&pair| word.windows(2).any(|it| it == pair)).count();
    tiles.first() != word.first() && in_place.max(together) * 2 < tiles.len()
}

/// Steps to the next order alphabetically, from the last back to the first.
fn next_order(tiles: &mut [char]) {
    let tail = tiles.windows(2).rposition(|pair| pair[0] < pair[1]).map_or(0, |pivot| pivot + 1);
    tiles[tail..].reverse();
    if let Some(pivot) = tail.checked_sub(1) {
        let successor = tail + tiles[tail..].partition_point(|&tile| tile <= tiles[pivot]);
        tiles.swap(pivot, successor);
    }
}
