//! The paths that show the one page, which draws the right screen for each.

use super::release::Offer;
use super::specs;
use crate::game::games;

const EVERYWHERE: &[&str] = &[
    "/",
    "/lists",
    "/list",
    "/daily",
    "/practice",
    "/challenge",
    "/credits",
    "/journey",
    "/journey/map",
    "/statistics",
    "/worksheet",
];
/// A file server has no page for a path with a name in it.
const ON_A_SERVER: &[&str] = &[
    "/lists/{id}",
    "/challenge/{code}",
    "/rooms",
    "/rooms/{code}",
    "/arriving",
    "/classes",
    "/classes/{id}",
    "/homework",
];
/// A drill gives a rack's words away, as the solver does.
const WITH_THE_SOLVER: &[&str] = &["/solver", "/drill"];

pub(super) fn paths(offer: Offer) -> Vec<String> {
    let fixed = EVERYWHERE
        .iter()
        .chain(ON_A_SERVER.iter().filter(|_| offer.has_server))
        .chain(WITH_THE_SOLVER.iter().filter(|_| offer.has_solver));
    fixed.map(|path| path.to_string()).chain(games::all().flat_map(specs::paths)).collect()
}
