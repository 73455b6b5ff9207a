//! Cubes above the 3x3x3.

use super::big_solver::{mixed, moves};
use super::holding::hold;
use super::person::{held_as_told, is_same_cube, turned_as_told};
use super::tab::{Tab, color_words};
use crate::page::Effect;
use crate::page::solutions::Method;
use crate::record::Record;
use puzzle::Puzzle;
use puzzle::alg::invert;
use puzzle::cube::{Face, Scheme, spell};
use puzzle::geometry::{Coloring, Family, WrittenMove};
use puzzle::notation::Legend;
use serde_json::json;

const MIXING: &str = "Rw U' Fw2 D Lw' B Uw R2 Bw";

fn cube(width: usize) -> Coloring {
    mixed(Puzzle::new(width).unwrap(), MIXING)
}

fn words(cube: &Coloring) -> String {
    color_words(cube.clone(), &Legend::default())
}

fn sized(width: usize) -> Tab {
    let mut tab = Tab::new();
    tab.send(json!({ "cube": { "size": width } }));
    tab
}

/// At the first move.
fn confirmed(width: usize) -> Tab {
    let mut tab = Tab::new();
    tab.scan(&words(&cube(width))).answer_all().confirm("staged");
    tab
}

fn at_first_checkpoint() -> Tab {
    let mut tab = confirmed(4);
    tab.press("steps.next").press("steps.next").press("steps.next");
    tab
}

/// Does as the words say, to the end. Gives the cube, and what each checkpoint said to look for.
fn finish(tab: &mut Tab, mut real: Coloring) -> (Coloring, Vec<String>) {
    let mut hints = Vec::new();
    while tab.has("/step/notation") {
        real = held_as_told(&real, tab);
        assert_eq!(real, tab.shown());
        if tab.has("/step/checkpoint") {
            hints.push(tab.says("/step/checkpoint/hint").into());
            tab.press("steps.resume");
        } else {
            real = turned_as_told(&real, tab.says("/step/instruction"), tab);
            tab.press("steps.next");
        }
    }
    (real, hints)
}

#[test]
fn a_scanned_cube_is_compared_and_followed_by_its_words_with_a_checkpoint_after_each_phase() {
    for width in 4..=7 {
        let mut tab = Tab::new();
        tab.scan(&words(&cube(width)));
        assert!(
            tab.says("/confirmation/note").contains("centres") && !tab.has("/confirmation/second")
        );
        assert_eq!(
            [tab.says("/confirmation/first/name"), tab.says("/cube/view")],
            ["Solve it", "net"]
        );
        assert_eq!(tab.answer_all().says("/confirmation/first/name"), "Solve it in 9 moves");
        assert!(tab.confirm("staged").late.is_empty() && !tab.has("/step/checkpoint"));
        assert_eq!(tab.says("/step/title"), "First centres");
        assert_eq!(
            tab.says("/step/instruction"),
            "Turn the two back layers so that the top goes right."
        );
        let (real, hints) = finish(&mut tab, cube(width));
        assert!(real.cube().unwrap().is_solved());
        assert!(
            matches!(&hints[..], [a, b] if a.starts_with("Two opposite") && b.starts_with("Each centre"))
        );
        assert!(tab.says("/step/aim").contains("centre pieces are still wrong"));
    }
}

#[test]
fn any_layers_have_words() {
    for (width, mixing) in
        [(4, "2R 3Uw' 2-3F2 4Lw m"), (5, "3Rw M' 4Dw2 2B e"), (7, "3Fw 5Lw' 2-4U 7Bw")]
    {
        let start = mixed(Puzzle::new(width).unwrap(), mixing);
        let mut tab = Tab::new();
        tab.scan(&words(&start)).answer_all().confirm("staged");
        assert!(finish(&mut tab, start).0.cube().unwrap().is_solved(), "{mixing}");
    }
}

#[test]
fn a_cube_that_was_not_confirmed_is_compared_before_its_first_move() {
    let mut tab = sized(5);
    tab.press("cube.scramble").answer_all().press("steps.follow").answer_all();
    assert_eq!([tab.says("/step/title"), tab.says("/cube/view")], ["Before you start", "net"]);
    assert!(tab.press("steps.next").reloaded().has("/step/checkpoint") && tab.element.index == 0);
    assert!(
        !tab.press("steps.resume").reloaded().has("/step/checkpoint") && tab.has("/cube/arrow")
    );
}

#[test]
fn a_checkpoint_can_be_left_backwards_and_comes_again() {
    let mut tab = at_first_checkpoint();
    assert!(tab.effects.contains(&Effect::Focus { id: "matches" }));
    assert!(!tab.press("steps.previous").has("/step/checkpoint") && tab.has("/step/undoing"));
    assert_eq!(tab.press("steps.next").says("/step/title"), "Checkpoint");
}

#[test]
fn a_checkpoint_is_spoken_and_holds_the_pace_until_it_is_passed() {
    let mut tab = confirmed(4);
    tab.set("pace", 3).tick().tick().set("speak", true).end_speech(None).tick();
    assert!(tab.speech.as_ref().unwrap().0.starts_with("Checkpoint. Compare your cube"));
    assert_eq!((tab.end_speech(None).tick().made(), tab.countdown()), (3, None));
    assert!(tab.press("steps.resume").speech.as_ref().unwrap().0.starts_with("Hold the "));
    assert_eq!(tab.end_speech(None).countdown(), Some(7000));
}

#[test]
fn someone_lost_at_a_checkpoint_goes_on_from_their_cube() {
    let mut tab = at_first_checkpoint();
    let one_short = tab.loaded().after(&tab.element.alg[..2]).after(&moves("x y"));
    assert_eq!(
        tab.press("steps.lost").scan(&words(&one_short)).says("/step/progress"),
        "Move 3 of 9"
    );

    let mut tab = at_first_checkpoint();
    let mut swapped = tab.shown();
    let (a, b) = (Puzzle::new(4).unwrap().sticker(Face::U, 1, 1), 16 + 5);
    assert_ne!(swapped[a], swapped[b]);
    (swapped[a], swapped[b]) = (swapped[b], swapped[a]);
    tab.press("steps.lost").scan(&words(&swapped));
    let asked = Effect::SolveBig { task: tab.page.work.task(crate::page::big::METHOD).unwrap() };
    assert!(tab.effects.contains(&asked) && tab.has("/busy") && tab.shown() == swapped);
}

#[test]
fn solve_shows_its_progress_and_can_be_cancelled() {
    let mut tab = sized(6);
    tab.press("cube.scramble").answer_all().press("solution.solve").hear_one();
    assert_eq!(tab.view["headway"], json!({ "words": "Solving…", "fraction": 0.5 }));
    assert!(tab.press("solution.cancel").effects.contains(&Effect::Abort));
    assert!(!tab.answer_all().has("/solution") && !tab.has("/busy") && !tab.has("/headway"));
}

#[test]
fn only_what_a_big_cube_has_is_offered() {
    let mut tab = sized(4);
    tab.send(json!({ "solution": { "method": "optimal" } })).press("cube.scramble").answer_all();
    assert!(!tab.has("/offersLesson") && !tab.press("player.demo").has("/cube/demo"));
    assert!(tab.press("solution.solve").answer_all().has("/solution") && !tab.has("/proof"));
    assert!(!tab.has("/methods/0") && !tab.has("/speedMethods/0"));
}

#[test]
fn a_method_that_was_chosen_is_neither_warned_of_nor_shared_nor_changed_by_a_link() {
    let mut sender = sized(4);
    sender.send(json!({ "solution": { "method": "cfop" } })).press("cube.scramble").answer_all();
    assert!(!sender.press("solution.solve").answer_all().has("/untaught"));
    let link = sender.press("share.link").link.clone().unwrap();
    assert!(!link.contains("method") && sender.reloaded().page.work.method == Method::Cfop);
    for link in [format!("{link}&method=zz"), link] {
        let mut friend = Tab::new();
        friend.send(json!({ "solution": { "method": "roux" } }));
        assert!(friend.send(json!({ "share": { "open": link } })).has("/solution"));
        assert_eq!(friend.page.work.method, Method::Roux);
    }
}

#[test]
fn a_pattern_is_reached_by_the_phases_and_then_from_the_solved_cube() {
    for (width, index) in [(4, 1), (5, 2)] {
        let mut tab = confirmed(width);
        tab.press("steps.leave").send(json!({ "goal": { "pattern": index } }));
        assert_eq!(tab.press("steps.follow").answer_all().reloaded().says("/goal"), "Six dots");
        assert_eq!(tab.says("/solution/stages/3/title"), "The pattern");
        assert!(tab.says("/solution/stages/0/aim").starts_with("When it’s done: two opposite"));

        let link = tab.press("share.link").link.clone().unwrap();
        assert!(!link.contains("stages"));
        let mut friend = Tab::new();
        friend.send(json!({ "share": { "open": link } }));
        assert_eq!(friend.view["solution"], tab.view["solution"]);

        let (real, hints) = finish(&mut tab, cube(width));
        let dots = Coloring::usual(real.puzzle()).after(&moves("U D' R L' F B' U D'"));
        assert!(is_same_cube(real, dots) && hints[1].starts_with("Two opposite"));
        assert_eq!(hints[3..], ["Each face is one colour."]);
    }
}

#[test]
fn an_odd_cube_has_a_true_checkerboard() {
    for width in [5, 7, 9] {
        let mut tab = sized(width);
        tab.send(json!({ "goal": { "pattern": 1 } }));
        assert_eq!([tab.says("/goal"), tab.says("/patterns/1/name")], ["Checkerboard"; 2]);
        let goal = tab.page.work.end();
        let is_checked = |at| {
            let (face, (row, column)) = (goal.puzzle().face(at), goal.puzzle().row_and_column(at));
            goal[at] == if (row + column) % 2 == 0 { face } else { face.opposite() }
        };
        assert!(goal.puzzle().stickers().all(is_checked), "{width}");
    }
    assert_eq!(sized(8).says("/patterns/1/name"), "Six dots");
}

#[test]
fn a_scramble_says_how_to_hold_an_even_cube_whose_corners_it_moves() {
    let mut tab = sized(4);
    hold(&mut tab, "yellow", "blue").press("cube.scramble").answer_all();
    assert!(tab.shown().scheme() != Some(Scheme::USUAL));
    assert!(tab.reloaded().says("/note").ends_with("yellow on top and blue in front."));
}

#[test]
fn a_scramble_for_a_bigger_cube_offers_its_size() {
    let for_four = "D2 F' L2 U R' B2 Rw2 Uw2 F Rw2 B' Uw Fw' Rw U2 Fw2 L' Uw' Rw' D Fw R2 Uw";
    for (text, width) in [(for_four, 4), ("R 5Rw U' 4Fw2", 8)] {
        let mut tab = Tab::new();
        let mut tab = tab.write(text).press("cube.apply").reloaded();
        let offered = tab.view["otherSizes"][0]["width"].as_u64().unwrap() as usize;
        assert!(offered == width || (width > 4 && offered >= 5));
        tab.send(json!({ "cube": { "applyOnSize": offered } }));
        assert_eq!(tab.shown(), Coloring::usual(Puzzle::new(offered).unwrap()).after(&moves(text)));
        assert!(tab.text == text && !tab.has("/otherSizes/0") && !tab.has("/mistake"));
    }
    assert!(!Tab::new().write("r U R' U' M").press("cube.apply").has("/otherSizes/0"));
}

#[test]
fn a_link_for_a_smaller_cube_offers_its_size() {
    let mut tab = sized(7);
    tab.write("https://alg.cubing.net/?puzzle=4x4x4&setup=Rw_U2_Fw-_2R").press("cube.apply");
    assert_eq!(tab.says("/otherSizes/0/name"), "Use these moves on the 4x4x4");
    tab.send(json!({ "cube": { "applyOnSize": 4 } }));
    assert!(tab.shown() == mixed(Puzzle::new(4).unwrap(), "Rw U2 Fw' 2R") && !tab.has("/mistake"));
}

#[test]
fn a_link_names_no_phase_and_opens_with_them_all() {
    let mut sender = at_first_checkpoint();
    let link = sender.press("share.link").link.clone().unwrap();
    assert_eq!(Record::parse(&link).get("staged"), Some("Bw' R2 Uw'......B' Lw D'.Fw2 U Rw'"));
    assert!(!link.contains("stages"));
    let mut friend = Tab::new();
    friend.send(json!({ "share": { "open": link } }));
    assert_eq!(friend.view["solution"], sender.view["solution"]);
}

/// A 40x40x40, with a solution as long as the solver's.
fn biggest() -> Tab {
    let (puzzle, mut rng) = (Puzzle::new(40).unwrap(), fastrand::Rng::with_seed(0));
    let slice = |_| {
        let turn = WrittenMove::new(Face::ALL[rng.usize(..6)], Family::Face, 1);
        turn.numbered(rng.usize(1..=20), None).unwrap()
    };
    let way: Vec<_> = (0..12_000).map(slice).collect();
    let mut tab = Tab::new();
    tab.write(&Coloring::usual(puzzle).after(&invert(&way)).letters(Scheme::USUAL));
    tab.press("solution.solve").late.clear();
    let task = tab.page.work.task(crate::page::big::METHOD).unwrap();
    let stages = json!([{ "name": "solution", "moves": spell(&way) }]);
    let found = json!({ "task": task, "method": "staged", "stages": stages, "optimal": false });
    tab.send(json!({ "solution": { "found": found } }));
    tab
}

#[test]
fn a_long_solution_is_listed_by_pages_and_saved_but_left_out_of_links() {
    let mut tab = biggest();
    assert!(tab.element.playing && !tab.has("/isSavedLater"));
    assert!(
        tab.watch(6001, true).has("/isSavedLater") && !tab.watch(6001, false).has("/isSavedLater")
    );
    assert_eq!(tab.shown(), *tab.page.editor.paint());
    assert_eq!(tab.says("/solution/page/title"), "Moves 6,001 to 6,120");
    assert!(
        tab.has("/solution/stages/0/moves/0/current") && !tab.has("/solution/stages/0/moves/120")
    );
    let earlier = tab.view["solution"]["page"]["earlier"].clone();
    tab.send(json!({ "player": { "seek": earlier } }));
    assert_eq!(tab.says("/solution/page/title"), "Moves 5,881 to 6,000");

    assert!(!tab.press("steps.follow").has("/step") && tab.has("/solution"));
    assert!(tab.press("share.link").link.as_ref().unwrap().len() < 10_000);
    let work = tab.page.work.clone();
    let mut tab = tab.send(json!({ "cube": { "size": 3 } })).reloaded();
    assert_eq!(tab.press("cube.edit.undo").page.work, work);
}

#[test]
fn a_cube_too_big_for_the_net_gives_way_to_one_that_is_scanned_or_painted() {
    let mut tab = sized(9);
    let stickers = tab.press("camera.scan").scanning.clone().unwrap()["stickers"].clone();
    assert_eq!(stickers, words(&Coloring::usual(Puzzle::THREE)));
    assert!(tab.press("camera.byHand").has("/isGuided") && tab.view["widest"] == 7);
    assert!(tab.says("/alerts/0").starts_with("Face by face goes up to the 7x7x7"));
    assert_eq!(tab.send(json!({ "cube": { "size": 5 } })).shown().puzzle().width(), 5);
    assert!(!tab.has("/alerts/0"));
}
