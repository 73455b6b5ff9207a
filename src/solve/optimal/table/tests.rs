use super::*;
use crate::optimal::Faces;
use crate::optimal::axes::Axes;
use crate::optimal::tests::{SMALL, build};
use crate::search::{Packed, Symmetry};
use proptest::prelude::*;
use puzzle::cube::{Cube, Face, Size, Turn, cancel, testing::*};

/// The axes about which a solution of so many turns may start.
fn axes(table: &Table, before: Before, cube: Packed, turns: u8) -> Axes {
    let question = |cube| Question { before, cube, axes: Axes::of(Faces::ALL) };
    let mut readings = Readings::new(1);
    let held = table.sift(&[cube], question, turns, &mut readings).first();
    held.map(|&(_, axes)| axes).unwrap_or_default()
}

/// Walks of every length to 12, in all the turns and in sets that keep much symmetry.
pub fn assert_no_walk_home_is_ruled_out(table: &Table, rounds: usize) {
    let steps = [
        "U,U2,U',R,R2,R',F,F2,F',D,D2,D',L,L2,L',B,B2,B'",
        "U2,R2,F2,D2,L2,B2,U,R",
        "U D,U' D',U2 D2,R L,R' L',R2 L2,F B,F' B',F2 B2",
        "U D',U' D,U2 D2,R L',R' L,R2 L2,F B',F' B,F2 B2",
        "U,U',U2,D,D',D2,R L',R' L,R2 L2,F2,B2",
    ];
    let mut rng = fastrand::Rng::with_seed(48);
    for steps in steps.map(|list| list.split(',').map(turns).collect::<Vec<_>>()) {
        for _ in 0..rounds {
            let mut walk: Vec<Turn> = Vec::new();
            while walk.len() < 12 {
                walk = cancel([&walk[..], &steps[rng.usize(..steps.len())]].concat());
                let (Some(last), length) = (walk.last(), walk.len() as u8) else { continue };
                let symmetry = &Symmetry::all()[rng.usize(..48)];
                let cube = symmetry.conjugate(Packed::SOLVED.after(&walk));
                let axis = symmetry.face(last.face()).index() % Axes::COUNT;
                let with_spare = length + rng.u8(..3) / 2;
                assert!(axes(table, Before::NOTHING, cube, with_spare).has(axis), "{walk:?}");
                assert!(table.endgames.bound(cube) <= length, "{walk:?}");
            }
        }
    }
}

/// Of a thousand random cubes, how many seem to be within `turns`.
pub fn strangers(table: &Table, turns: u8) -> usize {
    let mut rng = fastrand::Rng::with_seed(5);
    let cubes = (0..1000).map(|_| Packed::from(&Cube::random(Size::Three, &mut rng)));
    cubes.filter(|&cube| !axes(table, Before::NOTHING, cube, turns).is_empty()).count()
}

#[test]
fn the_way_home_is_never_ruled_out_and_nearly_every_stranger_is() {
    assert_no_walk_home_is_ruled_out(&SMALL, 4000);
    assert!(strangers(&SMALL, 9) < 100 && strangers(&SMALL, 8) < 20);
}

proptest! {
    #![proptest_config(seeded(500))]

    /// The search takes these for granted.
    #[test]
    fn a_faces_quarter_turns_read_alike_before_a_cube_and_its_half_turn_reads_as_none(walk in any_turns(14)) {
        let cube = Packed::SOLVED.after(&walk);
        for face in Face::ALL {
            let after = |quarters| Packed::SOLVED.after(&[Turn::new(face, quarters)]).then(cube);
            let quarter = axes(&SMALL, Before::face(face.index() as u8), cube, 9);
            let whole = [after(1), after(2), after(3), cube].map(|it| axes(&SMALL, Before::NOTHING, it, 9));
            prop_assert_eq!(whole, [quarter, whole[3], quarter, whole[3]]);
        }
    }
}

#[test]
fn each_size_fits_its_limit_and_the_corners_fill_the_blocks() {
    for (size, limit) in TableSize::ALL.into_iter().zip([32, 256, 1024]) {
        assert_eq!(TableSize::fitting(limit), Some(size));
    }
    assert_eq!(TableSize::fitting(31), None);
    assert_eq!(Blocks::new().representatives.len(), blocks::BLOCKS);
}

#[test]
#[ignore = "needs 700 MB and a minute"]
fn the_larger_tables_are_sound() {
    for size in [TableSize::Medium, TableSize::Large] {
        let table = build(size);
        assert_no_walk_home_is_ruled_out(&table, 100_000);
        assert!(strangers(&table, 10) < 150);
        for (name, _, solution) in published().take(11) {
            assert_eq!(
                crate::optimal::tests::shortest_by(&table, &solution[..16], Faces::ALL),
                16,
                "{name}"
            );
        }
    }
}

#[test]
fn builders_share_the_work_and_mend_what_one_of_them_left() {
    let (size, memory) = (TableSize::Small, TableSize::Small.allocate().unwrap());
    let builder = || Builder::new(size, memory.clone());
    let mut quitter = builder();
    while quitter.fraction() < 0.3 {
        quitter.step();
    }
    // It is now in the middle of a block.
    quitter.step();
    assert_eq!(quitter.finish().err(), Some(TableError::Damaged));

    std::thread::scope(|scope| {
        for mut builder in [builder(), builder()] {
            scope.spawn(move || while !builder.step() {});
        }
    });
    let mut latecomer = builder();
    assert!(latecomer.step());
    let table = latecomer.finish().unwrap();
    assert!((0..size.chunks()).all(|index| table.chunk(index) == SMALL.chunk(index)));
}

#[test]
fn a_build_that_is_disturbed_is_refused() {
    let memory = TableSize::Small.allocate().unwrap();
    let mut builder = Builder::new(TableSize::Small, memory.clone());
    while builder.fraction() < 0.5 {
        builder.step();
    }
    memory.write(2 * blocks::HEADER, &[0]);
    while !builder.step() {}
    assert_eq!(builder.finish().err(), Some(TableError::Damaged));
}

pub fn loader(size: TableSize) -> Loader {
    Loader::new(size, size.allocate().unwrap())
}

#[test]
fn chunks_carry_a_table_and_damage_is_refused() {
    let chunks: Vec<_> = (0..).map_while(|index| SMALL.chunk(index)).collect();
    assert_eq!((chunks.len(), chunks[0].len()), (TableSize::Small.chunks(), CHUNK_BYTES));
    assert_eq!(loader(TableSize::Medium).add(&chunks[0]), Err(TableError::Damaged));
    let mut unfinished = loader(TableSize::Small);
    assert_eq!(unfinished.add(&chunks[0]), Ok(false));
    assert_eq!(unfinished.finish().err(), Some(TableError::Damaged));

    let mut loader = loader(TableSize::Small);
    for (index, chunk) in chunks.iter().enumerate() {
        let mut flipped = chunk.clone();
        flipped[chunk.len() * index / chunks.len()] ^= 1 << index;
        let misplaced = &chunks[(index + 1) % chunks.len()];
        for damaged in [&flipped[..], &chunk[1..], &[], misplaced] {
            assert_eq!(loader.add(damaged), Err(TableError::Damaged));
        }
        assert_eq!(loader.add(chunk), Ok(index + 1 == chunks.len()));
    }
    let loaded = loader.finish().unwrap();
    assert!((0..).map_while(|index| loaded.chunk(index)).eq(chunks) && !loaded.is_outdated());
}

/// Tables that users have saved stay valid only while every bit keeps its place.
#[test]
fn the_stored_format_has_not_changed() {
    let chunk = SMALL.chunk(1).unwrap();
    assert_eq!(u64::from_le_bytes(*chunk.last_chunk().unwrap()), 4_621_278_825_917_273_657);
}
