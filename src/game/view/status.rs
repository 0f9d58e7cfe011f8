//! Where a game stands, and what came of a move or a round.

use crate::game::names::named_enum;

named_enum! {
    /// Where a game stands.
    pub enum Phase else not_a_phase {
        /// Guesses are taken and the clock runs.
        Playing = "playing",
        /// The clock stands and the letters are hidden.
        Paused = "paused",
        /// One round has ended and another can follow.
        Between = "between",
        /// The game has ended.
        Over = "over",
    }
}

named_enum! {
    /// What came of a move.
    pub enum Outcome else not_an_outcome {
        /// It was made.
        Ok = "ok",
        /// A word that was sought.
        Correct = "correct",
        /// An accepted word that was not required.
        Bonus = "bonus",
        /// Not the one word that was sought.
        Wrong = "wrong",
        /// Shorter than the game's shortest word.
        TooShort = "too_short",
        /// It needs a tile that the rack lacks.
        NotInLetters = "not_in_letters",
        /// The dictionary lacks it.
        NotAWord = "not_a_word",
        /// Found already.
        Duplicate = "duplicate",
        /// A rival has claimed it: no points and no penalty.
        Taken = "taken",
        /// Empty, blocked, or a near miss in a strict game: no points and no penalty.
        Ignored = "ignored",
        /// Not allowed now; nothing changed.
        Refused = "refused",
    }
}

named_enum! {
    /// How a round or a game ended.
    pub enum Ending else not_a_result {
        /// The word was found.
        Right = "right",
        /// The word was guessed at and missed.
        Wrong = "wrong",
        /// Time ran out.
        Timeout = "timeout",
        /// Every required word was found.
        Won = "won",
        /// The player asked for the answers.
        Solved = "solved",
        /// There was nothing more to play.
        Finished = "finished",
        /// The player left.
        Quit = "quit",
    }
}
