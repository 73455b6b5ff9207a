//! Reads the cube, goal and moves of a search, as a caller writes them.

use super::{Colors, Handover, MOST_SOLUTIONS, Request, letters, unknown_at};
use crate::texts;
use puzzle::cube::{Color, Cubelet, Face, Facelets, Layers, Move, Scheme, Size, Sticker};
use puzzle::diagnosis::{Diagnosis, contradiction, diagnose};
use puzzle::geometry::Family;
use puzzle::notation::{Order, Reading, Sheet, Unreadable, read_moves_on};
use puzzle::{Error, Text};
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
        let sheet = Sheet::read(self.cube)?;
        let reading = read_cube(&sheet, self.order)?;
        let scheme = reading.paint.likeliest_scheme();
        let cube = reading.paint.map(|color| scheme.face(color?));
        let size = cube.size();
        let (goal, colors) = match self.goal.map(|text| (text, named(text))) {
            None | Some(("solved", _)) => {
                (Goal::solved(size), Some(Facelets::solved(size).map(Some)))
            }
            Some((_, Some(goal))) => (suited(goal, &cube)?, None),
            Some((text, None)) => {
                let order = self.order.or(sheet.is_bare().then_some(reading.order));
                let colors = read_goal(text, order, &reading, scheme)?;
                (Goal::showing(&colors), Some(colors))
            }
        };
        let (moves, wide_family) = match self.moves {
            Some(text) => read_moves(text, size)?,
            None => (MoveSet::faces(), Family::Wide),
        };
        // The optimal solver finds one solution, in half turns.
        let is_its_kind = self.limit == 1 && self.metric == Metric::Htm && is_whole(&cube);
        let handover = colors.filter(|goal| is_its_kind && is_whole(goal)).zip(whole_faces(moves));
        Ok(Request {
            step: Step { moves, metric: self.metric, goal },
            cube,
            bounds: self.bounds,
            limit: self.limit.min(MOST_SOLUTIONS),
            looks_further: true,
            wide_family,
            handover: handover.map(|(goal, faces)| Handover { goal: letters(&goal), faces }),
        })
    }
}

/// A real cube, or part of one.
fn read_cube(sheet: &Sheet, order: Option<Order>) -> Result<Reading, Error> {
    let drawn = sheet.as_drawn(order);
    let has_strays = drawn.paint.values().flatten().any(Color::is_stray);
    if !drawn.paint.is_finished() && !has_strays {
        let problem = contradiction(&drawn.paint);
        return problem.map_or(Ok(drawn), |problem| Err(Error::invalid_cube(vec![problem])));
    } else if drawn.rivals.is_empty() && drawn.paint.cube().is_some() {
        return Ok(drawn);
    }
    let Diagnosis { problems, .. } = diagnose(sheet, order);
    Err(Error::invalid_cube(problems))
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

/// Stickers in the cube's own symbols.
fn read_goal(
    text: &str,
    order: Option<Order>,
    cube: &Reading,
    scheme: Scheme,
) -> Result<Colors, Error> {
    let size = cube.paint.size();
    let unknown = || {
        let names = Goal::names().collect::<Vec<_>>().join(", ");
        Error::bad_option(texts::unknown_goal(size.stickers().count(), names))
    };
    let sheet = Sheet::read(text).map_err(|unreadable| match unreadable {
        Unreadable::TooLarge(_) => unreadable.into(),
        _ => unknown(),
    })?;
    let goal = sheet.as_drawn(order.filter(|_| sheet.is_bare()));
    if goal.paint.size() != size {
        return Err(unknown());
    }
    let mut faces = Vec::new();
    for color in goal.legend.colors() {
        let symbol = goal.legend.symbol(color);
        let own = |is_same: fn(&str, &str) -> bool| {
            Color::PALETTE.into_iter().find(|&own| is_same(cube.legend.symbol(own), symbol))
        };
        let own = own(|a, b| a == b).or_else(|| own(str::eq_ignore_ascii_case));
        if own.is_none() && goal.paint.count(color) > 0 {
            return Err(Error::bad_option(texts::foreign_symbol(Text::quoted(symbol))));
        }
        faces.push(own.and_then(|own| scheme.face(own)));
    }
    Ok(goal.paint.map(|color| faces[color?.index()]))
}

/// Reads `R U` or `<R, U>`, and tells how its wide turns are written.
fn read_moves(text: &str, size: Size) -> Result<(MoveSet, Family), Error> {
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
        Some(set) => {
            let is_lower_case = written.iter().any(|next| next.family == Family::LowerCase);
            return Ok((set, if is_lower_case { Family::LowerCase } else { Family::Wide }));
        }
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
