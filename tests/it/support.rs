use std::collections::BTreeMap;
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;
use wordtwirl::game::{Game, Move, Options, Phase, View, Words};
use wordtwirl::lexicon::{Alphabet, Lexicon};

/// A folder that is the program's home and its working directory.
pub struct Home {
    folder: TempDir,
    /// Set when scripts/test repeats the server's tests on PostgreSQL.
    pub database: Option<String>,
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        let database =
            std::env::var_os("WORDTWIRL_TEST_ON_POSTGRES").map(|_| new_postgres_database());
        Self { folder: TempDir::new().unwrap(), database }
    }

    pub fn on_sqlite() -> Self {
        Self { folder: TempDir::new().unwrap(), database: None }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_wordtwirl"));
        command.args(arguments.split_whitespace());
        command.current_dir(self.folder.path()).env("WORDTWIRL_HOME", self.folder.path());
        command.env("WORDTWIRL_DATABASE", self.database.as_deref().unwrap_or_default());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        let output = Command::from_std(self.command(arguments))
            .write_stdin(input.as_ref())
            .timeout(std::time::Duration::from_secs(120))
            .output()
            .unwrap();
        Ran {
            code: output.status.code().expect("the program ends by itself"),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Standard output of a command that must succeed.
    #[track_caller]
    pub fn output(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let ran = self.run(arguments, input);
        assert_eq!(ran.code, 0, "{arguments}: {}", ran.err);
        ran.out
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.output(&format!("{arguments} --json"), "")).unwrap()
    }

    /// The opening view of a script, and the one after each move.
    #[track_caller]
    pub fn views(&self, arguments: &str, moves: &[serde_json::Value]) -> Vec<serde_json::Value> {
        let moves: String = moves.iter().map(|played| format!("{played}\n")).collect();
        let output = self.output(&format!("play {arguments} --script"), moves);
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The words of a level of the journey, as a script is told them when it gives up.
    pub fn level_words(&self, level: u32) -> Vec<String> {
        let views =
            self.output(&format!("journey --level {level} --script"), r#"{"move": "quit"}"#);
        serde_json::from_str::<View>(views.lines().last().unwrap()).unwrap().answers.unwrap()
    }

    /// Wins the first levels in line mode.
    pub fn win_levels(&self, count: u32) -> String {
        let levels = Vec::from_iter((1..=count).map(|level| self.level_words(level).join("\n")));
        self.output("journey", levels.join("\n\n"))
    }

    /// Makes every stored game an hour older, as if the program had been closed for that long.
    pub fn wait_an_hour(&self) {
        let database = rusqlite::Connection::open(self.path("wordtwirl.db")).unwrap();
        database.execute("UPDATE games SET started_at = started_at - 3600000", []).unwrap();
    }

    /// Runs SQL on the home's database, whichever it is.
    pub fn execute(&self, sql: &str) {
        match &self.database {
            Some(url) => drop(psql(url, sql)),
            None => self.sqlite().execute_batch(sql).unwrap(),
        }
    }

    /// Every row of every table, as text.
    pub fn rows(&self) -> BTreeMap<String, Vec<String>> {
        let mut tables = BTreeMap::<String, Vec<String>>::new();
        if let Some(url) = &self.database {
            let names = psql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
            let select = |name| format!("SELECT '{name}', to_json(t)::text FROM {name} t");
            let sql = Vec::from_iter(names.lines().map(select)).join(" UNION ALL ") + " ORDER BY 2";
            tables.extend(names.lines().map(|name| (name.into(), Vec::new())));
            for (name, row) in psql(url, &sql).lines().filter_map(|line| line.split_once('|')) {
                tables.get_mut(name).unwrap().push(row.into());
            }
            return tables;
        }
        let database = self.sqlite();
        let select = |sql: &str, read: &dyn Fn(&rusqlite::Row) -> String| -> Vec<String> {
            let mut statement = database.prepare(sql).unwrap();
            statement.query_map([], |row| Ok(read(row))).unwrap().map(Result::unwrap).collect()
        };
        let cells = |row: &rusqlite::Row| {
            let cells = (0..).map_while(|column| row.get::<_, rusqlite::types::Value>(column).ok());
            format!("{:?}", Vec::from_iter(cells))
        };
        for name in
            select("SELECT name FROM sqlite_schema WHERE type = 'table'", &|it| it.get_unwrap(0))
        {
            tables.insert(name.clone(), select(&format!("SELECT * FROM {name}"), &cells));
        }
        tables
    }

    fn sqlite(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("wordtwirl.db")).unwrap()
    }

    /// Checks that a command fails in at most two lines which hold each of `phrases`.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, phrases: &[&str]) {
        let ran = self.run(arguments, "");
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{arguments}: {}", ran.err);
        assert!(ran.err.lines().count() <= 2, "{arguments}: {}", ran.err);
        assert_says(&ran.err, phrases);
    }
}

/// Options that give Weave a grid of 9 by 9, on a dictionary that never changes. Its bonus words are
/// tar, tea, range, grate, great, nest, rest and stag.
pub const STRANGE: &str = "play weave --deal strange --words words.txt --seed 1";
/// The words of that grid.
pub const STRANGE_GRID: &str =
    "strange gear rent near set rag stage sea age tea art range tag agent";

pub fn home_for_strange() -> Home {
    let words = format!("{STRANGE_GRID} tar eat anger grate great nest rest stag");
    Home::new().with("words.txt", words.replace(' ', "\n"))
}

fn psql(url: &str, sql: &str) -> String {
    let ran = Command::new("psql").args([url, "-qAtc", sql]).assert().success();
    String::from_utf8_lossy(&ran.get_output().stdout).into()
}

/// The URL of an empty database.
pub fn new_postgres_database() -> String {
    let url = std::env::var("WORDTWIRL_TEST_POSTGRES").expect("scripts/test starts a PostgreSQL");
    let name = format!("test_{}", getrandom::u64().unwrap());
    Command::new("psql")
        .args([&url, "--command", &format!("CREATE DATABASE {name}")])
        .assert()
        .success();
    format!("{}/{name}", url.rsplit_once('/').unwrap().0)
}

/// Checks that `text` holds the phrases in this order.
#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    let mut rest = text;
    for phrase in phrases {
        let Some((_, after)) = rest.split_once(phrase) else {
            panic!("{phrase:?} is missing or out of order in:\n{text}");
        };
        rest = after;
    }
}

/// A common word that uses all these letters.
pub fn unscramble(letters: &str) -> String {
    Lexicon::builtin().anagrams(letters).find(|word| word.is_common()).unwrap().to_string()
}

pub fn lexicon(words: &str) -> Lexicon {
    Lexicon::from_words(words.split_whitespace(), Alphabet::english())
}

pub fn own(words: &str) -> Words {
    Words::new(lexicon(words))
}

pub fn options(json: serde_json::Value) -> Options {
    serde_json::from_value(json).unwrap()
}

pub fn start(json: serde_json::Value, words: Words) -> Game {
    Game::start(options(json), words, 1).unwrap()
}

pub fn guess(game: &mut Game, word: &str) -> View {
    game.play(game.now(), &Move::guess(word))
}

pub fn sorted(letters: &str) -> String {
    let mut letters: Vec<char> = letters.chars().collect();
    letters.sort_unstable();
    letters.into_iter().collect()
}

/// The current answers, read by quitting a copy of the game.
pub fn peek(game: &Game) -> View {
    let mut copy = Game::resume(game.record().clone(), own("")).unwrap();
    copy.play(game.now(), &Move::Quit)
}

/// Solves up to `count` rounds of Unscramble or Sprint, and gives the words that were dealt.
pub fn solve_rounds(game: &mut Game, count: usize) -> Vec<String> {
    let mut dealt = Vec::new();
    while dealt.len() < count && game.view().phase == Phase::Playing {
        let word = peek(game).original.unwrap();
        let view = guess(game, &word);
        assert!(view.gain > 0, "{word}: {view:?}");
        dealt.push(word);
        if view.phase == Phase::Between {
            match view.next_ms {
                Some(wait) => game.view_at(game.now() + wait),
                None => game.play(game.now(), &Move::Next { level: None }),
            };
        }
    }
    dealt
}
