//! Being taught on one's own cube.

use super::person::{held_as_told, is_same_cube, turned_as_told};
use super::tab::{Tab, color_words};
use crate::page::Effect;
use puzzle::cube::testing::turns;
use puzzle::cube::{Cube, Paint, Scheme, Size};
use puzzle::notation::{Legend, read_moves};
use serde_json::json;
use teach::Sequence;

pub fn mixed(size: Size, seed: u64) -> Paint {
    Scheme::USUAL.paint(&Cube::random(size, &mut fastrand::Rng::with_seed(seed)).facelets(size))
}

fn taught(cube: Paint) -> Tab {
    let mut tab = Tab::new();
    tab.write(&color_words(cube, &Legend::default())).press("cube.apply");
    assert!(tab.has("/offersLesson"));
    tab.press("steps.teach");
    tab
}

pub fn until<'a>(tab: &'a mut Tab, part: &str, words: &str) -> &'a mut Tab {
    while !tab.says(part).contains(words) {
        assert!(tab.has("/step/notation"), "{words} never came");
        tab.press("steps.next");
    }
    tab
}

fn after(moves: &str) -> Paint {
    Paint::usual(Size::Three).after(&read_moves(moves).unwrap().moves)
}

/// Knows the sheet's sequences by name, and no notation.
fn study(tab: &mut Tab, real: Paint) -> Paint {
    let mut real = real.into();
    while tab.has("/step/lesson") {
        real = held_as_told(&real, tab);
        let action = tab.says("/step/lesson/action");
        let is_named =
            |sequence: &Sequence| action.contains(&format!("the {} sequence", sequence.name()));
        if let Some(sequence) = Sequence::ALL.into_iter().find(is_named) {
            real = real.after(&sequence.moves());
            tab.press("steps.finishSequence");
        } else {
            real = turned_as_told(&real, tab.says("/step/instruction"), tab);
            tab.press("steps.next");
        }
    }
    real.skeleton()
}

#[test]
fn a_pupil_who_knows_only_the_sheet_and_reads_only_the_words_solves_the_cube() {
    for (seed, size) in (0..20).zip([Size::Three, Size::Two].into_iter().cycle()) {
        let mut tab = taught(mixed(size, seed));
        let real = study(&mut tab, mixed(size, seed));
        assert!(is_same_cube(real, Paint::usual(size)));
        assert_eq!(tab.says("/step/instruction"), "Done. Your cube is solved!");
    }
}

#[test]
fn two_layers_in_any_colour_are_kept() {
    // Sune, under a red cross.
    let mut tab = taught(after("z R U R' U R U2 R' z'"));
    assert!(tab.says("/step/lesson/find").contains("red centre"));
    assert_eq!(tab.press("steps.next").says("/step/title"), "Orange edges");
    assert!(tab.says("/step/lesson/otherColors").contains("with red and end with orange"));
}

#[test]
fn white_comes_first_however_the_cube_was_held_when_it_was_entered() {
    for size in [Size::Two, Size::Three] {
        for hold in ["", "z2", "x", "z y"] {
            let mut tab = taught(mixed(size, 1).after(&read_moves(hold).unwrap().moves));
            let step = until(&mut tab, "/step/lesson/stage", "first-layer");
            assert_eq!(step.says("/step/title"), "White corners", "{hold}");
            assert!(!step.has("/step/lesson/otherColors"));
        }
    }
}

#[test]
fn the_words_outlast_a_reload_a_link_and_a_visit_to_another_method_in_mid_sequence() {
    let mut tab = taught(mixed(Size::Three, 1));
    until(&mut tab, "/step/lesson/sequence/name", "twist").press("steps.next").press("steps.next");
    let (lesson, picture) = (tab.view["step"]["lesson"].clone(), tab.picture());
    assert_eq!(lesson["sequence"]["made"], 2);
    assert!(tab.says("/step/lesson/action").starts_with("Keep going") && lesson["look"] == "");
    for method in ["short", "beginner"] {
        tab.press("steps.leave").send(json!({ "solution": { "method": method } })).answer_all();
    }
    let fields = tab.press("steps.follow").press("share.link").link.clone().unwrap();
    let mut friend = Tab::new();
    friend.send(json!({ "share": { "open": fields } })).press("steps.follow");
    for mut tab in [tab.reloaded(), friend, tab] {
        assert_eq!((&tab.view["step"]["lesson"], tab.picture()), (&lesson, picture));
        tab.press("steps.finishSequence");
        let real = tab.picture();
        assert!(is_same_cube(study(&mut tab, real), Paint::usual(Size::Three)));
    }
}

#[test]
fn someone_lost_between_twists_is_not_sent_back_to_the_start() {
    let mut tab = taught(mixed(Size::Three, 1));
    until(&mut tab, "/step/lesson/after", "looks broken").press("steps.finishSequence");
    let slipped = tab.picture().after(&turns("U2")).after(&turns("U'")).holds().nth(5).unwrap();
    tab.press("steps.lost")
        .write(&color_words(slipped, &Legend::default()))
        .press("solution.solve");
    until(&mut tab, "/step/title", "Twist the corners");
    assert!(tab.element.alg.len() < 35 && tab.element.index <= 1);
}

#[test]
fn someone_who_missed_a_turn_goes_on_from_that_turn() {
    let mut tab = taught(mixed(Size::Three, 1));
    until(&mut tab, "/step/lesson/sequence/name", "twist").press("steps.finishSequence");
    let before = tab.press("steps.previous").picture();
    let step = tab.view["step"]["lesson"].clone();
    let given = color_words(before.holds().nth(7).unwrap(), &Legend::default());
    tab.press("steps.next").press("steps.lost").write(&given).press("solution.solve");
    assert_eq!((&tab.view["step"]["lesson"], tab.picture()), (&step, before));
}

#[test]
fn a_slip_does_not_change_the_first_colour() {
    // One turn from solved, two layers are done in another colour.
    let slipped = color_words(after("z2 R"), &Legend::default());
    let mut tab = taught(mixed(Size::Three, 1));
    tab.press("steps.next").press("steps.lost").write(&slipped).press("solution.solve");
    assert_eq!(tab.says("/step/title"), "White cross");
    assert!(taught(after("z2 R")).has("/step/lesson/otherColors"));
}

#[test]
fn moves_that_the_method_would_not_make_are_followed_without_its_words() {
    let cube = after("R").letters(Scheme::USUAL);
    let fields = format!("v=1&cube={cube}&method=beginner&beginner=.R+R+R......");
    let mut tab = Tab::new();
    tab.send(json!({ "share": { "open": fields } })).press("steps.follow");
    assert!(tab.says("/step/notation") == "R" && !tab.has("/step/lesson"));
}

#[test]
fn a_pattern_is_not_taught_and_the_next_cube_is_solved_in_stages() {
    let mut tab = taught(mixed(Size::Three, 2));
    tab.press("steps.leave").send(json!({ "goal": { "pattern": 1 } }));
    assert!(!tab.has("/offersLesson") && !tab.has("/methods/3"));
    assert!(tab.says("/untaught").contains("pattern"));
    assert!(tab.press("solution.solve").answer_all().says("/cube/stages").starts_with("top-edges"));
    let mut tab = taught(mixed(Size::Three, 2));
    tab.press("steps.leave").press("cube.scramble").press("solution.solve").answer_all();
    assert!(tab.says("/cube/stages").starts_with("top-edges"));
}

#[test]
fn coming_from_the_learn_page_asks_for_a_cube_and_offers_the_lesson_first() {
    let mut tab = Tab::new();
    assert!(tab.press("steps.comeToLearn").effects.contains(&Effect::AskForCube));
    let words = color_words(mixed(Size::Three, 3), &Legend::default());
    tab.press("camera.scan").send(json!({ "camera": { "scanned": words } }));
    assert_eq!(tab.says("/confirmation/first/name"), "Teach me");
    tab.send(json!({ "steps": { "confirm": "beginner" } }));
    assert!(!tab.press("steps.comeToLearn").effects.contains(&Effect::AskForCube));
    assert!(tab.has("/step/lesson"));
}
