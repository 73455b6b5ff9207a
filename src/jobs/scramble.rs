//! The `scramble` call: draws a cube, every one equally likely, and finds moves that make it.

use super::{Answer, Failure, Job, Options, Value, answered};
use puzzle::cube::{Cube, Facelets, Size, spell};
use solve::{pocket, short};

/// One more than any cube needs, which keeps the search to a few milliseconds at worst.
const LONGEST: usize = 21;
/// The WCA's rule for the 2x2x2.
const SHORTEST_POCKET: usize = 4;

pub fn start(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let size = options.read("size", "2 or 3", |value| match value {
        Value::Number(2.0) => Some(Size::Two),
        Value::Number(3.0) => Some(Size::Three),
        _ => None,
    })?;
    let size = size.unwrap_or_default();
    // JavaScript draws a seed when its caller gives none. Adding 0 turns -0 into 0.
    let seed = options.read("seed", "a whole number", |value| match *value {
        Value::Number(number) if number.fract() == 0.0 => Some((number + 0.0).to_bits()),
        _ => None,
    })?;
    let mut rng = fastrand::Rng::with_seed(seed.unwrap_or_default());

    // A random cube's solution makes its inverse, which is just as random.
    let turns = loop {
        let undone = Cube::random(size, &mut rng);
        if size == Size::Three {
            break short::solve(&undone, LONGEST).expect("20 turns solve any cube");
        }
        let turns = pocket::solve(super::pocket::state(&undone)?);
        if turns.len() >= SHORTEST_POCKET {
            break turns;
        }
    };
    let facelets = Facelets::solved(size).after(&turns).to_string();
    Ok(answered(Answer::Scramble { moves: spell(&turns), facelets }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Slice, Step, Tables};
    use puzzle::cube::{Cubelet, testing::turns};

    fn scramble(size: Size, seed: f64) -> Cube {
        let options = [("size", size.width() as f64), ("seed", seed)];
        let options = Options(options.map(|(name, n)| (name.into(), Value::Number(n))).into());
        let step = start(&options).unwrap().step(&mut Tables::default(), &Slice::new(&|| 0.0, 1.0));
        let Ok(Step::Done(Answer::Scramble { moves, facelets })) = step else {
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

    #[test]
    fn any_whole_number_is_a_seed_of_its_own() {
        let seeds = [0.0, 1.0, -1.0, 2f64.powi(32), 2f64.powi(53), 2f64.powi(64), -1e300];
        let cubes = seeds.map(|seed| scramble(Size::Three, seed));
        for (i, cube) in cubes.iter().enumerate() {
            assert_eq!(*cube, scramble(Size::Three, seeds[i]));
            assert!(!cubes[..i].contains(cube));
        }
        assert_eq!(scramble(Size::Three, -0.0), cubes[0]);
    }
}
