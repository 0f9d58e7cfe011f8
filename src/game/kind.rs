use super::names::named_enum;

named_enum! {
    /// One of the games.
    pub enum GameKind else not_a_game {
        /// One word against the clock.
        Unscramble = "unscramble",
        /// Every word in six letters.
        Warp = "warp",
        /// As many words as time allows.
        Sprint = "sprint",
        /// Every word in a long rack.
        Hunt = "hunt",
        /// A small crossword of the words in a rack.
        Weave = "weave",
    }
}
