use super::*;
use cases::SKIP;
use puzzle::cube::testing::*;

fn published() -> impl Iterator<Item = (&'static Case, Vec<&'static str>)> {
    let rows = include_str!("../../../../tests/data/pll.tsv").lines().skip(1);
    assert_eq!(rows.clone().count(), Case::all().len());
    Case::all().iter().zip(rows.map(|row| row.split('\t').collect()))
}

fn solved_by(cube: Packed, Fit { before, after }: Fit, moves: &str) -> bool {
    let end = facelets(cube).after(before.as_slice()).after(&turns(moves)).after(after.as_slice());
    end == Facelets::solved(Size::Three)
}

#[test]
fn the_288_permutations_fall_into_84_classes_and_then_22() {
    let all = permutations();
    let (by_side, free) = (classes_by_side(&all), classes_with_free_turns(&all));
    assert_eq!([all.len(), by_side.len(), free.len()], [288, 84, 22]);
    assert_eq!([by_side.concat().len(), free.concat().len()], [288, 288]);
}

#[test]
fn the_cases_are_the_published_ones() {
    for (case, row) in published() {
        let written: Vec<_> =
            cycles(case.cube).iter().map(|cycle| format!("({})", cycle.join(", "))).collect();
        assert_eq!(case.name, row[0]);
        assert_eq!(case.cube, Packed::SOLVED.after(&turns(row[1])), "{}", case.name);
        assert_eq!(written.join(" "), row[2]);
        assert_eq!(class(case.cube).len().to_string(), row[3]);
    }
}

#[test]
fn the_solutions_work_and_have_the_published_lengths() {
    for (case, row) in published() {
        for (moves, length) in [(case.shortest, row[4]), (case.shortest_ruf, row[5])] {
            assert!(solved_by(case.cube, Fit::default(), moves), "{}", case.name);
            assert_eq!(turns(moves).len().to_string(), length, "{}", case.name);
        }
        assert!(!case.shortest_ruf.contains(['D', 'L', 'B']));
    }
}

#[test]
fn every_permutation_is_named_as_its_class_and_solved() {
    for class in classes_with_free_turns(&permutations()) {
        let (name, _) = identify(class[0]).unwrap();
        let solution = if name == SKIP { "" } else { Case::named(name).shortest };
        for cube in class {
            let (named, fit) = identify(cube).unwrap();
            assert!(named == name && solved_by(cube, fit, solution), "{name}");
        }
    }
}

#[test]
fn other_cubes_have_no_name() {
    for moves in ["D", "R U R' U R U2 R'", "F R U R' U' F'", "R2 U2 R2 U2 R2 U2"] {
        assert_eq!(identify(Packed::SOLVED.after(&turns(moves))), None, "{moves}");
    }
}
