//! Draws a cube, every one equally likely, and finds moves that make it. A random cube's solution
//! makes its inverse, which is just as random.

use crate::job::repeating;
use crate::{Answer, Job};
use cases::{Case, Set};
use fastrand::Rng;
use puzzle::cube::{Cube, Face, Facelets, Size, Turn, cancel, spell};
use serde::Serialize;
use solve::{pocket, short};
use ts_rs::TS;

/// One more than any cube needs, which keeps the search to a few milliseconds at worst.
const LONGEST: usize = 21;
/// The WCA's rule for the 2x2x2.
const SHORTEST_POCKET: usize = 4;
/// A case's scramble begins with random turns and is no shorter than this, or else it would be the
/// case's algorithm backwards.
const SHORTEST_FOR_CASE: usize = 14;
const RANDOM_TURNS: usize = 3;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "JobScramble")]
pub struct Scramble {
    pub moves: String,
    pub facelets: String,
}

pub fn start(size: Size, seed: u64) -> Box<dyn Job> {
    let mut rng = Rng::with_seed(seed);
    let (mut search, mut attempts) = (None, None);
    repeating(move || {
        let mut draw = || Cube::random(size, &mut rng);
        if size == Size::Three {
            let search = search.get_or_insert_with(|| short::Search::new(&draw(), LONGEST));
            search.step();
            return Ok(search.best().map(|turns| answer(size, turns)));
        }
        let mut lengths = match attempts.take() {
            Some(lengths) => lengths,
            None => pocket::attempts(crate::pocket::state(&draw())?),
        };
        let Some(turns) = lengths.next().flatten() else {
            attempts = Some(lengths);
            return Ok(None);
        };
        // Otherwise another cube is drawn.
        Ok((turns.len() >= SHORTEST_POCKET).then(|| answer(size, &turns)))
    })
}

pub fn start_with_case(set: Set, case: Option<&'static Case>, seed: u64) -> Box<dyn Job> {
    let mut rng = Rng::with_seed(seed);
    let (mut cube, mut attempt) = (None, None);
    repeating(move || {
        let cube = *cube.get_or_insert_with(|| set.random(case, &mut rng));
        let (opening, search) = attempt.get_or_insert_with(|| {
            let turn = |_| Turn::new(Face::ALL[usize::from(rng.u8(..6))], rng.u8(1..4));
            let opening: [Turn; RANDOM_TURNS] = std::array::from_fn(turn);
            (opening, short::Search::new(&Cube::SOLVED.after(&opening).relative_to(&cube), LONGEST))
        });
        search.step();
        let Some(rest) = search.best() else { return Ok(None) };
        let turns = cancel(opening.iter().chain(rest).copied());
        attempt = None;
        Ok((SHORTEST_FOR_CASE..=LONGEST)
            .contains(&turns.len())
            .then(|| answer(Size::Three, &turns)))
    })
}

fn answer(size: Size, turns: &[Turn]) -> Answer {
    let facelets = Facelets::solved(size).after(turns).to_string();
    Answer::Scramble(Scramble { moves: spell(turns), facelets })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Deadline, Step};
    use puzzle::cube::{Cubelet, testing::turns};

    fn scramble(size: Size, seed: f64) -> Cube {
        let step = start(size, seed.to_bits()).step(&Deadline::NEVER);
        let Ok(Step::Done(Answer::Scramble(Scramble { moves, facelets }))) = step else {
            panic!("no scramble")
        };
        assert!(turns(&moves).len() <= if size == Size::Two { 11 } else { 21 });
        assert_eq!(Facelets::solved(size).after(&turns(&moves)).to_string(), facelets);
        Cube::SOLVED.after(&turns(&moves))
    }

    /// Whether Pearson's statistic is within five standard deviations of its mean.
    fn looks_uniform(cubes: &[Cube], kinds: usize, kind: impl Fn(&Cube) -> usize) -> bool {
        let mut counts = std::collections::BTreeMap::new();
        cubes.iter().for_each(|cube| *counts.entry(kind(cube)).or_insert(0.0) += 1.0);
        let expected = cubes.len() as f64 / kinds as f64;
        let statistic: f64 =
            counts.values().map(|count: &f64| (count - expected).powi(2) / expected).sum();
        let freedom = (kinds - 1) as f64;
        counts.len() == kinds && statistic < freedom + 5.0 * (2.0 * freedom).sqrt()
    }

    fn has_odd_corners(cube: &Cube) -> bool {
        let crossings =
            |a| Cubelet::corners().filter(|&b| a < b && cube.place(a) > cube.place(b)).count();
        Cubelet::corners().map(crossings).sum::<usize>() % 2 == 1
    }

    #[test]
    fn consecutive_seeds_put_every_piece_everywhere_equally_often() {
        for (size, rotations) in [(Size::Three, 24), (Size::Two, 21)] {
            let cubes: Vec<_> = (0..1200).map(|seed| scramble(size, seed.into())).collect();
            let moves = |piece: &Cubelet| {
                !piece.is_center() && (size == Size::Three || *piece != Cubelet::DBL)
            };
            for piece in size.cubelets().filter(moves) {
                assert!(
                    looks_uniform(&cubes, rotations, |cube| cube.rotation(piece).index()),
                    "{piece:?}"
                );
            }
            assert!(looks_uniform(&cubes, 2, |cube| has_odd_corners(cube).into()));
            let twists = |cube: &Cube| {
                (0..3).fold(0, |sum, i| 3 * sum + usize::from(cube.orientation(Cubelet::corner(i))))
            };
            assert!(looks_uniform(&cubes, 27, twists));
        }
    }

    #[test]
    fn a_2x2x2_that_is_drawn_too_near_to_solved_is_drawn_again() {
        let distance = |cube: Cube| pocket::solve(pocket::State::of(&cube).unwrap()).len();
        for seed in [8478.0, 17_549.0] {
            let first = Cube::random(Size::Two, &mut fastrand::Rng::with_seed(f64::to_bits(seed)));
            assert_eq!(distance(first), 3);
            assert!(distance(scramble(Size::Two, seed)) >= 4);
        }
    }
}
