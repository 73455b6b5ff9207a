use super::*;
use crate::shuffle::after;
use crate::twist::Twist;
use puzzle::cube::Rotation;
use puzzle::geometry::Surface;

/// Cubes of several sizes, each with two twists of one axis.
fn cases() -> impl Iterator<Item = (Cube, Twist, Twist)> {
    let mut rng = Rng::with_seed(1);
    [4, 5, 6, 7, 9, 12, 40].into_iter().cycle().take(70).map(move |width| {
        let (axis, cube) = (rng.usize(..3), Cube::random(sized(width), &mut rng));
        let [a, b] = [(); 2].map(|()| {
            // Runs of like layers make blocks.
            let mut quarters = 0;
            (0..width).fold(Twist::of_layers(axis, 0, 0), |twist, layer| {
                quarters = if rng.bool() { quarters } else { rng.u8(..4) };
                twist.with(layer, quarters)
            })
        });
        (cube, a, b)
    })
}

#[test]
fn twists_of_one_axis_are_a_commutative_group_that_rotations_carry() {
    for ((cube, a, b), rotation) in cases().zip(Rotation::all().cycle()) {
        assert_eq!(after(&cube, &[a.and(b)]), after(&cube, &[b, a]));
        assert_eq!(after(&cube, &[a, a.inverse()]), cube);
        let carried = a.rotated(cube.puzzle(), rotation);
        assert_eq!(
            after(&cube.rotated(rotation), &[carried]),
            after(&cube, &[a]).rotated(rotation)
        );
    }
}

#[test]
fn each_way_to_write_a_twist_moves_the_same_stickers() {
    for (cube, twist, _) in cases() {
        let (puzzle, numbered) = (cube.puzzle(), Surface::from_fn(cube.puzzle(), |at| at));
        let layers: Vec<_> = twist.in_layers(puzzle).collect();
        let mixed = twist.in_blocks_or_layers(puzzle);
        assert!(numbered.after(&mixed) == numbered.after(&layers) && mixed.len() <= layers.len());

        let (blocks, rotation) = twist.in_blocks(puzzle);
        let blocks: Vec<_> = blocks.collect();
        assert!(numbered.after(&blocks) == numbered.after(&layers).rotated(rotation));
        assert!(are_outer_blocks(puzzle, &blocks));
    }
}
