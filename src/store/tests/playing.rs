//! A player does the same on every store.

use jiff::civil::date;
use serde_json::{Value, json};

use crate::game::{GameKind, Move, Phase};
use crate::lexicon::{Alphabet, Language, Lexicon};
use crate::player::challenge::Challenge;
use crate::player::corrections::Correction;
use crate::player::fsrs::Rating;
use crate::player::platform::Bare;
use crate::player::practice::{Card, Due};
use crate::player::profile::{Profile, Scope};
use crate::player::storage::Storage;
use crate::player::{ChosenLists, OwnList, Plan, Player, Session, Settings, UnixMs};
use crate::store::MemoryStore;

pub(super) const START: UnixMs = 1_800_000_000_000;
const DAY: UnixMs = 24 * 3_600_000;
pub(super) static PLATFORM: Bare = Bare(|| getrandom::u64().unwrap());

pub(super) fn ada(store: &mut dyn Storage) -> Player<'_> {
    Player::new("ada", store, &PLATFORM, START)
}

fn ordinary(options: Value) -> Plan {
    Plan::ordinary(serde_json::from_value(options).unwrap(), &ChosenLists::default())
}

pub(super) fn play(player: &mut Player, session: &mut Session, played: &Move) {
    let now = player.now();
    session.play(now, played);
    player.save(session, |session| drop(session.play(now, played))).unwrap();
}

pub(super) fn start(player: &mut Player, plan: Plan, moves: &[Move]) -> Session {
    let mut session = player.start(plan, &Settings::default()).unwrap();
    player.save(&mut session, |_| ()).unwrap();
    moves.iter().for_each(|played| play(player, &mut session, played));
    session
}

pub(super) fn found(session: &Session) -> Vec<String> {
    session.game().view().found.into_iter().map(|it| it.word).collect()
}

fn add_cards(store: &mut dyn Storage, words: impl IntoIterator<Item = String>) {
    for word in words {
        store.set_card("ada", &Card { word, due_at: START, ..Card::default() }).unwrap();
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
        let word = Plan::daily(Language::english(), day).unwrap().options.deal.remove(0);
        start(player, Plan::daily(Language::english(), day).unwrap(), &[Move::guess(&word)]);
        assert_eq!(found(&start(player, Plan::daily(Language::english(), day).unwrap(), &[])), [word]);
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
        start(player, Plan::daily(Language::english(), date(2026, 3, 1)).unwrap(), &[Move::Quit]);
        player.correct("zzz", Correction::Accept, Alphabet::english()).unwrap();
        let export = |player: &mut Player| json!(player.export(Some(Settings::default()), Scope::AllGames).unwrap());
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
                player.at(START + day * DAY).review(Language::english(), &word, rating).unwrap();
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
            player.at(START + 400 * DAY).review(Language::english(), &word, Rating::Good).unwrap();
        }
        assert_eq!([400, 401, -5].map(|day| due(player, day).len()), [0, 2, 10]);
    }

    fn cards_that_are_ruled_out_leave_their_places_to_later_ones(store) {
        let words = Vec::from_iter(('a'..='z').map(|last| format!("word{last}")));
        add_cards(store, words.clone());
        words[..12].iter().for_each(|word| store.set_correction("ada", word, Correction::Never).unwrap());
        assert_eq!(due(&mut ada(store), 0), words[12..22]);
    }

    fn a_store_picks_counts_and_orders_the_cards_that_are_due(store) {
        let (now, hour) = (START, DAY / 24);
        for (word, due_at, reviewed_at) in [
            ("new", now - 9, None),
            ("new, from a fast clock", now + DAY, None),
            ("soon", now + hour, Some(now - DAY)),
            ("late", now - 1, Some(now - 2 * DAY)),
            ("as late", now - 1, Some(now - 2 * DAY)),
            ("not yet", now + hour + 1, Some(now)),
            ("seen by a fast clock", now + 9 * DAY, Some(now + DAY)),
        ] {
            store.set_card("ada", &Card { word: word.into(), due_at, reviewed_at, ..Card::default() }).unwrap();
        }
        let order = ["as late", "late", "soon", "seen by a fast clock", "new", "new, from a fast clock"];
        for limit in [0, 3, usize::MAX] {
            let cards = store.due_cards("ada", Due::at(now), limit).unwrap();
            assert_eq!(Vec::from_iter(cards.iter().map(|it| &it.word)), order[..limit.min(6)]);
        }
        assert_eq!(["ada", "bo"].map(|it| store.count_due_cards(it, Due::at(now)).unwrap()), [6, 0]);
        assert_eq!(store.count_cards_reviewed("ada", now - DAY..now + DAY).unwrap(), 2);
    }

    fn a_miss_makes_its_card_at_once_and_another_miss_makes_it_due(store) {
        let player = &mut ada(store);
        let sprint = || ordinary(json!({"game": "sprint", "timer": "off", "deal": ["planet", "house"]}));
        start(player, sprint(), &[Move::Skip]);
        assert_eq!(due(player, 0), ["planet"]);
        player.review(Language::english(), "planet", Rating::Good).unwrap();
        assert!(due(player, 1).is_empty());
        start(&mut player.at(START + DAY), sprint(), &[Move::guess("xx")]);
        assert_eq!(due(player, 1), ["planet"]);
        assert_eq!(player.cards_due().unwrap().len(), 0, "it is not due before that miss");
    }

    fn a_card_is_not_offered_hours_early_and_a_review_after_23_hours_counts(store) {
        add_cards(store, ["word".into()]);
        ada(store).review(Language::english(), "word", Rating::Again).unwrap();
        let stability = |store: &mut dyn Storage| store.cards("ada").unwrap()[0].stability;
        let before = stability(store);
        let player = &mut ada(store);
        let offered = [19, 22, 23].map(|hour| player.at(START + hour * DAY / 24).cards_due().unwrap().len());
        assert_eq!(offered, [0, 0, 1]);
        player.at(START + 23 * DAY / 24).review(Language::english(), "word", Rating::Good).unwrap();
        assert!(stability(store) > 2.0 * before);
    }

    fn an_imported_card_never_undoes_a_review(store) {
        add_cards(store, ["word".into()]);
        let player = &mut ada(store);
        let old = player.export(None, Scope::AllGames).unwrap();
        player.review(Language::english(), "word", Rating::Good).unwrap();
        player.import(&old, Scope::AllGames).unwrap();
        assert!(due(player, 0).is_empty());
    }

    fn practice_tells_a_full_day_from_an_empty_deck(store) {
        let why = |store: &mut dyn Storage| ada(store).practice_plan().err().unwrap().message().id();
        assert_eq!(why(store), Some("nothing_to_practise"));
        add_cards(store, (0..11).map(|n| format!("word{n}")));
        let player = &mut ada(store);
        due(player, 0).iter().for_each(|word| player.review(Language::english(), word, Rating::Good).unwrap());
        assert_eq!(why(store), Some("practice_done_today"));
    }

    fn a_game_that_is_no_longer_offered_counts_if_it_had_a_find(store) {
        let player = &mut ada(store);
        for number in 0..12 {
            let moves = [Move::guess("boat")];
            let plan = ordinary(json!({"game": "warp", "deal": ["bobcat"]}));
            start(&mut player.at(START + number), plan, &moves[..usize::from(number > 0)]);
        }
        assert_eq!(player.unfinished().unwrap().last().unwrap().started_at, START + 2);
        let totals = player.statistics().unwrap().of(GameKind::Warp).clone();
        assert_eq!((totals.games, totals.longest_word.as_deref()), (1, Some("boat")));
    }

    fn a_sprint_that_ran_out_unwatched_counts_and_is_not_offered(store) {
        let player = &mut ada(store);
        start(player, ordinary(json!({"game": "sprint", "deal": ["planet"]})), &[Move::guess("planet")]);
        start(player, ordinary(json!({"game": "hunt", "timer": 30})), &[]);
        player.at(START + 59_999).settle_games().unwrap();
        assert_eq!(player.unfinished().unwrap().len(), 2);
        player.at(START + 60_000).settle_games().unwrap();
        let offered: Vec<_> = player.unfinished().unwrap().iter().map(|it| it.game).collect();
        assert_eq!(offered, [GameKind::Hunt], "a closed terminal pauses Hunt");
        let totals = player.statistics().unwrap().of(GameKind::Sprint).clone();
        assert_eq!((totals.games, totals.high_score), (1, Some(60)));
    }

    fn time_away_from_a_game_with_no_clock_is_not_time_played(store) {
        let player = &mut ada(store);
        let mut session = start(player, ordinary(json!({"game": "hunt", "timer": "off"})), &[]);
        play(&mut player.at(START + 50_000), &mut session, &Move::Shuffle);
        session.view_at(START + DAY / 2);
        play(&mut player.at(START + DAY), &mut session, &Move::Solve);
        assert_eq!(player.statistics().unwrap().of(GameKind::Hunt).played_ms, 50_000 + 120_000);
    }

    fn a_word_of_ones_own_raises_no_high_score_and_no_challenge(store) {
        let player = &mut ada(store);
        player.correct("tobac", Correction::Accept, Alphabet::english()).unwrap();
        let moves = [Move::guess("boat"), Move::guess("tobac"), Move::Quit];
        let played = start(player, ordinary(json!({"game": "warp", "deal": ["bobcat"]})), &moves);
        let session = player.load(played.id()).unwrap();
        assert_eq!((session.game().score(), session.high_score()), (9, Some(4)));
        assert_eq!(Challenge::parse(&session.mode_view().code.unwrap()).unwrap().score, 4);
    }

    fn an_imported_daily_joins_the_one_that_is_here(store) {
        let endings = [None, Some(Move::Quit)];
        let cases = [Scope::AllGames, Scope::FinishedGames].into_iter().flat_map(|scope| {
            [(0, None), (1, None), (1, Some(Move::Quit))].map(|here| (scope, here))
        });
        let cases = cases.flat_map(|case| [3, usize::MAX].map(|there| (case.clone(), there)));
        let cases = cases.flat_map(|case| endings.clone().map(|ending| (case.clone(), ending)));
        for (number, (((scope, (here, ending_here)), there), ending_there)) in (0..).zip(cases) {
            let (day, id) = (date(2026, 3, 1 + number), format!("player{number}"));
            let elsewhere = &mut MemoryStore::default();
            let (other, player) = (&mut ada(elsewhere), &mut Player::new(&id, store, &PLATFORM, START));
            let deal = Plan::daily(Language::english(), day).unwrap().unsaved_game(0).unwrap();
            let answers = &deal.record().deals().next().unwrap().answers;
            let theirs: Vec<_> = answers.iter().take(there).map(Move::guess).chain(ending_there).collect();
            start(other, Plan::daily(Language::english(), day).unwrap(), &theirs);
            if here > 0 {
                let own: Vec<_> = answers.last().map(Move::guess).into_iter().chain(ending_here).collect();
                start(player, Plan::daily(Language::english(), day).unwrap(), &own);
            }

            let profile = Profile::parse(&json!(other.export(None, scope).unwrap()).to_string()).unwrap();
            for _ in 0..2 {
                player.import(&profile, scope).unwrap();
            }
            let both = answers.len().min(there.saturating_add(here));
            let session = start(player, Plan::daily(Language::english(), day).unwrap(), &[]);
            assert_eq!(found(&session).len(), both, "case {number}");
            assert_eq!(player.calendar(day).unwrap().days[0].found as usize, both, "case {number}");
            let won = player.statistics().unwrap().of(GameKind::Warp).won;
            assert_eq!(won == 1, both == answers.len(), "case {number}");
        }
    }
}
