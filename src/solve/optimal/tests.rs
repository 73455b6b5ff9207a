use super::checkpoint::Checkpoint;
use super::openings::{openings, openings_at};
use super::*;
use crate::search::Packed;
use puzzle::cube::{Cube, Facelets, Size, Turn, testing::*};
use std::collections::HashMap;
use std::sync::LazyLock;

pub fn build(size: TableSize) -> Table {
    let mut builder = Builder::new(size, size.allocate().unwrap());
    while !builder.step() {}
    builder.finish().unwrap()
}

pub static SMALL: LazyLock<Table> = LazyLock::new(|| build(TableSize::Small));

fn search_by(table: &Table, proof: &Proof, share: Share) -> Findings {
    let mut search = proof.search(share);
    while !search.step(table) {}
    search.findings
}

fn search(proof: &Proof, share: Share) -> Findings {
    search_by(&SMALL, proof, share)
}

fn finish(table: &Table, mut proof: Proof) -> Vec<Turn> {
    while proof.proven().is_none() {
        let share = proof.lend().or_else(|| proof.lend_again()).unwrap();
        proof.settle(share.ticket, &search_by(table, &proof, share));
    }
    proof.proven().unwrap().to_vec()
}

/// The optimal length, from a solution that is checked on the stickers.
pub fn shortest_by(table: &Table, scramble: &[Turn], faces: Faces) -> usize {
    let solution = finish(table, Proof::new(Packed::SOLVED.after(scramble), faces).unwrap());
    assert!(solves(Facelets::solved(Size::Three).after(scramble), &solution));
    assert!(solution.iter().all(|turn| faces.has(turn.face())));
    solution.len()
}

fn shortest(scramble: &[Turn], faces: Faces) -> usize {
    shortest_by(&SMALL, scramble, faces)
}

fn faces(letters: &str) -> Faces {
    Faces::from_letters(letters).unwrap()
}

fn walk(faces: Faces, length: usize, rng: &mut fastrand::Rng) -> Vec<Turn> {
    let mut next = faces;
    let mut step = || {
        let turn = rng.choice(next.turns().collect::<Vec<_>>())?;
        next = faces.after(turn.face());
        Some(turn)
    };
    (0..length).map_while(|_| step()).collect()
}

/// A plain search that shares nothing with the solver: two balls of sticker cubes that meet.
mod plain {
    use super::*;

    type Stickers = [u8; 54];

    fn stickers(cube: Facelets) -> Stickers {
        cube.values().map(|face| face as u8).collect::<Vec<_>>().try_into().unwrap()
    }

    /// The distance of each cube within `radius` turns of the scrambled one.
    pub fn ball(scramble: &[Turn], faces: Faces, radius: usize) -> HashMap<Stickers, usize> {
        let numbers: Vec<u8> = (0..54).collect();
        let numbered = puzzle::cube::Stickers::from_values(&numbers).unwrap();
        let sources: Vec<Vec<u8>> =
            faces.turns().map(|turn| numbered.after(&[turn]).values().collect()).collect();
        let centre = stickers(Facelets::solved(Size::Three).after(scramble));
        let (mut distances, mut shell) = (HashMap::from([(centre, 0)]), vec![centre]);
        for distance in 1..=radius {
            for cube in std::mem::take(&mut shell) {
                for source in &sources {
                    let next = std::array::from_fn(|i| cube[usize::from(source[i])]);
                    distances.entry(next).or_insert_with(|| {
                        shell.push(next);
                        distance
                    });
                }
            }
        }
        distances
    }

    pub fn meeting(a: &HashMap<Stickers, usize>, b: &HashMap<Stickers, usize>) -> Option<usize> {
        a.iter().filter_map(|(cube, distance)| Some(distance + b.get(cube)?)).min()
    }
}

#[test]
fn the_counts_of_cubes_at_distances_0_to_5_are_the_known_ones() {
    let known = [1, 18, 243, 3240, 43_239, 574_908];
    let mut seen = std::collections::HashSet::new();
    for (distance, count) in known.into_iter().enumerate() {
        let before = seen.len();
        for opening in openings(Packed::SOLVED.after(&turns("R U F2")), Faces::ALL, distance.min(4))
        {
            let cube = Packed::SOLVED.after(opening.turns());
            let fifths = opening.next.turns().map(|turn| cube.after(&[turn]));
            for cube in if distance == 5 { fifths.collect() } else { vec![cube] } {
                assert!(usize::from(SMALL.endgames().bound(cube)) <= distance);
                seen.insert((cube.corners.bytes(), cube.edges.bytes()));
            }
        }
        assert_eq!(seen.len() - before, count);
    }
}

#[test]
fn lengths_agree_with_a_plain_search() {
    let mut rng = fastrand::Rng::with_seed(6);
    for (letters, home_radius, radius) in
        [("URFDLB", 5, 4), ("RUF", 6, 5), ("RU", 8, 8), ("UDL", 6, 5)]
    {
        let faces = faces(letters);
        let home = plain::ball(&[], faces, home_radius);
        for round in 0..30 {
            let mut scramble = walk(faces, home_radius + radius - round % 8, &mut rng);
            // Half turns make cubes that have shorter solutions than their scrambles.
            for turn in scramble.iter_mut().filter(|_| round % 3 == 0 && rng.u8(..5) > 0) {
                *turn = Turn::new(turn.face(), 2);
            }
            let expected = plain::meeting(&plain::ball(&scramble, faces, radius), &home);
            assert_eq!(Some(shortest(&scramble, faces)), expected, "{scramble:?} in {letters}");
        }
    }
}

/// A solution that is skipped shows as a longer answer, since nearly all of these have only one.
#[test]
fn no_answer_is_longer_than_its_scramble() {
    let mut rng = fastrand::Rng::with_seed(14);
    for (length, count) in [(10, 200), (11, 200), (12, 100), (13, 20)] {
        for _ in 0..count {
            let scramble = walk(Faces::ALL, length, &mut rng);
            assert!(shortest(&scramble, Faces::ALL) <= length, "{scramble:?}");
        }
    }
}

#[test]
fn every_part_of_a_published_optimal_solution_is_optimal() {
    for (name, _, solution) in published().take(5) {
        assert_eq!(shortest(&solution[2..16], Faces::ALL), 14, "{name}");
    }
}

/// Every sequence of five turns must have an image that starts with an opening that was kept.
#[test]
fn symmetry_drops_only_openings_that_it_repeats() {
    let (_, superflip, _) = published().find(|(name, ..)| *name == "superflip").unwrap();
    let superflip = Packed::from(&Cube::from_facelets(&superflip).unwrap());
    let scrambled = |text| Packed::SOLVED.after(&turns(text));
    let fifths = |cube, faces| {
        openings(cube, faces, 4).into_iter().flat_map(|opening| {
            opening
                .next
                .turns()
                .map(move |turn| Packed::SOLVED.after(opening.turns()).after(&[turn]))
        })
    };
    let key = |cube: Packed| (cube.corners.bytes(), cube.edges.bytes());
    for (cube, letters) in [
        (superflip, "URFDLB"),
        (superflip, "RUF"),
        (scrambled("U2 D2"), "URFDLB"),
        (scrambled("U D'"), "URFDL"),
    ] {
        let faces = faces(letters);
        let keeping = |symmetry: &&crate::search::Symmetry| {
            symmetry.conjugate(cube) == cube && faces.iter().all(|f| faces.has(symmetry.face(f)))
        };
        let covered: std::collections::HashSet<_> = (crate::search::Symmetry::all()
            .iter()
            .filter(keeping))
        .flat_map(|symmetry| fifths(cube, faces).map(|start| key(symmetry.conjugate(start))))
        .collect();
        assert!(fifths(scrambled("R U F2"), faces).all(|start| covered.contains(&key(start))));
    }
    assert_eq!(openings(scrambled("R U F2"), Faces::ALL, 4).len(), 43_254);
    assert!(openings(superflip, Faces::ALL, 4).len() < 1000);
}

#[test]
fn faces_that_cannot_solve_a_cube_get_no_proof() {
    assert!(Proof::new(Packed::SOLVED.after(&turns("R U L")), faces("RUF")).is_none());
    assert_eq!(shortest(&turns("U2 D'"), faces("UD")), 2);
    assert_eq!(shortest(&turns("U'"), faces("U")), 1);
    assert_eq!(shortest(&[], faces("B")), 0);
}

fn proof_at(scramble: &[Turn], depth: u8) -> Proof {
    let mut proof = Proof::new(Packed::SOLVED.after(scramble), Faces::ALL).unwrap();
    while proof.depth() < depth {
        let share = proof.lend().unwrap();
        proof.settle(share.ticket, &search(&proof, share));
    }
    proof
}

#[test]
fn a_depth_is_not_ruled_out_while_a_share_of_it_is_missing() {
    let scramble = &published().next().unwrap().2[..13];
    let mut proof = proof_at(scramble, 12);
    let lost = proof.lend().unwrap();
    let empty = Findings { sizes: vec![0; lost.openings.len()], ..Findings::default() };
    proof.settle(lost.ticket - 1, &empty);
    proof.settle(lost.ticket, &Findings::default());
    proof.settle(lost.ticket, &Findings { solution: Some(turns("R")), ..empty });
    assert_eq!((proof.depth(), proof.best()), (12, None));
    assert_eq!(finish(&SMALL, proof).len(), 13);
}

#[test]
fn a_known_solution_spares_the_last_depth_and_a_false_one_is_ignored() {
    let scramble = &published().next().unwrap().2[..13];
    let mut proof = proof_at(scramble, 12);
    assert!(!proof.offer(&scramble[..12]));
    assert!(proof.offer(&puzzle::cube::invert(scramble)));
    assert_eq!(proof.proven(), None);
    while let Some(share) = proof.lend().filter(|share| share.depth == 12) {
        proof.settle(share.ticket, &search(&proof, share));
    }
    assert_eq!(proof.proven().map(<[Turn]>::len), Some(13));
}

/// A new proof, which knows only what the text of this one's checkpoint holds.
fn reloaded(proof: &Proof) -> Proof {
    let checkpoint = Checkpoint::read(&proof.checkpoint().write(), proof.cube, proof.faces);
    let mut fresh = Proof::new(proof.cube, proof.faces).unwrap();
    fresh.resume(checkpoint.unwrap());
    fresh
}

#[test]
fn a_proof_reloaded_after_each_share_searches_every_opening_exactly_once() {
    for (scramble, letters) in [("R U F2", "URFDLB"), ("U2 D2", "URFDLB"), ("R U F2", "RUF")] {
        let mut proof = Proof::new(Packed::SOLVED.after(&turns(scramble)), faces(letters)).unwrap();
        let mut shares = 0;
        for depth in 0..16 {
            let (mut searched, mut fraction) = (Vec::new(), 0.0);
            while proof.depth() == depth {
                assert!((fraction..1.0).contains(&proof.fraction()));
                fraction = proof.fraction();
                let (share, _lost) = (proof.lend().unwrap(), proof.lend());
                let sizes: Vec<_> = share.openings.iter().map(|o| o.turns().len() as u32).collect();
                let nodes = 200 * sizes.len() as u64;
                proof.settle(share.ticket, &Findings { nodes, sizes, solution: None });
                searched.extend(share.openings);
                (proof, shares) = (reloaded(&proof), shares + 1);
            }
            let mut all = openings_at(proof.cube, proof.faces, depth);
            for list in [&mut all, &mut searched] {
                list.sort_by_key(|opening| opening.to_bytes());
            }
            assert!(all == searched, "{scramble} in {letters}, at {depth}");
        }
        assert!(shares > 16);
    }
}

#[test]
fn a_solution_in_a_share_that_was_out_is_found_after_a_reload() {
    for (name, _, solution) in published().take(3) {
        let mut proof = proof_at(&solution[..14], 14);
        while let Some(share) = proof.lend() {
            let findings = search(&proof, share.clone());
            if findings.solution.is_none() {
                proof.settle(share.ticket, &findings);
            }
        }
        assert_eq!(finish(&SMALL, reloaded(&proof)).len(), 14, "{name}");
    }
}

#[test]
fn the_count_of_nodes_never_falls_when_a_helper_wins_the_race() {
    let cube = Cube::SOLVED.after(&published().next().unwrap().2);
    let mut prover = Prover::new(&cube, Faces::ALL).unwrap();
    while prover.proof.depth() < 14 || prover.nodes() < prover.proof.nodes() + 100_000 {
        prover.search(&SMALL);
    }
    let share = prover.proof.lend_again().unwrap();
    prover.proof.settle(share.ticket, &search(&prover.proof, share));
    let nodes = prover.nodes();
    prover.search(&SMALL);
    assert!(prover.nodes() >= nodes);
}
