use super::tab::{Tab, moves};
use super::{all_lessons, is_done};
use crate::learn::cubes::{Palette, random};
use crate::learn::examples;
use crate::learn::plan::Plan;
use puzzle::cube::{Facelets, Size};
use serde_json::json;
use teach::{Case, Sequence, Stage};

#[test]
fn a_letter_turns_the_cube_and_is_said_in_words() {
    let mut tab = Tab::open(0, None, "");
    tab.turn("R U'");
    assert_eq!(tab.cube(), Facelets::solved(Size::Three).after(&moves("z2 R U'")));
    assert_eq!(tab.says("/notation/turned/words"), "Turn the top layer to the right.");
}

#[test]
fn the_lit_parts_are_those_named_however_the_cube_has_been_turned() {
    let mut tab = Tab::open(0, None, "");
    tab.turn("R x");
    tab.send(json!({ "part": "layer" }));
    assert!(tab.says("/cube/highlight").split(' ').all(|piece| piece.contains('U')));
    tab.send(json!({ "part": "edges" }));
    assert_eq!(tab.says("/cube/highlight").split(' ').filter(|at| at.len() == 2).count(), 12);
    tab.send(json!({ "part": "edges" }));
    assert_eq!(tab.says("/cube/highlight"), "");
}

#[test]
fn every_case_that_the_method_meets_has_an_example() {
    let mut rng = fastrand::Rng::with_seed(7);
    for size in [Size::Three, Size::Two] {
        for _ in 0..200 {
            let plan = Plan::new(random(size, &mut rng), Palette::default());
            for case in plan.lesson.tasks.iter().map(|task| task.case) {
                let is_shown =
                    examples::all(size, Palette::default()).iter().any(|at| at.task().case == case);
                assert!(
                    is_shown || [Case::TurnOver, Case::BottomTurned].contains(&case),
                    "{case:?}"
                );
            }
        }
    }
}

#[test]
fn a_lesson_shows_its_goal_and_then_each_case_under_a_name_of_its_own() {
    for (size, stage) in all_lessons() {
        let mut tab = Tab::open(0, Some(&format!("v=1&size={}", size.width())), stage.id());
        assert!(is_done(&tab.cube(), stage), "{stage:?}");
        let tiles = tab.list("/lesson/tiles").to_vec();
        for (index, tile) in tiles.iter().enumerate().skip(1) {
            assert!(
                tiles[..index].iter().all(|at| at["button"]["label"] != tile["button"]["label"])
            );
            tab.press(&format!("/lesson/tiles/{index}/button"));
            assert!(!is_done(&tab.cube(), stage), "{tile}");
            assert_eq!(tab.turns("/player/moves"), tab.alg);
            assert!(tab.says("/player/caption").starts_with("Turn the "));
            tab.seek(tab.alg.len());
            assert!(!tab.says("/player/caption").starts_with("Turn the "));
        }
    }
}

#[test]
fn the_sheet_has_every_sequence_and_a_key_to_all_their_letters() {
    let mut tab = Tab::open(0, None, "sheet");
    let key = tab.turns("/sheet/key");
    for (index, sequence) in Sequence::ALL.into_iter().enumerate() {
        assert_eq!(sequence.name(), tab.says(&format!("/sheet/sequences/{index}/name")));
        assert_eq!(tab.turns(&format!("/sheet/sequences/{index}/moves")), sequence.moves());
        assert!(sequence.moves().iter().all(|next| key.contains(next)));
    }
    tab.send(json!({ "size": 2 }));
    assert_eq!((tab.list("/sheet/sequences").len(), tab.list("/sheet/stages").len()), (5, 3));
}

#[test]
fn every_stage_has_an_address_whatever_size_was_chosen() {
    for stage in Stage::ALL {
        let tab = Tab::open(0, Some("v=1&size=2&at=sheet"), stage.id());
        let expected = if stage == Stage::Hold { "notation" } else { stage.id() };
        assert_eq!(tab.says("/address"), expected);
        assert_eq!(tab.cube().size() == Size::Two, stage.applies_to(Size::Two));
    }
    let mut tab = Tab::open(0, Some("v=1&at=last-cross"), "no-such-lesson");
    assert_eq!(tab.says("/address"), "last-cross");
    tab.send(json!({ "size": 2 }));
    assert_eq!(tab.says("/address"), "last-corners-placed");
}
