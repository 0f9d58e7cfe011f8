use super::Words;
use super::chance::Chance;

const RANDOM_TRIES: usize = 24;
/// Every order of seven letters. A longer word that fails this often is not worth dealing.
const ORDERS_TO_WALK: usize = 5040;

/// An order of the letters of `current` that differs from it, is no word and hides no blocked word.
pub(super) fn scramble(current: &str, words: &Words, chance: &mut Chance) -> Option<String> {
    let original: Vec<char> = current.chars().collect();
    let usable = |tiles: &[char]| {
        let text: String = tiles.iter().collect();
        (text != current && !words.accepts(&text) && !words.hides_blocked(&text)).then_some(text)
    };
    let mut tiles = original.clone();
    for _ in 0..RANDOM_TRIES {
        chance.shuffle(&mut tiles);
        // A word that keeps its first letter, or half of the others, can be read at a glance.
        let in_place = tiles.iter().zip(&original).filter(|(a, b)| a == b).count();
        if tiles.first() != original.first()
            && in_place * 2 < tiles.len()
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

/// Steps to the next order alphabetically, from the last back to the first.
fn next_order(tiles: &mut [char]) {
    let tail = tiles.windows(2).rposition(|pair| pair[0] < pair[1]).map_or(0, |pivot| pivot + 1);
    tiles[tail..].reverse();
    if let Some(pivot) = tail.checked_sub(1) {
        let successor = tail + tiles[tail..].partition_point(|&tile| tile <= tiles[pivot]);
        tiles.swap(pivot, successor);
    }
}
