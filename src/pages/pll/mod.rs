//! The PLL page. Each of its sections has its own state and view, and none affects another.

mod algorithms;
pub mod atlas;
pub mod derivation;
mod diagram;
pub mod drill;
pub mod identifier;
mod last_layer;
pub mod pbl;
#[cfg(test)]
mod tests;

use crate::texts;
use puzzle::Text;
use puzzle::cube::{Cube, Size};
use solve::explore::pll;
use solve::search::Packed;

fn stickers(cube: Packed, size: Size) -> String {
    Cube::from(cube).facelets(size).to_string()
}

fn cycles(cube: Packed) -> Text {
    let written: Vec<_> =
        pll::cycles(cube).iter().map(|cycle| format!("({})", cycle.join(", "))).collect();
    if written.is_empty() { texts::pll_no_cycles() } else { written.join(" ").into() }
}
