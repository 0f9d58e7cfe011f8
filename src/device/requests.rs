//! What the page can ask of the device. Each answers as the server's route of the same job does.

use serde::{Deserialize, Serialize};

use super::{json, parse};
use crate::api::games::{Board, Entered, Invitation, NewEntry, NewGame, NumberedMove};
use crate::api::list_reading::{Preview, ReadList};
use crate::api::lists::{Choices, KeptLists, OpenedList, Summary, Understood, dealt};
use crate::api::me::{ActivityQuery, Me, NewCorrection, SettingChange};
use crate::api::solver::{RackQuery, TextQuery};
use crate::game::GameKind;
use crate::lexicon::Language;
use crate::player::decks::RackReview;
use crate::player::definitions::Definition;
use crate::player::kept_lists::Label;
use crate::player::platform::Bare;
use crate::player::profile::{Profile, Scope};
use crate::player::sync::Part;
use crate::player::{Plan, Player, Result, Session, UnixMs, daily};

/// Whatever holds a record travels as the file, since JavaScript would round its seed.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Request {
    Me,
    ChangeSetting(SettingChange),
    ResetStatistics(GameKind),
    Activity(ActivityQuery),
    Correct(NewCorrection),
    UndoCorrection(String),
    /// The file may be the server's export, whose games then join. The profile takes its place.
    Export,
    /// The file is a profile.
    Import,
    StartGame(NewGame),
    View(String),
    Play(String, NumberedMove),
    OpenDaily(String),
    Calendar(String),
    OpenLevel(Option<u32>),
    Journey,
    WordsLearned(Option<u32>),
    Practise,
    /// With the end of the player's today.
    Decks(UnixMs),
    ReviewRack(RackReview),
    Challenge(String),
    AcceptChallenge(String),
    Board(String),
    EnterScore(NewEntry),
    ListChoices,
    /// For these three, the file is what [`super::read_list`] made of the list.
    PreviewList,
    AddList,
    SaveList(String, Label),
    KeptLists,
    KeptList(String),
    LabelList(String, Label),
    DeleteList(String),
    List(String),
    /// Leaves a stored list as the file, for the reader to make a drill of.
    ListText(String),
    Define(String),
    Solve(RackQuery),
    Phrase(TextQuery),
    /// Leaves as the file what is to be sent to the server.
    NextPart,
    /// The file is the server's answer to that.
    TakeAnswer,
}

#[derive(Serialize)]
struct Exchanged {
    changed: bool,
    more: bool,
}

impl Request {
    /// Finding out which would take many tries.
    pub(super) fn needs_every_row(&self) -> bool {
        matches!(self, Self::Export | Self::Import)
    }

    pub(super) fn answer(
        self,
        player: &mut Player,
        (given, file): (&[u8], &mut Vec<u8>),
        clock: fn() -> UnixMs,
        named: Option<&'static Language>,
    ) -> Result<Vec<u8>> {
        let (player, code) = (&mut player.naming(named), || named.map(|it| it.code().into()));
        Ok(match self {
            Self::Me => json(&Me::of(player, true, None)?),
            Self::ChangeSetting(change) => json(&change.make(player)?),
            Self::ResetStatistics(game) => json(&player.reset_statistics(&[game])?),
            Self::Activity(query) => json(&query.answer(player)?),
            Self::Correct(correction) => json(&correction.make(player)?),
            Self::UndoCorrection(word) => {
                json(&player.undo_correction(&word).and_then(|_| player.corrections())?)
            }
            Self::Export => {
                let mut profile = player.export(None, Scope::AllGames)?;
                profile_in(given).into_iter().for_each(|other| profile.add_games_of(other));
                leave(&profile, file)
            }
            Self::Import => {
                let profile = profile_in(given)?;
                let settings = profile.settings_for(player)?;
                player.change_settings(&settings)?;
                json(&player.import(&profile, Scope::AllGames)?)
            }
            Self::StartGame(new) => new.plan(player).and_then(|plan| start(player, plan))?,
            Self::View(id) => settled(player, &id).and_then(|it| describe(player, &it))?,
            Self::Play(id, numbered) => {
                let mut session = player.load(&id)?;
                numbered.make(&mut session, player.now())?;
                player.save_in_batch(&mut session)?;
                describe(player, &session)?
            }
            Self::OpenDaily(date) => {
                let plan = Plan::daily(player.language()?, daily::parse_date(&date)?)?;
                start(player, plan)?
            }
            Self::Calendar(date) => json(&player.calendar(daily::parse_date(&date)?)?),
            Self::OpenLevel(level) => {
                player.level_plan(level).and_then(|plan| start(player, plan))?
            }
            Self::Journey => json(&player.journey_map()?),
            Self::WordsLearned(chapter) => json(&player.words_learned(chapter)?),
            Self::Practise => player.practice_plan().and_then(|plan| start(player, plan))?,
            Self::Decks(midnight) => json(&player.decks(midnight)?),
            Self::ReviewRack(review) => json(&player.review_rack(&review)?),
            Self::Challenge(code) => json(&Invitation::of(&code)?),
            Self::AcceptChallenge(code) => start(player, Plan::challenge(&code)?)?,
            Self::Board(board) => json(&Board { scores: player.own_board(&board)? }),
            Self::EnterScore(NewEntry { id, name }) => {
                json(&settled(player, &id).and_then(|it| Entered::by(player, &it, &name))?)
            }
            Self::ListChoices => json(&Choices::on(&Bare(|| 0))),
            Self::PreviewList => json(&Preview::of(parse(given)?)?),
            Self::AddList => {
                let (list, understood) = Understood::of(parse(given)?, None)?;
                player.keep_list(&list)?;
                json(&understood)
            }
            Self::SaveList(key, label) => {
                let list = parse::<ReadList>(given)?.make_list()?;
                json(&player.save_list(&key, &label, &list, dealt(&list.entries))?)
            }
            Self::KeptLists => json(&KeptLists { lists: player.kept_lists()? }),
            Self::KeptList(key) => json(&OpenedList::of(player, &key)?),
            Self::LabelList(key, label) => json(&player.label_list(&key, &label)?),
            Self::DeleteList(key) => json(&player.delete_list(&key)?),
            Self::List(id) => json(&Summary::named(player, &id, None)?),
            Self::ListText(id) => json(&player.list_text(&id).map(|text| *file = text.into())?),
            Self::Define(word) => {
                json(&Definition::of(&word, named.unwrap_or_else(Language::english)))
            }
            Self::Solve(mut query) => {
                query.language = query.language.or_else(code);
                json(&query.answer()?)
            }
            Self::Phrase(mut query) => {
                query.language = query.language.or_else(code);
                json(&query.answer(clock)?)
            }
            Self::NextPart => leave(&player.next_part()?, file),
            Self::TakeAnswer => {
                let part: Part = parse(given)?;
                let (changed, more) = player.take_answer(part.checked()?)?;
                json(&Exchanged { changed, more })
            }
        })
    }
}

/// The page has turned it into UTF-8.
fn profile_in(file: &[u8]) -> Result<Profile> {
    Profile::parse(&String::from_utf8_lossy(file))
}

fn leave(value: &impl Serialize, file: &mut Vec<u8>) -> Vec<u8> {
    *file = json(value);
    json(&())
}

fn start(player: &mut Player, plan: Plan) -> Result<Vec<u8>> {
    let session = player.open_in_batch(plan)?;
    describe(player, &session)
}

fn settled(player: &mut Player, id: &str) -> Result<Session> {
    let mut session = player.load(id)?;
    session.view_at(player.now());
    player.save_in_batch(&mut session)?;
    Ok(session)
}

fn describe(player: &mut Player, session: &Session) -> Result<Vec<u8>> {
    Ok(json(&player.describe(session)?))
}
