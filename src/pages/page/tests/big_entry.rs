//! A big cube that is entered by hand.

use super::big_solver::mixed;
use super::tab::Tab;
use crate::page::Effect;
use puzzle::Puzzle;
use puzzle::cube::{Color, Face, Scheme};
use serde_json::{Value, json};

const ERASER: usize = 6;

fn edit(tab: &mut Tab, edit: Value) {
    tab.send(json!({ "cube": { "edit": edit } }));
}

fn tap(tab: &mut Tab, brushes: &[usize]) {
    brushes.iter().for_each(|brush| edit(tab, json!({ "brush": brush })));
}

fn guided_in_order() -> Tab {
    let mut tab = Tab::new();
    tab.send(json!({ "cube": { "size": 4 } })).press("camera.byHand");
    edit(&mut tab, json!({ "inOrder": true }));
    tab
}

fn front(tab: &Tab) -> String {
    tab.page.editor.paint().letters(Scheme::USUAL)[32..48].trim_end_matches('?').into()
}

#[test]
fn the_next_colour_lands_in_its_place_after_undo_redo_and_a_reload() {
    let mut tab = guided_in_order();
    tap(&mut tab, &[0; 5]);
    tap(tab.press("cube.edit.undo").press("cube.edit.undo"), &[1]);
    assert_eq!(front(&tab), "UUUR");
    tap(tab.press("cube.edit.undo").press("cube.edit.redo"), &[2, ERASER]);
    tap(tab.press("cube.edit.undo"), &[3]);
    assert_eq!(front(&tab), "UUURFD");
    let mut tab = tab.reloaded();
    tap(&mut tab, &[4]);
    assert_eq!(front(&tab), "UUURFDL");
}

#[test]
fn a_face_that_is_tapped_full_waits_for_next_face() {
    let mut tab = guided_in_order();
    tap(&mut tab, &[0; 16]);
    tap(&mut tab, &[ERASER, ERASER, 1, 2]);
    assert_eq!(front(&tab), "U".repeat(14) + "RF");
    assert_eq!(tab.press("cube.edit.guide").page.editor.guided(), Some(Face::R));
}

#[test]
fn a_repair_brings_the_question_into_view() {
    let mut seen = mixed(Puzzle::new(4).unwrap(), "Rw U' Fw2 D Lw' B");
    seen[0] = Color::PALETTE.into_iter().find(|&color| Some(color) != seen[0]);
    let mut tab = Tab::new();
    tab.write(&seen.letters(Scheme::USUAL)).press("cube.apply");
    edit(&mut tab, json!({ "repair": 0 }));
    assert!(tab.has("/confirmation") && tab.effects.contains(&Effect::Reveal { id: "top" }));
}
