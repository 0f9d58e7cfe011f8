//! A load generator for `scripts/bench`: `load ADDRESS moves|PATH [COOKIE]` prints requests a second,
//! and `load ADDRESS bystander GAME` the seconds of one player's slowest move in 100, while others
//! skip through the Sprint that GAME's JSON starts.
//!
//! One client serves the job and its baseline, so that both pay the same for it.

use std::time::{Duration, Instant};

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::task::JoinSet;

const CLIENTS: usize = 256;
const SPRINTERS: usize = 40;
const RUN: Duration = Duration::from_secs(5);
/// A game lasts about as long as a real one.
const MOVES_PER_GAME: usize = 100;
const WARP: &str = r#"{"game":"warp","deal":["bobcat"]}"#;
const GUESSES: [&str; 5] = [
    r#""move":"guess","word":"boat""#,
    r#""move":"guess","word":"coat""#,
    r#""move":"guess","word":"toab""#,
    r#""move":"guess","word":"taco""#,
    r#""move":"guess","word":"cat""#,
];

struct Client {
    stream: BufReader<TcpStream>,
    cookie: String,
    body: Vec<u8>,
}

impl Client {
    async fn send(&mut self, method: &str, path: &str, body: &str) {
        let (cookie, length) = (&self.cookie, body.len());
        let request = format!(
            "{method} {path} HTTP/1.1\r\nhost: bench\r\n{cookie}content-length: {length}\r\n\r\n{body}"
        );
        self.stream.write_all(request.as_bytes()).await.unwrap();
        let mut line = String::new();
        self.stream.read_line(&mut line).await.unwrap();
        assert!(line.starts_with("HTTP/1.1 20"), "{method} {path}: {line}");
        while line != "\r\n" {
            line.clear();
            assert!(self.stream.read_line(&mut line).await.unwrap() > 0, "the server hung up");
            if let Some(length) = line.strip_prefix("content-length: ") {
                self.body.resize(length.trim().parse().unwrap(), 0);
            } else if let Some(cookie) = line.strip_prefix("set-cookie: ") {
                self.cookie = format!("cookie: {}\r\n", cookie.split(';').next().unwrap());
            }
        }
        self.stream.read_exact(&mut self.body).await.unwrap();
    }

    /// Gives the time of each move. Starting the games takes time too, but is not counted.
    async fn play_until(&mut self, end: Instant, game: &str, moves: &[&str]) -> Vec<Duration> {
        let (mut times, mut path) = (Vec::new(), String::new());
        while Instant::now() < end {
            if times.len() % MOVES_PER_GAME == 0 {
                self.send("POST", "/api/games", game).await;
                let view: serde_json::Value = serde_json::from_slice(&self.body).unwrap();
                path = format!("/api/games/{}/moves", view["id"].as_str().unwrap());
            }
            let (seq, played) =
                (times.len() % MOVES_PER_GAME + 1, moves[times.len() % moves.len()]);
            let start = Instant::now();
            self.send("POST", &path, &format!(r#"{{"seq":{seq},{played}}}"#)).await;
            times.push(start.elapsed());
        }
        times
    }
}

async fn connect(address: &str) -> Client {
    let stream = BufReader::new(TcpStream::connect(address).await.unwrap());
    Client { stream, cookie: String::new(), body: Vec::new() }
}

async fn slowest_move_beside(address: &str, sprint: &str) -> Duration {
    let (end, mut others) = (Instant::now() + RUN, JoinSet::new());
    for _ in 0..SPRINTERS {
        let (mut client, sprint) = (connect(address).await, sprint.to_owned());
        let skip = &[r#""move":"skip""#];
        others.spawn(async move { client.play_until(end, &sprint, skip).await });
    }
    let mut times = connect(address).await.play_until(end, WARP, &GUESSES).await;
    assert!(others.join_all().await.iter().all(|moves| !moves.is_empty()));
    times.sort();
    times[times.len() * 99 / 100]
}

async fn run_client(address: String, job: String, cookie: String, end: Instant) -> u64 {
    let mut client = Client { cookie, ..connect(&address).await };
    if job == "moves" {
        return client.play_until(end, WARP, &GUESSES).await.len() as u64;
    }
    let mut requests = 0;
    while Instant::now() < end {
        client.send("GET", &job, "").await;
        requests += 1;
    }
    requests
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let [_, address, job, rest @ ..] = &std::env::args().collect::<Vec<_>>()[..] else {
        return eprintln!("Run scripts/bench, which starts a server for this to load.");
    };
    if job == "bystander" {
        return println!("{}", slowest_move_beside(address, &rest[0]).await.as_secs_f64());
    }
    let cookie = rest.iter().find(|it| it.contains('=')).map(|it| format!("cookie: {it}\r\n"));
    let (cookie, start) = (cookie.unwrap_or_default(), Instant::now());
    let clients =
        (0..CLIENTS).map(|_| run_client(address.clone(), job.clone(), cookie.clone(), start + RUN));
    let requests: u64 = clients.collect::<JoinSet<_>>().join_all().await.iter().sum();
    println!("{}", requests as f64 / start.elapsed().as_secs_f64());
}
