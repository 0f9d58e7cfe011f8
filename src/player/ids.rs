use sha2::{Digest, Sha256};

use super::{Platform, UnixMs};

pub(crate) fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}

/// Starts with the time, which keeps the games being played together in the database's indexes.
pub(super) fn game_id(now: UnixMs, platform: &dyn Platform) -> String {
    format!("{now:012x}{:016x}{:04x}", platform.entropy(), platform.entropy() as u16)
}

/// 32 hexadecimal digits that name `content` without giving it away.
pub(crate) fn fingerprint(content: impl AsRef<[u8]>) -> String {
    hex(&Sha256::digest(content)[..16])
}
