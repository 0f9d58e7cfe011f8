//! Each language's progress is kept apart, on every store.

use jiff::civil::{Date, date};
use serde_json::{Value, json};

use super::playing::{ada, start};
use crate::game::{GameKind, Move, Options};
use crate::lexicon::{Entries, Language};
use crate::player::corrections::Correction;
use crate::player::profile::{Profile, Scope};
use crate::player::settings::Key;
use crate::player::{ChosenLists, OwnList, Plan, Player};
use crate::store::MemoryStore;

const DAY: Date = date(2027, 1, 10);

fn spanish() -> &'static Language {
    Language::of_code("es").unwrap()
}

/// Finds a word of the daily and gives it up, wins the first level, and corrects a word.
fn play_a_little(player: &mut Player) {
    let language = player.language().unwrap();
    let daily = Plan::daily(language, DAY).unwrap();
    let word = Move::guess(&daily.options.deal[0]);
    start(player, daily, &[word, Move::Quit]);
    let end = Plan::level(language, 1).unwrap().unsaved_game(0).unwrap().play(0, &Move::Quit);
    let level = player.level_plan(None).unwrap();
    start(player, level, &Vec::from_iter(end.answers.unwrap().iter().map(Move::guess)));
    player.correct("zzz", Correction::Accept, language.alphabet()).unwrap();
}

/// Games of Warp and their high score, the streak, levels won, whether cards wait, and corrections.
fn standing(player: &mut Player, language: &'static Language) -> Value {
    let player = &mut player.naming(Some(language));
    let warp = player.statistics().unwrap().of(GameKind::Warp).clone();
    json!([
        warp.games,
        warp.high_score,
        player.calendar(DAY).unwrap().streak,
        player.journey_summary().unwrap().won,
        !player.cards_due().unwrap().is_empty(),
        player.corrections().unwrap().accept,
    ])
}

fn nothing() -> Value {
    json!([0, null, 0, 0, false, []])
}

fn a_little() -> Value {
    json!([1, 6, 1, 1, true, ["zzz"]])
}

suite! {
    fn play_in_one_language_leaves_no_trace_in_another_and_travels_in_a_profile(store) {
        let (player, english) = (&mut ada(store), Language::english());
        play_a_little(&mut player.naming(Some(spanish())));
        assert_eq!([english, spanish()].map(|it| standing(player, it)), [nothing(), a_little()]);

        let text = json!(player.export(None, Scope::AllGames).unwrap()).to_string();
        let (mut profile, other) = (Profile::parse(&text).unwrap(), &mut MemoryStore::default());
        while let Some(slice) = profile.take_slice() {
            ada(other).import(&slice, Scope::AllGames).unwrap();
        }
        ada(other).import(&profile, Scope::AllGames).unwrap();
        assert_eq!([english, spanish()].map(|it| standing(&mut ada(other), it)), [nothing(), a_little()]);

        play_a_little(player);
        let spanish_player = &mut player.naming(Some(spanish()));
        spanish_player.reset_statistics(GameKind::ALL).unwrap();
        spanish_player.undo_correction("zzz").unwrap();
        assert!(spanish_player.undo_correction("zzz").is_err());
        let rest = json!([0, null, 1, 1, true, []]);
        assert_eq!([english, spanish()].map(|it| standing(player, it)), [a_little(), rest]);
    }

    fn the_setting_chooses_the_words_the_board_and_the_pool(store) {
        let player = &mut ada(store);
        let key = Key::named("language").unwrap();
        assert!(player.change_settings(&[(key, json!("sv"))]).is_err());
        player.change_settings(&[(key, json!("ES"))]).unwrap();
        let sprint = || Plan::ordinary(Options::new(GameKind::Sprint), &ChosenLists::default());
        let named = player.naming(Some(Language::english())).open_in_batch(sprint()).unwrap();
        let usual = player.open_in_batch(sprint()).unwrap();
        assert_eq!(named.board(), Some("wordscramble_random_60s"));
        assert_eq!(usual.board(), Some("wordscramble_random_60s_es"));
        assert_eq!(player.load(usual.id()).unwrap().lists().alphabet().code(), "es");
        let mut pools = store.seen_pools("ada").unwrap();
        pools.sort();
        assert_eq!(pools, ["es/sprint", "sprint"]);
    }

    fn a_list_in_another_language_counts_where_the_player_will_look(store) {
        let player = &mut ada(store);
        let list = OwnList::copied(Entries::of(&[("esperar", "")], spanish().alphabet()));
        let plan = Plan::ordinary(Options::new(GameKind::Hunt), &ChosenLists::dealing_from(list));
        player.correct("peras", Correction::Never, spanish().alphabet()).unwrap();
        let session = start(player, plan, &[Move::guess("pera"), Move::Quit]);
        let end = session.game().view();
        assert!(!end.found[0].bonus && !end.answers.unwrap().contains(&"peras".into()));
        assert_eq!(player.statistics().unwrap().of(GameKind::Hunt).games, 1);
        for named in [None, Some(spanish())] {
            assert_eq!(player.naming(named).practice_plan().unwrap().lists.alphabet().code(), "es");
        }
        player.undo_correction("peras").unwrap();
    }

    fn an_english_profile_undoes_a_first_visits_guess_but_not_a_language_in_use(store) {
        let home = &mut MemoryStore::default();
        play_a_little(&mut ada(home));
        let profile = ada(home).export(None, Scope::AllGames).unwrap();
        let player = &mut ada(store);
        player.change_settings(&[(Key::named("language").unwrap(), json!("es"))]).unwrap();
        assert_eq!(profile.settings_for(player).unwrap()[0].1, "auto");
        play_a_little(player);
        assert!(profile.settings_for(player).unwrap().is_empty());

        let spanish = player.export(None, Scope::AllGames).unwrap();
        assert!(spanish.settings_for(&mut ada(home)).unwrap().is_empty());
        assert_eq!(spanish.settings_for(&mut ada(&mut MemoryStore::default())).unwrap()[0].1, "es");
    }
}
