//! What particular users see. The walk checks that nothing is ever false, and these that it is useful.

use super::tab::Tab;
use crate::page::Effect;
use crate::page::goal::patterns;
use puzzle::cube::testing::{published, turns};
use puzzle::cube::{Paint, Scheme, Size};
use serde_json::json;

fn after(moves: &str) -> Paint {
    Paint::usual(Size::Three).after(&puzzle::notation::read_moves(moves).unwrap().moves)
}

fn entered(text: &str) -> Tab {
    let mut tab = Tab::new();
    tab.write(text).press("cube.apply");
    tab
}

/// A well-mixed cube, solved in stages and followed for so many moves.
fn followed(moves: usize) -> Tab {
    let mut tab = entered(&published().next().unwrap().1.to_string());
    tab.press("steps.follow").answer_all();
    (0..moves).for_each(|_| _ = tab.press("steps.next"));
    tab
}

impl Tab {
    fn choose(&mut self, method: &str) -> &mut Self {
        self.send(json!({ "solution": { "method": method } })).answer_all()
    }

    fn toggle(&mut self, face: &str) -> &mut Self {
        self.send(json!({ "proof": { "face": face } }))
    }

    fn paint(&mut self, sticker: usize) -> &mut Self {
        self.send(json!({ "cube": { "edit": { "paint": sticker } } }))
    }

    pub fn hear_one(&mut self) -> &mut Self {
        let answer = self.late.remove(0);
        self.send(answer)
    }
}

#[test]
fn solve_reads_the_text_asks_a_solver_and_plays() {
    let mut tab = Tab::new();
    tab.write("R U").press("solution.solve");
    assert!(tab.has("/busy") && tab.picture() == after("R U"));
    tab.hear_one();
    assert!(tab.element.playing && !tab.has("/busy"));
    assert_eq!(tab.late[0]["solution"]["found"]["method"], "short");
}

#[test]
fn an_answer_for_an_earlier_cube_is_not_listed() {
    let mut tab = entered("R");
    tab.press("solution.solve").turn("U", false).press("solution.solve").hear_one();
    assert!(tab.has("/busy") && !tab.has("/solution"));
}

#[test]
fn solve_waits_for_a_scramble_that_is_on_its_way() {
    let mut tab = Tab::new();
    tab.press("cube.scramble").press("solution.solve").answer_all();
    assert!(tab.element.playing && tab.start() == after(&tab.text) && !tab.text.is_empty());
}

#[test]
fn a_shorter_solution_is_offered_to_someone_following_and_never_forced() {
    let mut tab = entered("R2");
    tab.choose("short").press("steps.follow").answer_all();
    assert_eq!([tab.says("/cube/alg"), tab.says("/offer")], ["U U2 U R2", "1 move"]);
    assert_eq!(tab.press("solution.takeOffer").says("/step/progress"), "Move 1 of 1");
}

#[test]
fn a_mistake_is_marked_and_the_text_stays() {
    let mut tab = Tab::new();
    tab.write("R U Q F").press("solution.solve");
    assert_eq!(tab.view["mistake"]["excerpt"], json!(["R U ", "Q", " F"]));
    assert_eq!((&tab.effects[..], &*tab.text), (&[Effect::Select { position: 4 }][..], "R U Q F"));
}

#[test]
fn the_box_says_which_reading_it_took_and_when_the_layout_may_be_at_fault() {
    assert!(entered("(R U) x3").says("/note").contains("read as a rotation"));
    let letters = published().next().unwrap().1.to_string().into_bytes();
    let by_columns = |at: usize| char::from(letters[at / 9 * 9 + at % 3 * 3 + at % 9 / 3]);
    let tab = entered(&(0..54).map(by_columns).collect::<String>()).reloaded();
    assert!(tab.says("/editor/problems/0/text").contains("layout"));
}

#[test]
fn a_big_cubes_stickers_are_not_taken_for_moves() {
    let tab = entered(&["U", "R", "F", "D", "L", "B"].map(|face| face.repeat(16)).join(" "));
    assert!(tab.says("/note").starts_with("Read as 96 stickers") && tab.view["cube"]["size"] == 4);
    assert!(entered(&"R U ".repeat(48)).says("/note").contains("96 moves"));
}

#[test]
fn the_box_offers_every_repair_that_check_finds() {
    // With this swap, another order looks likelier than the standard one.
    let text = "BUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLUBBBBBBBB";
    let report = puzzle::calls::check(text, None).unwrap();
    assert_eq!((report.order, report.repairs.len()), (Some("UDFBRL"), 2));
    let mut tab = entered(text).reloaded();
    assert!(tab.says("/editor/repairs/1/text").starts_with("In the order URFDLB: "));
    assert_eq!(tab.send(json!({ "cube": { "edit": { "repair": 1 } } })).picture(), after(""));
}

#[test]
fn a_step_says_the_move_dims_the_rest_and_looks_underneath() {
    let mut tab = Tab::new();
    let link = format!("v=1&cube={}&staged=F'...U'...R'", after("R U F").letters(Scheme::USUAL));
    tab.send(json!({ "share": { "open": link } })).press("steps.follow").press("steps.next");
    assert_eq!(tab.says("/step/instruction"), "Turn the top layer (white) to the right.");
    assert_eq!([tab.says("/cube/highlight"), tab.says("/cube/camera")], ["bottom-cross", "32 -26"]);
    assert!(tab.effects.contains(&Effect::FaceFront));
}

#[test]
fn a_solution_may_hold_any_moves_in_any_stages() {
    let cube = after("R U F").letters(Scheme::USUAL);
    let link = |stages| json!({ "share": { "open": format!("v=1&cube={cube}&staged=y.L'+u'.E'+x2+B'&staged-stages={stages}") } });
    let mut sender = Tab::new();
    sender.send(link("hold.pair-1:UFR+FR.oll")).press("share.link");
    let mut tab = Tab::new();
    tab.send(json!({ "share": { "open": sender.link } })).press("steps.follow");
    assert_eq!(tab.says("/cube/stages"), "hold:1 pair-1:2 oll:3");
    let mut steps = Vec::new();
    while tab.has("/step/notation") {
        let parts = ["/step/title", "/cube/highlight", "/step/instruction"];
        steps.push(parts.map(|part| tab.says(part)).join(" | "));
        tab = tab.press("steps.next").reloaded();
    }
    assert_eq!(
        steps[..4],
        [
            "hold |  | Turn the whole cube to the left, so that its right side faces you.",
            "pair-1 | UFR FR | Turn the left layer (green) up, away from you.",
            "pair-1 | UFR FR | Turn the two top layers to the right.",
            "oll | oll | Turn the middle layer, next to the bottom one, to the left.",
        ]
    );
    assert!(
        tab.says("/step/instruction").contains("solved")
            && tab.picture().cube().unwrap().is_solved()
    );
    for stages in ["hold.oll", "hold.pair-1:nothing.oll", "hold.<b>.oll"] {
        assert!(Tab::new().send(link(stages)).says("/alerts/0").contains("“staged” is damaged"));
    }
}

#[test]
fn another_method_goes_on_from_the_moves_followed_and_offers_to_start_over() {
    let mut tab = followed(60);
    let (scramble, held) = (tab.start(), tab.picture());
    tab.press("steps.leave").watch(70, false).choose("short").press("steps.follow");
    assert_eq!(tab.picture(), held);
    assert!(tab.says("/origin/text").contains("goes on from your cube as it is now"));
    assert_eq!(tab.press("solution.startOver").answer_all().picture(), scramble);
}

#[test]
fn solve_keeps_what_is_left_of_the_solution_in_hand() {
    let mut tab = followed(40);
    let rest = tab.element.alg[40..].to_vec();
    assert_eq!(tab.press("steps.leave").press("solution.solve").element.alg, rest);
}

#[test]
fn watching_is_not_doing() {
    let mut tab = followed(2);
    tab.press("steps.leave").watch(50, false).press("steps.follow");
    assert!(tab.says("/step/progress").starts_with("Move 3 of"));
}

#[test]
fn after_a_finished_solution_a_turn_and_a_pattern_act_on_the_solved_cube() {
    for is_position_first in [true, false] {
        let mut tab = entered("R U F");
        tab.press("solution.solve").answer_all().watch(999, false);
        assert_eq!(tab.turn("L", is_position_first).picture(), after("L"));
        assert_eq!(tab.text, "");
        tab.press("cube.edit.undo").send(json!({ "goal": { "pattern": 1 } }));
        assert_eq!(tab.picture(), after(""));
        assert!(tab.has("/origin/isCaution"));
        assert_eq!(tab.press("solution.startFromMine").picture(), after("R U F"));
    }
}

#[test]
fn a_proof_is_shown_only_for_its_own_faces() {
    let mut tab = entered("D");
    tab.choose("optimal").press("solution.solve").answer_all().press("proof.toggle").answer_all();
    assert_eq!(tab.says("/solution/title"), "1 move, proven shortest");
    tab.toggle("D").press("proof.toggle").answer_all();
    assert_eq!(tab.says("/solution/title"), "13 moves, proven shortest in URFLB");
    tab.choose("short").press("solution.takeOffer").choose("optimal").toggle("D");
    assert_eq!(tab.says("/proof/status"), "Proven: this cube needs 1 move.");
    assert_eq!(tab.says("/cube/alg"), "D'");
}

#[test]
fn a_proof_outlives_solve_another_cube_and_a_reload() {
    let mut tab = entered("R U");
    tab.choose("optimal").press("solution.solve").answer_all().press("proof.toggle").answer_all();
    tab.write("F").press("solution.solve").answer_all();
    let mut tab = tab.reloaded();
    tab.write("R U").press("solution.solve");
    assert_eq!(tab.says("/solution/title"), "2 moves, proven shortest");
}

#[test]
fn a_proven_solution_is_taken_at_once_unless_another_is_being_followed() {
    for (button, title) in
        [("solution.solve", "1 move, proven shortest"), ("steps.follow", "4 moves")]
    {
        let mut tab = entered("R");
        tab.choose("optimal").press(button).hear_one().late.clear();
        tab.press("proof.toggle").answer_all();
        assert_eq!(tab.says("/solution/title"), title);
    }
}

#[test]
fn so_is_one_that_the_short_solver_proves() {
    let mut tab = entered("R");
    tab.choose("optimal").press("solution.solve").hear_one();
    assert!(tab.element.playing && tab.says("/solution/title") == "4 moves");
    tab.late[0]["solution"]["found"]["optimal"] = true.into();
    assert_eq!(tab.hear_one().says("/solution/title"), "1 move, proven shortest");
}

#[test]
fn a_stopped_proof_resumes_after_a_reload_with_the_same_table() {
    let mut tab = entered("R U");
    tab.choose("optimal").press("solution.solve").answer_all();
    tab.send(json!({ "proof": { "setup": { "table": "32" } } }));
    let mut tab = tab.press("proof.toggle").hear_one().hear_one().reloaded();
    assert_eq!(tab.says("/proof/action"), "Resume");
    let [Effect::Prove { resume, resources, .. }] = &tab.press("proof.toggle").effects[..] else {
        panic!("{:?}", tab.effects)
    };
    assert_eq!((resume.as_deref(), resources.table_mb), (Some("half-way"), 32));
}

#[test]
fn a_failed_proof_says_why_for_that_cube_alone() {
    let mut tab = entered("B");
    tab.choose("optimal").press("solution.solve").answer_all();
    tab.toggle("B").press("proof.toggle").answer_all();
    assert_eq!([tab.says("/proof/setback"), tab.says("/proof/best")], ["No solution", "?"]);
    assert!(!tab.toggle("B").has("/proof/setback"));
}

#[test]
fn undo_after_a_stray_tap_and_a_reload_returns_to_the_same_move() {
    let mut tab = followed(30);
    let step = tab.view["step"].clone();
    tab.press("steps.leave").send(json!({ "cube": { "edit": { "brush": 6 } } })).paint(9);
    assert!(!tab.has("/solution"));
    assert_eq!(tab.reloaded().press("cube.edit.undo").press("steps.follow").view["step"], step);
}

#[test]
fn undo_cannot_take_back_real_moves_and_says_so() {
    let mut tab = followed(5);
    tab.press("steps.leave").choose("short").press("steps.follow").press("steps.next");
    assert!(tab.press("cube.edit.undo").says("/origin/text").contains("Compare your cube"));
    assert!(!tab.press("cube.edit.redo").has("/origin/isCaution"));
}

#[test]
fn a_link_shared_part_way_goes_on_from_there_once_the_cube_is_compared() {
    let mut sender = followed(40);
    let link = sender.press("steps.leave").press("share.link").link.clone();
    let mut tab = Tab::new();
    tab.send(json!({ "share": { "open": link } })).press("steps.follow").press("steps.next");
    assert!(tab.has("/origin/isCaution") && tab.picture() == sender.picture());
    assert_eq!(tab.reloaded().press("solution.startOver").picture(), sender.start());
    tab.press("steps.resume").press("steps.next");
    assert!(tab.says("/step/progress").starts_with("Move 42 of"));
}

#[test]
fn a_tab_that_is_left_behind_says_so_and_can_catch_up() {
    let mut older = followed(3);
    let mut newer = older.reloaded();
    newer.press("steps.next").press("steps.next");
    older.send(json!({ "otherTab": { "saved": newer.page.saved() } }));
    assert!(older.says("/origin/text").contains("another tab"));
    assert!(
        !newer
            .send(json!({ "otherTab": { "saved": older.page.saved() } }))
            .has("/origin/isCaution")
    );
    let mut older = Tab::opened(&newer.page.saved(), Some(&older.page.saved()));
    assert_eq!(older.press("otherTab.catchUp").view["step"], newer.view["step"]);
    assert!(!older.has("/origin/isCaution"));
}

#[test]
fn changing_a_cube_that_was_only_watched_keeps_the_one_in_hand() {
    let mut tab = followed(12);
    let held = tab.picture();
    tab.press("steps.leave").watch(999, false).turn("R", true).turn("U", false);
    assert!(tab.press("steps.follow").answer_all().has("/origin/isCaution"));
    assert_eq!(tab.press("solution.startFromMine").answer_all().picture(), held);
    assert!(!tab.has("/origin"));
}

#[test]
fn the_box_drops_a_scramble_that_the_moves_followed_have_left_behind() {
    let mut tab = entered("R U F");
    assert_eq!(tab.press("steps.follow").answer_all().press("steps.next").text, "");
    assert_eq!(tab.press("steps.previous").text, "R U F");
}

#[test]
fn a_late_scramble_leaves_guided_entry_open() {
    let mut tab = Tab::new();
    assert!(tab.press("cube.scramble").press("cube.edit.guide").answer_all().has("/isGuided"));
}

#[test]
fn someone_lost_sees_the_cube_as_it_should_be_and_can_go_back_after_a_reload() {
    let mut tab = followed(7);
    let (step, held) = (tab.view["step"].clone(), tab.picture());
    assert_eq!(tab.press("steps.lost").picture(), held);
    let mut tab = tab.paint(13).press("solution.solve").reloaded();
    assert!(tab.has("/editor/problems/0") && tab.has("/lost"));
    assert_eq!(tab.press("steps.resume").view["step"], step);
    let slipped = held.after(&turns("R"));
    tab.press("steps.lost").write(&slipped.letters(Scheme::USUAL)).press("solution.solve");
    assert!(tab.answer_all().has("/step") && tab.picture() == slipped);
}

#[test]
fn unread_text_is_shared_and_never_replaces_a_painted_goal() {
    let mut tab = Tab::new();
    tab.write("F").press("share.link");
    assert!(tab.link.as_ref().unwrap().contains(&after("F").letters(Scheme::USUAL)));
    for is_typed_first in [true, false] {
        let mut tab = Tab::new();
        tab.write(if is_typed_first { "F" } else { "" }).press("goal.paint").turn("R", false);
        if !is_typed_first {
            tab.write("F");
        }
        tab.press("solution.solve").answer_all();
        assert_eq!((tab.start(), tab.watch(999, false).picture()), (after("F"), after("R")));
    }
}

#[test]
fn a_goal_with_other_centres_is_explained() {
    let mirrored =
        after("R").letters(Scheme::USUAL).replace('L', "l").replace('R', "L").replace('l', "R");
    for (goal, words) in [("M2 U", "from another side"), (&mirrored, "in other colours")] {
        let mut tab = Tab::new();
        tab.press("goal.paint").write(goal).press("goal.keep").press("solution.solve").answer_all();
        assert!(tab.says("/likeness").contains(words));
        assert!(tab.says("/solution/stages/0/aim").contains("pattern"));
        let is_that_cube =
            super::person::is_same_cube(tab.watch(999, false).picture(), after("M2 U"));
        assert_eq!(is_that_cube, goal == "M2 U");
    }
}

#[test]
fn guided_entry_starts_blank_and_left_at_once_loses_nothing() {
    let mut tab = followed(9);
    let held = tab.press("steps.leave").picture();
    assert!(tab.press("cube.edit.guide").picture().values().all(|color| color.is_none()));
    assert_eq!(tab.press("cube.edit.wholeNet").picture(), held);
    assert!(tab.has("/solution"));
}

#[test]
fn a_solved_cube_has_no_steps() {
    let mut tab = Tab::new();
    tab.press("steps.follow").answer_all();
    assert!(!tab.has("/step") && tab.says("/solution/title").starts_with("Nothing to do"));
}

#[test]
fn a_failure_is_shown_until_the_user_moves_on() {
    let mut tab = Tab::new();
    tab.press("cube.scramble").send(json!({ "solution": { "failed": { "message": "No file" } } }));
    assert_eq!(tab.says("/alerts/0"), "No file");
    assert!(!tab.paint(9).has("/alerts/0"));
}

#[test]
fn every_pattern_is_a_different_goal() {
    for size in [Size::Two, Size::Three] {
        let mut tab = Tab::new();
        tab.send(json!({ "cube": { "size": size.width() } }));
        for (index, (name, _)) in patterns(size.into()).iter().enumerate().skip(1) {
            assert_eq!(
                tab.send(json!({ "goal": { "pattern": index } })).says("/goal"),
                name().to_string()
            );
        }
    }
}

#[test]
fn a_hard_cube_gets_a_longer_answer_and_then_the_offer_of_a_short_one() {
    let (_, superflip, twenty) = published().find(|(name, ..)| *name == "superflip").unwrap();
    let mut tab = entered(&superflip.to_string());
    let task = json!({ "cube": superflip.to_string(), "goal": null, "faces": "URFDLB" });
    let searching =
        |nodes| json!({ "solution": { "searching": { "task": task, "nodes": nodes } } });
    let found = |moves| {
        let stages = json!([{ "name": "solution", "moves": moves }]);
        let found = json!({ "task": task, "method": "short", "stages": stages, "optimal": false });
        json!({ "solution": { "found": found } })
    };
    let asks_for_longer =
        |tab: &Tab| matches!(tab.effects[..], [Effect::Solve { max_length: 22, .. }]);
    tab.send(json!({ "solution": { "method": "short" } })).press("solution.solve");
    assert!(!asks_for_longer(tab.send(searching(1e4))));
    assert!(asks_for_longer(tab.send(searching(3e6))));
    assert!(!asks_for_longer(tab.send(searching(4e6))));

    let twenty = puzzle::cube::spell(&twenty);
    tab.send(found(format!("B B' {twenty}")));
    assert!(!tab.has("/busy") && tab.says("/hardSearch").ends_with("4.0 million"));
    assert_eq!(tab.reloaded().answer_all().says("/methods/0/length"), "20 moves");
    tab.send(found(twenty));
    assert!(!tab.has("/hardSearch") && tab.says("/offer") == "20 moves");
}
