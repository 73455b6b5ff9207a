mod calls;
mod hand;
mod naming;
mod session;

use fastrand::Rng;
use puzzle::cube::{Cube, Cubelet, Paint, Scheme, Size, Sticker};
use puzzle::notation::read_moves;

fn random(size: Size, seed: u64) -> Paint {
    Scheme::USUAL.paint(&Cube::random(size, &mut Rng::with_seed(seed)).facelets(size))
}

fn size_for(seed: u64) -> Size {
    if seed.is_multiple_of(3) { Size::Two } else { Size::Three }
}

fn after(paint: Paint, moves: &str) -> Paint {
    paint.after(&read_moves(moves).unwrap().moves)
}

fn twisted(paint: Paint) -> Paint {
    let (stickers, mut twisted) = (Vec::from_iter(Sticker::all_on(Cubelet::corner(0))), paint);
    (0..3).for_each(|at| twisted[stickers[at]] = paint[stickers[(at + 1) % 3]]);
    twisted
}

fn is_held_any_way(a: Paint, b: Paint) -> bool {
    a.holds().any(|held| held == b)
}
