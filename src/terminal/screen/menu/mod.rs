mod item;

use std::collections::{HashMap, VecDeque};

use item::{CHOOSER_KEYS, Item};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas, below, row};
use super::corrections::CorrectionsScreen;
use super::dialog::{self, Field};
use super::drill::DrillChoice;
use super::game::{GameScreen, tiles};
use super::input::Key;
use super::map::MapScreen;
use super::settings::SettingsScreen;
use super::solver::SolverScreen;
use super::statistics::StatisticsScreen;
use super::{fitting, help, look, panels};
use crate::game::GameKind;
use crate::local::{Local, system};
use crate::player::boards::Score;
use crate::player::storage::Unfinished;
use crate::player::{Plan, Result, boards, daily};
use crate::terminal::drill::{Material, decks};
use crate::terminal::{games, languages, text};
use crate::text::{Message, message};

/// What a window of 80×24 has under the logo.
const ROWS: u16 = 19;
/// A shortcut and a mark before an entry's title, and a gap after it.
const BESIDE_TITLES: u16 = 7;
const SAVED_SHOWN: usize = 2;
const LONGEST_CODE: usize = 1000;

#[derive(Default)]
pub(super) struct Menu {
    items: Vec<Item>,
    selected: usize,
    /// The saved games that are not on show, newest first.
    older: VecDeque<Unfinished>,
    /// Each ranked game's board, for the options that are chosen.
    boards: HashMap<GameKind, Vec<Score>>,
    /// A challenge's code, while it is being typed.
    code: Option<Field>,
    /// Whether the player is being asked about ending the chosen saved game.
    asks_to_end: bool,
    packs: Vec<String>,
    /// The pack to play on; none for the built-in words.
    pack: Option<String>,
}

enum Row {
    Blank,
    /// With its place in the items.
    Item(usize),
    Pack,
}

impl Menu {
    fn open(&mut self, index: usize, local: &mut Local) -> Result<Go> {
        self.selected = index;
        Ok(Go::Open(match &self.items[index] {
            Item::Continue(saved) => Box::new(GameScreen::new(local.resume(&saved.id)?)),
            Item::Journey(way) if way.next.is_some() || way.won == 0 => {
                Box::new(GameScreen::new(local.start_level(None)?))
            }
            Item::Journey(_) | Item::Map => Box::new(MapScreen::at(u32::MAX)),
            Item::Game(game) => {
                let lists = local.menu_lists(*game, self.pack.as_deref())?;
                Box::new(GameScreen::new(
                    local.start(Plan::ordinary(local.options(*game, &lists), &lists))?,
                ))
            }
            Item::Daily(date, _) => {
                Box::new(GameScreen::new(local.start(Plan::daily(local.language(), *date)?)?))
            }
            Item::Practice(_) => Box::new(GameScreen::new(local.practise()?)),
            Item::Challenge => {
                self.code = Some(Field::default());
                return Ok(Go::Nowhere);
            }
            Item::Solver => Box::new(SolverScreen::default()),
            Item::Drill(_) => {
                Box::new(DrillChoice::of(Material::of_menu(local, self.pack.as_deref())?))
            }
            Item::Statistics => Box::new(StatisticsScreen::default()),
            Item::Settings => Box::new(SettingsScreen::default()),
            Item::Corrections => Box::new(CorrectionsScreen::default()),
        }))
    }

    fn choose(&mut self, chooser: usize, forwards: bool, local: &mut Local) -> Result<()> {
        if let Item::Daily(date, _) = &mut self.items[self.selected] {
            let next = if forwards { date.tomorrow() } else { date.yesterday() };
            *date =
                next.unwrap_or(*date).min(system::today()).max(daily::first_date(local.language()));
        }
        if let Item::Continue(shown) = &mut self.items[self.selected]
            && let Some(next) = self.older.pop_front()
        {
            self.older.push_back(std::mem::replace(shown, next));
        }
        if let Some(setting) = self.items[self.selected].choosers().nth(chooser) {
            local.change_setting(setting, setting.step(local.settings(), forwards))?;
        }
        self.load_boards(local)
    }

    fn type_code(&mut self, mut field: Field, key: Key, local: &mut Local) -> Go {
        match key {
            Key::Escape => return Go::Nowhere,
            Key::Enter => match Plan::challenge(&field.text).and_then(|plan| local.start(plan)) {
                Ok(session) => return Go::Open(Box::new(GameScreen::new(session))),
                Err(error) => field.fault = Some(error.message()),
            },
            _ => field.edit(key, LONGEST_CODE),
        }
        self.code = Some(field);
        Go::Nowhere
    }

    fn load_boards(&mut self, local: &mut Local) -> Result<()> {
        self.boards.clear();
        for &game in GameKind::ALL {
            let name = boards::for_options(&local.settings().options(game), local.language());
            if let Some(name) = name.filter(|_| self.pack.is_none()) {
                self.boards.insert(game, local.player().own_board(&name)?);
            }
        }
        Ok(())
    }

    /// The list's rows. Where they are too many, blank ones give way, from the top.
    fn rows(&self, room: u16) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            rows.extend((index == 0 || item.starts_group()).then_some(Row::Blank));
            rows.push(Row::Item(index));
        }
        if !self.packs.is_empty() {
            rows.extend([Row::Blank, Row::Pack]);
        }
        let excess = rows.len().saturating_sub(room.into());
        rows.extract_if(.., |row| matches!(row, Row::Blank)).take(excess).for_each(drop);
        rows
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.rows(area.height);
        // In the smallest windows the list scrolls, to one row past the chosen.
        let chosen =
            rows.iter().position(|row| matches!(row, Row::Item(it) if *it == self.selected));
        let end = chosen.map_or(0, |place| place + 2).min(rows.len());
        let shown = rows.into_iter().skip(end.saturating_sub(area.height.into()));
        for (place, row) in area.rows().zip(shown) {
            match row {
                Row::Blank => {}
                Row::Item(index) => self.draw_item(canvas, place, index),
                Row::Pack => self.draw_pack(canvas, place),
            }
        }
    }

    fn draw_item(&self, canvas: &mut Canvas, place: Rect, index: usize) {
        let item = &self.items[index];
        let is_repeat =
            self.items[..index].last().is_some_and(|it| it.shortcut() == item.shortcut());
        let shortcut = if is_repeat { ' ' } else { item.shortcut() };
        let title = format!("{:<1$}", item.title(), usize::from(place.width - BESIDE_TITLES));
        let title = panels::choice(&title, index == self.selected);
        let style = item.game().map_or(look::BOLD, |game| look::BOLD.fg(look::colour_of(game)));
        canvas.line(place, vec![Span::styled(format!(" {shortcut} "), style), title]);
        canvas.target(place, Key::Item(index));
    }

    fn draw_pack(&self, canvas: &mut Canvas, place: Rect) {
        let pack = self.pack.as_ref().map_or(message!(menu_no_pack), Message::verbatim);
        let spans = [
            Span::styled(" w ", look::STRONG),
            format!("  {} ", message!(menu_pack)).into(),
            Span::styled(panels::between_arrows(pack), look::STRONG),
        ];
        canvas.strip(place, spans.map(|span| (span, Some(Key::Char('w')))));
    }

    fn draw_details(&self, canvas: &mut Canvas, area: Rect, local: &Local) {
        let item = &self.items[self.selected];
        let room = area.width.saturating_sub(4);
        let (title, board) = match item {
            Item::Game(game) => {
                let tagline = games::of(*game).tagline();
                let whole = message!(menu_game_title, game = game.title(), tagline);
                let fits = text::column(0, [&whole]) <= room.into();
                (if fits { whole } else { game.title() }, self.boards.get(game))
            }
            other => (other.title(), None),
        };
        let description = item.description();
        // The choosers stay in one place, unless the description needs their rows.
        let top = fitting::height(&description, room).max(4);
        let height = if board.is_some() { area.height } else { area.height.min(top + 5) };
        let top = usize::from(top);
        let width = text::column(9, item.choosers().map(|it| (it.label)())) + 1;
        let inside = canvas.frame(Rect { height, ..area }, title, look::QUIET);
        canvas.wrapped(inside, description);
        for (number, (setting, key)) in item.choosers().zip(CHOOSER_KEYS).enumerate() {
            let place = row(inside, top + number);
            let value = panels::between_arrows(panels::value(setting, local.settings()));
            canvas.line(
                place,
                vec![
                    Span::raw(format!("{:<width$}", (setting.label)())),
                    Span::styled(value, look::STRONG),
                ],
            );
            canvas.target(place, key);
        }
        if let Some(scores) = board {
            panels::board(canvas, below(inside, top + 3), scores, "");
        }
    }
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, local: &Local) {
        let [logo, body] =
            area.layout(&Layout::vertical([Constraint::Length(4), Constraint::Max(ROWS)]));
        tiles::draw_word(canvas, logo, "wordtwirl");
        if let Some(words) = languages::of_words(local.language()) {
            canvas.centred(row(logo, 3), Span::styled(words, look::QUIET));
        }
        let width = text::column(20, self.items.iter().map(Item::title)) as u16 + BESIDE_TITLES;
        let [list, details] =
            body.layout(&Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]));
        self.draw_list(canvas, list);
        self.draw_details(canvas, details, local);
        if let Some(field) = &self.code {
            let texts = [message!(title_challenge), message!(menu_code_question), Message::NONE];
            field.draw(canvas, area, texts, "");
        }
        if self.asks_to_end {
            let question = message!(screen_give_up_question);
            dialog::draw_message(canvas, area, message!(button_give_up), &[question.into()]);
        }
    }

    fn buttons(&self) -> Vec<Button> {
        if self.code.is_some() {
            return vec![
                Button::new(Key::Enter, message!(button_play)),
                Button::new(Key::Escape, message!(button_cancel)),
            ];
        }
        if self.asks_to_end {
            return vec![
                Button::new(Key::yes(), message!(button_give_up)),
                Button::new(Key::Escape, message!(button_cancel)),
            ];
        }
        let item = &self.items[self.selected];
        let is_game = matches!(item, Item::Game(_) | Item::Continue(_) | Item::Journey(_));
        let mut buttons = vec![
            Button::new(Key::Down, message!(button_choose)),
            Button::new(
                Key::Enter,
                if is_game { message!(button_play) } else { message!(button_open) },
            ),
        ];
        buttons.extend(
            item.choosers().zip(CHOOSER_KEYS).map(|(it, key)| Button::new(key, (it.label)())),
        );
        if matches!(item, Item::Daily(..)) {
            buttons.push(Button::new(Key::Left, message!(button_past_days)));
        }
        if matches!(item, Item::Continue(_)) {
            buttons.push(Button::new(Key::Char('x'), message!(button_give_up)));
            buttons.extend(
                self.older
                    .front()
                    .map(|_| Button::new(Key::Right, message!(button_other_saved_games))),
            );
        }
        buttons.push(Button::new(Key::Char('q'), message!(button_quit)));
        buttons
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        if let Some(field) = self.code.take() {
            return Ok(self.type_code(field, key, local));
        }
        let count = self.items.len();
        let was_asked = std::mem::take(&mut self.asks_to_end);
        match (key, &self.items[self.selected]) {
            (_, Item::Continue(saved)) if was_asked && key.is_yes() => {
                return Ok(Go::Open(Box::new(GameScreen::new(local.abandon(&saved.id)?))));
            }
            _ if was_asked => {}
            (Key::Up, _) => self.selected = (self.selected + count - 1) % count,
            (Key::Down, _) => self.selected = (self.selected + 1) % count,
            (Key::Left | Key::Right, _) => self.choose(0, key == Key::Right, local)?,
            (Key::Tab, _) => self.choose(1, true, local)?,
            (Key::Enter, _) => return self.open(self.selected, local),
            (Key::Item(index), _) if index == self.selected => return self.open(index, local),
            (Key::Item(index), _) => self.selected = index,
            (Key::Escape | Key::Char('q'), _) => return Ok(Go::Back),
            (Key::Char('x'), Item::Continue(_)) => self.asks_to_end = true,
            (Key::Char('w'), _) => {
                let current = self.packs.iter().position(|name| Some(name) == self.pack.as_ref());
                self.pack = self.packs.get(current.map_or(0, |at| at + 1)).cloned();
                self.load_boards(local)?;
            }
            (Key::Char(letter), _) => {
                let is_named = |item: &Item| item.shortcut() == letter.to_ascii_lowercase();
                if let Some(index) = self.items.iter().position(is_named) {
                    return self.open(index, local);
                }
            }
            _ => {}
        }
        Ok(Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        self.code.is_none().then(|| {
            let numbers = message!(span, least = 1, most = GameKind::ALL.len());
            vec![
                help::named(numbers, message!(help_start_game)),
                help::line(&[Key::Down, Key::Enter], message!(help_choose_item)),
                help::line(&[Key::Right, Key::Tab], message!(help_change_option)),
                help::line(&[Key::Char('w')], message!(help_pack)),
                help::line(&[Key::Control('c')], message!(help_leave)),
            ]
        })
    }

    fn colour(&self) -> Color {
        self.items.get(self.selected).and_then(Item::game).map_or(look::BRAND, look::colour_of)
    }

    fn refresh(&mut self, local: &mut Local) -> Result<()> {
        let shortcut = self.items.get(self.selected).map(Item::shortcut);
        self.packs = local.packs();
        let saved = local.unfinished();
        let shown = saved.iter().take(SAVED_SHOWN).cloned().map(Item::Continue);
        self.older = saved.iter().skip(SAVED_SHOWN).cloned().collect();
        let games = GameKind::ALL.iter().copied().map(Item::Game);
        let daily =
            Item::Daily(system::today(), local.read(|player| player.calendar(system::today())));
        let modes =
            [daily, Item::Practice(local.read(|player| player.cards_due()).len()), Item::Challenge];
        self.items = shown
            .chain([Item::Journey(local.read(|player| player.journey_summary())), Item::Map])
            .chain(games)
            .chain(modes)
            .chain([
                Item::Solver,
                Item::Drill(local.read(decks)),
                Item::Statistics,
                Item::Settings,
                Item::Corrections,
            ])
            .collect();
        self.selected =
            self.items.iter().position(|it| Some(it.shortcut()) == shortcut).unwrap_or(0);
        self.load_boards(local)
    }
}
