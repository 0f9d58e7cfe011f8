//! The menu, on two pages: what there is to play, and the rest.

mod drawing;
mod item;

use std::collections::{HashMap, VecDeque};

use item::{CHOOSER_KEYS, Item};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Line;

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas};
use super::corrections::CorrectionsScreen;
use super::dialog::Field;
use super::drill::DrillChoice;
use super::game::GameScreen;
use super::input::Key;
use super::map::MapScreen;
use super::room::Entrance;
use super::settings::SettingsScreen;
use super::solver::SolverScreen;
use super::statistics::StatisticsScreen;
use super::{help, look};
use crate::game::GameKind;
use crate::local::{Local, system};
use crate::player::boards::Score;
use crate::player::storage::Unfinished;
use crate::player::{Plan, Result, boards, daily};
use crate::terminal::drill::{Material, decks};
use crate::text::message;

const SAVED_SHOWN: usize = 2;
const LONGEST_CODE: usize = 1000;

#[derive(Default)]
pub(super) struct Menu {
    /// The page on show.
    items: Vec<Item>,
    selected: usize,
    other_page: Vec<Item>,
    shows_tools: bool,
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

impl Menu {
    fn open(&mut self, index: usize, local: &mut Local) -> Result<Go> {
        self.selected = index;
        self.open_item(&self.items[index].clone(), local)
    }

    fn open_item(&mut self, item: &Item, local: &mut Local) -> Result<Go> {
        Ok(Go::Open(match item {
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
            Item::Race => Box::new(Entrance::default()),
            Item::More => {
                self.turn_page(true);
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

    fn turn_page(&mut self, to_tools: bool) {
        if std::mem::replace(&mut self.shows_tools, to_tools) != to_tools {
            std::mem::swap(&mut self.items, &mut self.other_page);
            self.selected = self.items.iter().position(|it| matches!(it, Item::More)).unwrap_or(0);
        }
    }

    /// An entry's key works on both pages.
    fn press_shortcut(&mut self, letter: char, local: &mut Local) -> Result<Go> {
        let is_named = |item: &&Item| item.shortcut() == letter.to_ascii_lowercase();
        if let Some(index) = self.items.iter().position(|item| is_named(&item)) {
            return self.open(index, local);
        }
        match self.other_page.iter().find(is_named).cloned() {
            Some(item) => self.open_item(&item, local),
            None => Ok(Go::Nowhere),
        }
    }
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, local: &Local) {
        self.draw_page(canvas, area, local);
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
        buttons.push(Button::new(Key::Escape, message!(button_back)).only_if(self.shows_tools));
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
            (Key::Escape, _) if self.shows_tools => self.turn_page(false),
            (Key::Escape | Key::Char('q'), _) => return Ok(Go::Back),
            (Key::Char('x'), Item::Continue(_)) => self.asks_to_end = true,
            (Key::Char('w'), _) => {
                let current = self.packs.iter().position(|name| Some(name) == self.pack.as_ref());
                self.pack = self.packs.get(current.map_or(0, |at| at + 1)).cloned();
                self.load_boards(local)?;
            }
            (Key::Char(letter), _) => return self.press_shortcut(letter, local),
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
        let journey = Item::Journey(local.read(|player| player.journey_summary()));
        let practice = Item::Practice(local.read(|player| player.cards_due()).len());
        let rest = [Item::Race, practice, Item::More, Item::Settings];
        self.items = shown.chain([journey, daily]).chain(games).chain(rest).collect();
        self.other_page = vec![
            Item::Solver,
            Item::Drill(local.read(decks)),
            Item::Challenge,
            Item::Map,
            Item::Statistics,
            Item::Corrections,
        ];
        if self.shows_tools {
            std::mem::swap(&mut self.items, &mut self.other_page);
        }
        self.selected =
            self.items.iter().position(|it| Some(it.shortcut()) == shortcut).unwrap_or(0);
        self.load_boards(local)
    }
}
