use super::atlas::Atlas;
use super::derivation::{Derivation, Message::Class};
use super::drill::{Drill, Message};
use super::pbl::Pbl;
use super::*;
use crate::app::cube_input::{CubeInput, Input};
use crate::cube::Facelets;
use crate::notation::read_moves;

fn after(stickers: &str, moves: &str) -> Facelets {
    Facelets::from_letters(stickers).unwrap().after(&read_moves(moves).unwrap().moves)
}

fn identified(text: &str) -> identifier::View {
    let mut input = CubeInput::new(Size::Three);
    input.update(Input::Text(text.into()));
    identifier::view(&input)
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
        let pieces_astray = entry.cycles.matches('U').count();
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
    let view = identified("z2 y U R U R' U' R' F R2 U' R' U' R U R' F' U2");
    assert_eq!(view.verdict, "This is the T perm.");
    let found = view.found.unwrap();
    assert_eq!(after(&found.stickers, &found.algorithm.moves), Facelets::solved(Size::Three));
    assert_eq!(identified("U").found.unwrap().algorithm.moves, "(U')");
}

#[test]
fn what_is_no_pll_is_told_why() {
    assert!(identified("R").verdict.contains("lower layers"));
    assert!(identified("R U R' U R U2 R'").verdict.contains("one colour"));
    assert!(identified("R Q").input.mistake.unwrap().contains("character 3"));
    assert!(identified("wwww rrrr gggg yyyy oooo bbbb").input.mistake.is_some());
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
        (names.len(), drill.view().score.unwrap().as_str()),
        (21, "21 of 21 right, 1.5 s each")
    );
}

#[test]
fn a_missed_case_comes_back() {
    let mut drill = Drill::new(2);
    drill.update(Message::Next, 0.0);
    let missed = asked(&drill);
    drill.update(Message::Guess("skip".into()), 0.0);
    assert_eq!(drill.view().verdict, format!("That was {missed}, not skip."));
    (0..4).for_each(|_| drill.update(Message::Next, 0.0));
    assert_eq!(asked(&drill), missed);
}

#[test]
fn the_six_pbl_classes_have_different_names_and_are_solved() {
    let pbl = Pbl::new();
    let view = pbl.view();
    assert_eq!([view.permutations, view.with_free_turns, view.either_way_up], [576, 9, 6]);
    let names: std::collections::BTreeSet<_> =
        pbl.classes.iter().map(|class| &class.name).collect();
    assert_eq!(names.len(), 6);
    for class in &pbl.classes {
        assert_eq!(after(&class.stickers, &class.solution), Facelets::solved(Size::Two));
    }
}
