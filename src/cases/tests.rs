use super::*;
use puzzle::cube::{Cube, Face, Layers, Size, Sticker, spell, undoing};
use puzzle::notation::read_moves;
use std::collections::BTreeMap;

/// The goals, written out so that they share nothing with [`Set::matters`].
fn goal(set: Set) -> &'static str {
    match set {
        Set::F2l => "????U???????RR?RR?????FF?FF?DDDDD?D?????L??L?????B??B?",
        Set::Oll => "UUUUUUUUU???RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB",
        Set::Pll => "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
        Set::Cmll => "U?U???U?UR?RRRRRRRF?FF?FF?FD?DD?DD?DL?LLLLLLLB?BB?BB?B",
    }
}

const TWO_LAYERS: &str = "????U???????RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB";

fn shows(cube: &Facelets, stickers: &str) -> bool {
    cube.to_string().chars().zip(stickers.chars()).all(|(is, asked)| asked == '?' || is == asked)
}

fn after(cube: Facelets, moves: &str) -> Facelets {
    cube.after(&read_moves(moves).unwrap().moves)
}

fn every_case() -> impl Iterator<Item = (Set, &'static Case)> {
    Set::ALL.into_iter().flat_map(|set| set.cases().iter().map(move |case| (set, case)))
}

fn random(set: Set, case: Option<&Case>, rng: &mut fastrand::Rng) -> Facelets {
    set.random(case, rng).facelets(Size::Three)
}

#[test]
fn the_patterns_fall_into_the_known_classes() {
    let weights = |set: Set| {
        let mut counts = BTreeMap::new();
        set.cases().iter().for_each(|case| *counts.entry(case.patterns).or_insert(0) += 1);
        (set.patterns(), counts.into_iter().collect::<Vec<_>>())
    };
    assert_eq!(weights(Set::F2l), (150, vec![(1, 5), (4, 36)]));
    assert_eq!(weights(Set::Oll), (216, vec![(1, 1), (2, 5), (4, 51)]));
    assert_eq!(weights(Set::Pll), (288, vec![(4, 3), (8, 2), (16, 16)]));
    assert_eq!(weights(Set::Cmll), (648, vec![(4, 1), (8, 2), (16, 39)]));
    assert_eq!(Set::Oll.case("27").unwrap().probability, 1.0 / 54.0);
}

#[test]
fn every_algorithm_solves_its_case_as_written() {
    let mut faulty = Vec::new();
    for (set, case) in every_case() {
        assert!(Cube::from_facelets(&case.facelets).is_ok(), "{set:?} {}", case.name);
        assert_eq!(case.algorithms[0].fit, Fit::default());
        for algorithm in &case.algorithms {
            let goal = if set == Set::F2l { TWO_LAYERS } else { goal(set) };
            if algorithm.moves.is_empty()
                || !shows(&case.facelets.after(&algorithm.written()), goal)
            {
                faulty.push(format!("{set:?} {}: {}", case.name, spell(&algorithm.moves)));
            }
        }
    }
    assert_eq!(faulty, [""; 0]);
}

#[test]
fn only_a_first_algorithm_of_f2l_has_a_turn_of_u_at_an_end() {
    let is_u = |next: &Move| next.face == Face::U && next.layers == Layers::Outer;
    for (set, case) in every_case() {
        for (index, Algorithm { moves, .. }) in case.algorithms.iter().enumerate() {
            assert!(!moves.last().is_some_and(is_u), "{set:?} {}", case.name);
            assert!(!is_u(&moves[0]) || (set, index) == (Set::F2l, 0), "{set:?} {}", case.name);
        }
    }
}

#[test]
fn the_cases_have_the_published_names() {
    let published = [
        (Set::Oll, include_str!("../../tests/data/oll.tsv")),
        (Set::Cmll, include_str!("../../tests/data/cmll.tsv")),
    ];
    for (set, rows) in published {
        assert_eq!(rows.lines().skip(1).count(), set.cases().len());
        for (case, row) in set.cases().iter().zip(rows.lines().skip(1)) {
            let row: Vec<_> = row.split('\t').collect();
            assert_eq!(case.name, row[0]);
            let setup = undoing(&case.algorithms[0].moves);
            let member = |fit: Fit| Facelets::solved(Size::Three).after(&fit.around(&setup));
            assert!(Fit::all().any(|fit| shows(&member(fit), row[1])), "{set:?} {}", case.name);
            assert!(row.get(2).is_none_or(|weight| *weight == case.patterns.to_string()));
        }
    }
}

#[test]
fn a_random_cube_has_its_case_in_any_colours_and_every_algorithm_fits_it() {
    let rng = &mut fastrand::Rng::with_seed(15);
    for (set, case) in every_case() {
        let cube = random(set, Some(case), rng);
        assert!(Cube::from_facelets(&cube).is_ok());
        let cube =
            if set == Set::Cmll { after(cube, ["M", "M2", "M'"][rng.usize(..3)]) } else { cube };
        let mut colors = Face::ALL;
        rng.shuffle(&mut colors);
        let recolored = cube.map(|face| colors[face.index()]);
        let found = set.identify(&recolored).unwrap();
        assert_eq!(found.name(), case.name);
        assert!(shows(&cube.after(&found.moves()), goal(set)), "{set:?} {}", case.name);
        assert_eq!(set.fit(&recolored, &case.algorithms[0].moves), Some(found.fit));
        for Algorithm { moves, .. } in &case.algorithms {
            let fit = set.fit(&recolored, moves).unwrap();
            assert!(shows(&cube.after(&fit.around(moves)), goal(set)), "{set:?} {}", case.name);
        }
    }
}

#[test]
fn what_a_set_leaves_for_later_is_random() {
    let rng = &mut fastrand::Rng::with_seed(15);
    for (set, next) in [(Set::F2l, Set::Oll), (Set::Oll, Set::Pll)] {
        let mut met = std::collections::BTreeSet::new();
        for _ in 0..2000 {
            let cube = random(set, None, rng);
            let found = set.identify(&cube).unwrap();
            assert!(found.case.is_some());
            met.insert(next.identify(&cube.after(&found.moves())).unwrap().name());
        }
        assert_eq!(met.len(), next.cases().len() + 1, "{set:?}");
    }
    let front_edge = |_| random(Set::Cmll, None, rng)[Sticker::new(Face::F, 7)];
    assert_eq!((0..200).map(front_edge).collect::<std::collections::BTreeSet<_>>().len(), 6);
}

#[test]
fn a_cube_has_a_case_only_of_the_sets_that_it_has_come_to() {
    let names = |moves| {
        let cube = after(Facelets::solved(Size::Three), moves);
        Set::ALL.map(|set| set.identify(&cube).map_or("-", |found| found.name())).join(", ")
    };
    assert_eq!(names("x y U"), "skip, skip, skip, skip");
    assert_eq!(names("R U2 R' U' R U' R'"), "skip, 27, -, s left bar");
    assert_eq!(names("M' U M U2"), "-, -, -, skip");
    assert_eq!(names("R U' R'"), "4, -, -, -");
    assert_eq!(names("L' U L R U' R'"), "4, -, -, -");
    assert_eq!(names("R U R' L' U L"), "-, -, -, -");
    assert_eq!(names("D"), "-, -, -, -");
    assert!(Set::ALL.iter().all(|set| set.identify(&Facelets::solved(Size::Two)).is_none()));
}

#[test]
fn the_data_is_read_move_for_move() {
    let files = [
        include_str!("data/f2l.tsv"),
        include_str!("data/oll.tsv"),
        include_str!("data/pll.tsv"),
        include_str!("data/cmll.tsv"),
    ];
    for ((set, case), line) in every_case().zip(files.into_iter().flat_map(str::lines)) {
        let (shortest, popular) = case.algorithms.split_last().unwrap();
        let written: Vec<_> = popular.iter().map(|algorithm| spell(&algorithm.moves)).collect();
        assert!(line.ends_with(&format!("\t{}", written.join("\t"))), "{line}");
        assert!(matches!(popular.len(), 1 | 2) && popular.iter().all(|it| it.is_popular));
        assert!(!shortest.is_popular && shortest.moves.iter().all(|it| it.layers == Layers::Outer));
        assert_eq!(set.identify(&case.drawn).unwrap().name(), case.name);
    }
}

#[test]
fn no_popular_algorithm_has_fewer_face_turns_than_the_shortest() {
    let face_turns = |Algorithm { moves, .. }: &Algorithm| {
        puzzle::alg::count(&moves.iter().map(|&next| next.into()).collect::<Vec<_>>()).htm
    };
    for (set, case) in every_case() {
        let fewest = case.algorithms.iter().map(face_turns).min();
        assert_eq!(case.algorithms.last().map(face_turns), fewest, "{set:?} {}", case.name);
    }
}
