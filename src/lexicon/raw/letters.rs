//! Words as bags of letters.

/// The longest word that an index holds.
pub(crate) const MAX_LETTERS: usize = 64;
pub(crate) const MAX_BLANKS: usize = 8;

/// SplitMix64's output function. Seeded deals depend on it, so it never changes.
pub(crate) const fn mix(value: u64) -> u64 {
    let mut z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// Anagrams share it, whatever index they are in.
pub(crate) fn rack_hash(word: &str) -> u64 {
    word.chars().map(|letter| mix(letter.into())).fold(0, u64::wrapping_add)
}

pub(crate) fn sorted_letters(word: &str) -> Vec<char> {
    let mut letters: Vec<char> = word.chars().collect();
    letters.sort_unstable();
    letters
}

/// The number of letters of `word` that `rack` has no tile for.
pub(crate) fn shortfall(word: &str, rack: &str) -> usize {
    if rack.is_ascii() && rack.len() <= u8::MAX.into() {
        let mut left = [0_u8; 128];
        rack.bytes().for_each(|tile| left[usize::from(tile % 128)] += 1);
        let mut lacking = 0;
        for letter in word.chars() {
            match left.get_mut(letter as usize) {
                Some(count @ 1..) => *count -= 1,
                _ => lacking += 1,
            }
        }
        return lacking;
    }
    let mut left: Vec<char> = rack.chars().collect();
    let lacks_a_tile = |letter: &char| {
        left.iter().position(|tile| tile == letter).map(|i| left.swap_remove(i)).is_none()
    };
    word.chars().filter(lacks_a_tile).count()
}

/// Whether `rack` has each letter of `word` at least as often as `word` does.
pub(crate) fn fits_in(word: &str, rack: &str) -> bool {
    shortfall(word, rack) == 0
}

pub(crate) fn same_letters(a: &str, b: &str) -> bool {
    a.len() == b.len() && fits_in(a, b)
}
