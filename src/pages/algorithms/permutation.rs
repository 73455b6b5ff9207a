//! A PLL as pieces that go round in cycles.

use crate::texts;
use puzzle::Text;
use puzzle::cube::{Cube, Face, Facelets, Turn};
use solve::explore::pll;
use solve::search::Packed;

/// With the fewest and shortest cycles, as a cuber sees a case: a last turn of U is left out.
pub fn as_recognized(cube: &Facelets) -> Packed {
    let cube = Packed::from(&Cube::from_facelets(cube).unwrap_or(Cube::SOLVED));
    let turned =
        (1..4).map(|quarters| Packed::SOLVED.after(&[Turn::new(Face::U, quarters)]).then(cube));
    let tangle = |&cube: &Packed| {
        let lengths = pll::cycles(cube).into_iter().map(|cycle| cycle.len());
        (lengths.clone().sum::<usize>(), lengths.max())
    };
    [cube].into_iter().chain(turned).min_by_key(tangle).unwrap_or(cube)
}

pub fn cycles(cube: Packed) -> Text {
    let written: Vec<_> =
        pll::cycles(cube).iter().map(|cycle| format!("({})", cycle.join(", "))).collect();
    if written.is_empty() { texts::pll_no_cycles() } else { written.join(" ").into() }
}
