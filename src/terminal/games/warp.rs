use super::TerminalGame;
use crate::game::{Move, View};
use crate::terminal::text;
use crate::text::{Message, message};

/// No word is this short.
const SHUFFLE: &str = "WW";

pub(super) struct Warp;

impl TerminalGame for Warp {
    fn tagline(&self) -> Message {
        message!(warp_summary)
    }

    fn rules(&self) -> [Message; 2] {
        [message!(warp_rule_aim), message!(warp_rule_costs)]
    }

    fn race_costs(&self, has_claims: bool) -> Option<Message> {
        has_claims.then(|| message!(warp_rule_claim))
    }

    fn shortcut(&self, word: &str) -> Option<Move> {
        word.eq_ignore_ascii_case(SHUFFLE).then_some(Move::Shuffle)
    }

    fn commands(&self) -> Message {
        message!(warp_commands)
    }

    fn quits_on_empty_line(&self) -> bool {
        true
    }

    /// It has few enough lengths to hear them all each time.
    fn left_after_find(&self, view: &View) -> Message {
        text::left_by_length(view)
    }
}

#[cfg(feature = "tui")]
mod screen {
    use ratatui::layout::Rect;
    use ratatui::text::{Line, Span};

    use crate::game::{MoveKind, View};
    use crate::terminal::screen::canvas::Canvas;
    use crate::terminal::screen::game::finds::{self, WordPanel};
    use crate::terminal::screen::game::keys::{self, Binding};
    use crate::terminal::screen::game::{OnScreen, word_grid};
    use crate::terminal::screen::input::Key;
    use crate::terminal::screen::{help, look};
    use crate::text::message;

    impl OnScreen for super::Warp {
        fn colour(&self) -> u8 {
            33
        }

        fn keys(&self, _: &View, _: bool) -> Vec<Binding> {
            // Not on Space, where a slip would cost points.
            vec![keys::submit(), (Key::Tab, MoveKind::Shuffle, message!(button_shuffle))]
        }

        fn help(&self) -> Vec<Line<'static>> {
            let shuffle = format!("{}, {}", Key::Tab.label(), super::SHUFFLE);
            vec![
                help::line(&[Key::Enter], message!(help_submit)),
                help::named(shuffle, message!(help_shuffle)),
                help::aids(),
            ]
        }

        fn draw_words(&self, canvas: &mut Canvas, area: Rect, panel: WordPanel) {
            let view = panel.view;
            panel.draw_list(canvas, area, message!(title_words), |width| slots(view, width));
        }
    }

    fn slots(view: &View, width: u16) -> Vec<Line<'static>> {
        let slot = |slot: &String| match slot.starts_with('-') {
            true => Line::from(Span::styled(format!(" {slot}"), look::QUIET)),
            false => finds::marked(view, slot).into(),
        };
        let mut lines = word_grid::rows(view.slots.iter().map(slot).collect(), width);
        lines.extend(finds::bonus_words(view, width));
        lines
    }
}
