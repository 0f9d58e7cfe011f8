//! Warp: every word in six letters.

use super::deal::Pool;
use super::finds::Finds;
use super::rules::Rules;
use super::table::Table;
use super::{Move, MoveKind, Phase, View};

pub(super) const LETTERS: usize = 6;
const SHORTEST: usize = 4;
const SHUFFLE_COST: i64 = 5;

#[derive(Debug, Default)]
pub(super) struct Warp {
    finds: Finds,
}

fn points(word: &str) -> i64 {
    word.chars().count() as i64
}

impl Rules for Warp {
    fn pool(&self, _: &Table) -> Pool {
        Pool {
            shortest_answer: Some(SHORTEST),
            answers: Some(5..=30),
            ..Pool::easy(LETTERS..=LETTERS)
        }
    }

    fn moves(&self, table: &Table) -> &'static [MoveKind] {
        if table.phase == Phase::Playing { &[MoveKind::Shuffle] } else { &[] }
    }

    fn dealt(&mut self, table: &mut Table) {
        self.finds = Finds::new(table);
    }

    fn guess(&mut self, table: &mut Table, word: &str, is_word: bool) {
        if !self.finds.reject(table, word, is_word, SHORTEST) {
            self.finds.accept(table, word, points(word), "");
        }
    }

    fn play(&mut self, table: &mut Table, played: &Move) {
        if *played == Move::Shuffle {
            table.add(-SHUFFLE_COST);
            table.message = format!("Shuffled: -{SHUFFLE_COST}");
        }
    }

    fn describe(&self, table: &Table, view: &mut View) {
        self.finds.describe(table, view, points);
        let slot = |(word, is_found): (&str, bool)| {
            if is_found { word.into() } else { "-".repeat(word.chars().count()) }
        };
        view.slots = Finds::required(table).map(slot).collect();
    }
}
