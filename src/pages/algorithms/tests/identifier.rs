use super::*;
use crate::algorithms::Message;
use crate::cube_input::Input;
use puzzle::cube::Sticker;
use ui::editor::Edit;

fn typed(set: Set, text: &str) -> Tab {
    let mut tab = Tab::open(set.name());
    tab.send(json!({ "input": { "text": text } }));
    tab
}

/// Copies some stickers of a cube onto the net, which starts solved with yellow on top.
fn painted(
    set: Set,
    first: Option<Edit>,
    cube: &Facelets,
    is_copied: impl Fn(Sticker) -> bool,
) -> Tab {
    let mut tab = Tab::open(set.name());
    let copied = Size::Three.stickers().filter(|&at| is_copied(at));
    let strokes = copied.flat_map(|at| [Edit::Brush(cube[at].index()), Edit::Paint(at.index())]);
    for edit in first.into_iter().chain(strokes) {
        tab.page.update(Message::Input(Input::Edit(edit)), 0.0);
    }
    tab.show();
    tab
}

fn is_top_row(sticker: Sticker) -> bool {
    sticker.place().is_on(Face::U) && sticker.face() != Face::U
}

impl Tab {
    fn verdict(&self) -> &str {
        self.says("/identifier/finding/verdict")
    }

    fn detail(&self) -> &str {
        self.says("/identifier/finding/detail")
    }

    fn found(&self, field: &str) -> &str {
        self.says(&format!("/identifier/finding/found/{field}"))
    }

    fn assert_names(&self, set: Set, name: &str) {
        let title = set.title(set.case(name).unwrap());
        assert!(self.verdict().ends_with(&format!(" {title}.")), "{title}: {}", self.verdict());
        assert!(plays_to_the_goal(self.found("stickers"), self.found("moves")), "{title}");
    }
}

#[test]
fn every_case_is_named_and_solved_however_the_cube_is_held() {
    let mut rotations = ["", "z2", "x2 y", "x", "x'", "z", "z' x", "y'"].into_iter().cycle();
    for set in Set::ALL {
        for (case, rotation) in set.cases().iter().zip(&mut rotations) {
            // A few moves leave a cross on several faces, so a pair is looked for on top first.
            let rotation = if set == Set::F2l { "y" } else { rotation };
            let tab = typed(set, &format!("{} U {rotation}", setup(set, case.name)));
            tab.assert_names(set, case.name);
            assert!(tab.detail().starts_with("Hold the cube with the yellow centre on top"));
            assert!(tab.found("colors").starts_with("#ffd91a"));
            assert_eq!(Tab::open(tab.found("address")).says("/case/name"), case.name);
        }
    }
}

#[test]
fn the_set_that_applies_is_found_from_any_tab() {
    let sune = "R U2 R' U' R U' R'";
    for (tab, moves, verdict) in [
        (Set::Pll, sune, "This is OLL 27."),
        (Set::Cmll, sune, "This is CMLL Sune left bar."),
        (Set::F2l, "R2 F2 R' B' R F2 R' B R'", "This is the Ab perm."),
        (Set::Oll, "L' U L", "This is F2L 3."),
        (Set::Pll, &format!("M U M U' {sune}"), "This is CMLL Sune left bar."),
        (Set::Pll, "M U M'", "A CMLL skip: only the last six edges are left."),
        (Set::Oll, "U", "A skip: one turn of the top solves it."),
    ] {
        let tab = typed(tab, moves);
        assert_eq!(tab.verdict(), verdict);
        assert!(plays_to_the_goal(tab.found("stickers"), tab.found("moves")), "{moves}");
    }
    assert!(typed(Set::F2l, "L' U L").detail().contains("the red centre in front"));
}

#[test]
fn the_turns_of_the_top_are_given_once() {
    let tab = typed(Set::Pll, &format!("U2 {T_PERM} U"));
    assert_eq!(tab.found("moves"), format!("(U') {T_PERM} (U2)"));
    assert!(tab.detail().contains("brackets") && !tab.detail().contains('U'));
    assert!(!typed(Set::Pll, T_PERM).detail().contains("brackets"));
}

#[test]
fn a_last_layer_is_named_from_its_own_stickers_in_any_colour() {
    let holds = [("z2", "white"), ("x2 y", "white"), ("x", "green"), ("z", "red")];
    for set in [Set::Oll, Set::Pll] {
        for (case, (hold, top)) in set.cases().iter().step_by(2).zip(holds.into_iter().cycle()) {
            let cube = scrambled(&format!("{hold} {} U", setup(set, case.name)));
            let is_copied = |at| is_top_row(at) || (set == Set::Oll && at.face() == Face::U);
            let tab = painted(set, None, &cube, is_copied);
            tab.assert_names(set, case.name);
            assert!(tab.detail().contains(&format!("with {top} on top")), "{}", tab.detail());
        }
    }
}

#[test]
fn a_case_is_named_from_the_stickers_that_matter_on_a_solved_or_blank_net() {
    let rng = &mut fastrand::Rng::with_seed(15);
    for set in [Set::F2l, Set::Oll, Set::Cmll] {
        for case in set.cases() {
            let cube = set.random(Some(case), rng).facelets(Size::Three);
            let (pattern, goal) = (set.pattern(&cube).unwrap(), set.goal());
            let is_astray = |at: Sticker| pattern[at].is_some() && pattern[at] != goal[at];
            painted(set, None, &cube, is_astray).assert_names(set, case.name);
            let is_asked = |at: Sticker| at.place().is_on(Face::U) || at.place().is_on(Face::R);
            let is_copied = |at: Sticker| pattern[at].is_some() && is_asked(at);
            painted(set, Some(Edit::Blank), &cube, is_copied).assert_names(set, case.name);
        }
    }
}

#[test]
fn what_has_no_case_is_told_why() {
    assert!(typed(Set::Pll, "R U F2 D L' B").verdict().contains("first solve a cross"));
    assert!(
        typed(Set::F2l, "R2 U2 R2 U2 R2 U2 F2 U2 F2 U2 F2 U2 L2 U2 L2 U2 L2 U2")
            .verdict()
            .contains("another slot")
    );
    assert!(typed(Set::Pll, "R Q").says("/identifier/input/mistake").contains("character 3"));
    assert_ne!(
        typed(Set::Pll, "wwww rrrr gggg yyyy oooo bbbb").says("/identifier/input/mistake"),
        ""
    );
}

#[test]
fn an_impossible_cube_is_diagnosed() {
    for hold in ["", "z2"] {
        let mut cube = scrambled(hold);
        let [front, back] = [Face::F, Face::B].map(|face| Sticker::new(face, 1));
        (cube[front], cube[back]) = (cube[back], cube[front]);
        let tab = painted(Set::Pll, None, &cube, is_top_row);
        assert_eq!(tab.verdict(), "No real cube looks like this.");
        assert!(tab.detail().starts_with("Two pieces are swapped"));
    }
    let mut flipped = scrambled(T_PERM);
    let [front, down] = [Sticker::new(Face::F, 7), Sticker::new(Face::D, 1)];
    (flipped[front], flipped[down]) = (flipped[down], flipped[front]);
    let view = typed(Set::Pll, &flipped.to_string()).view;
    assert_eq!(view.to_string().matches("An edge is flipped").count(), 1);
}

#[test]
fn a_new_hold_reads_moves_again_and_leaves_a_painted_cube_its_colours() {
    let by_hand = painted(Set::Pll, None, &scrambled(T_PERM), is_top_row);
    for (mut tab, top) in [(typed(Set::Pll, T_PERM), "white"), (by_hand, "yellow")] {
        tab.send(json!({ "hold": WHITE_TOP }));
        assert!(tab.detail().contains(top), "{}", tab.detail());
        tab.send(json!({ "input": { "text": T_PERM } }));
        assert!(tab.detail().contains("the white centre on top"));
    }
}

#[test]
fn a_cube_from_the_solve_page_keeps_its_colours() {
    let letters = scrambled("L D L' D L D2 L'").to_string();
    let link = format!("https://example.org/#v=1&cube={letters}");
    let colored = format!("{link}&colors=green+red+yellow+blue+orange+white");
    let yellow_top = Some("v=1&top=yellow&front=green");
    for (text, hold, top) in [
        (&letters, None, "yellow"),
        (&letters, yellow_top, "white"),
        (&link, None, "yellow"),
        (&link, yellow_top, "yellow"),
        (&colored, None, "blue"),
        (&colored, yellow_top, "blue"),
    ] {
        let mut tab = typed(Set::Oll, text);
        tab.send(json!({ "hold": hold }));
        assert!(tab.detail().contains(&format!("{top} centre on top")), "{text} {hold:?}");
        tab.send(json!({ "input": { "text": T_PERM } }));
        assert!(tab.detail().contains("the yellow centre on top and the green"), "{text}");
    }
    let damaged = typed(Set::Oll, &format!("{link}&colors=red"));
    assert!(damaged.says("/identifier/input/mistake").contains("colors"));
}

#[test]
fn text_leaves_the_box_on_a_reset_or_once_it_is_no_longer_the_cube() {
    for (text, edit, is_outdated) in [
        (T_PERM, json!("solved"), true),
        (T_PERM, json!({ "paint": 30 }), true),
        (T_PERM, json!({ "brush": 2 }), false),
        ("R Q", json!("solved"), true),
        ("R Q", json!({ "paint": 30 }), false),
    ] {
        let mut tab = typed(Set::Pll, text);
        tab.send(json!({ "input": { "edit": edit } }));
        assert_eq!(tab.view["identifier"]["input"]["isTextOutdated"], is_outdated, "{text} {edit}");
    }
}
