use std::io;

use super::choices::{choose, pick};
use super::console::{Console, is_help};
use super::{drill, entrance, journey, play, settings, solver};
use crate::game::{Category, GameKind, Level, Options, Timer};
use crate::local::{Local, system};
use crate::player::statistics::Totals;
use crate::player::storage::Unfinished;
use crate::player::{self, ChosenLists, Plan, daily};
use crate::terminal::drill::{decks, decks_due};
use crate::terminal::{activity, games, languages, text};
use crate::text::{Message, message, say};

enum Choice {
    Game(GameKind),
    Again,
    GoOn(String),
    Start(Box<Plan>),
    Journey(journey::Step),
    Practice,
    Race,
    Solver,
    Drill,
    Statistics,
    Settings,
    Words,
    Corrections,
    /// Says it again.
    Menu,
    Leave,
}

pub(super) fn run(console: &mut Console, local: &mut Local) -> io::Result<()> {
    console.say(message!(line_welcome))?;
    let mut last: Option<(Options, ChosenLists)> = None;
    let mut pack = None;
    loop {
        let saved = local.unfinished().into_iter().next();
        console.warn(local.take_warning());
        let again = last.as_ref().map(|(options, _)| options);
        let started = match ask(console, again, saved.as_ref(), local)? {
            Choice::Game(game) => match local.menu_lists(game, pack.as_deref()) {
                Ok(lists) => match choose_options(console, local.options(game, &lists))? {
                    Some(options) => {
                        let (options, lists) = last.insert((options, lists));
                        local.start(Plan::ordinary(options.clone(), lists)).map(Some)
                    }
                    None => Ok(None),
                },
                Err(error) => Err(error),
            },
            Choice::Again => last
                .as_ref()
                .map(|(options, lists)| local.start(Plan::ordinary(options.clone(), lists)))
                .transpose(),
            Choice::Start(plan) => local.start(*plan).map(Some),
            Choice::Journey(step) => Ok(journey::take(console, local, step)?),
            Choice::Practice => local.practise().map(Some),
            Choice::Drill => Ok(drill::choose(console, local, pack.as_deref()).map(|()| None)?),
            Choice::Race => Ok(entrance::run(console, local).map(|()| None)?),
            Choice::Solver => Ok(solver::run(console, local).map(|()| None)?),
            Choice::Menu => Ok(None),
            Choice::GoOn(id) => local.resume(&id).map(Some),
            Choice::Statistics => match statistics(local) {
                Ok(lines) => Ok(console.say_all(lines).map(|()| None)?),
                Err(error) => Err(error),
            },
            Choice::Settings => Ok(settings::run(console, local).map(|()| None)?),
            Choice::Corrections => Ok(settings::review_corrections(console, local).map(|()| None)?),
            Choice::Words => {
                pack = choose_pack(console, &local.packs(), pack)?;
                Ok(None)
            }
            Choice::Leave => return console.say(message!(line_goodbye)),
        };
        match started {
            Ok(Some(session)) => play::run(console, local, session)?,
            Ok(None) => {}
            Err(error) => console.say(error)?,
        }
        console.say("")?;
    }
}

fn ask(
    console: &mut Console,
    last: Option<&Options>,
    saved: Option<&Unfinished>,
    local: &mut Local,
) -> io::Result<Choice> {
    let words = languages::of_words(local.language());
    console.say_all(words.map(|words| Message::Verbatim(format!("{words}."))))?;
    if let Some(saved) = saved {
        console.say(message!(line_menu_continue, game = saved.game.title()))?;
    }
    let way = local.read(|player| player.journey_summary());
    console.say(match way.next {
        Some(next) if way.won > 0 => {
            message!(line_menu_journey, level = next.number, chapter = next.chapter_name)
        }
        None if way.won > 0 => message!(line_menu_journey_done),
        _ => message!(line_menu_journey_start),
    })?;
    for (number, &game) in (1..).zip(GameKind::ALL) {
        let tagline = games::of(game).tagline();
        console.say(match local.settings().terse {
            true => message!(line_menu_game_terse, number, game = game.title()),
            false => message!(line_menu_game, number, game = game.title(), tagline),
        })?;
    }
    let days = local.read(|player| player.calendar(system::today())).streak;
    let due = local.read(|player| player.cards_due()).len();
    console.warn(local.take_warning());
    console.say(message!(line_menu_daily, days))?;
    console.say(message!(line_menu_practice, due))?;
    console.say(message!(line_menu_race))?;
    let decks = local.read(decks);
    let racks = Vec::from_iter(decks_due(&decks).map(|due| Message::Verbatim(format!("{due}."))));
    if !racks.is_empty() {
        console.say(text::sentences([message!(drill_line_menu)].into_iter().chain(racks)))?;
    }
    let packs = local.packs();
    let has_packs = !packs.is_empty();
    if has_packs {
        console.say(message!(line_menu_packs, packs = text::with_commas(packs)))?;
    }
    let again = last.map(|last| message!(line_menu_again, game = last.game.title()));
    let question = text::sentences([message!(line_menu_question)].into_iter().chain(again));
    let language = local.language();
    let planned = |plan: player::Result<Plan>| {
        plan.map(Box::new).map(Choice::Start).map_err(|error| error.message())
    };
    let choice = console.ask(question, |answer| match (&*answer.to_lowercase(), last, saved) {
        ("q" | "quit" | "/quit" | "exit" | "/exit" | "/q", ..) => Ok(Choice::Leave),
        (line, ..) if is_help(line) || ["h", "help"].contains(&line) => Ok(Choice::Menu),
        ("o" | "more", ..) => Err(text::sentences([
            message!(line_menu_solver),
            message!(drill_line_menu),
            message!(line_menu_challenge),
            message!(line_menu_records),
        ])),
        ("e", ..) => Err(message!(line_menu_challenge)),
        ("f" | "race", ..) => Ok(Choice::Race),
        ("a" | "solver", ..) => Ok(Choice::Solver),
        ("p" | "practice", ..) => Ok(Choice::Practice),
        ("r" | "drill", ..) => Ok(Choice::Drill),
        ("d" | "daily", ..) => planned(Plan::daily(language, system::today())),
        (line, ..) if line.starts_with("d ") => planned(
            daily::parse_date(line[2..].trim()).and_then(|date| Plan::daily(language, date)),
        ),
        (line, ..) if line.starts_with("e ") => planned(Plan::challenge(&line[2..])),
        (line, ..) if let Some(step) = journey::parse(line) => step.map(Choice::Journey),
        ("t" | "statistics", ..) => Ok(Choice::Statistics),
        ("s" | "settings", ..) => Ok(Choice::Settings),
        ("c" | "continue", _, Some(saved)) => Ok(Choice::GoOn(saved.id.clone())),
        ("m" | "corrections", ..) => Ok(Choice::Corrections),
        ("w" | "words", ..) if !has_packs => Err(message!(help_pack)),
        ("w" | "words", ..) => Ok(Choice::Words),
        ("", Some(_), _) => Ok(Choice::Again),
        _ => pick(answer, GameKind::ALL, GameKind::title)
            .map(Choice::Game)
            .ok_or_else(|| message!(line_menu_unknown)),
    })?;
    Ok(choice.unwrap_or(Choice::Leave))
}

fn statistics(local: &mut Local) -> player::Result<Vec<Message>> {
    let all = local.with_history()?.statistics()?;
    let days = activity::last_days(&mut local.player(), None, activity::FOUR_WEEKS)?;
    let totals = GameKind::ALL.iter().map(|&game| totals(game, all.of(game)));
    Ok(totals.chain(activity::by_week(&days)).collect())
}

fn totals(game: GameKind, totals: &Totals) -> Message {
    if *totals == Totals::default() {
        return message!(line_no_totals, game = game.title());
    }
    let facts = text::totals(game, totals).into_iter();
    let facts = text::sentences(facts.map(|(label, value)| message!(line_fact, label, value)));
    message!(line_totals, game = game.title(), facts)
}

/// None stands for the built-in words.
fn choose_pack(
    console: &mut Console,
    packs: &[String],
    before: Option<String>,
) -> io::Result<Option<String>> {
    let built_in = &*say!(line_built_in_words);
    let names: Vec<&str> = packs.iter().map(String::as_str).chain([built_in]).collect();
    let chosen =
        choose(console, message!(line_label_words), (&names, Message::verbatim), built_in)?;
    Ok(chosen.map_or(before, |name| (name != built_in).then(|| name.into())))
}

/// None if the player goes back.
fn choose_options(console: &mut Console, mut options: Options) -> io::Result<Option<Options>> {
    if let Some(level) = options.level {
        let chosen = choose(console, message!(option_level), (Level::ALL, text::level), level)?;
        let Some(level) = chosen else { return Ok(None) };
        options.level = Some(level);
    }
    if let Some(category) = options.category {
        let chosen =
            choose(console, message!(option_category), (Category::ALL, text::category), category)?;
        let Some(category) = chosen else { return Ok(None) };
        options.category = Some(category);
    }
    // The clock is asked for only where it decides the leaderboard.
    let spec = options.game.spec();
    if let (Some(_), Some(option), Some(timer)) = (spec.board, spec.option("timer"), options.timer)
    {
        let clocks: Vec<Timer> =
            (option.choices)().iter().flat_map(|it| it.to_string().parse()).collect();
        let chosen = choose(console, message!(line_label_seconds), (&clocks, text::timer), timer)?;
        let Some(timer) = chosen else { return Ok(None) };
        options.timer = Some(timer);
    }
    Ok(Some(options))
}
