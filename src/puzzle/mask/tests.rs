use super::names::MOST_TEXT;
use super::*;
use crate::geometry::Arrangement;
use crate::notation::read_moves_on;

fn lit(names: &str, width: usize, setup: &str) -> Vec<usize> {
    let puzzle = Puzzle::new(width).unwrap();
    let cube = Arrangement::new(puzzle).after(&read_moves_on(setup, Some(puzzle)).unwrap().moves);
    let color = |place| Some(Color::of(puzzle.face(cube.at(place))));
    let (mask, homes) = (Mask::read(names, puzzle).unwrap(), homes(puzzle, &color));
    puzzle.stickers().filter(|&place| mask.has(homes[place])).collect()
}

#[test]
fn a_mask_finds_its_pieces_wherever_they_are() {
    assert_eq!(lit("UF", 3, ""), [7, 19]);
    assert_eq!(lit("UF", 3, "F2"), [25, 28]);
    assert_eq!(lit("UF", 3, "z2 y"), [7, 19]);
    assert_eq!(lit("oll", 3, "x"), (0..9).collect::<Vec<_>>());
    assert_eq!(lit("UF", 4, "F2"), [45, 46, 49, 50]);
    assert_eq!(lit("U", 4, "2R"), [5, 9, 85, 89]);
    let refusal = Mask::read("UF UD", Puzzle::THREE).unwrap_err();
    assert!(refusal.to_string().ends_with("not “UD”"));
}

#[test]
fn each_name_has_its_count_of_stickers() {
    assert_eq!(STAGES.map(|stage| lit(stage, 3, "").len()), [14, 26, 34, 38, 42, 54, 54]);
    let counts = |width| ["cross", "f2l", "oll", "pll", ""].map(|name| lit(name, width, "").len());
    assert_eq!(counts(2), [0, 12, 4, 12, 24]);
    assert_eq!(counts(3), [14, 33, 9, 21, 54]);
    assert_eq!(counts(5), [78, 105, 25, 45, 150]);
}

#[test]
fn the_limit_is_exact() {
    let longest = "UFR ".repeat(MOST_TEXT / 4);
    assert_eq!(lit(&longest, 3, "").len(), 3);
    let refusal = Mask::read(&format!("{longest} "), Puzzle::THREE).unwrap_err();
    assert!(refusal.to_string().contains("10 KB"));
}
