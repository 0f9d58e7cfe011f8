use sha2::{Digest, Sha256};

use crate::store::UnixMs;

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}

pub(crate) fn entropy() -> u64 {
    u64::from_le_bytes(random_bytes())
}

/// 32 hexadecimal digits that nobody can guess.
pub(crate) fn secret() -> String {
    hex(&random_bytes::<16>())
}

/// Starts with the time, which keeps the games being played together in the database's indexes.
pub(super) fn game_id(now: UnixMs) -> String {
    format!("{now:012x}{}", hex(&random_bytes::<10>()))
}

/// 32 hexadecimal digits that name `content` without giving it away.
pub(crate) fn fingerprint(content: impl AsRef<[u8]>) -> String {
    hex(&Sha256::digest(content)[..16])
}
