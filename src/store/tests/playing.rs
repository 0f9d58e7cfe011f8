//! A player does the same on every store.

use crate::player::fsrs::Rating;
use jiff::civil::date;
use serde_json::{Value, json};

use crate::game::{GameKind, Move, Phase};
use crate::lexicon::{Alphabet, Lexicon};
use crate::player::corrections::Correction;
use crate::player::platform::Bare;
use crate::player::practice::Card;
use crate::player::profile::{Profile, Scope};
use crate::player::storage::Storage;
use crate::player::{ChosenLists, OwnList, Plan, Player, Session, Settings, UnixMs};
use crate::store::MemoryStore;

const START: UnixMs = 1_800_000_000_000;
const DAY: UnixMs = 24 * 3_600_000;
static PLATFORM: Bare = Bare(|| getrandom::u64().unwrap());

fn ada(store: &mut dyn Storage) -> Player<'_> {
    Player::new("ada", store, &PLATFORM, START)
}

fn ordinary(options: Value) -> Plan {
    Plan::ordinary(serde_json::from_value(options).unwrap(), &ChosenLists::default())
}

fn play(player: &mut Player, session: &mut Session, played: &Move) {
    let now = player.now();
    session.play(now, played);
    player.save(session, |session| drop(session.play(now, played))).unwrap();
}

fn start(player: &mut Player, plan: Plan, moves: &[Move]) -> Session {
    let mut session = player.start(plan, &Settings::default()).unwrap();
    player.save(&mut session, |_| ()).unwrap();
    moves.iter().for_each(|played| play(player, &mut session, played));
    session
}

fn found(session: &Session) -> Vec<String> {
    session.game().view().found.into_iter().map(|it| it.word).collect()
}

fn add_cards(store: &mut dyn Storage, words: impl IntoIterator<Item = String>) {
    for word in words {
        store.merge_card("ada", &Card { word, due_at: START, ..Card::default() }).unwrap();
    }
}

fn due(player: &mut Player, day: i64) -> Vec<String> {
    player.at(START + day * DAY).cards_due().unwrap().into_iter().map(|it| it.word).collect()
}

suite! {
    fn a_finished_game_counts_once_and_leaves_cards_to_practise(store) {
        let player = &mut ada(store);
        let bobcat = ordinary(json!({"game": "warp", "deal": ["bobcat"]}));
        let mut session = start(player, bobcat, &[Move::guess("boat")]);
        assert_eq!(player.unfinished().unwrap()[0].id, session.id());
        [Move::Quit, Move::Quit].iter().for_each(|played| play(player, &mut session, played));
        let totals = player.statistics().unwrap().of(GameKind::Warp).clone();
        assert_eq!((totals.games, totals.words_found, totals.high_score), (1, 1, Some(4)));
        assert!(player.unfinished().unwrap().is_empty());
        assert_eq!(due(player, 0), ["abbot", "bobcat", "coat", "taco"]);

        let practice = player.practice_plan().unwrap();
        start(player, practice, &[Move::Skip]);
        assert_eq!(due(player, 0).len(), 3);
    }

    fn a_daily_opens_as_it_was_left(store) {
        let (player, day) = (&mut ada(store), date(2026, 3, 1));
        let word = Plan::daily(day).unwrap().options.deal.remove(0);
        start(player, Plan::daily(day).unwrap(), &[Move::guess(&word)]);
        assert_eq!(found(&start(player, Plan::daily(day).unwrap(), &[])), [word]);
        assert_eq!(player.calendar(day).unwrap().streak, 1);
    }

    fn two_copies_of_a_game_keep_the_moves_of_both(store) {
        let player = &mut ada(store);
        let mut first = start(player, ordinary(json!({"game": "warp", "deal": ["bobcat"]})), &[]);
        let mut second = player.load(first.id()).unwrap();
        play(player, &mut first, &Move::guess("boat"));
        play(player, &mut second, &Move::guess("taco"));
        assert_eq!(found(&player.load(first.id()).unwrap()), ["boat", "taco"]);
    }

    fn a_ranked_score_is_entered_once(store) {
        let player = &mut ada(store);
        let mut session = start(player, ordinary(json!({"game": "sprint"})), &[]);
        let word = session.game().record().deals().next().unwrap().word.clone();
        play(player, &mut session, &Move::guess(word));
        play(&mut player.at(START + 60_000), &mut session, &Move::Tick);
        assert_eq!(session.game().phase(), Phase::Over);
        let (board, rank) = player.enter_score(&session, "Ada").unwrap();
        assert!(rank == 1 && player.enter_score(&session, "Ada").is_err());
        player.rename_score(&session, "Åsa").unwrap();
        let entries = player.own_board(board).unwrap().into_iter().map(|it| (it.name, it.score));
        assert_eq!(entries.collect::<Vec<_>>(), [("Åsa".into(), 40)]);
    }

    fn a_profile_passes_through_unchanged(store) {
        let elsewhere = &mut MemoryStore::default();
        let player = &mut ada(elsewhere);
        let list = OwnList::copied(Lexicon::from_words(["friend", "school"], Alphabet::english()));
        let on_list = Plan { lists: ChosenLists::dealing_from(list), ..ordinary(json!({"game": "hunt"})) };
        start(player, on_list, &[Move::guess("fine")]);
        start(player, Plan::daily(date(2026, 3, 1)).unwrap(), &[Move::Quit]);
        player.correct("zzz", Correction::Accept, Alphabet::english()).unwrap();
        let export = |player: &mut Player| json!(player.export(Settings::default(), Scope::AllGames).unwrap());
        let exported = export(player);

        let profile = Profile::parse(&exported.to_string()).unwrap();
        let added = [(); 2].map(|()| ada(store).import(&profile, Scope::AllGames).unwrap().games);
        assert_eq!((added, export(&mut ada(store))), ([2, 0], exported));
    }

    fn a_word_that_is_known_comes_back_at_ever_longer_intervals(store) {
        add_cards(store, ["known".into(), "forgotten".into()]);
        let (player, mut seen) = (&mut ada(store), [Vec::new(), Vec::new()]);
        for day in 0..60 {
            for word in due(player, day) {
                let (days, rating) =
                    if word == "known" { (&mut seen[0], Rating::Good) } else { (&mut seen[1], Rating::Again) };
                days.push(day);
                player.at(START + day * DAY).review(&word, rating).unwrap();
            }
        }
        let gaps: Vec<i64> = seen[0].windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(gaps.len() >= 2 && gaps.is_sorted_by(|a, b| a < b), "{gaps:?}");
        assert_eq!(seen[1].len(), 60);
    }

    fn a_day_has_ten_cards_and_a_wrong_clock_loses_none(store) {
        add_cards(store, (0..12).map(|n| format!("word{n}")));
        let player = &mut ada(store);
        for word in due(player, 400) {
            player.at(START + 400 * DAY).review(&word, Rating::Good).unwrap();
        }
        assert_eq!([400, 401, -5].map(|day| due(player, day).len()), [0, 2, 10]);
    }
}
