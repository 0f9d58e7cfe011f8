//! The journey is the same on every store.

use serde_json::json;

use super::level;
use super::playing::{START, ada, found, play, start};
use crate::game::record::Event;
use crate::game::{Ending, GameKind, Move};
use crate::lexicon::{Alphabet, Language};
use crate::player::corrections::Correction;
use crate::player::profile::{Profile, Scope};
use crate::player::storage::Storage;
use crate::player::{Plan, Player, Session};
use crate::store::MemoryStore;

const REVEAL: Move = Move::Reveal { row: None, col: None };

fn answers(level: u32) -> Vec<String> {
    Plan::level(Language::english(), level)
        .unwrap()
        .unsaved_game(0)
        .unwrap()
        .play(0, &Move::Quit)
        .answers
        .unwrap()
}

fn open(player: &mut Player, level: Option<u32>, moves: &[Move]) -> Session {
    let plan = player.level_plan(level).unwrap();
    start(player, plan, moves)
}

fn win(player: &mut Player, level: u32, helps: usize) -> Session {
    let moves = vec![REVEAL; helps].into_iter().chain(answers(level).into_iter().map(Move::guess));
    let session = open(player, Some(level), &moves.collect::<Vec<_>>());
    assert_eq!(session.game().view().result, Some(Ending::Won));
    session
}

fn refusal(player: &mut Player, level: Option<u32>) -> &'static str {
    player.level_plan(level).err().unwrap().message().id().unwrap()
}

fn stars(player: &mut Player) -> Vec<u32> {
    player.journey_map().unwrap().chapters.remove(0).stars[..3].into()
}

fn exported(store: &mut dyn Storage, scope: Scope) -> Profile {
    Profile::parse(&json!(ada(store).export(None, scope).unwrap()).to_string()).unwrap()
}

suite! {
    fn each_language_keeps_the_most_stars_and_the_most_plays_of_each_level(store) {
        for it in [level("sv", 2, 1, 1), level("en", 10, 3, 1), level("en", 2, 2, 1), level("en", 2, 0, 4), level("en", 10, 1, 0)] {
            store.merge_level("ada", &it).unwrap();
        }
        assert_eq!(store.levels("ada").unwrap(), [level("en", 2, 2, 4), level("en", 10, 3, 1), level("sv", 2, 1, 1)]);
        assert_eq!(store.levels("bo").unwrap(), []);
        assert_eq!(ada(store).journey_summary().unwrap().stars, 5);
    }

    fn levels_open_in_order_and_giving_up_opens_none(store) {
        let player = &mut ada(store);
        let refusals = [0, 2, u32::MAX].map(|it| refusal(player, Some(it)));
        assert_eq!(refusals, ["no_such_level", "level_locked", "no_such_level"]);
        open(player, None, &[Move::guess("cat"), Move::Quit]);
        assert_eq!(refusal(player, Some(2)), "level_locked");
        assert_eq!(found(&open(player, None, &[])), [""; 0]);
        win(player, 1, 0);
        let next = open(player, None, &[]).mode_view().journey.unwrap();
        assert_eq!((next.place.number, &*next.place.chapter_name, next.has_next), (2, "Dew Meadow", true));
        assert_eq!(refusal(player, Some(3)), "level_locked");
    }

    fn the_last_level_has_no_next_and_a_later_releases_levels_are_kept_unseen(store) {
        let last = ada(store).journey_summary().unwrap().levels;
        [last - 1, last + 5].iter().for_each(|&it| store.merge_level("ada", &level("en", it, 1, 1)).unwrap());
        let player = &mut ada(store);
        assert!(!win(player, last, 0).mode_view().journey.unwrap().has_next);
        let map = player.journey_map().unwrap();
        assert!(map.summary.next.is_none() && map.summary.won == 2);
        assert_eq!([None, Some(last + 1)].map(|it| refusal(player, it)), ["journey_finished", "no_such_level"]);
        assert_eq!(store.levels("ada").unwrap().len(), 3);
    }

    fn a_replay_counts_as_a_game_and_keeps_the_best_stars_through_a_reset(store) {
        let player = &mut ada(store);
        let plays = [3, 1, 0, 1].map(|helps| {
            let session = win(player, 1, helps);
            let view = session.mode_view();
            assert_eq!(view.code, None);
            (view.journey.unwrap().best_before, stars(player)[0])
        });
        assert_eq!(plays, [(0, 1), (1, 2), (2, 3), (3, 3)]);
        assert_eq!(player.statistics().unwrap().of(GameKind::Weave).won, 4);
        player.reset_statistics(GameKind::ALL).unwrap();
        assert_eq!(stars(player), [3, 0, 0]);
    }

    fn a_level_that_two_programs_start_at_once_is_one_game_that_waits(store) {
        let player = &mut ada(store);
        let [mut one, mut two] = [(); 2].map(|()| {
            let plan = player.level_plan(None).unwrap();
            player.start(plan, &Default::default()).unwrap()
        });
        play(player, &mut one, &Move::guess("act"));
        play(player, &mut two, &Move::Shuffle);
        let again = open(player, None, &[]);
        assert_eq!((found(&again), again.game().moves()), (vec!["act".into()], 2));
        assert!(!again.is_abandoned(START * 2) && player.unfinished().unwrap().is_empty());
        assert_eq!(player.journey_summary().unwrap().unfinished, [again.id()]);
    }

    fn a_damaged_play_does_not_bar_the_way(store) {
        let session = open(&mut ada(store), None, &[]);
        let second_deal: Vec<Event> = session.game().record().events.clone();
        store.append(session.key(), 1, &second_deal).unwrap();
        assert!(ada(store).load(session.id()).is_err());
        win(&mut ada(store), 1, 0);
    }

    fn a_ban_moves_no_grid_and_an_accepted_word_is_a_bonus(store) {
        let player = &mut ada(store);
        player.correct("act", Correction::Never, Alphabet::english()).unwrap();
        let plain = Plan::level(Language::english(), 1).unwrap().unsaved_game(0).unwrap().view();
        player.correct(&plain.letters, Correction::Accept, Alphabet::english()).unwrap();
        let view = open(player, None, &[Move::guess(&plain.letters)]).game().view();
        assert_eq!((&view.grid, &view.letters), (&plain.grid, &plain.letters));
        assert!(view.found[0].bonus);
    }

    fn the_words_learned_are_those_of_won_levels_each_counted_once(store) {
        (1..=45).for_each(|it| store.merge_level("ada", &level("en", it, u32::from(it < 45), 1)).unwrap());
        let player = &mut ada(store);
        let all: Vec<String> = (1..45).flat_map(answers).collect();
        let distinct = std::collections::BTreeSet::from_iter(&all).len();
        assert!(distinct < all.len());
        assert_eq!(player.journey_map().unwrap().words_learned, distinct);
        let third = player.words_learned(Some(3)).unwrap().levels;
        let third: Vec<_> = third.into_iter().map(|it| (it.level, it.words)).collect();
        assert_eq!(third, [41, 42, 43, 44].map(|it| (it, answers(it))));
        assert!(player.words_learned(Some(0)).is_err());
    }

    fn a_profile_brings_the_stars_and_the_finds_of_an_unfinished_level(store) {
        for scope in [Scope::AllGames, Scope::FinishedGames] {
            let (elsewhere, id) = (&mut MemoryStore::default(), format!("{}", scope as u8));
            let words = answers(3);
            [(1, 1), (2, 0)].into_iter().for_each(|(it, helps)| drop(win(&mut ada(elsewhere), it, helps)));
            open(&mut ada(elsewhere), None, &[Move::guess(&words[0])]);
            let player = &mut Player::new(&id, store, &super::playing::PLATFORM, START);
            win(player, 1, 0);
            let profile = exported(elsewhere, scope);
            (0..2).for_each(|_| _ = player.import(&profile, scope).unwrap());
            assert_eq!(stars(player), [3, 3, 0]);
            assert_eq!(found(&open(player, None, &[])), words[..1]);
        }
    }

    fn a_play_that_was_given_up_elsewhere_keeps_its_finds_here(store) {
        let elsewhere = &mut MemoryStore::default();
        open(&mut ada(elsewhere), None, &[Move::Quit]);
        let player = &mut ada(store);
        open(player, None, &[Move::guess("act")]);
        player.import(&exported(elsewhere, Scope::AllGames), Scope::AllGames).unwrap();
        assert_eq!(found(&open(player, None, &[])), ["act"]);
    }
}

#[test]
fn a_profile_with_an_impossible_level_is_refused() {
    let mut profile = json!(exported(&mut MemoryStore::default(), Scope::AllGames));
    for bad in [level("en", 0, 1, 1), level("en", 1, 4, 1), level("\0", 1, 1, 1)] {
        profile["levels"] = json!([bad]);
        let error = Profile::parse(&profile.to_string()).err().unwrap();
        assert!(error.to_string().contains("a level or its stars"), "{error}");
    }
}
