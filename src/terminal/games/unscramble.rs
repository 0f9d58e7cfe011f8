use super::TerminalGame;
use crate::game::View;
use crate::terminal::text;
use crate::text::{Message, message};

pub(super) struct Unscramble;

impl TerminalGame for Unscramble {
    fn tagline(&self) -> Message {
        message!(unscramble_summary)
    }

    fn rules(&self) -> [Message; 2] {
        [message!(unscramble_rule_aim), message!(unscramble_rule_costs)]
    }

    /// Practice, which has no level, shows no score.
    fn keeps_score(&self, view: &View) -> bool {
        view.level.is_some()
    }

    fn commands(&self) -> Message {
        message!(unscramble_commands)
    }

    fn round_remark(&self, view: &View) -> Option<Message> {
        let count = view.hints_left;
        Some(match view.level.map(text::level) {
            Some(level) => message!(unscramble_level_and_hints, level, count),
            None => message!(unscramble_hints, count),
        })
    }
}

#[cfg(feature = "tui")]
mod screen {
    use ratatui::text::Line;

    use crate::game::{MoveKind, View};
    use crate::terminal::screen::game::OnScreen;
    use crate::terminal::screen::game::keys::{self, Binding};
    use crate::terminal::screen::help;
    use crate::terminal::screen::input::Key;
    use crate::text::message;

    impl OnScreen for super::Unscramble {
        fn colour(&self) -> u8 {
            134
        }

        fn keys(&self, view: &View, is_practice: bool) -> Vec<Binding> {
            let show = (Key::Tab, MoveKind::Skip, message!(unscramble_button_show));
            let tab = if is_practice { show } else { keys::pause(view) };
            vec![(Key::Enter, MoveKind::Next, message!(unscramble_button_next)), keys::hint(), tab]
        }

        fn help(&self) -> Vec<Line<'static>> {
            vec![
                help::line(&[Key::SPACE], message!(unscramble_help_hint)),
                help::line(&[Key::Tab], message!(help_pause)),
                help::line(&[Key::Enter, Key::Right], message!(unscramble_help_next)),
            ]
        }

        fn guesses_at_each_key(&self) -> bool {
            true
        }

        fn counts_hints(&self) -> bool {
            true
        }
    }
}
