use super::TerminalGame;
use crate::game::View;
use crate::text::{Message, message};

pub(super) struct Sprint;

impl TerminalGame for Sprint {
    fn tagline(&self) -> Message {
        message!(sprint_summary)
    }

    fn rules(&self) -> [Message; 2] {
        [message!(sprint_rule_aim), message!(sprint_rule_costs)]
    }

    fn commands(&self) -> Message {
        message!(sprint_commands)
    }

    fn score_remark(&self, view: &View) -> Option<Message> {
        Some(message!(sprint_streak_sentence, streak = view.streak))
    }
}

#[cfg(feature = "tui")]
mod screen {
    use ratatui::text::{Line, Span};

    use crate::game::{MoveKind, View};
    use crate::terminal::screen::game::OnScreen;
    use crate::terminal::screen::game::keys::{self, Binding};
    use crate::terminal::screen::input::Key;
    use crate::terminal::screen::{help, look};
    use crate::text::message;

    impl OnScreen for super::Sprint {
        fn colour(&self) -> u8 {
            172
        }

        fn keys(&self, _: &View, _: bool) -> Vec<Binding> {
            vec![keys::submit(), keys::hint(), (Key::Tab, MoveKind::Skip, message!(button_skip))]
        }

        fn help(&self) -> Vec<Line<'static>> {
            vec![
                help::line(&[Key::Enter], message!(help_submit)),
                help::line(&[Key::SPACE], message!(sprint_help_hint)),
                help::line(&[Key::Tab], message!(sprint_help_skip)),
            ]
        }

        fn above_tiles(&self, view: &View) -> Option<Span<'static>> {
            let style = if view.streak > 1 { look::STRONG } else { look::QUIET };
            Some(Span::styled(message!(sprint_streak_label, streak = view.streak), style))
        }
    }
}
