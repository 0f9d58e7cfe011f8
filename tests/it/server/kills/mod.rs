//! Kills the server at random moments while players of every kind go on, each sending a request
//! again until it is answered, as the pages do. `scripts/test-kills` runs it for longer.

mod devices;
mod racers;
mod solo;

use std::process::Stdio;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{env, thread};

use serde_json::Value;

use super::{Client, Server};
use crate::support::Home;

/// What the players share.
#[derive(Default)]
struct Trial {
    /// None while the server is down, since another program may get its port.
    url: RwLock<Option<String>>,
    is_over: AtomicBool,
    answers: AtomicUsize,
    /// Requests that a kill left unanswered.
    retries: AtomicUsize,
    games: AtomicUsize,
    moves: AtomicUsize,
    facts: AtomicUsize,
    races: AtomicUsize,
    race_moves: AtomicUsize,
}

impl Trial {
    /// Tries at the server's latest address until there is an answer.
    fn insist<T>(&self, mut attempt: impl FnMut(String) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            let url = self.url.read().unwrap().clone();
            match url.map(&mut attempt) {
                Some(Some(answer)) => {
                    self.answers.fetch_add(1, Relaxed);
                    return answer;
                }
                Some(None) => _ = self.retries.fetch_add(1, Relaxed),
                None => {}
            }
            assert!(started.elapsed().as_secs() < 120, "the server has not come back");
            thread::sleep(Duration::from_millis(10));
        }
    }

    #[track_caller]
    fn ask(&self, player: &mut Client, route: &str, body: impl ToString, status: u16) -> Value {
        let key = getrandom::u64().unwrap().to_string();
        let reply = self.insist(|url| {
            player.url = url;
            player.try_send(route, &[("idempotency-key", &key)], body.to_string()).ok()
        });
        reply.expect(status)
    }

    fn goes_on(&self) -> bool {
        !self.is_over.load(Relaxed)
    }
}

fn sleep_up_to(milliseconds: u64) {
    thread::sleep(Duration::from_micros(getrandom::u64().unwrap() % (milliseconds * 1000)));
}

#[test]
fn nothing_is_lost_or_doubled_when_the_server_is_killed() {
    let wanted = env::var("WORDTWIRL_TEST_KILLS").map_or(30, |count| count.parse().unwrap());
    let (home, trial, mut kills) = (Home::new(), Trial::default(), 0);
    let start = || {
        let server = Server::start(&home, "--rate-limit off");
        *trial.url.write().unwrap() = Some(server.url.clone());
        server
    };
    let mut server = start();
    let kinds = [solo::play, devices::sync, racers::race].repeat(3);
    thread::scope(|scope| {
        let join = |play: fn(&Trial, Client)| {
            let (trial, newcomer) = (&trial, server.player());
            scope.spawn(move || play(trial, newcomer))
        };
        let players: Vec<_> = kinds.into_iter().map(join).collect();
        let has_failed = || players.iter().any(|player| player.is_finished());
        // A race begins with a countdown, which a short run could end in.
        while (kills < wanted || trial.races.load(Relaxed) == 0) && !has_failed() {
            // Counted in answers, so that a slow machine too is caught in the thick of play.
            let doom = trial.answers.load(Relaxed) + getrandom::u32().unwrap() as usize % 80;
            while trial.answers.load(Relaxed) < doom && !has_failed() {
                sleep_up_to(2);
            }
            sleep_up_to(5);
            *trial.url.write().unwrap() = None;
            server.process.kill().unwrap();
            server.process.wait().unwrap();
            kills += 1;
            // Now and then, kill the next one too, while it recovers the database.
            if kills % 10 == 0 {
                let mut command = home.command("serve --listen 127.0.0.1:0");
                let mut early =
                    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
                sleep_up_to(30);
                early.kill().and_then(|()| early.wait()).unwrap();
            }
            server = start();
        }
        trial.is_over.store(true, Relaxed);
    });
    if home.database.is_none() {
        let database = rusqlite::Connection::open(home.path("wordtwirl.db")).unwrap();
        let verdict = database.pragma_query_value(None, "integrity_check", |row| row.get(0));
        assert_eq!(verdict, Ok("ok".to_owned()));
    }
    let Trial { retries, games, moves, facts, races, race_moves, .. } = trial;
    let counts = [retries, games, moves, facts, races, race_moves].map(AtomicUsize::into_inner);
    let [retries, games, moves, facts, races, race_moves] = counts;
    println!(
        "{kills} kills in play and {} at start-up; {retries} retries; {games} games of {moves} moves; \
         {facts} synced facts; {races} races of {race_moves} moves",
        kills / 10
    );
    assert!(kills >= wanted && !counts.contains(&0));
}
