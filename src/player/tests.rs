//! What makes each packed language as fair as English, whose own data tests/it/ checks.

use std::collections::BTreeSet;

use super::{ChosenLists, Plan, daily};
use crate::game::{Category, Ending, Game, GameKind, Move, Options, View, Words, grid};
use crate::lexicon::raw::{Flags, sorted_letters};
use crate::lexicon::{Language, Tiling};

fn packed() -> impl Iterator<Item = &'static Language> {
    Language::all().iter().filter(|it| it.mark().is_some())
}

fn file(language: &Language, name: &str) -> String {
    std::fs::read_to_string(format!("data/languages/{}/{name}.txt", language.code())).unwrap()
}

/// Wins by typing the answers as they are really written, and gives them folded.
fn win(plan: impl Fn() -> Plan) -> Vec<String> {
    let end = plan().unsaved_game(0).unwrap().play(0, &Move::Quit);
    let (mut game, answers) = (plan().unsaved_game(0).unwrap(), end.answers.clone().unwrap());
    let views = answers.iter().map(|word| game.play(0, &Move::guess(end.spell(word))));
    assert_eq!(Vec::from_iter(views).pop().unwrap().result, Some(Ending::Won), "{answers:?}");
    answers
}

fn is_common(language: &Language, word: &str) -> bool {
    language.dictionary().get(word).is_some_and(|it| it.is_common()) && !language.blocks(word)
}

#[test]
fn two_years_of_dailies_can_be_won_with_common_words() {
    for language in packed() {
        let dates =
            std::iter::successors(Some(daily::first_date(language)), |it| it.tomorrow().ok());
        let mut racks = BTreeSet::new();
        for (word, date) in language.dailies().zip(dates) {
            assert!(racks.insert(sorted_letters(word)), "{language:?}: the rack of {word} returns");
            let answers = win(|| Plan::daily(language, date).unwrap());
            let is_fair = |it: &String| {
                is_common(language, it) || language.spares(word).any(|spare| spare == it)
            };
            assert!((5..=30).contains(&answers.len()), "{language:?}: {answers:?}");
            assert!(answers.iter().all(is_fair), "{language:?}: {answers:?}");
        }
        assert!(racks.len() >= 731, "{language:?}");
    }
}

#[test]
fn every_level_can_be_won_with_common_words() {
    for language in packed() {
        assert!(language.journey.levels >= 300, "{language:?}");
        for (puzzle, level) in language.journey.puzzles().zip(1..) {
            let answers = win(|| Plan::level(language, level).unwrap());
            assert_eq!(answers, grid::words(&puzzle.rows(), Tiling::Letters));
            assert!(answers.iter().all(|it| is_common(language, it)), "{language:?}: {answers:?}");
        }
    }
}

#[test]
fn every_category_deals_sixty_words_as_they_are_written() {
    for language in packed() {
        for &category in Category::ALL.iter().filter(|&&it| it != Category::Random) {
            let text = file(language, &format!("categories/{category}"));
            let is_dealt = |written: &&str| {
                let (category, deal) = (Some(category), vec![written.to_string()]);
                let options = Options { category, deal, ..Options::new(GameKind::Sprint) };
                let Ok(mut game) = Game::start(options, Words::of(language), 0) else {
                    return false;
                };
                let end = game.play(0, &Move::guess(*written));
                let is_as_written = end.spell(end.original.as_ref().unwrap()) == *written;
                end.score > 0 && end.tiles.len() >= 3 && is_as_written
            };
            let dealt = text.lines().filter(is_dealt).count();
            assert!(dealt >= 60, "{language:?} deals {dealt} of {category}");
        }
    }
}

/// The scripts folded these files, and this program the dictionary's real spellings.
#[test]
fn the_scripts_fold_words_as_the_program_does() {
    for language in packed() {
        let dictionary = language.dictionary();
        for (name, tier) in
            [("common", Flags::COMMON), ("easy", Flags::EASY), ("base", Flags::BASE)]
        {
            let text = file(language, &format!("words/{name}"));
            let is_in_tier = |word| {
                dictionary.get(word).is_some_and(|it| it.as_str() == word && it.flags().has(tier))
            };
            let stray = text.lines().find(|&word| !is_in_tier(word) || language.blocks(word));
            assert_eq!(stray, None, "{language:?}: {name}");
        }
        for line in file(language, "words/homographs").lines() {
            let folded =
                BTreeSet::from_iter(line.split(' ').map(|it| language.alphabet().fold(it)));
            assert!(
                folded.len() == 1 && dictionary.contains(&folded.first().unwrap()[..]),
                "{line}"
            );
        }
    }
}

#[test]
fn each_language_blocks_its_own_words_and_not_englishs() {
    let [spanish, german] = ["es", "de"].map(|code| Language::of_code(code).unwrap());
    let verdict = |language, dealt: &str, word| {
        let options = Options { deal: vec![dealt.into()], ..Options::new(GameKind::Hunt) };
        Game::start(options, Words::of(language), 0).unwrap().play(0, &Move::guess(word))
    };
    assert!(verdict(spanish, "disputa", "puta").found.is_empty());
    assert_eq!(verdict(german, "dicke", "dick").found.len(), 1);
}

fn warp(code: &str, word: &str) -> Game {
    let options = Options { deal: vec![word.into()], ..Options::new(GameKind::Warp) };
    let lists = ChosenLists::built_in(Language::of_code(code).unwrap());
    Plan::ordinary(options, &lists).unsaved_game(0).unwrap()
}

/// The view after each clue, until no more is given.
fn all_clues(game: &mut Game) -> Vec<View> {
    let can_ask = |game: &Game| game.view().allows(Move::Clue.kind());
    std::iter::from_fn(|| can_ask(game).then(|| game.play(0, &Move::Clue))).collect()
}

#[test]
fn pictures_come_first_and_then_letters_that_are_news_and_never_a_whole_word() {
    let mut game = warp("es", "perros");
    assert!(!game.view().clue_is_letter && !game.view().has_meanings);
    let views = all_clues(&mut game);
    let (pictures, letters) = views.split_at(views.partition_point(|it| it.gain == -2));
    let dog = pictures.last().unwrap().clues.iter().find(|it| it.picture.as_deref() == Some("🐕"));
    assert_eq!(dog.map(|it| (it.length, &*it.meaning)), Some((5, "")));
    assert!(
        pictures.iter().any(|it| it.message == "🐕 (5)") && pictures.last().unwrap().clue_is_letter
    );
    assert!(!letters.is_empty() && letters.iter().all(|it| it.gain == -1));
    assert!(views.windows(2).all(|pair| pair[0].clues != pair[1].clues));
    for clue in letters.iter().flat_map(|it| &it.clues).filter(|it| it.picture.is_none()) {
        let shown = clue.meaning.strip_prefix("begins with ").unwrap().len() as u32;
        assert!((2..clue.length).contains(&shown), "{clue:?}");
    }
    assert_eq!(game.record().replay().unwrap().last(), views.last());
    assert_eq!(game.play(0, &Move::Clue).gain, 0);
}

#[test]
fn an_english_clue_keeps_its_words_and_gains_a_picture() {
    let views = all_clues(&mut warp("en", "bobcat"));
    assert!(views.len() == 5 && views.iter().all(|it| it.gain == -2 && !it.clue_is_letter));
    let taco = views[4].clues.iter().find(|it| it.picture.as_deref() == Some("🌮")).unwrap();
    assert!(views.iter().any(|it| it.message == format!("{} (4)", taco.meaning)));
    assert!(taco.meaning.contains("tortilla"));
}
