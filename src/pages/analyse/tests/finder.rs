use super::tab::{Tab, YELLOW_ON_TOP, is_solved};
use crate::analyse::Side;
use puzzle::cube::{Face, Paint, Sticker};
use serde_json::{Value, json};

fn finder(messages: Value) -> Tab {
    let mut tab = Tab::open("finder");
    act(&mut tab, messages);
    tab
}

fn act(tab: &mut Tab, messages: Value) {
    for message in messages.as_array().unwrap() {
        tab.send(json!({ "finder": message }));
        tab.answer_all();
    }
}

fn has_even_top(cube: &Paint) -> bool {
    (0..9).all(|cell| cube[Sticker::new(Face::U, cell)] == cube[Sticker::center(Face::U)])
}

#[test]
fn the_example_gives_solutions_at_one_press_which_sort_by_each_metric() {
    let mut tab = finder(json!(["find"]));
    assert!(tab.list("/finder/rows").iter().any(|row| row["moves"] == "R U R' U R U2 R'"));
    assert!(tab.list("/finder/rows").len() > 5 && tab.says("/finder/status").contains("no other"));
    act(&mut tab, json!([{ "moves": "R U r" }, { "set": ["extra", "3"] }, "find"]));
    for (column, metric) in ["htm", "qtm", "stm"].into_iter().enumerate() {
        act(&mut tab, json!([{ "set": ["sort", metric] }]));
        assert!(
            tab.list("/finder/rows").iter().map(|row| row["counts"][column].as_u64()).is_sorted()
        );
    }
    for row in tab.list("/finder/rows").to_vec() {
        act(&mut tab, json!([{ "choose": row["index"] }]));
        assert!(has_even_top(&tab.end()) && !has_even_top(&tab.start()));
    }
}

#[test]
fn an_inverse_undoes_the_solution_and_a_mirror_solves_the_mirrored_case() {
    let mut tab = finder(json!([{ "moves": "R U" }, "find", { "choose": 0 }]));
    let case = tab.start();
    act(&mut tab, json!(["mirror", "copy"]));
    assert_eq!(tab.clipboard, "L' U' L U' L' U2 L");
    assert!(tab.start() != case && is_solved(&tab.end()));
    act(&mut tab, json!(["mirror", "invert", "copy"]));
    assert_eq!((tab.clipboard.as_str(), tab.end()), ("R U2 R' U' R U' R'", case));
}

#[test]
fn a_case_is_seen_as_it_is_held_before_an_algorithm_that_rotates() {
    let case = |alg: &str| finder(json!([{ "text": ["case", alg] }])).start();
    assert_eq!(case("x R' U R' D2 R U' R' D2 R2"), case("R' F R' B2 R F' R' B2 R2"));
}

#[test]
fn a_preset_follows_how_the_case_is_held_and_painting_makes_it_ones_own() {
    let mut tab = finder(json!([{ "isSolution": false }]));
    act(&mut tab, json!([{ "goal": "cmll" }, { "moves": "<R, U>" }, { "set": ["extra", "0"] }]));
    act(&mut tab, json!([{ "text": ["case", "x2 M R U2 R' U' R U' R'"] }, "find"]));
    assert_eq!(tab.says("/finder/rows/0/moves"), "R U R' U R U2 R'");

    act(
        &mut tab,
        json!([{ "edit": ["goal", { "brush": 6 }] }, { "edit": ["goal", { "paint": 0 }] }]),
    );
    assert!(tab.says("/address").contains("goal=painted&stickers=%3F%3FD"));
    assert!(tab.list("/finder/rows").is_empty(), "they answered another question");
    let own = tab.at("/address").clone();
    act(&mut tab, json!([{ "goal": "coll" }, { "edit": ["goal", "undo"] }]));
    assert_eq!(tab.at("/address"), &own);
}

#[test]
fn a_painted_case_may_have_blanks_and_undo_brings_back_its_text() {
    let mut tab = finder(json!([{ "edit": ["case", { "cursor": 53 }] }]));
    assert!(tab.page.press(Side::Case, "?"));
    act(
        &mut tab,
        json!([{ "edit": ["case", { "brush": 6 }] }, { "edit": ["case", { "paint": 10 }] }, "find"]),
    );
    assert!(
        tab.list("/finder/case/editor/problems").is_empty() && tab.list("/finder/rows").len() > 1
    );
    assert_eq!(tab.says("/finder/case/text"), "");
    act(&mut tab, json!([{ "edit": ["case", "undo"] }, { "edit": ["case", "undo"] }]));
    assert_eq!(tab.says("/finder/case/text"), "R U R' U R U2 R'");
}

#[test]
fn a_case_may_be_pasted_with_only_the_stickers_that_matter() {
    let sune = "?U?UUUUU???URRRRRR??UFFFFFFDDDDDDDDD???LLLLLL??UBBBBBB";
    let tab = finder(json!([{ "text": ["case", sune] }, { "moves": "R U" }, "find"]));
    assert_eq!(tab.says("/finder/rows/0/moves"), "R U R' U R U2 R'");
}

#[test]
fn pasted_colours_stay_as_they_are_in_any_hold() {
    let goal = "yyyyyyyyy ???oooooo ???gggggg wwwwwwwww ???rrrrrr ???bbbbbb";
    let mut tab = finder(json!([{ "goal": "painted" }, { "text": ["goal", goal] }, "find"]));
    assert!(tab.says("/finder/mistake").contains("centres"), "{}", tab.says("/finder/mistake"));
    tab.send(json!({ "hold": YELLOW_ON_TOP }));
    act(&mut tab, json!([{ "moves": "R U" }, "find"]));
    assert_eq!(tab.says("/finder/rows/0/moves"), "R U R' U R U2 R'");
}

#[test]
fn what_cannot_be_searched_says_why() {
    for (message, mistake) in [
        (json!({ "moves": "U" }), "These moves cannot take this cube to the goal."),
        (json!({ "moves": " " }), "Moves: Name at least one, such as R U."),
        (
            json!({ "moves": "R y" }),
            "Moves: “y” rotates the whole cube, which no metric counts. Leave it out.",
        ),
        (json!({ "text": ["case", "R Q"] }), "Case: “Q” is not a move (character 3)."),
    ] {
        assert_eq!(finder(json!([message, "find"])).says("/finder/mistake"), mistake);
    }
}

#[test]
fn stopping_keeps_what_has_come_and_only_a_page_is_listed() {
    let mut tab = Tab::open("finder");
    tab.send(json!({ "finder": "find" }));
    tab.tell(1, json!({ "found": vec!["R U"; 5000] }));
    tab.tell(1, json!({ "progress": 12 }));
    tab.tell(1, json!({ "progress": 0 }));
    assert_eq!(tab.says("/finder/status"), "Searching at 12 moves… 5,000 found so far.");
    act(&mut tab, json!(["stop", "more"]));
    assert_eq!(tab.says("/finder/status"), "Stopped after 5,000 solutions.");
    assert_eq!((tab.list("/finder/rows").len(), &tab.cancelled[..]), (100, &[1][..]));
}

#[test]
fn a_damaged_link_says_so_and_stays_in_the_address() {
    for (address, reason) in [
        ("finder?v=2", "it comes from a newer version of Quarterturn"),
        ("finder?v=1&case=UUU", "its “case” is damaged"),
        ("finder?v=1&limit=999999", "its “limit” is damaged"),
        ("nowhere", "it is damaged"),
    ] {
        let tab = Tab::open(address);
        assert_eq!(tab.says("/notice"), format!("This link cannot be opened: {reason}."));
        assert!(tab.at("/address").is_null());
    }
}
