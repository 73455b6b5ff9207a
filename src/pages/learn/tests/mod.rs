//! The page is driven by JSON, as its script drives it, and judged on the stickers.

mod hold;
mod lessons;
mod practice;
mod saved;
mod tab;
mod walk;

use super::address::stages;
use puzzle::cube::{Face, Facelets, Size, Sticker};
use teach::Stage;

fn all_lessons() -> impl Iterator<Item = (Size, Stage)> {
    [Size::Three, Size::Two].into_iter().flat_map(|size| stages(size).map(move |at| (size, at)))
}

/// Whether a cube has that stage done in white, however it is held.
fn is_done(cube: &Facelets, stage: Stage) -> bool {
    let size = cube.size();
    let solved_ways =
        Facelets::solved(size).holds().filter(|at| at[Sticker::new(Face::D, 0)] == Face::U);
    let solved_ways: Vec<_> = solved_ways.collect();
    let is_right = |cube: &Facelets, solved: &Facelets, at: Sticker| {
        let place = at.place();
        let needs = match (place.is_on(Face::D), place.is_on(Face::U), place.is_corner()) {
            _ if place.is_center() => Stage::Hold,
            (true, _, false) => Stage::Cross,
            (true, _, true) => Stage::FirstLayer,
            (_, false, _) => Stage::SecondLayer,
            (.., false) if at.face() == Face::U => Stage::LastCross,
            (.., false) => Stage::LastEdges,
            _ if stage == Stage::LastCornersPlaced => {
                return Sticker::all_on(place).any(|other| cube[other] == solved[at]);
            }
            _ => Stage::LastCornersTwisted,
        };
        needs > stage || cube[at] == solved[at]
    };
    cube.holds().any(|held| {
        solved_ways.iter().any(|solved| size.stickers().all(|at| is_right(&held, solved, at)))
    })
}
