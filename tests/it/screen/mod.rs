//! The full screen, in a real pseudo-terminal.

mod entries;
mod games;
mod grids;
mod hosting;
mod journey;
mod locales;
mod rooms;
mod spills;
mod terminal;

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use regex::Regex;

use crate::support::Home;

pub const ESC: &str = "\x1b";
pub const RIGHT: &str = "\x1b[C";
pub const DOWN: &str = "\x1b[B";
const PATIENCE: Duration = Duration::from_secs(45);

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    /// The screen, and every byte that drew it.
    output: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    pub fn open(home: &Home, arguments: &str) -> Self {
        Self::open_with(home, arguments, &[])
    }

    pub fn open_with(home: &Home, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_wordtwirl"));
        command.args(arguments.split_whitespace());
        command.cwd(home.path(""));
        command.env("WORDTWIRL_HOME", home.path(""));
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        for name in ["NO_COLOR", "LC_ALL", "LC_MESSAGES", "LANGUAGE"] {
            command.env_remove(name);
        }
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();
        let output = Arc::new(Mutex::new((vt100::Parser::default(), Vec::new())));
        let (mut reader, shared) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&output));
        thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let (parser, bytes) = &mut *shared.lock().unwrap();
                parser.process(&chunk[..length]);
                bytes.extend(&chunk[..length]);
            }
        });
        Self { keyboard: pty.master.take_writer().unwrap(), master: pty.master, child, output }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.output.lock().unwrap().0.screen().clone()
    }

    pub fn text(&self) -> String {
        let rows: Vec<String> =
            self.screen().rows(0, u16::MAX).map(|row| row.trim_end().into()).collect();
        rows.join("\n")
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let [high, wide] = [rows, cols].map(|it| it.try_into().unwrap());
        self.output.lock().unwrap().0.screen_mut().set_size(high, wide);
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    /// Presses a key until it has had its effect, since an ending ignores the first that come.
    #[track_caller]
    pub fn insist(&mut self, key: &str, text: &str) -> &mut Self {
        let started = Instant::now();
        while !self.text().contains(text) {
            assert!(started.elapsed() < PATIENCE, "waited for {text} on:\n{}", self.text());
            self.press(key);
            thread::sleep(Duration::from_millis(250));
        }
        self
    }

    pub fn bytes(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().1).into_owned()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "waited for {what} on:\n{}", self.text());
            thread::sleep(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| !terminal.text().contains(text))
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.shows(text).text();
        let place =
            |(row, line): (usize, &str)| Some((row, line[..line.find(text)?].chars().count()));
        let (row, column) = screen.lines().enumerate().find_map(place).unwrap();
        self.press(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1))
    }

    /// The letters on the tiles.
    pub fn tiles(&self) -> String {
        let tile = Regex::new(r"│ +(\w) +│").unwrap();
        tile.captures_iter(&self.text()).map(|found| found[1].to_lowercase()).collect()
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let id = self.child.process_id().unwrap().to_string();
        assert!(Command::new("kill").args(["-s", name, &id]).status().unwrap().success());
        self
    }

    /// Whether the terminal is as a shell expects it.
    pub fn is_restored(&self) -> bool {
        let (screen, flags) = (self.screen(), self.master.get_termios().unwrap().local_flags);
        let modes = format!("{flags:?}");
        modes.contains("ICANON")
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    pub fn exit_code(&mut self) -> u32 {
        self.child.wait().unwrap().exit_code()
    }

    /// Compares the screen with its snapshot, after shrinking the window to one cell and back.
    #[track_caller]
    pub fn snapshot(&mut self, name: &str) -> &mut Self {
        self.snapshot_of_rows(name, 0..24)
    }

    /// For a screen whose other rows hold words that were dealt at random.
    #[track_caller]
    pub fn snapshot_of_rows(&mut self, name: &str, rows: std::ops::Range<usize>) -> &mut Self {
        self.master.resize(size(1, 1)).unwrap();
        self.wait_until("one cell", |terminal| terminal.text().trim() == "M");
        self.master.resize(size(80, 24)).unwrap();
        // The line of keys is drawn last, and a frame ends by hiding the cursor.
        self.wait_until("a whole frame", |it| {
            !it.text().ends_with('\n') && it.bytes().ends_with("\x1b[?25l")
        });
        let mut text = self.text().lines().collect::<Vec<_>>()[rows].join("\n").replace('╌', "━");
        for (varies, mask) in [
            (r"\d\d:\d\d", "mm:ss"),
            (r"Started \S+", "Started YYYY-MM-DD"),
            (r" +\d+ min \d+ s", "       m min s s"),
            (r" +Saving as (\w+) in \d+ s +", "   Saving as $1 in N s   "),
        ] {
            text = Regex::new(varies).unwrap().replace_all(&text, mask).into_owned();
        }
        insta::assert_snapshot!(name, text);
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.signal("KILL").exit_code();
        }
    }
}

/// A fixed dictionary, so that no correction of the real one changes a snapshot.
pub fn home_with_words() -> Home {
    let words = "abbot boat bobcat coat taco decimal medical claimed dime mile lace came ice lid mad \
                 lamp palm house python tiger zebra";
    Home::new().with("words.txt", words.replace(' ', "\n"))
}
