//! A load generator for `scripts/bench`: `load ADDRESS moves|PATH` prints requests a second.
//!
//! One client serves the job and its baseline, so that both pay the same for it.

use std::time::{Duration, Instant};

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

const CLIENTS: usize = 256;
const RUN: Duration = Duration::from_secs(5);
/// A game lasts about as long as a real one.
const MOVES_PER_GAME: u64 = 100;
const GUESSES: [&str; 5] = ["boat", "coat", "toab", "taco", "cat"];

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

    /// Starting the games takes time too, but only the moves are counted.
    async fn play_until(&mut self, end: Instant) -> u64 {
        let (mut moves, mut path) = (0, String::new());
        while Instant::now() < end {
            if moves % MOVES_PER_GAME == 0 {
                self.send("POST", "/api/games", r#"{"game":"warp","deal":["bobcat"]}"#).await;
                let view: serde_json::Value = serde_json::from_slice(&self.body).unwrap();
                path = format!("/api/games/{}/moves", view["id"].as_str().unwrap());
            }
            let (seq, word) = (moves % MOVES_PER_GAME + 1, GUESSES[moves as usize % GUESSES.len()]);
            let guess = format!(r#"{{"seq":{seq},"move":"guess","word":"{word}"}}"#);
            self.send("POST", &path, &guess).await;
            moves += 1;
        }
        moves
    }
}

async fn run_client(address: String, job: String, end: Instant) -> u64 {
    let stream = BufReader::new(TcpStream::connect(address).await.unwrap());
    let mut client = Client { stream, cookie: String::new(), body: Vec::new() };
    if job == "moves" {
        return client.play_until(end).await;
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
    let [_, address, job, ..] = &std::env::args().collect::<Vec<_>>()[..] else {
        return eprintln!("Run scripts/bench, which starts a server for this to load.");
    };
    let start = Instant::now();
    let clients = (0..CLIENTS).map(|_| run_client(address.clone(), job.clone(), start + RUN));
    let requests: u64 = clients.collect::<tokio::task::JoinSet<_>>().join_all().await.iter().sum();
    println!("{}", requests as f64 / start.elapsed().as_secs_f64());
}
