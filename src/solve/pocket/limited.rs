//! Shortest solutions that turn only some faces. Turning D, L or B moves the DBL corner, so the
//! cube may end solved but held another way.

use super::state::TURNS;
use super::{DISTANCES, State, reversed};
use crate::optimal::Faces;
use puzzle::cube::{Face, Rotation, Turn};

/// Two faces need at most this many turns for a state that they can solve. Any three solve every state.
const LONGEST_IN_TWO_FACES: u8 = 14;

/// A 2x2x2 in the hands.
#[derive(Clone, Copy)]
struct Held {
    state: State,
    /// Brings the DBL corner home, where `state` has it.
    homeward: Rotation,
}

impl Held {
    fn after(self, turn: Turn) -> Self {
        let (face, quarters) = (self.homeward.carry(turn.face()), turn.quarters());
        if TURNS.contains(Turn::new(face, quarters)) {
            return Self { state: self.state.after(Turn::new(face, quarters)), ..self };
        }
        // With no middle layer, L is R and then a rotation of the whole cube.
        Self {
            state: self.state.after(Turn::new(face.opposite(), quarters)),
            homeward: self.homeward.then(Rotation::about(face.opposite(), quarters as i8)),
        }
    }

    /// A solution of exactly `length` turns, last turn first.
    fn search(self, faces: Faces, next: Faces, length: u8) -> Option<Vec<Turn>> {
        if DISTANCES.at_least(self.state) > length {
            return None;
        }
        let Some(left) = length.checked_sub(1) else { return Some(Vec::new()) };
        next.turns().find_map(|turn| {
            let mut rest = self.after(turn).search(faces, faces.after(turn.face()), left)?;
            rest.push(turn);
            Some(rest)
        })
    }
}

/// As [`super::attempts`]. They all fail if those faces cannot solve it.
pub fn attempts_in(state: State, faces: Faces) -> impl Iterator<Item = Option<Vec<Turn>>> {
    // Once every axis can turn, a second face on one shortens nothing.
    let has_every_axis = (0..3).all(|axis| faces.iter().any(|face| face.axis() == axis));
    let is_spare = |face: Face| face.opposite() < face && faces.has(face.opposite());
    let faces: Faces = faces.iter().filter(|&face| !(has_every_axis && is_spare(face))).collect();

    let held = Held { state, homeward: Rotation::IDENTITY };
    let longest = if faces.count() > 2 { u8::MAX } else { LONGEST_IN_TWO_FACES };
    (0..=longest).map(move |length| held.search(faces, faces, length).map(reversed))
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use puzzle::cube::{Cube, Facelets, Size};
    use std::collections::HashMap;

    fn solve_in(state: State, faces: Faces) -> Option<Vec<Turn>> {
        attempts_in(state, faces).flatten().next()
    }

    fn is_solved(stickers: Facelets) -> bool {
        let colors: Vec<Face> = stickers.values().collect();
        colors.chunks(4).all(|face| face == [face[0]; 4])
    }

    /// The distance of each cube within `radius` turns of `centres`, by a plain search on stickers.
    fn ball(centres: &[Facelets], faces: Faces, radius: usize) -> HashMap<Vec<Face>, usize> {
        let (mut distances, mut shell) = (HashMap::new(), centres.to_vec());
        for distance in 0..=radius {
            shell.retain(|cube| {
                let known = distances.len();
                distances.entry(cube.values().collect()).or_insert(distance);
                distances.len() > known
            });
            let next = |&cube: &Facelets| faces.turns().map(move |turn| cube.after(&[turn]));
            shell = shell.iter().filter(|_| distance < radius).flat_map(next).collect();
        }
        distances
    }

    #[test]
    fn every_set_of_faces_gives_a_solution_in_those_faces_if_it_has_one() {
        let mut rng = fastrand::Rng::with_seed(2);
        for faces in (1..64).map(Faces::from_byte) {
            let cube = Cube::random(Size::Two, &mut rng);
            let state = State::of(&cube).unwrap();
            let solution = solve_in(state, faces);
            assert_eq!(solution.is_some(), faces.count() > 2, "{faces:?}");
            let Some(solution) = solution else { continue };
            assert!(is_solved(cube.facelets(Size::Two).after(&solution)));
            assert!(solution.iter().all(|turn| faces.has(turn.face())));
            if faces.count() > 4 {
                assert_eq!(solution.len(), super::super::solve(state).len());
            }
        }
    }

    #[test]
    fn lengths_agree_with_a_plain_search() {
        let solved = Facelets::solved(Size::Two);
        let whole_turns = ["R L'", "U D'"].map(puzzle::cube::testing::turns);
        let mut holds = vec![solved];
        for at in 0..24 {
            for held in whole_turns.each_ref().map(|turns| holds[at].after(turns)) {
                holds.extend((!holds.contains(&held)).then_some(held));
            }
        }
        let mut rng = fastrand::Rng::with_seed(3);
        for letters in ["D", "UD", "LU", "DB", "RLU", "LDB", "UDFB"] {
            let faces = Faces::from_letters(letters).unwrap();
            let home = ball(&holds, faces, 3);
            for length in 0..14 {
                let turn = |_| Turn::from_index(rng.u8(..9).into());
                let cube = Cube::SOLVED.after(&(0..length / 2).map(turn).collect::<Vec<_>>());
                let near = ball(&[cube.facelets(Size::Two)], faces, 4);
                let plain = near.iter().filter_map(|(cube, far)| Some(far + home.get(cube)?)).min();
                let found = solve_in(State::of(&cube).unwrap(), faces).map(|turns| turns.len());
                assert_eq!(found.filter(|&length| length <= 7), plain, "{letters}");
            }
        }
    }

    #[test]
    fn two_faces_reach_29_160_states_and_solve_the_furthest() {
        let faces = Faces::from_letters("RU").unwrap();
        let all = ball(&[Facelets::solved(Size::Two)], faces, 20);
        let (furthest, &length) = all.iter().max_by_key(|&(cube, far)| (far, cube)).unwrap();
        assert_eq!((all.len(), length), (29_160, LONGEST_IN_TWO_FACES.into()));
        let cube = Cube::from_facelets(&Facelets::from_values(furthest).unwrap()).unwrap();
        assert_eq!(solve_in(State::of(&cube).unwrap(), faces).unwrap().len(), length);
    }
}
