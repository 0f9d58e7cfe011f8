//! Letters with marks, and the alphabets of other scripts.

use proptest::prelude::*;
use serde_json::json;
use unicode_segmentation::UnicodeSegmentation;
use wordtwirl::game::{
    Ending, Game, GameKind, Move, MoveKind, Options, Outcome, Phase, Record, Words,
};
use wordtwirl::lexicon::{Alphabet, Lexicon};

use crate::properties::seeded;
use crate::support::{Home, assert_says, guess, own, peek, start};

fn clusters(text: &str) -> Vec<&str> {
    let mut tiles = Vec::from_iter(text.graphemes(true));
    tiles.sort_unstable();
    tiles
}

#[test]
fn every_game_deals_whole_letters_and_can_be_won() {
    const HINDI: [&str; 7] = ["क", "कि", "ता", "त", "स्ते", "कों", "ति"];
    const THAI: [&str; 7] = ["น้ำ", "น", "เ", "รี", "ต้", "า", "ร"];
    let shapes = prop::collection::vec(prop::collection::vec(0..7_usize, 3..=6), 40);
    proptest!(seeded(12), |(shapes in shapes, is_thai: bool, seed: u64)| {
        let tiles = if is_thai { THAI } else { HINDI };
        let spell = |shape: &[usize]| String::from_iter(shape.iter().map(|&it| tiles[it]));
        let mut list = Vec::from_iter(shapes.iter().map(|shape| spell(shape)));
        list.push(spell(&[0, 1, 2, 3, 4, 5]));
        let words = Words::new(Lexicon::from_words(&list, Alphabet::english()));
        for &kind in GameKind::ALL {
            let mut options = Options::new(kind);
            options.level = (kind == GameKind::Unscramble).then(|| "advanced".parse().unwrap());
            let mut game = Game::start(options, words.clone(), seed).unwrap();
            let mut views = vec![game.view()];
            for help in [MoveKind::Shuffle, MoveKind::Hint, MoveKind::Reveal] {
                views.push(game.play(0, &Move::from(help)));
            }
            let end = peek(&game);
            let dealt = end.original.unwrap();
            for view in &views {
                assert_eq!(Vec::from_iter(view.letters.graphemes(true)), view.tiles);
                assert_eq!(clusters(&view.letters), clusters(&dealt));
                assert!(view.hint.iter().all(|it| view.cut(it).len() == view.tiles.len()));
                assert!(view.grid.iter().all(|it| view.cut(it).len() == view.cut(&view.grid[0]).len()));
                assert!(kind != GameKind::Warp || view.tiles.len() == 6);
            }
            for word in end.answers.unwrap() {
                let view = game.view();
                if view.phase == Phase::Playing && view.found.iter().all(|it| it.word != word) {
                    views.push(guess(&mut game, &word));
                    assert_eq!(game.view().outcome, Outcome::Correct, "{word}");
                }
            }
            assert!(matches!(game.view().result, Some(Ending::Won | Ending::Right)));
            let saved = serde_json::to_string(game.record()).unwrap();
            assert_eq!(serde_json::from_str::<Record>(&saved).unwrap().replay().unwrap(), views);
        }
    });
}

#[test]
fn lengths_and_points_go_by_tiles_and_a_mark_stays_on_its_letter() {
    let words = own("किताबें किताबघर ताकिघर किताब ताकि बातघर");
    let mut game = start(json!({"game": "hunt", "deal": ["किताबघर"]}), words);
    let opening = game.view();
    assert_eq!(Vec::from_iter(opening.counts.iter().map(|it| it.length)), [3, 4, 5]);
    assert_eq!(Vec::from_iter(opening.initials.iter().map(|it| &it.tile)), ["कि", "कि", "ता"]);
    assert_eq!(guess(&mut game, "बातघर").outcome, Outcome::NotInLetters);
    assert_eq!(guess(&mut game, "ताकि").outcome, Outcome::TooShort);
    assert_eq!(guess(&mut game, "किताब").gain, 3);
}

#[test]
fn a_tile_that_ends_in_a_virama_never_fuses_with_another() {
    for seed in 0..20 {
        let mut game = start(json!({"game": "sprint", "seed": seed}), own("जगत्"));
        assert_eq!(game.view().tiles, ["ग", "ज", "त्"]);
        assert_eq!(game.play(0, &Move::Hint).hint.unwrap(), "ज__");
    }
}

#[test]
fn greek_needs_no_accents_and_hebrew_no_points_or_final_letters() {
    for (language, entry, typed, tiles) in [
        ("el", "κόσμος", "ΚΟΣΜΟΣ", "κμοοσσ"),
        ("he", "שָׁלוֹם", "שלום", "ולמש"),
        ("he", "מלך", "מֶלֶכ", "כלמ"),
        ("pl", "żółw", "ŻÓŁW", "wółż"),
        ("en", "garden", "\u{feff}gar\u{ad}den\u{200e}", "adegnr"),
    ] {
        let home = Home::new().with("list", entry);
        let arguments = format!("unscramble --deal-from list --language {language}");
        let views = home.views(&arguments, &[json!({"move": "guess", "word": typed})]);
        assert_eq!(clusters(views[0]["letters"].as_str().unwrap()).concat(), tiles);
        assert_eq!(views[1]["outcome"], "correct", "{entry}");
    }
    let home = Home::new().with("list", "κόσμος\nμόνος");
    let output = home.output("play warp --words list --language el", "κοσμος\n");
    assert_says(&output, &["ΚΟΣΜΟΣ +6", "Found: κόσμος."]);
}
