//! Lessons are judged on the stickers, which the rules never look at.

mod lessons;
mod progress;

use crate::Pupil;
use puzzle::cube::{Cube, Face, Facelets, Scheme, Size};
use puzzle::notation::Legend;

fn pupil(stickers: Facelets) -> Pupil {
    Pupil::with(&Scheme::USUAL.paint(&stickers), &Legend::default()).unwrap()
}

fn cubes(size: Size, count: usize) -> impl Iterator<Item = Facelets> {
    let mut rng = fastrand::Rng::with_seed(1974);
    (0..count).map(move |_| Cube::random(size, &mut rng).facelets(size))
}

/// Whether those of the stickers that are on each face are all one colour.
fn is_even(cube: &Facelets, counts: impl Fn(puzzle::cube::Sticker) -> bool) -> bool {
    Face::ALL.into_iter().all(|face| {
        let on_face = cube.size().stickers().filter(|&at| at.face() == face && counts(at));
        let colors: Vec<Face> = on_face.map(|at| cube[at]).collect();
        colors.windows(2).all(|pair| pair[0] == pair[1])
    })
}
