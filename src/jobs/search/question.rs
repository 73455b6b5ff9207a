//! Reads the cube, goal and moves of a search, as a caller writes them.

use super::stickers::GivenCube;
use super::{Colors, Handover, MOST_SOLUTIONS, Request, letters, unknown_at};
use crate::texts;
use puzzle::Error;
use puzzle::cube::{Cubelet, Face, Facelets, Layers, Move, Size, Sticker};
use puzzle::geometry::Family;
use puzzle::notation::{Order, read_moves_on};
use solve::step::{Bounds, Goal, Metric, MoveSet, Step};

/// With fewer, the optimal solver's table tells too little to be worth building.
const LEAST_FACES_TO_HAND_OVER: usize = 5;

pub struct Question<'a> {
    pub cube: &'a str,
    pub order: Option<Order>,
    pub goal: Option<&'a str>,
    pub moves: Option<&'a str>,
    pub metric: Metric,
    pub limit: usize,
    pub bounds: Bounds,
}

impl Question<'_> {
    pub fn read(&self) -> Result<Request, Error> {
        let given = GivenCube::read(self.cube, self.order)?;
        let (cube, size) = (given.colors, given.colors.size());
        let asked = self.goal.filter(|text| !text.trim().eq_ignore_ascii_case("solved"));
        let (goal, painted_goal) = match asked.map(|text| (text, named(text))) {
            None => (Goal::solved(size), None),
            Some((_, Some(goal))) => (suited(goal, &cube)?, None),
            Some((text, None)) => {
                let colors = given.read_goal(text)?;
                (Goal::showing(&colors), Some(colors))
            }
        };
        let colors =
            if asked.is_some() { painted_goal } else { Some(Facelets::solved(size).map(Some)) };
        let moves = self.moves.map_or(Ok(MoveSet::faces()), |text| read_moves(text, size))?;
        let is_its_kind = self.metric == Metric::Htm && is_whole(&cube);
        let handover = colors.filter(|goal| is_its_kind && is_whole(goal)).zip(whole_faces(moves));
        Ok(Request {
            step: Step { moves, metric: self.metric, goal },
            cube,
            painted_goal,
            bounds: self.bounds,
            limit: self.limit.min(MOST_SOLUTIONS),
            looks_further: true,
            handover: handover.map(|(goal, faces)| Handover { goal: letters(&goal), faces }),
        })
    }
}

fn named(text: &str) -> Option<Goal> {
    Goal::named(Goal::names().find(|name| name.eq_ignore_ascii_case(text.trim()))?)
}

/// A name takes its colours from the centres, and above all from the bottom one.
fn suited(goal: Goal, cube: &Colors) -> Result<Goal, Error> {
    match cube.size() {
        Size::Two => Err(Error::bad_option(texts::names_need_centers())),
        Size::Three if cube[Sticker::center(Face::D)].is_some() => Ok(goal),
        Size::Three => Err(unknown_at(Cubelet::center(Face::D), cube)),
    }
}

/// Reads `R U` or `<R, U>`.
fn read_moves(text: &str, size: Size) -> Result<MoveSet, Error> {
    let written = read_moves_on(&text.replace(['<', ',', '>'], " "), Some(size.into()))?.moves;
    let moves = || written.iter().filter_map(|&next| Move::of_written(next));
    let are_faces = || {
        written.iter().all(|next| next.family == Family::Face)
            && moves().all(|next| next.layers == Layers::Outer)
    };
    let refusal = match MoveSet::new(moves()) {
        None => texts::no_rotations(),
        Some(_) if written.is_empty() => texts::no_moves(),
        Some(_) if size == Size::Two && !are_faces() => texts::pocket_has_only_faces(),
        Some(set) => return Ok(set),
    };
    Err(Error::bad_option(refusal))
}

fn is_whole(colors: &Colors) -> bool {
    colors.size() == Size::Three && colors.values().all(|color| color.is_some())
}

/// The faces' letters, if the moves are all the turns of enough faces, and no others.
fn whole_faces(moves: MoveSet) -> Option<String> {
    let faces: Vec<Face> = moves.iter().filter(|it| it.quarters == 1).map(|it| it.face).collect();
    let turns = MoveSet::such_that(|it| it.layers == Layers::Outer && faces.contains(&it.face));
    (turns == moves && faces.len() >= LEAST_FACES_TO_HAND_OVER)
        .then(|| faces.iter().map(|face| face.letter()).collect())
}
