//! The short codes that people type to find a room or a list.

/// With no vowels a code spells nothing rude, and with no digits none looks like another.
const SYMBOLS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";

pub(crate) fn random<const LENGTH: usize>(mut entropy: impl FnMut() -> u64) -> [u8; LENGTH] {
    [(); LENGTH].map(|()| SYMBOLS[(entropy() % SYMBOLS.len() as u64) as usize])
}

/// Case, spaces and hyphens do not matter.
pub(crate) fn parse<const LENGTH: usize>(text: &str) -> Option<[u8; LENGTH]> {
    let symbols = text.trim().to_ascii_uppercase().replace([' ', '-'], "");
    let symbols = <[u8; LENGTH]>::try_from(symbols.as_bytes()).ok();
    symbols.filter(|all| all.iter().all(|it| SYMBOLS.contains(it)))
}

pub(crate) fn text(code: &[u8]) -> &str {
    str::from_utf8(code).expect("the symbols are ASCII")
}
