use super::TerminalGame;
use crate::text::{Message, message};

pub(super) struct Weave;

impl TerminalGame for Weave {
    fn tagline(&self) -> Message {
        message!(weave_summary)
    }

    fn rules(&self) -> [Message; 2] {
        [message!(weave_rule_aim), message!(weave_rule_costs)]
    }

    fn race_costs(&self, has_claims: bool) -> Option<Message> {
        Some(if has_claims { message!(weave_rule_claim) } else { message!(weave_rule_race) })
    }

    fn commands(&self) -> Message {
        message!(weave_commands)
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

    impl OnScreen for super::Weave {
        fn colour(&self) -> u8 {
            30
        }

        fn keys(&self, _: &View, _: bool) -> Vec<Binding> {
            vec![
                keys::submit(),
                (Key::SPACE, MoveKind::Shuffle, message!(button_shuffle)),
                (Key::Tab, MoveKind::Reveal, message!(button_reveal)),
                (keys::CLUE, MoveKind::Clue, message!(button_clue)),
            ]
        }

        fn help(&self) -> Vec<Line<'static>> {
            vec![
                help::line(&[Key::Enter], message!(help_submit)),
                help::line(&[Key::SPACE], message!(help_shuffle)),
                help::line(&[Key::Tab], message!(weave_help_reveal)),
                help::line(&[keys::CLUE], message!(weave_help_clue)),
            ]
        }
    }
}
