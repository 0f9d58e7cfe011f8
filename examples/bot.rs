//! A bot that plays Warp through the engine, seeing only its views: `cargo run --example bot`

use wordtwirl::game::{Game, GameKind, Move, Options, Phase, StartError, Words};
use wordtwirl::lexicon::Lexicon;

fn main() -> Result<(), StartError> {
    let mut game = Game::start(Options::new(GameKind::Warp), Words::builtin(), 2026)?;
    let english = Lexicon::builtin();
    let known = english.words_within(&game.view().letters).filter(|word| word.is_common());
    for (second, word) in (1..).zip(known.filter(|word| word.as_str().len() >= 4)) {
        let view = game.play(second * 1000, &Move::guess(word.as_str()));
        println!("{:<12} score {}", view.message, view.score);
        if view.phase == Phase::Over {
            break;
        }
    }
    Ok(())
}
