use super::atlas::Atlas;
use super::derivation::{Derivation, Message::Class};
use super::drill::{Drill, Message};
use super::pbl::Pbl;
use super::*;
use crate::cube_input::{CubeInput, Input};
use puzzle::cube::{Face, Facelets, Sticker};
use puzzle::notation::read_moves;
use ui::editor::Edit;

fn after(stickers: &str, moves: &str) -> Facelets {
    Facelets::from_letters(stickers).unwrap().after(&read_moves(moves).unwrap().moves)
}

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

fn typed(text: &str) -> identifier::View {
    let mut input = CubeInput::new(Size::Three);
    input.update(Input::Text(text.into()));
    identifier::view(&input)
}

fn identified(text: &str) -> identifier::Finding {
    typed(text).finding
}

/// Copies some stickers of a cube onto the net, which starts solved with white on top.
fn painted(cube: &Facelets, is_copied: impl Fn(Sticker) -> bool) -> identifier::Finding {
    let mut input = CubeInput::new(Size::Three);
    for sticker in Size::Three.stickers().filter(|&sticker| is_copied(sticker)) {
        input.update(Input::Edit(Edit::Brush(cube[sticker].index())));
        input.update(Input::Edit(Edit::Paint(sticker.index())));
    }
    identifier::view(&input).finding
}

fn is_top_row(sticker: Sticker) -> bool {
    sticker.place().is_on(Face::U) && sticker.face() != Face::U
}

fn scrambled(moves: &str) -> Facelets {
    after(&Facelets::solved(Size::Three).to_string(), moves)
}

#[test]
fn each_case_has_a_setup_and_four_algorithms_that_solve_it() {
    let solved = Facelets::solved(Size::Three);
    for entry in Atlas::new().entries {
        assert_eq!(after(&solved.to_string(), &entry.setup).to_string(), entry.stickers);
        assert_eq!(entry.algorithms.len(), 4, "{}", entry.name);
        for algorithm in &entry.algorithms {
            assert_eq!(after(&entry.stickers, &algorithm.moves), solved, "{}", entry.name);
        }
        let pieces_astray = entry.cycles.to_string().matches('U').count();
        assert_eq!(entry.diagram.matches("fill='none'").count(), pieces_astray);
    }
}

#[test]
fn the_derivation_shows_every_member_of_every_class() {
    let mut derivation = Derivation::new();
    let view = derivation.view();
    assert_eq!([view.permutations, view.by_side, view.with_free_turns], [288, 84, 22]);
    let members = (0..22).map(|index| {
        derivation.update(Class(index));
        derivation.view().members.iter().map(Vec::len).sum::<usize>()
    });
    assert_eq!(members.sum::<usize>(), 288);
}

#[test]
fn a_pasted_cube_is_named_and_solved_however_it_is_held() {
    let view = identified(&format!("z2 y U {T_PERM} U2"));
    assert_eq!(view.verdict, "This is the T perm.");
    let found = view.found.unwrap();
    assert_eq!(after(&found.stickers, &found.algorithm.moves), Facelets::solved(Size::Three));
    assert_eq!(identified("U").found.unwrap().algorithm.moves, "(U')");
}

#[test]
fn every_case_is_named_on_every_face() {
    for entry in Atlas::new().entries {
        for rotation in ["z2", "x2 y", "x", "x'", "z", "z' x"] {
            let finding = identified(&format!("z2 {} {rotation}", entry.setup));
            assert_eq!(finding.verdict.to_string(), format!("This is the {} perm.", entry.name));
            assert!(
                finding.detail.unwrap().to_string().starts_with("Hold the cube with yellow on top")
            );
            let found = finding.found.unwrap();
            assert!(found.colors.starts_with("#ffd91a"));
            assert_eq!(after(&found.stickers, &found.algorithm.moves), scrambled(""));
        }
    }
}

#[test]
fn every_case_is_named_from_its_top_rows_in_any_colour() {
    let holds = [("z2", "yellow"), ("x2 y", "yellow"), ("x", "green"), ("z", "orange")];
    for (entry, (hold, top)) in Atlas::new().entries.iter().zip(holds.into_iter().cycle()) {
        let cube = scrambled(&format!("{hold} {} U", entry.setup));
        for finding in [painted(&cube, is_top_row), painted(&cube, |s| s.place().is_on(Face::U))] {
            assert_eq!(finding.verdict.to_string(), format!("This is the {} perm.", entry.name));
            assert!(finding.detail.unwrap().to_string().contains(&format!("with {top} on top")));
        }
    }
}

#[test]
fn what_is_no_pll_is_told_why() {
    assert!(identified("R U").verdict.to_string().contains("lower layers"));
    assert!(identified("R U R' U R U2 R'").verdict.to_string().contains("one colour"));
    assert!(identified("R U R' U R U2 R' z2").verdict.to_string().contains("one colour"));
    assert!(typed("R Q").input.mistake.unwrap().to_string().contains("character 3"));
    assert!(typed("wwww rrrr gggg yyyy oooo bbbb").input.mistake.is_some());
}

#[test]
fn an_impossible_cube_is_diagnosed() {
    for hold in ["", "z2"] {
        let mut cube = scrambled(hold);
        let [front, back] = [Face::F, Face::B].map(|face| Sticker::new(face, 1));
        (cube[front], cube[back]) = (cube[back], cube[front]);
        let finding = painted(&cube, is_top_row);
        assert_eq!(finding.verdict, "No real cube looks like this.");
        assert!(finding.detail.unwrap().to_string().starts_with("Two pieces are swapped"));
    }
    let mut flipped = scrambled(T_PERM);
    let [front, down] = [Sticker::new(Face::F, 7), Sticker::new(Face::D, 1)];
    (flipped[front], flipped[down]) = (flipped[down], flipped[front]);
    let view = serde_json::to_value(typed(&flipped.to_string())).unwrap();
    assert_eq!(view.to_string().matches("An edge is flipped").count(), 1);
}

fn asked(drill: &Drill) -> &'static str {
    let facelets = Facelets::from_letters(&drill.view().stickers.unwrap()).unwrap();
    pll::identify((&Cube::from_facelets(&facelets).unwrap()).into()).unwrap().0
}

#[test]
fn the_drill_asks_every_case_and_keeps_score() {
    let mut drill = Drill::new(1);
    let mut names = std::collections::BTreeSet::new();
    for _ in 0..21 {
        drill.update(Message::Next, 0.0);
        names.insert(asked(&drill));
        drill.update(Message::Guess(asked(&drill).into()), 1540.0);
        drill.update(Message::Guess("a second guess counts for nothing".into()), 9000.0);
    }
    assert_eq!(
        (names.len(), drill.view().score.unwrap().to_string().as_str()),
        (21, "21 of 21 right, 1.5 s each")
    );
}

#[test]
fn a_missed_case_comes_back() {
    let mut drill = Drill::new(2);
    drill.update(Message::Next, 0.0);
    let missed = asked(&drill);
    drill.update(Message::Guess("skip".into()), 0.0);
    assert_eq!(drill.view().verdict.to_string(), format!("That was {missed}, not skip."));
    (0..4).for_each(|_| drill.update(Message::Next, 0.0));
    assert_eq!(asked(&drill), missed);
}

#[test]
fn the_six_pbl_classes_have_different_names_and_are_solved() {
    let pbl = Pbl::new();
    let view = pbl.view();
    assert_eq!([view.permutations, view.with_free_turns, view.either_way_up], [576, 9, 6]);
    let names: std::collections::BTreeSet<_> =
        pbl.classes.iter().map(|class| class.name.to_string()).collect();
    assert_eq!(names.len(), 6);
    for class in &pbl.classes {
        assert_eq!(after(&class.stickers, &class.solution), Facelets::solved(Size::Two));
    }
}
