//! Sets of 64 things as the bits of a number.

/// The numbers of the bits that are set, from the lowest.
#[inline(always)]
pub(super) fn bits_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize % 64);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// A bit for each byte that is not zero. The compiler does not find the instruction for this.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn nonzero(bytes: &[u8; 64]) -> u64 {
    use std::arch::x86_64::{__m128i, _mm_cmpeq_epi8, _mm_movemask_epi8, _mm_setzero_si128};
    let quarters: [__m128i; 4] = zerocopy::transmute!(*bytes);
    let mut zeros = 0;
    for (i, quarter) in quarters.into_iter().enumerate() {
        #[allow(unsafe_code, reason = "every x86-64 has these instructions")]
        let bits = unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(quarter, _mm_setzero_si128())) };
        zeros |= (bits as u64) << (16 * i);
    }
    !zeros
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) use portable_nonzero as nonzero;

#[cfg(any(test, not(target_arch = "x86_64")))]
#[inline(always)]
pub(super) fn portable_nonzero(bytes: &[u8; 64]) -> u64 {
    const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    bytes.as_chunks().0.iter().rev().fold(0, |set, &eight| {
        let eight = u64::from_le_bytes(eight);
        let tops = (((eight & LOW) + LOW) | eight) & !LOW;
        // This brings each byte's top bit to the top byte.
        set << 8 | tops.wrapping_mul(0x0002_0408_1020_4081) >> 56
    })
}

#[test]
fn both_ways_find_the_bytes_that_are_not_zero() {
    for seed in 0..1000 {
        let set = super::mix(seed) & super::mix(seed / 2 + 1000);
        let mut bytes = [0; 64];
        bits_of(set).for_each(|i| bytes[i] = (super::mix(seed * 64 + i as u64) % 255 + 1) as u8);
        assert_eq!([nonzero(&bytes), portable_nonzero(&bytes)], [set; 2]);
    }
}
