//! A real cube comes in, by camera or by hand, and is confirmed.

use super::tab::{Tab, color_words};
use crate::page::Effect;
use puzzle::cube::testing::turns;
use puzzle::cube::{Cubelet, Paint, Size, Sticker};
use puzzle::geometry::Coloring;
use puzzle::notation::{Legend, read_moves};
use serde_json::json;

const MIXING: &str = "R U F' R2 U F";

fn mixed(size: Size) -> Paint {
    Paint::usual(size).after(&turns(MIXING))
}

fn words(cube: Paint) -> String {
    color_words(cube, &Legend::default())
}

pub fn twisted(cube: Paint) -> Paint {
    with_a_twist(&cube.into()).skeleton()
}

pub fn with_a_twist(cube: &Coloring) -> Coloring {
    let numbers = cube.puzzle().skeleton(|number| number);
    let corner: Vec<usize> = Sticker::all_on(Cubelet::corner(0)).map(|at| numbers[at]).collect();
    let mut twisted = cube.clone();
    (0..3).for_each(|at| twisted[corner[at]] = cube[corner[(at + 1) % 3]]);
    twisted
}

impl Tab {
    pub fn scan(&mut self, words: &str) -> &mut Self {
        self.press("camera.scan").send(json!({ "camera": { "scanned": words } }))
    }

    pub fn confirm(&mut self, method: &str) -> &mut Self {
        self.send(json!({ "steps": { "confirm": method } }))
    }

    /// Paints every sticker, each in its colour.
    fn paint_all(&mut self, cube: Paint) -> &mut Self {
        for (number, color) in cube.values().enumerate() {
            self.send(json!({ "cube": { "edit": { "brush": color.unwrap().index() } } }));
            self.send(json!({ "cube": { "edit": { "paint": number } } }));
        }
        self
    }
}

/// At the first step of the short solution.
pub fn confirmed() -> Tab {
    let mut tab = Tab::new();
    tab.scan(&words(mixed(Size::Three))).answer_all().confirm("short").answer_all();
    tab
}

#[test]
fn one_tap_after_a_scan_starts_the_short_solution_whose_length_it_gave() {
    for (size, at_most) in [(Size::Three, 20), (Size::Two, 11)] {
        let mut tab = Tab::new();
        assert_eq!(tab.says("/primary"), "enter");
        tab.scan(&words(mixed(size)));
        assert_eq!(
            tab.says("/confirmation/first/name"),
            format!("Solve it in {at_most} moves or fewer")
        );
        assert_eq!(tab.says("/confirmation/second/name"), "Teach me");
        let mut tab = tab.answer_all().reloaded();
        let offer = tab.says("/confirmation/first/name").to_string();
        assert_eq!((tab.says("/primary"), &*tab.text), ("confirm", ""));
        assert!(tab.confirm("short").has("/step/notation") && tab.picture() == mixed(size));
        assert_eq!(offer, format!("Solve it in {} moves", tab.element.alg.len()));
    }
}

#[test]
fn solve_plays_the_stages_instead_of_confirming_and_for_the_next_cube() {
    let mut tab = Tab::new();
    tab.scan(&words(mixed(Size::Three))).press("solution.solve").answer_all();
    assert!(tab.element.playing && tab.says("/cube/stages").starts_with("top-edges"));
    let mut tab = confirmed().reloaded();
    tab.press("steps.leave").press("cube.scramble").press("solution.solve").answer_all();
    assert!(tab.says("/cube/stages").starts_with("top-edges"));
}

#[test]
fn a_cube_entered_by_hand_is_confirmed_too_and_a_typed_one_is_not() {
    let mut tab = Tab::new();
    tab.press("camera.byHand").send(json!({ "cube": { "size": 2 } })).paint_all(mixed(Size::Two));
    (0..6)
        .for_each(|_| assert!(tab.has("/isGuided") && !tab.press("cube.edit.guide").has("/step")));
    assert!(tab.has("/confirmation/first"));
    assert!(Tab::new().press("cube.edit.blank").paint_all(mixed(Size::Three)).has("/confirmation"));
    assert!(!tab.write(MIXING).press("cube.apply").has("/confirmation"));
}

#[test]
fn a_solved_cube_is_told_so() {
    let mut tab = Tab::new();
    tab.scan(&words(Paint::usual(Size::Three)));
    assert_eq!(tab.says("/confirmation/title"), "Your cube is already solved");
    assert!(!tab.has("/confirmation/first") && tab.says("/primary") == "enter");
}

#[test]
fn a_twisted_corner_is_diagnosed_and_a_face_can_be_scanned_again() {
    let (real, mut tab) = (mixed(Size::Three), Tab::new());
    tab.scan(&words(twisted(real)));
    assert!(!tab.has("/confirmation") && tab.has("/mending") && tab.has("/canScanFace"));
    tab.press("camera.scanFace");
    assert_eq!(tab.scanning, Some(json!({ "stickers": words(twisted(real)), "purpose": "face" })));
    assert_eq!(tab.press("camera.byHand").picture(), twisted(real));
    tab.press("cube.edit.wholeNet").press("camera.scanFace");
    assert!(tab.send(json!({ "camera": { "scanned": words(real) } })).has("/confirmation"));
}

#[test]
fn other_colours_take_the_places_of_those_that_are_missing() {
    let mut tab = Tab::new();
    tab.scan(&words(mixed(Size::Three)).replace("white", "black").replace("orange", "purple"));
    let names = [0, 1, 4].map(|at| tab.says(&format!("/editor/palette/{at}/name")));
    assert_eq!((names, tab.picture()), (["Black", "Red", "Purple"], mixed(Size::Three)));
    assert!(!tab.press("cube.edit.undo").has("/cube/colors"));
    for junk in [words(mixed(Size::Two)).replacen("red", "pink", 1), "red".into(), "R U".into()] {
        assert!(tab.scan(&junk).has("/cameraFailure") && !tab.has("/editor/ways/undo"));
    }
}

#[test]
fn a_scanner_that_cannot_load_says_so_until_the_user_goes_on_by_hand() {
    let mut tab = Tab::new();
    tab.press("camera.scan").send(json!({ "camera": { "failed": "Could not load it" } }));
    assert!(tab.says("/cameraFailure").starts_with("Could not load it. Check"));
    assert!(tab.press("camera.byHand").has("/isGuided") && !tab.has("/cameraFailure"));
}

#[test]
fn a_solution_that_arrives_behind_the_scanner_does_not_play() {
    let mut tab = Tab::new();
    tab.write(MIXING).press("solution.solve").press("camera.scan").answer_all();
    assert!(!tab.element.playing && tab.press("camera.closed").has("/solution"));
}

#[test]
fn someone_lost_scans_and_goes_on_from_the_move_that_their_cube_is_at() {
    for made in [0, 2, 4] {
        let mut tab = confirmed();
        let (moves, upside_down) = (tab.element.alg.clone(), read_moves("x2").unwrap().moves);
        let real = tab.loaded().after(&moves[..made]).skeleton();
        assert_eq!(
            tab.press("steps.next").press("steps.next").press("steps.lost").says("/primary"),
            "scan"
        );
        tab.scan(&words(real.after(&upside_down)));
        assert!(tab.says("/step/progress").starts_with(&format!("Move {} of", made + 1)));
        assert_eq!((tab.picture(), &tab.element.alg), (real, &moves));
    }
}

#[test]
fn or_by_a_new_solution_in_the_same_method_with_no_further_tap() {
    let mut tab = confirmed();
    let slipped = tab.press("steps.next").picture().after(&turns("D"));
    tab.press("steps.lost").scan(&words(twisted(slipped)));
    assert!(tab.has("/lost") && tab.has("/editor/problems/0"));
    tab.scan(&words(slipped));
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::Toast { .. })));
    assert!(tab.answer_all().has("/step/notation") && tab.picture() == slipped);
    assert!(tab.says("/cube/stages").starts_with("solution"));
}

#[test]
fn a_scan_with_blanks_or_of_no_one_cube_says_what_to_do() {
    let (cube, mut tab) = (mixed(Size::Three), Tab::new());
    let on_top = |other: Paint| {
        Paint::from_fn(Size::Three, |at| if at.index() < 9 { other[at] } else { cube[at] })
    };
    assert!(tab.scan(&words(on_top(cube.map(|_| None)))).says("/alerts/0").contains("are blank"));
    let turned = on_top(cube.after(&turns("U R")));
    assert!(tab.scan(&words(turned)).says("/alerts/0").contains("do not make one cube"));
    assert!(!tab.scan(&words(twisted(cube))).has("/alerts/0"));
}

#[test]
fn undo_in_a_blank_guided_entry_goes_back_to_the_step() {
    let mut tab = confirmed();
    tab.press("steps.next").press("steps.next").press("camera.byHand").press("cube.edit.undo");
    assert!(tab.says("/step/progress").starts_with("Move 3 of"));
}
