//! The embedded solver with big cubes, and with what is pasted into it.

use super::*;
use serde_json::{Value, json};

fn solver(size: &str) -> Widget {
    let mut widget = Widget::new(1);
    let source = Source { size: size.into(), ..Source::default() };
    widget.configure(source, Settings { controls: "solver".into(), ..Settings::default() });
    widget
}

/// Writes the attributes as the element does, and gives the solver's view.
fn told(widget: &mut Widget, message: SolverMessage) -> Value {
    widget.edit(message);
    for effect in widget.take_effects() {
        let source = match effect {
            Effect::Restore { source, .. } => source,
            Effect::Rebase { stickers, setup } => {
                Source { stickers, setup, order: "URFDLB".into(), ..widget.source.clone() }
            }
            _ => continue,
        };
        widget.configure(source, widget.settings.clone());
    }
    assert_eq!(widget.faults, []);
    serde_json::to_value(widget.solver_view()).unwrap()
}

fn turned(moves: &str, width: usize) -> String {
    apply_moves_at_size(moves, None, Some(width as f64)).unwrap()
}

#[test]
fn every_scramble_starts_from_the_usual_hold() {
    for width in [2, 3, 4, 5, 40] {
        let mut widget = solver(&width.to_string());
        for moves in ["D L B2", "Rw U' B"] {
            let moves = if width < 4 { moves.replace('w', "") } else { moves.into() };
            told(&mut widget, SolverMessage::Scrambled(moves.clone()));
            assert_eq!(widget.facelets(), turned(&moves, width));
        }
    }
}

#[test]
fn pasted_stickers_bring_their_size_and_undo_takes_it_back() {
    for width in [2, 4, 7, 40] {
        let (mut widget, cube) = (solver("3"), turned("R U F' R2 U", width));
        let view = told(&mut widget, SolverMessage::Paste(cube.clone(), width));
        assert_eq!((widget.facelets(), &view["editor"]["width"]), (cube, &json!(width)));
        told(&mut widget, SolverMessage::Edit(Edit::Undo));
        assert_eq!((widget.facelets(), &*widget.source.size), (after(""), "3"));
    }
}

#[test]
fn a_big_cubes_scramble_on_a_3x3x3_offers_its_size() {
    let scramble = "Rw U2 Fw' L D' Uw2 B R' Fw2 D Rw' F2 Uw L2 B' ".repeat(3);
    let mut widget = solver("");
    let view = told(&mut widget, SolverMessage::Paste(scramble.clone(), 3));
    assert_eq!(view["reply"]["sizes"][0], 4);
    let view = told(&mut widget, SolverMessage::Paste(scramble.clone(), 4));
    assert_eq!((widget.facelets(), &view["reply"]["sizes"]), (turned(&scramble, 4), &json!([])));
}

#[test]
fn a_paste_that_cannot_be_read_says_why_and_changes_nothing() {
    let mut widget = solver("5");
    let view = told(&mut widget, SolverMessage::Paste("R Q".into(), 5));
    assert_eq!(view["reply"]["mistake"], "“Q” is not a move (character 3).");
    assert_eq!(widget.facelets(), turned("", 5));
    assert!(told(&mut widget, SolverMessage::Size(6))["reply"]["mistake"].is_null());
}

#[test]
fn a_big_cube_that_was_entered_is_to_be_compared_until_the_user_has() {
    let mut widget = solver("4");
    let mut asks = |message| told(&mut widget, message)["asksToCompare"] == true;
    assert!(!asks(SolverMessage::Scrambled("Rw U".into())));
    assert!(asks(SolverMessage::Paste(turned("Rw F", 4), 4)));
    assert!(!asks(SolverMessage::Compared));
    assert!(!asks(SolverMessage::Edit(Edit::Paint(95))));
    assert!(asks(SolverMessage::Paste(turned("Uw F", 4), 4)));
    assert!(!asks(SolverMessage::Paste(turned("U F", 3), 4)));
}

#[test]
fn a_scan_of_another_size_changes_the_size() {
    let words = ["white ", "red ", "green ", "yellow ", "orange ", "blue "].map(|it| it.repeat(25));
    let mut widget = solver("4");
    told(&mut widget, SolverMessage::Scanned(words.concat()));
    assert_eq!(widget.facelets(), turned("", 5));
}
