mod calls;
mod hand;
mod naming;
mod session;

use fastrand::Rng;
use puzzle::Puzzle;
use puzzle::cube::{Cubelet, Scheme, Sticker};
use puzzle::geometry::{Coloring, Surface};
use puzzle::notation::read_moves_on;

fn sized(width: usize) -> Puzzle {
    Puzzle::new(width).unwrap()
}

fn random(puzzle: Puzzle, seed: u64) -> Coloring {
    Coloring::of(&Surface::random(puzzle, &mut Rng::with_seed(seed)), Scheme::USUAL)
}

fn size_for(seed: u64) -> Puzzle {
    sized(if seed.is_multiple_of(3) { 2 } else { 3 })
}

fn big_for(seed: u64) -> Puzzle {
    sized(4 + seed as usize % 4)
}

fn after(paint: &Coloring, moves: &str) -> Coloring {
    paint.after(&read_moves_on(moves, Some(paint.puzzle())).unwrap().moves)
}

fn twisted(paint: &Coloring) -> Coloring {
    let corner = Sticker::all_on(Cubelet::corner(0)).map(|own| paint.puzzle().enlarged(own));
    let (stickers, mut twisted) = (Vec::from_iter(corner), paint.clone());
    (0..3).for_each(|at| twisted[stickers[at]] = paint[stickers[(at + 1) % 3]]);
    twisted
}

fn is_held_any_way(a: &Coloring, b: &Coloring) -> bool {
    a.holds().any(|held| held == *b)
}
