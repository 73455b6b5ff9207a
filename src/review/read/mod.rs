//! Where each method's stages end, a file for each.

mod beginner;
mod cfop;
mod pairs;
mod roux;
mod zz;

use crate::reading::{Cutter, Reading};
use crate::view::{View, renamed};
use puzzle::cube::{Cube, Move, Rotation};
use solve::Method;

/// The solve as each method, with its colours named one way. `cubes` are those between the moves.
pub fn readings(moves: &[Move], cubes: &[Cube], naming: Rotation) -> Vec<Reading> {
    let cubes = cubes.iter().map(|cube| renamed(cube, naming));
    let (by_centers, by_block): (Vec<_>, Vec<_>) =
        cubes.map(|cube| (View::by_centers(&cube), View::by_block(&cube))).unzip();
    let read = |method, views, cut: fn(&mut Cutter) -> Option<()>| {
        let mut cutter = Cutter::new(moves, views);
        cut(&mut cutter);
        cutter.finish(method, naming)
    };
    let mut readings = match beginner::is_layer_by_layer(&by_centers) {
        true => vec![read(Method::Beginner, &by_centers, beginner::cut)],
        false => {
            vec![read(Method::Cfop, &by_centers, cfop::cut), read(Method::Zz, &by_centers, zz::cut)]
        }
    };
    readings.push(read(Method::Roux, &by_block, roux::cut));
    readings
}
