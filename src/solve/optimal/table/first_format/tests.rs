use super::super::stored::{CHUNK_BYTES, Format, checksum};
use super::super::tests::{assert_no_walk_home_is_ruled_out, loader, strangers};
use super::*;
use crate::optimal::tests::{SMALL, shortest_by};
use crate::optimal::{Faces, Prover, TableError};
use puzzle::cube::{Cube, testing::published};

const SIZE: TableSize = TableSize::Small;

/// The small table as it was stored, by a plain breadth-first search.
fn chunks() -> Vec<Vec<u8>> {
    let format = FirstFormat::new(SIZE);
    let entries = format.classes.representatives.len() * format.block_entries as usize;
    let mut bytes = vec![0xff; entries / 4];
    bytes.resize(SIZE.bytes(), format.base);
    let class = |cube: Packed| format.classes.reduce(format.corners.coordinate(cube.corners));
    let keeping = |&cube: &Packed| -> Vec<_> {
        let keeps = |symmetry: &&Symmetry| class(symmetry.conjugate(cube)) == class(cube);
        Symmetry::all().iter().filter(keeps).collect()
    };
    let stabilizers: Vec<_> = format.classes.representatives.iter().map(keeping).collect();

    let mut frontier = vec![Packed::SOLVED];
    for distance in 0..format.base + 3 {
        let mut is_new = |cube: Packed| {
            let entry = format.entry(cube);
            let (byte, shift) = (&mut bytes[entry as usize / 4], entry % 4 * 2);
            let is_new = *byte >> shift & 3 == 3;
            if is_new {
                *byte ^= (3 ^ distance.saturating_sub(format.base)) << shift;
            }
            if is_new && distance < format.base {
                let least = &mut bytes[format.nearby(entry) as usize];
                *least = distance.min(*least);
            }
            is_new
        };
        let turns = if distance == 0 { &[Packed::SOLVED][..] } else { Packed::turns() };
        let mut next = Vec::new();
        // In order, so that neighbouring cubes read the same block.
        frontier.sort_by_cached_key(|&cube| class(cube).class());
        for cube in frontier.iter().flat_map(|cube| turns.iter().map(|&turn| cube.then(turn))) {
            if is_new(cube) {
                let reduced = class(cube);
                let cube = Symmetry::all()[reduced.symmetry()].conjugate(cube);
                stabilizers[reduced.class()].iter().for_each(|it| _ = is_new(it.conjugate(cube)));
                next.extend((distance < format.base + 2).then_some(cube));
            }
        }
        frontier = next;
    }
    let sealed = |(index, piece): (usize, &[u8])| {
        [piece, &checksum(Format::First, SIZE, index, piece)].concat()
    };
    bytes.chunks(CHUNK_BYTES - 8).enumerate().map(sealed).collect()
}

#[test]
fn a_table_of_the_first_format_loads_and_proves_until_a_proof_is_deep() {
    let chunks = chunks();
    // As in a table that release b760451 saved.
    assert_eq!(u64::from_le_bytes(*chunks[1].last_chunk().unwrap()), 5_056_932_988_936_931_271);
    let mut loader = loader(SIZE);
    for (index, chunk) in chunks.iter().enumerate() {
        loader.add(chunk).unwrap();
        let of_other_format = SMALL.chunk(index + 1).unwrap_or_default();
        assert_eq!(loader.add(&of_other_format), Err(TableError::Damaged));
    }
    let table = loader.finish().unwrap();
    assert!(table.is_outdated() && (0..).map_while(|index| table.chunk(index)).eq(chunks));
    assert_no_walk_home_is_ruled_out(&table, 1000);
    assert!(strangers(&table, 8) < 100);

    let solution = published().next().unwrap().2;
    assert_eq!(shortest_by(&table, &solution[..13], Faces::ALL), 13);
    let mut prover = Prover::new(&Cube::SOLVED.after(&solution), Faces::ALL).unwrap();
    while prover.table_worth_having(SIZE) == SIZE && prover.is_served_by(&table, SIZE) {
        prover.search(&table);
    }
    assert!((14..=16).contains(&prover.proof.depth()) && prover.is_served_by(&SMALL, SIZE));
}
