//! What a room's host can change: the next race, and who has a seat.

use crate::game::{Category, GameKind, Length, Timer, games};
use crate::lexicon::Language;
use crate::rooms::messages::{Request, RoomView, SeatRequest};
use crate::rooms::{HOST, OFFERED_SECONDS, Setup};
use crate::terminal::{languages, text};
use crate::text::{Message, message};

/// One thing to choose about a race.
pub(in crate::terminal) struct RaceOption {
    pub(in crate::terminal) label: Message,
    /// Each with the setup that it makes.
    pub(in crate::terminal) choices: Vec<(Message, Setup)>,
    pub(in crate::terminal) chosen: usize,
}

impl RaceOption {
    fn new<T: Copy + PartialEq>(
        (label, setup): (Message, &Setup),
        (values, current): (impl IntoIterator<Item = T>, T),
        name: fn(T) -> Message,
        set: fn(&mut Setup, T),
    ) -> Self {
        let mut values = Vec::from_iter(values);
        // A browser or a program may have chosen what is not on offer here.
        if !values.contains(&current) {
            values.push(current);
        }
        let choice = |&value: &T| {
            let mut setup = setup.clone();
            if value != current {
                set(&mut setup, value);
            }
            (name(value), setup)
        };
        let chosen = values.iter().position(|&value| value == current).unwrap_or(0);
        Self { label, choices: values.iter().map(choice).collect(), chosen }
    }
}

/// The game comes first, since the others depend on it.
pub(in crate::terminal) fn race_options(setup: &Setup) -> Vec<RaceOption> {
    let spec = setup.game.spec();
    let games = games::raced().into_iter().map(|spec| spec.kind);
    let clocks = OFFERED_SECONDS.map(Timer::Seconds).into_iter().chain([Timer::Off]);
    let mut options = vec![
        RaceOption::new(
            (message!(host_game), setup),
            (games, setup.game),
            GameKind::title,
            set_game,
        ),
        RaceOption::new(
            (message!(host_clock), setup),
            (clocks, setup.timer.unwrap_or(Timer::Off)),
            text::race_clock,
            |setup, timer| setup.timer = Some(timer),
        ),
    ];
    let usual = spec.default_options();
    if let Some(category) = setup.category.or(usual.category).filter(|_| !setup.own_list) {
        options.push(RaceOption::new(
            (message!(option_category), setup),
            (Category::ALL.iter().copied(), category),
            text::category,
            |setup, category| setup.category = Some(category),
        ));
    }
    if let Some(option) = spec.option("length").filter(|_| !setup.own_list) {
        let lengths = (option.choices)().into_iter().flat_map(|it| it.to_string().parse());
        options.push(RaceOption::new(
            ((option.label)(), setup),
            (lengths, setup.length.or(usual.length).unwrap_or(Length::Random)),
            text::length,
            |setup, length| setup.length = Some(length),
        ));
    }
    if setup.game.is_one_rack() {
        options.push(RaceOption::new(
            (message!(host_claim), setup),
            ([false, true], setup.claim),
            |is_on| if is_on { message!(value_on) } else { message!(value_off) },
            |setup, claim| setup.claim = claim,
        ));
    }
    if !setup.own_list {
        let current = Language::of_mark(setup.language.as_deref()).code();
        options.push(RaceOption::new(
            (message!(title_words), setup),
            (Language::all().iter().map(Language::code), current),
            |code| Message::Verbatim(languages::own_name(code)),
            |setup, code| setup.language = Some(code.into()),
        ));
    }
    options
}

/// A race with no clock stays so. Any other takes the new game's usual one.
fn set_game(setup: &mut Setup, game: GameKind) {
    if setup.timer != Some(Timer::Off) {
        setup.timer = game.spec().race_seconds.map(Timer::Seconds);
    }
    (setup.game, setup.category, setup.length) = (game, None, None);
    setup.claim &= game.is_one_rack();
}

/// All that the host can do about seats now, the most pressing first.
pub(in crate::terminal) fn seat_actions(room: &RoomView) -> Vec<(Message, Request)> {
    let answers = room.seat_requests.iter().flat_map(|it| {
        let (name, number) = (name_asked_for(room, it), it.number);
        [
            (message!(host_give_seat, name, number), Request::GiveSeat { request: number }),
            (message!(host_refuse_seat, number), Request::RefuseSeat { request: number }),
        ]
    });
    let guests = room.members.iter().filter(|it| it.seat != HOST);
    let removals = guests
        .map(|it| (message!(host_remove, name = &it.name), Request::Remove { seat: it.seat }));
    let returns = (room.removed.iter())
        .map(|it| (message!(host_readmit, name = &it.name), Request::Readmit { seat: it.seat }));
    answers.chain(removals).chain(returns).collect()
}

/// Tells of the latest request for a seat, if one is open.
pub(in crate::terminal) fn seat_request(room: &RoomView) -> Option<Message> {
    let request = room.seat_requests.last()?;
    Some(message!(host_seat_asked, name = name_asked_for(room, request), number = request.number))
}

fn name_asked_for<'a>(room: &'a RoomView, request: &SeatRequest) -> &'a str {
    room.members.iter().find(|it| it.seat == request.seat).map_or("", |it| &it.name)
}
