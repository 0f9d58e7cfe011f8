use super::TerminalGame;
use crate::text::{Message, message};

pub(super) struct Hunt;

impl TerminalGame for Hunt {
    fn tagline(&self) -> Message {
        message!(hunt_summary)
    }

    fn rules(&self) -> [Message; 2] {
        [message!(hunt_rule_aim), message!(hunt_rule_costs)]
    }

    fn race_costs(&self, has_claims: bool) -> Option<Message> {
        Some(if has_claims { message!(hunt_rule_claim) } else { message!(hunt_rule_race) })
    }

    fn commands(&self) -> Message {
        message!(hunt_commands)
    }
}

#[cfg(feature = "tui")]
mod screen {
    use ratatui::layout::Rect;
    use ratatui::text::{Line, Span};

    use crate::game::{Found, MoveKind, Phase, View};
    use crate::terminal::screen::canvas::Canvas;
    use crate::terminal::screen::game::finds::{self, WordPanel};
    use crate::terminal::screen::game::keys::{self, Binding};
    use crate::terminal::screen::game::{OnScreen, word_grid};
    use crate::terminal::screen::input::Key;
    use crate::terminal::screen::{help, look};
    use crate::text::message;

    const SOLVE: Key = Key::Control('g');

    impl OnScreen for super::Hunt {
        fn colour(&self) -> u8 {
            64
        }

        fn keys(&self, view: &View, _: bool) -> Vec<Binding> {
            vec![
                keys::submit(),
                (Key::SPACE, MoveKind::Shuffle, message!(button_shuffle)),
                keys::pause(view),
                (SOLVE, MoveKind::Solve, message!(button_give_up)),
            ]
        }

        fn help(&self) -> Vec<Line<'static>> {
            vec![
                help::line(&[Key::Enter], message!(help_submit)),
                help::line(&[Key::SPACE], message!(help_shuffle)),
                help::line(&[Key::Tab], message!(help_pause)),
                help::aids(),
                help::line(&[SOLVE], message!(hunt_help_solve)),
                help::line(&[Key::Down, Key::Right], message!(hunt_help_scroll)),
            ]
        }

        fn draw_words(&self, canvas: &mut Canvas, area: Rect, panel: WordPanel) {
            let WordPanel { view, typed, .. } = panel;
            let lines = |width| finds_starting_with(typed, view, width);
            panel.draw_list(canvas, area, message!(hunt_finds_title), lines);
        }
    }

    fn finds_starting_with(typed: &str, view: &View, width: u16) -> Vec<Line<'static>> {
        if view.phase == Phase::Paused {
            return Vec::new();
        }
        let cell = |found: &Found| {
            let points = format!(" {}{}", found.points, if found.bonus { "+" } else { "" });
            Line::from(vec![finds::marked(view, &found.word), Span::styled(points, look::QUIET)])
        };
        let found = view.found.iter().filter(|found| found.word.starts_with(typed));
        let taken = view.taken.iter().filter(|taken| taken.word.starts_with(typed));
        let taken = taken.map(|taken| finds::marked(view, &taken.word).into());
        word_grid::rows(taken.chain(found.map(cell)).collect(), width)
    }
}
