/// The tiers that a word belongs to, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flags(pub(super) u8);

impl Flags {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const COMMON: Self = Self(1);
    pub(crate) const EASY: Self = Self(2);
    /// Fit to be dealt: no plural or past tense.
    pub(crate) const BASE: Self = Self(4);
    pub(crate) const BLOCKED: Self = Self(8);

    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "for packing"))]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    pub(crate) const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) const fn has(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}
