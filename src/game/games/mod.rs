//! A file for each game. Nothing outside this folder names one: it asks the game's spec.

mod hunt;
mod sprint;
mod unscramble;
mod warp;
mod weave;

#[cfg(feature = "cli")]
pub(crate) use sprint::is_random_word;
#[cfg(feature = "server")]
pub(crate) use unscramble::homework::homework_options;
pub(crate) use unscramble::practice_options;

use super::kind::GameKind;
use super::options::Options;
use super::spec::{GameSpec, Layout};
use crate::text::{Message, message, one_of};

/// The game that the daily puzzle is played at.
pub(crate) const DAILY: GameKind = GameKind::Warp;
/// The game that the journey's levels are played at.
pub(crate) const JOURNEY: GameKind = GameKind::Weave;

impl GameKind {
    pub(crate) fn spec(self) -> &'static GameSpec {
        match self {
            Self::Unscramble => &unscramble::SPEC,
            Self::Warp => &warp::SPEC,
            Self::Sprint => &sprint::SPEC,
            Self::Hunt => &hunt::SPEC,
            Self::Weave => &weave::SPEC,
        }
    }

    pub(crate) fn title(self) -> Message {
        (self.spec().title)()
    }

    pub(crate) fn is_one_rack(self) -> bool {
        self.spec().layout == Layout::Rack
    }
}

/// In the order that menus show them.
pub(crate) fn all() -> impl Iterator<Item = &'static GameSpec> + Clone {
    GameKind::ALL.iter().map(|kind| kind.spec())
}

/// The games that can be raced, shortest race first.
#[cfg(feature = "cli")]
pub(crate) fn raced() -> Vec<&'static GameSpec> {
    let mut raced: Vec<_> = all().filter(|spec| spec.race_seconds.is_some()).collect();
    raced.sort_by_key(|spec| spec.race_seconds);
    raced
}

/// Whether the options fit their game.
pub(crate) fn check(options: &Options) -> Result<(), Message> {
    let spec = options.game.spec();
    let Some(name) = options.particular().find(|name| spec.option(name).is_none()) else {
        return (spec.check)(options);
    };
    let owners = all().filter(|other| other.option(name).is_some()).map(|it| it.kind.title());
    let (option, game) = (name.replace('_', "-"), spec.kind.title());
    Err(message!(option_of_another_game, option, owners = one_of(owners), game))
}

#[test]
fn each_game_has_its_own_number_and_takes_its_own_defaults() {
    for (place, spec) in all().enumerate() {
        assert_eq!(spec.kind, GameKind::ALL[place]);
        assert_eq!(all().filter(|other| other.number == spec.number).count(), 1);
        assert_eq!(check(&spec.default_options()), Ok(()));
    }
}
