//! The games of one word at a time.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{GameScreen, prompt};
use crate::game::{Ending, Level, MoveKind, Phase, spec};
use crate::terminal::screen::canvas::{Canvas, below, middle, row};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::{look, panels};
use crate::terminal::text;
use crate::text::{Message, message};

const BOARD_WIDTH: u16 = 24;
/// Of a round without a prompt, down to its hint.
const ROUND_ROWS: usize = 13;

impl GameScreen {
    pub(super) fn draw_round_game(&mut self, canvas: &mut Canvas, area: Rect) {
        let view = &self.view;
        let round = match view.rounds {
            Some(rounds) => message!(screen_round_of, round = view.round, rounds),
            None => message!(screen_round, round = view.round),
        };
        let category = view.category.map(text::category);
        self.draw_heading(canvas, area, text::joined(category.into_iter().chain([round]), " · "));

        let mut body = below(area, 2);
        // The rules need the whole width.
        let foot = below(body, usize::from(body.height).saturating_sub(3));
        body.height -= foot.height;
        if (self.board_name().is_some() || self.is_race()) && area.width >= 70 {
            let columns =
                Layout::horizontal([Constraint::Fill(1), Constraint::Length(BOARD_WIDTH)])
                    .spacing(1);
            let [game, side] = body.layout(&columns);
            let title =
                if self.is_race() { message!(title_standings) } else { message!(title_board) };
            let inside =
                canvas.frame(Rect { height: side.height.min(12), ..side }, title, look::QUIET);
            match &self.session {
                Some(session) => panels::board(canvas, inside, &self.board, session.id()),
                None => self.draw_standings(canvas, inside),
            }
            body = game;
        }
        if self.view.phase == Phase::Over {
            return self.draw_end_of_rounds(canvas, body);
        }
        self.draw_round(canvas, body);
        if self.view.round == 1 && !self.mode_view.practice {
            let rules = self.rules();
            let fit =
                rules.iter().all(|rule| Line::from(rule.clone()).width() <= foot.width.into());
            let lines = if fit { rules.into() } else { vec![text::sentences(rules)] };
            canvas.wrapped(
                foot,
                lines.into_iter().map(|it| Line::styled(it, look::QUIET).centered()).collect(),
            );
        }
    }

    fn draw_round(&self, canvas: &mut Canvas, area: Rect) {
        let view = &self.view;
        if let Some(level) = self.level.filter(|_| self.chooses_level()) {
            let names: Vec<Message> = Level::ALL.iter().copied().map(text::level).collect();
            let towards = |tab| {
                if tab == (level as usize + 1) % names.len() { Key::Right } else { Key::Left }
            };
            panels::tabs(
                canvas,
                middle(area, panels::tabs_width(&names)),
                &names,
                level as usize,
                towards,
            );
        } else if let Some(own) = self.game().above_tiles(view) {
            canvas.centred(row(area, 0), own);
        }
        let area = below(area, self.draw_prompt(canvas, area));
        self.draw_tiles(canvas, below(area, 2));
        self.draw_entry(canvas, row(area, 6));
        // A word that was asked for in practice was not got wrong.
        if let Some(result) =
            view.result.filter(|&it| it == Ending::Right || !self.mode_view.practice)
        {
            let (verdict, style) = if result == Ending::Right {
                (message!(screen_right), look::GOOD)
            } else {
                (message!(screen_wrong), look::BAD)
            };
            let verdict = Span::styled(format!(" {verdict} "), style.bold().reversed());
            canvas.centred(row(area, 6), verdict);
        }
        self.draw_message(canvas, below(area, 8));
        self.draw_time_bar(canvas, middle(row(area, 10), 50));
        canvas.centred(row(area, 12), self.hint_or_answers(area.width));
        // Only a game that waits between rounds leaves time to read a meaning.
        if let (spec::Layout::EndlessRounds, Some(word)) = (view.game.spec().layout, &view.original)
            && view.prompt.is_none()
        {
            let meaning = self.meaning(word).into_iter().map(Line::centered).collect();
            canvas.wrapped(below(area, 13), meaning);
        }
    }

    /// The list's clue, and once the round has ended the whole of it. Gives the rows that it took.
    fn draw_prompt(&self, canvas: &mut Canvas, area: Rect) -> usize {
        let Some(masked) = &self.view.prompt else { return 0 };
        let whole = self.view.original.as_ref().and_then(|word| self.view.meanings.get(word));
        let most = usize::from(area.height).saturating_sub(ROUND_ROWS).max(1);
        let rows = prompt::rows(whole.unwrap_or(masked), area.width.into(), most);
        // Most clues leave the tiles where they were.
        let taken = rows.len().max(2).min(most);
        canvas.lines(
            below(area, 2),
            rows.into_iter().map(|it| Line::styled(it, look::BOLD).centered()),
        );
        taken
    }

    fn hint_or_answers(&self, width: u16) -> Line<'static> {
        let view = &self.view;
        match &view.answers {
            Some(answers) if answers.len() > 1 => {
                Line::styled(message!(screen_answers, words = text::answers(view)), look::QUIET)
            }
            // The tiles show neither its capitals nor its accents.
            Some(_) => match view.spellings.get(self.dealt_word()) {
                Some(spelling) => Line::styled(text::printable(spelling), look::STRONG),
                None => Line::default(),
            },
            None => {
                let cell = |it| Span::styled(self.alphabet.on_tile(it), look::BOLD);
                let pattern = |hint| {
                    let mut line =
                        self.spaced(view.cut(hint).into_iter().map(cell).collect(), width);
                    line.push_span(" ");
                    line
                };
                let mut line = view.hint.as_deref().map(pattern).unwrap_or_default();
                if self.game().counts_hints() || !view.allows(MoveKind::Hint) {
                    let left = message!(screen_hints_left, count = view.hints_left);
                    line.push_span(Span::styled(format!(" {left}"), look::QUIET));
                }
                line
            }
        }
    }
}
