//! A pupil's game at an assignment.
//!
//! It is read afresh for each move, so every server and every device has the same one. Its clock
//! stays at 0, so that its record tells nothing of how long a child took.

use serde::Serialize;
use utoipa::ToSchema;

use super::Learner;
use super::learner::Task;
use super::progress::Summary;
use super::terms::Assignment;
use crate::api::games::NumberedMove;
use crate::game::record::Variant;
use crate::game::{Game, Move, MoveKind, Outcome, Phase, Record, Seen, View, games};
use crate::player::{Error, GameView, Result};
use crate::store::HomeworkKey;
use crate::text::{message, say};

const ID_PREFIX: &str = "homework-";

#[derive(Serialize, ToSchema)]
pub(crate) struct HomeworkView {
    #[serde(flatten)]
    game: GameView,
    homework: Standing,
}

#[derive(Serialize, ToSchema)]
#[schema(as = HomeworkStanding)]
struct Standing {
    /// The assignment's id.
    assignment: String,
    #[serde(flatten)]
    task: Task,
    /// The wrong attempts that would make this word a miss.
    tries_left: usize,
    /// Whether this word was missed, and has come back.
    is_return: bool,
    /// The word to speak, in the answer to a `hint` and in no other.
    #[schema(required)]
    speak: Option<String>,
}

struct Work {
    id: String,
    assignment: Assignment,
    game: Game,
    summary: Summary,
}

/// Whether a game's id is a pupil's, and not a player's.
pub(crate) fn is_homework(game: &str) -> bool {
    game.starts_with(ID_PREFIX)
}

impl Learner<'_> {
    /// Starts the pupil's game, or gives it as it was left.
    pub(crate) fn open(&mut self, assignment: &str) -> Result<HomeworkView> {
        let assignment = self.school.assignment(&self.pupil.class, assignment)?;
        let words = self.school.word_list(&assignment)?.to_deal();
        let (id, stored) = (self.game_id(&assignment.id), self.stored(&assignment)?);
        if let Some((summary, record)) = stored {
            return Ok(Work { id, assignment, game: Game::resume(record, words)?, summary }.view());
        }
        let (options, seed) =
            (games::homework_options(assignment.terms.strict), self.school.entropy);
        let game =
            Game::start_unseen(options, words, seed(), Seen::default(), Some(Variant::Homework))?;
        let mut work = Work { id, assignment, game, summary: Summary::default() };
        self.save(&mut work)?;
        Ok(work.view())
    }

    pub(crate) fn view(&mut self, game: &str) -> Result<HomeworkView> {
        Ok(self.load(game)?.view())
    }

    /// A move that adds nothing is answered, but neither stored nor numbered.
    pub(crate) fn play(&mut self, game: &str, numbered: &NumberedMove) -> Result<HomeworkView> {
        let (mut work, played) = (self.load(game)?, numbered.played());
        let (mut view, mut seq) = (work.game.view(), work.game.moves());
        if numbered.is_next_in(&mut work.game)? {
            if !work.allowed(&view).contains(&played.kind()) {
                view.outcome = Outcome::Refused;
                // Between words, a late guess must not wipe the spelling.
                if view.phase == Phase::Playing {
                    view.message = say!(homework_lacks_move);
                }
                return Ok(work.describe(seq, view, None));
            }
            view = work.game.play(0, played);
            if work.game.has_added_to_homework() {
                self.save(&mut work)?;
                seq = work.game.moves();
            }
        }
        let speaks = *played == Move::Hint && work.assignment.terms.speech;
        let speak = speaks.then(|| work.game.word_on_show().into());
        Ok(work.describe(seq, view, speak))
    }

    /// It names the pupil, so that a move left waiting on a shared tablet is never the next one's.
    fn game_id(&self, assignment: &str) -> String {
        format!("{ID_PREFIX}{assignment}-{}", self.pupil.id)
    }

    fn stored(&mut self, assignment: &Assignment) -> Result<Option<(Summary, Record)>> {
        let key = HomeworkKey { assignment: &assignment.id, pupil: &self.pupil.id };
        Ok(self.school.store.homework(key)?)
    }

    fn load(&mut self, id: &str) -> Result<Work> {
        let unknown = || Error::NotFound(message!(no_such_game));
        let assignment = id.split('-').nth(1).filter(|it| self.game_id(it) == id);
        let assignment =
            match self.school.assignment(&self.pupil.class, assignment.ok_or_else(unknown)?) {
                Err(Error::NotFound(_)) => return Err(unknown()),
                found => found?,
            };
        let (summary, record) = self.stored(&assignment)?.ok_or_else(unknown)?;
        let game = Game::resume(record, self.school.word_list(&assignment)?.to_deal())?;
        Ok(Work { id: id.into(), assignment, game, summary })
    }

    fn save(&mut self, work: &mut Work) -> Result<()> {
        let Work { assignment, game, summary, .. } = work;
        let (attempts, is_done) = (game.homework_attempts(), game.phase() == Phase::Over);
        let before = std::mem::replace(summary, Summary::of(&attempts, is_done, self.school.now));
        let key = HomeworkKey { assignment: &assignment.id, pupil: &self.pupil.id };
        self.school.store.put_homework(key, is_done, summary, &attempts, game.record())?;
        if summary.status != before.status {
            self.school.store.count_homework(&assignment.id)?;
        }
        Ok(())
    }
}

impl Work {
    /// The teacher can allow or forbid speech at any time, so the game's record does not hold that.
    fn allowed(&self, view: &View) -> Vec<MoveKind> {
        let is_allowed = |&kind: &MoveKind| kind != MoveKind::Hint || self.assignment.terms.speech;
        view.allowed.iter().copied().filter(is_allowed).collect()
    }

    fn view(self) -> HomeworkView {
        let (seq, view) = (self.game.moves(), self.game.view());
        self.describe(seq, view, None)
    }

    fn describe(self, seq: u32, mut view: View, speak: Option<String>) -> HomeworkView {
        view.allowed = self.allowed(&view);
        let homework = Standing {
            task: Task::new(&self.assignment, self.summary),
            tries_left: self.game.homework_tries_left(),
            is_return: view.round as usize > self.assignment.terms.words,
            assignment: self.assignment.id,
            speak,
        };
        HomeworkView { game: GameView::bare(self.id, seq, view), homework }
    }
}
