//! One query on a clean list is answered sooner by a scan than by reading the list in.

use std::io::Read;

use crate::lexicon::MAX_WORDS;
use crate::lexicon::raw::MAX_LETTERS;

/// Small enough to stay in the CPU's cache, and to need few fresh pages.
const BUFFER: usize = 1 << 16;
const LANES: usize = 32;

/// A bit for each of [`LANES`] bytes.
#[derive(Debug, Default, PartialEq)]
struct Bytes {
    line_ends: u32,
    /// From a to z.
    plain: u32,
    in_rack: u32,
}

/// For each byte from 0x60 to 0x7f, 0xff if the rack has that letter.
type RackTable = [u8; 32];

/// The words of a list that some letters and blanks make, one a line. All of them are common.
pub(crate) struct Scan(String);

impl Scan {
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split_terminator('\n')
    }

    /// None unless the full reader would take each line as it is, with nothing to note.
    pub(crate) fn of(mut file: impl Read, letters: &str, blanks: usize) -> Option<Self> {
        let mut tiles = [0; 32];
        letters
            .bytes()
            .filter(u8::is_ascii_lowercase)
            .for_each(|it| tiles[usize::from(it % 32)] += 1);
        let table = tiles.map(|count| if count > 0 { 0xff } else { 0 });
        let (mut found, mut buffer) = (Vec::new(), Vec::with_capacity(BUFFER + LANES));
        let (mut lines, mut ends) = (0, Vec::new());
        loop {
            let room = (BUFFER - buffer.len()) as u64;
            let is_last = file.by_ref().take(room).read_to_end(&mut buffer).ok()? < room as usize;
            let first_line = buffer.split(|&byte| byte == b'\n').next()?;
            if lines == 0 && matches!(first_line, b"" | b"word" | b"words") {
                return None;
            }
            let whole = if is_last {
                buffer.len()
            } else {
                buffer.iter().rposition(|&it| it == b'\n')? + 1
            };
            let unfinished = buffer.split_off(whole);
            buffer.resize((whole + 1).next_multiple_of(LANES), b'\n');
            lines += find_lines(buffer.as_chunks().0, &table, blanks, &mut ends)?;
            (lines <= MAX_WORDS).then_some(())?;
            for end in ends.drain(..) {
                if let Some(word) = last_word_if_made(&buffer[..end], tiles, blanks) {
                    found.extend_from_slice(word);
                    found.push(b'\n');
                }
            }
            if is_last {
                return String::from_utf8(found).ok().map(Self);
            }
            buffer.clear();
            buffer.extend(unfinished);
        }
    }
}

/// The plain word at the end of `text`, unless it needs a letter more often than the tiles have it.
fn last_word_if_made(text: &[u8], mut tiles: [u8; 32], mut blanks: usize) -> Option<&[u8]> {
    let mut length = 0;
    for &letter in text.iter().rev().take_while(|&&byte| byte != b'\n') {
        match &mut tiles[usize::from(letter % 32)] {
            0 => blanks = blanks.checked_sub(1)?,
            count => *count -= 1,
        }
        length += 1;
    }
    (length > 0).then(|| &text[text.len() - length..])
}

fn find_lines(
    chunks: &[[u8; LANES]],
    table: &RackTable,
    blanks: usize,
    ends: &mut Vec<usize>,
) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        #[allow(unsafe_code, reason = "the processor has just been found to have these")]
        return unsafe { avx2::find_lines(chunks, table, blanks, ends) };
    }
    find_lines_with(chunks, blanks, ends, |chunk| classify(chunk, table))
}

/// Adds the end of each line with at most `blanks` letters that are not in the rack, and gives the
/// number of lines. None if a byte is not plain, or a line is too long to be a word.
#[inline(always)]
fn find_lines_with(
    chunks: &[[u8; LANES]],
    blanks: usize,
    ends: &mut Vec<usize>,
    classify: impl Fn(&[u8; LANES]) -> Bytes,
) -> Option<usize> {
    let (mut carries, mut lines, mut run) = (vec![0; blanks + 1], 0, 0);
    for (number, chunk) in chunks.iter().enumerate() {
        let Bytes { line_ends, plain, in_rack } = classify(chunk);
        run += line_ends.trailing_zeros() as usize;
        (line_ends | plain == !0 && run <= MAX_LETTERS).then_some(())?;
        run = if line_ends == 0 { run } else { line_ends.leading_zeros() as usize };
        lines += line_ends.count_ones() as usize;
        // Adding a line's foreign letters to all of its letters clears the first foreign one, and
        // carries into the line's end if there was any.
        let (mut foreign, mut sum) = (plain & !in_rack, 0);
        for carry in &mut carries {
            sum = u64::from(foreign) + u64::from(plain) + *carry;
            (foreign, *carry) = (foreign & sum as u32, sum >> LANES);
        }
        let mut fitting = line_ends & !(sum as u32);
        while fitting != 0 {
            ends.push(number * LANES + fitting.trailing_zeros() as usize);
            fitting &= fitting - 1;
        }
    }
    Some(lines)
}

fn classify(chunk: &[u8; LANES], table: &RackTable) -> Bytes {
    let bits = |test: &dyn Fn(u8) -> bool| {
        chunk.iter().rfold(0, |bits, &it| bits << 1 | u32::from(test(it)))
    };
    Bytes {
        line_ends: bits(&|byte| byte == b'\n'),
        plain: bits(&|byte| byte.is_ascii_lowercase()),
        in_rack: bits(&|byte| byte.is_ascii_lowercase() && table[usize::from(byte % 32)] != 0),
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use zerocopy::transmute;

    use super::{Bytes, LANES, RackTable, find_lines_with};

    #[target_feature(enable = "avx2,popcnt")]
    pub(super) fn find_lines(
        chunks: &[[u8; LANES]],
        table: &RackTable,
        blanks: usize,
        ends: &mut Vec<usize>,
    ) -> Option<usize> {
        let halves: [__m128i; 2] = transmute!(*table);
        let [low, high] = halves.map(|half| _mm256_broadcastsi128_si256(half));
        let all = |byte: u8| _mm256_set1_epi8(byte as i8);
        let bits = |lanes| _mm256_movemask_epi8(lanes) as u32;
        find_lines_with(chunks, blanks, ends, |chunk| {
            let bytes: __m256i = transmute!(*chunk);
            let is_above = |byte| _mm256_cmpgt_epi8(bytes, all(byte));
            let (a_to_o, p_to_z) =
                (_mm256_shuffle_epi8(low, bytes), _mm256_shuffle_epi8(high, bytes));
            let plain = bits(_mm256_andnot_si256(is_above(b'z'), is_above(b'a' - 1)));
            let in_rack = plain & bits(_mm256_blendv_epi8(a_to_o, p_to_z, is_above(b'o')));
            Bytes { line_ends: bits(_mm256_cmpeq_epi8(bytes, all(b'\n'))), plain, in_rack }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::raw::shortfall;

    #[test]
    fn both_scans_equal_a_naive_one() {
        let list = include_str!("../../data/words/easy.txt");
        for (letters, blanks) in [("retains", 0), ("aeoppz", 1), ("q", 4)] {
            let scan = Scan::of(list.trim_end().as_bytes(), letters, blanks).unwrap();
            assert!(
                scan.words().eq(list.lines().filter(|word| shortfall(word, letters) <= blanks))
            );

            let table = std::array::from_fn(|i| {
                0xff * u8::from(letters.contains(char::from(0x60 + i as u8)))
            });
            let (chunks, mut chosen, mut portable) =
                (list.as_bytes().as_chunks().0, Vec::new(), Vec::new());
            find_lines(chunks, &table, blanks, &mut chosen).unwrap();
            find_lines_with(chunks, blanks, &mut portable, |chunk| classify(chunk, &table))
                .unwrap();
            assert_eq!(chosen, portable);
        }
    }

    #[test]
    fn the_longest_word_does_not_stop_the_scan() {
        let list = format!("cat\n{}\nact", "a".repeat(MAX_LETTERS));
        assert_eq!(Scan::of(list.as_bytes(), "cat", 0).unwrap().words().count(), 2);
    }

    #[test]
    fn a_list_that_is_not_clean_is_left_to_the_reader() {
        for list in ["cat\r\n", "Cat\n", "word\ncat\n", "café\n", "", &"a".repeat(65)] {
            assert!(Scan::of(list.as_bytes(), "cat", 0).is_none(), "{list}");
        }
    }
}
