//! The last layer's corners are twisted in one place, while the top brings each there. The layers
//! below are disturbed until the twists add up to nothing, so the cube must not be turned meanwhile.

use crate::held::{Held, is_front, spins, top_turns};
use crate::teacher::Teacher;
use crate::{Case, Sequence, texts};
use puzzle::cube::{Cubelet, Face, Move};

fn twisted(cube: &Held) -> impl Iterator<Item = Cubelet> + Clone {
    cube.corners_of(cube.last()).filter(|&corner| !cube.is_upright(corner))
}

/// The first that the `ways` bring to the top front right, and the cube with it there.
fn next(cube: &Held, ways: impl Iterator<Item = Vec<Move>>) -> Option<(Cubelet, Held)> {
    ways.map(|way| cube.after(&way)).find_map(|cube| {
        Some((twisted(&cube).find(|&corner| is_front(Face::R, cube.place(corner)))?, cube))
    })
}

pub fn solve(teacher: &mut Teacher) {
    if let Some((corner, there)) = next(&teacher.cube, spins()) {
        let sequence = begin(teacher, corner, &there);
        let words = (texts::hold_to_twist(), texts::held_to_twist());
        teacher.spin(|cube| is_front(Face::R, cube.place(corner)), words);
        twist(teacher, sequence);
        go_on(teacher, None);
    }
}

/// Finishes a cube that was left between two twists, and only looks broken. Returns whether it was.
pub fn take_up(teacher: &mut Teacher) -> bool {
    let is_between_twists = |cube: &Held| {
        let is_ready = |cube: Held| {
            let is_last_corner = |piece: Cubelet| piece.is_corner() && piece.is_on(cube.last());
            cube.pieces().all(|at| cube.is_solved(at) || (is_last_corner(at) && cube.is_placed(at)))
        };
        let mended = [Sequence::SideTwist, Sequence::FrontTwist].map(|at| cube.after(&at.moves()));
        mended.iter().any(|cube| top_turns().any(|way| is_ready(cube.after(&way))))
    };
    let hold = spins().map(|way| teacher.cube.after(&way)).find(is_between_twists);
    hold.map(|hold| go_on(teacher, Some(hold))).is_some()
}

/// `hold` is how the cube was held for the earlier twists, if that may have changed.
fn go_on(teacher: &mut Teacher, mut hold: Option<Held>) {
    while let Some((corner, there)) = next(&hold.unwrap_or(teacher.cube), top_turns()) {
        let sequence = begin(teacher, corner, &there);
        if let Some(front) = hold.take().map(|hold| hold.color_of(Face::F)) {
            let words = (texts::hold_as_before(teacher.color(front)), texts::held_to_twist());
            teacher.spin(|cube| cube.side_of(front) == Face::F, words);
        }
        let words = (texts::bring_to_twist(), texts::faced_piece());
        teacher.turn_top(|cube| is_front(Face::R, cube.place(corner)), words);
        twist(teacher, sequence);
    }
    let last = teacher.last();
    teacher.begin(Case::LastTurn, Vec::new(), texts::find_top(last), texts::see_last_turn());
    let is_solved = |cube: &Held| cube.pieces().all(|piece| cube.is_solved(piece));
    teacher.turn_top(is_solved, (texts::last_turn(), texts::solved()));
}

/// `there` is the cube once the corner is at the top front right.
fn begin(teacher: &mut Teacher, corner: Cubelet, there: &Held) -> Sequence {
    let (case, sequence) = match there.facing(corner, there.last()) {
        Face::R => (Case::TwistFromSide, Sequence::SideTwist),
        _ => (Case::TwistFromFront, Sequence::FrontTwist),
    };
    teacher.begin_with(case, corner, texts::see_not_up(teacher.last()));
    sequence
}

fn twist(teacher: &mut Teacher, sequence: Sequence) {
    let (last, cube) = (teacher.last(), teacher.cube.after(&sequence.moves()));
    teacher.look_again(match sequence {
        Sequence::SideTwist => texts::see_twist_side(last.clone()),
        _ => texts::see_twist_front(last.clone()),
    });
    let after = if twisted(&cube).next().is_none() {
        texts::twisted_all(last)
    } else if cube.corners_of(cube.first).all(|corner| cube.is_solved(corner)) {
        texts::twisted_one(last)
    } else {
        texts::twisted_one(last).then(texts::looks_broken())
    };
    teacher.perform(sequence, (texts::twist(sequence.name()), after));
}
