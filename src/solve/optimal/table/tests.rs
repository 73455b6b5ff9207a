use super::*;
use crate::optimal::tests::{SMALL, build};
use crate::search::Symmetry;
use proptest::prelude::*;
use puzzle::cube::{Size, Turn, testing::*};

fn bound(table: &Table, cube: Packed) -> u8 {
    table.bounds([cube].into_iter(), &mut Probes::new(1))[0]
}

/// The entry alone: below the base, hashing may weaken a bound.
fn entry(table: &Table, cube: Packed) -> u8 {
    bound(table, cube).max(table.size.base())
}

/// Walks of every length to 12, in all the turns and in sets that keep much symmetry.
fn assert_no_bound_exceeds_a_walk(table: &Table) {
    let steps = [
        "U,U2,U',R,R2,R',F,F2,F',D,D2,D',L,L2,L',B,B2,B'",
        "U2,R2,F2,D2,L2,B2,U,R",
        "U D,U' D',U2 D2,R L,R' L',R2 L2,F B,F' B',F2 B2",
        "U D',U' D,U2 D2,R L',R' L,R2 L2,F B',F' B,F2 B2",
        "U,U',U2,D,D',D2,R L',R' L,R2 L2,F2,B2",
    ];
    let mut rng = fastrand::Rng::with_seed(48);
    for steps in steps.map(|list| list.split(',').map(turns).collect::<Vec<_>>()) {
        for _ in 0..4000 {
            let mut walk: Vec<Turn> = Vec::new();
            while walk.len() < 12 {
                walk.extend(&steps[rng.usize(..steps.len())]);
                let length = puzzle::cube::cancel(walk.iter().copied()).len();
                let cube = Symmetry::all()[rng.usize(..48)].conjugate(Packed::SOLVED.after(&walk));
                assert!(usize::from(bound(table, cube)) <= length, "{walk:?}");
                assert!(usize::from(table.endgames.bound(cube)) <= length, "{walk:?}");
            }
        }
    }
}

/// What the search assumes, and what makes the entries distances.
fn assert_entries_are_distances(table: &Table, cube: Packed) {
    let own = entry(table, cube);
    for symmetry in Symmetry::all() {
        assert_eq!(entry(table, symmetry.conjugate(cube)), own);
    }
    let neighbours = Packed::turns().map(|turn| entry(table, cube.then(turn)));
    assert!(neighbours.iter().all(|&other| other.abs_diff(own) <= 1));
    if (table.size.base() + 1..table.size.base() + 3).contains(&own) {
        assert!(neighbours.contains(&(own - 1)));
    }
    for half in Turn::all().filter(|turn| turn.is_half()) {
        assert_eq!(bound(table, Packed::turns()[half.index()].then(cube)), bound(table, cube));
    }
}

#[test]
fn no_bound_exceeds_the_walk_that_made_the_cube() {
    assert_no_bound_exceeds_a_walk(&SMALL);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn entries_are_distances(cube in any_cube(Size::Three), walk in any_turns(12)) {
        assert_entries_are_distances(&SMALL, Packed::from(&cube));
        assert_entries_are_distances(&SMALL, Packed::SOLVED.after(&walk));
    }
}

/// Counted from the bytes, apart from the tally that the builder keeps.
#[test]
fn the_small_table_has_its_counts_by_depth() {
    let size = TableSize::Small;
    let mut counts = [0; 4];
    for byte in &SMALL.bytes[..size.classes() * size.block_bytes()] {
        [0, 2, 4, 6].into_iter().for_each(|shift| counts[usize::from(byte >> shift & 3)] += 1);
    }
    assert_eq!(counts[..3], [size.census()[..8].iter().sum(), 4_953_846, 34_776_317]);
}

#[test]
fn each_size_fits_its_limit_and_has_its_classes() {
    for (size, limit) in TableSize::ALL.into_iter().zip([32, 256, 1024]) {
        assert_eq!(TableSize::fitting(limit), Some(size));
        assert_eq!(Corners::new(size).classes.len(), size.classes());
        let unseen = Lanes::splat(0);
        assert!(!Edges::new(size).representatives().contains(&unseen));
    }
    assert_eq!(TableSize::fitting(31), None);
}

/// A build checks its own counts by depth.
#[test]
#[ignore = "needs 700 MB and a minute"]
fn the_larger_tables_are_sound() {
    for size in [TableSize::Medium, TableSize::Large] {
        let table = build(size);
        assert_no_bound_exceeds_a_walk(&table);
        let mut rng = fastrand::Rng::with_seed(3);
        for length in (0..20_000).map(|round| round % 30) {
            let walk: Vec<_> = (0..length).map(|_| Turn::from_index(rng.usize(..18))).collect();
            assert_entries_are_distances(&table, Packed::SOLVED.after(&walk));
        }
    }
}

#[test]
fn an_unfinished_table_is_never_given_out() {
    let mut builder = Builder::new(TableSize::Small).unwrap();
    assert!(!(0..5000).any(|_| builder.step()));
    assert_eq!(builder.finish().err(), Some(TableError::Damaged));

    let mut loader = Loader::new(TableSize::Small).unwrap();
    assert_eq!(loader.add(&SMALL.chunk(0).unwrap()), Ok(false));
    assert_eq!(loader.finish().err(), Some(TableError::Damaged));
}

#[test]
fn chunks_carry_a_table_and_damage_is_refused() {
    let chunks: Vec<_> = (0..).map_while(|index| SMALL.chunk(index)).collect();
    assert_eq!(chunks.len(), TableSize::Small.chunks());
    let mut other_size = Loader::new(TableSize::Medium).unwrap();
    assert_eq!(other_size.add(&chunks[0]), Err(TableError::Damaged));

    let mut loader = Loader::new(TableSize::Small).unwrap();
    for (index, chunk) in chunks.iter().enumerate() {
        let mut flipped = chunk.clone();
        flipped[chunk.len() * index / chunks.len()] ^= 1 << index;
        let misplaced = &chunks[(index + 1) % chunks.len()];
        for damaged in [&flipped[..], &chunk[1..], &[], misplaced] {
            assert_eq!(loader.add(damaged), Err(TableError::Damaged));
        }
        assert_eq!(loader.add(chunk), Ok(index + 1 == chunks.len()));
    }
    assert!(loader.finish().unwrap().bytes == SMALL.bytes);
}

/// Tables that users have saved stay valid only while entries keep their numbers.
#[test]
fn the_stored_format_has_not_changed() {
    let chunk = SMALL.chunk(1).unwrap();
    assert_eq!(u64::from_le_bytes(*chunk.last_chunk().unwrap()), 5_056_932_988_936_931_271);
}
