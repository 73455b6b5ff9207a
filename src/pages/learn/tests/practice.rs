use super::tab::{Tab, moves};
use super::{all_lessons, is_done};
use crate::learn::cubes::Palette;
use puzzle::cube::{Face, Facelets, Move, Size, Sticker};
use serde_json::json;
use teach::Stage;

const EDGE_TO_RIGHT: &str = "U R U R' U' y L' U' L U";
const SIDE_TWIST: &str = "R' D' R D R' D' R D";
const FRONT_TWIST: &str = "D' R' D R D' R' D R";

/// Makes the moves, none of which may raise an alarm.
fn turn_calmly(tab: &mut Tab, text: &str) {
    for next in text.split(' ') {
        tab.turn(next);
        assert_ne!(tab.mood(), "broken", "{next} of {text}");
    }
}

#[test]
fn the_hints_lead_to_each_goal_a_quarter_turn_at_a_time() {
    for ((size, stage), seed) in all_lessons().flat_map(|at| (0..8).map(move |seed| (at, seed))) {
        let mut tab = Tab::practising(size, stage, seed);
        let earlier = Stage::ALL.into_iter().rfind(|&at| at < stage && at.applies_to(size));
        assert!(earlier == Some(Stage::Hold) || is_done(&tab.cube(), earlier.unwrap()));
        assert!(size == Size::Two || tab.cube()[Sticker::center(Face::D)] == Face::U);
        let mut turns = 0;
        while !is_done(&tab.cube(), stage) {
            let next = tab.hinted_moves()[0];
            let way = if next.quarters == 2 && seed % 2 == 1 { -1 } else { next.quarters.signum() };
            turn_calmly(&mut tab, &Move { quarters: way, ..next }.to_string());
            turns += 1;
            assert!(turns < 120, "{size:?} {stage:?} {seed}");
        }
        assert!(turns > 0 && tab.mood() == "reached");
        assert!(tab.says("/progress").contains("finished 1 of"));
    }
}

#[test]
fn hints_come_one_at_a_time_and_start_again_at_the_next_piece() {
    let mut tab = Tab::needing("R U R' U' y2 R U R' U'", Stage::FirstLayer);
    for count in 0..=3 {
        assert_eq!(tab.list("/practice/hints").len(), count);
        assert_eq!(tab.says("/cube/outline").is_empty(), count == 0);
        assert!(tab.list("/practice/moves").is_empty());
        tab.press("/practice/onward");
    }
    assert!(tab.says("/practice/hints/0").starts_with("Find the white, "));
    assert!(tab.says("/practice/hints/2").contains("Right hand"));
    assert_eq!(tab.turns("/practice/moves"), moves("R U R' U'"));
    tab.press("/practice/onward");
    assert!(tab.mood() == "working" && tab.list("/practice/hints").is_empty());
}

#[test]
fn a_sequence_is_taken_up_after_a_slip_or_a_look_round() {
    let mut tab = Tab::needing(EDGE_TO_RIGHT, Stage::SecondLayer);
    tab.turn("U R U F");
    assert_eq!(tab.mood(), "broken");
    turn_calmly(&mut tab, "F' y x");
    while tab.hinted_moves().len() == 1 {
        tab.press("/practice/onward");
    }
    assert_eq!(tab.hinted_moves(), moves("R' U'"));
    assert_eq!(tab.says("/practice/hints/2"), "Finish the Right hand sequence.");
}

#[test]
fn the_rings_stay_with_the_piece_when_the_top_is_turned_the_wrong_way() {
    let mut tab = Tab::needing("U R U R' U'", Stage::FirstLayer);
    tab.press("/practice/onward");
    assert_eq!(tab.says("/cube/outline"), "UBR DFR");
    tab.turn("U'");
    assert_eq!(tab.says("/cube/outline"), "ULB DFR");
    assert_eq!(tab.hinted_moves(), moves("U2"));
}

#[test]
fn sequences_for_a_piece_of_the_pupils_own_choosing_break_nothing() {
    let mut tab = Tab::needing(EDGE_TO_RIGHT, Stage::SecondLayer);
    turn_calmly(&mut tab, "y2 L' U' L U");
    assert_eq!(tab.hinted_moves(), moves("y'"));
    turn_calmly(&mut tab, "y y y");
    assert_eq!(tab.hinted_moves(), moves("R U R' U'"));
    turn_calmly(&mut tab, "R U R' U'");
    assert!(is_done(&tab.cube(), Stage::FirstLayer));
}

#[test]
fn a_broken_layer_is_named_and_can_be_gone_back_from() {
    let mut tab = Tab::needing(EDGE_TO_RIGHT, Stage::SecondLayer);
    tab.turn("U");
    let before = tab.cube();
    tab.turn("L' U' L U U");
    assert!(tab.says("/practice/status").contains("bottom layer has come apart"));
    tab.turn("F");
    assert!(tab.says("/practice/status").contains("white cross has come apart"));
    tab.press("/practice/onward");
    assert_eq!((tab.mood(), tab.cube()), ("working", before));
}

#[test]
fn between_twists_only_a_twist_from_another_side_is_a_mistake() {
    let twists = format!("{SIDE_TWIST} U {FRONT_TWIST} U'");
    let mut tab = Tab::needing(&twists, Stage::LastCornersTwisted);
    turn_calmly(&mut tab, &format!("{SIDE_TWIST} U' U' y"));
    tab.turn(FRONT_TWIST);
    assert_eq!(tab.mood(), "broken");
    tab.press("/practice/onward");
    while !tab.hinted_moves().is_empty() {
        tab.press("/practice/onward");
    }
    assert_eq!(tab.says("/practice/status"), "You did it! The cube is solved.");
}

#[test]
fn the_goal_counts_however_the_cube_is_held_but_not_with_its_layers_askew() {
    let mut tab = Tab::needing("F2 R U R' U2", Stage::Cross);
    tab.turn("x U2");
    assert_eq!(tab.mood(), "reached");
    tab.turn("F");
    assert_eq!(tab.mood(), "working");
}

#[test]
fn a_real_cube_is_scrambled_and_led_to_each_goal() {
    for (size, stage) in all_lessons() {
        let mut tab = Tab::practising(size, stage, 3);
        tab.send(json!("useRealCube"));
        tab.solve();
        let solved = Facelets::solved(Size::Three).holds().find(|held| {
            let name = |face| Palette::default().hue(held[Sticker::center(face)]).text();
            let hold = format!("{} on top and {} in front", name(Face::U), name(Face::F));
            tab.says("/heading/1").contains(&hold)
        });
        let mut real = Facelets::from_fn(size, |at| solved.unwrap()[at]);
        real = real.after(&tab.turns("/player/moves"));
        tab.seek(tab.alg.len());
        tab.press("/practice/onward");
        while tab.mood() == "working" {
            real = real.after(&tab.hinted_moves());
            assert_eq!(tab.says("/practice/onward/label"), "I have done that");
            tab.press("/practice/onward");
            assert_eq!(tab.cube(), real);
        }
        assert!(is_done(&real, stage));
    }
}

#[test]
fn without_a_solver_the_practice_stays_on_the_screen() {
    let mut tab = Tab::practising(Size::Three, Stage::Cross, 0);
    tab.send(json!("useRealCube"));
    tab.send(json!({ "noSolution": "Could not load it." }));
    assert_eq!((tab.mood(), tab.says("/practice/failure")), ("working", "Could not load it."));
}
