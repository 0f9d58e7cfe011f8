//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, Stdout, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// Whether the terminal is ours. The panic hook and `Drop` may both try to give it back.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) enum Signal {
    Terminate,
    Suspend,
}

pub(super) struct Tty {
    terminal: Terminal<CrosstermBackend<Stdout>>,
    terminated: Arc<AtomicBool>,
    suspended: Arc<AtomicBool>,
}

impl Tty {
    /// SIGHUP keeps its default: the terminal has gone, and every move is stored already.
    pub(super) fn open() -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
        }));
        let terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        let tty = Self { terminal, terminated: Arc::default(), suspended: Arc::default() };
        for signal in [SIGINT, SIGTERM] {
            flag::register(signal, Arc::clone(&tty.terminated))?;
        }
        #[cfg(unix)]
        flag::register(signal_hook::consts::SIGTSTP, Arc::clone(&tty.suspended))?;
        take_over()?;
        Ok(tty)
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| paint(frame.buffer_mut())).map(drop)
    }

    pub(super) fn ring(&self) -> io::Result<()> {
        io::stdout().write_all(b"\x07")
    }

    pub(super) fn take_signal(&self) -> Option<Signal> {
        if self.terminated.load(Ordering::Relaxed) {
            return Some(Signal::Terminate);
        }
        self.suspended.swap(false, Ordering::Relaxed).then_some(Signal::Suspend)
    }

    /// Stops the process, and returns when the shell continues it.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        take_over()?;
        // The screen is blank now, so the next frame must not be drawn as a change to the last.
        self.terminal.swap_buffers();
        Ok(())
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::Relaxed);
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All),
        EnableMouseCapture
    )
}

fn give_back() {
    if IS_TAKEN.swap(false, Ordering::Relaxed) {
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// The test runs itself again in a pseudo-terminal, and there it panics.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        const IN_TERMINAL: &str = "WORDTWIRL_TEST_IN_TERMINAL";
        if std::env::var_os(IN_TERMINAL).is_some() {
            let _tty = super::Tty::open().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env(IN_TERMINAL, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

        assert!(!child.wait().unwrap().success());
        let steps = ["\x1b[?1049h", "\x1b[?1049l", "on purpose"].map(|it| output.find(it).unwrap());
        assert!(steps.is_sorted());
        assert_eq!(pty.master.get_termios().unwrap().local_flags, before.local_flags);
    }
}
