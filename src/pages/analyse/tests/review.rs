use super::tab::{SCRAMBLE, Tab, is_solved};
use crate::analyse::reading::moves_in;
use puzzle::cube::{Paint, Scheme, Size};
use serde_json::{Value, json};

fn entered(scramble: &str, solve: &str) -> Tab {
    let mut tab = Tab::open("review");
    tab.send(json!({ "review": { "scramble": scramble } }));
    tab.send(json!({ "review": { "solve": solve } }));
    tab
}

fn transcript(tab: &Tab) -> String {
    tab.list("/review/report/tokens").iter().filter_map(|token| token["text"].as_str()).collect()
}

#[test]
fn the_example_has_stages_cases_and_shorter_ways_that_play_from_their_place() {
    let mut tab = Tab::open("review");
    tab.send(json!({ "review": "example" }));
    tab.answer_all();
    assert_eq!(tab.says("/review/report/verdict"), "This solves the cube. The method is CFOP.");
    assert_eq!(transcript(&tab), tab.says("/review/solve"));
    assert!(is_solved(&tab.end()));
    let (start, moves) = (tab.start(), moves_in(tab.says("/cube/alg")));
    let stages = tab.list("/review/report/stages").to_vec();
    for metric in ["htm", "qtm", "stm", "etm"] {
        let sum: u64 = stages.iter().filter_map(|stage| stage["counts"][metric].as_u64()).sum();
        assert_eq!(tab.at("/review/report/total")[metric], sum);
    }
    let links = Vec::from_iter(stages.iter().filter_map(|stage| stage["case"]["href"].as_str()));
    assert_eq!(links[links.len() - 2..], ["pll.html#oll/27", "pll.html#pll/T"]);

    let improved = Vec::from_iter(stages.iter().filter(|stage| stage["shorter"].is_object()));
    assert!(improved.len() >= 2);
    for stage in improved {
        tab.send(json!({ "review": { "shorter": stage["shorter"]["stage"] } }));
        assert_eq!(tab.start(), start.after(&moves[..stage["start"].as_u64().unwrap() as usize]));
        assert_eq!(tab.at("/cube/alg"), &stage["shorter"]["moves"]);
    }
    tab.send(json!({ "review": { "seek": 3 } }));
    assert_eq!(tab.start(), start);
}

#[test]
fn one_text_may_hold_the_scramble_and_the_solve() {
    let undone = "F' U' B2 D' L U' F // half\nR2 B2 R2 D' L2 B' D L' U2 R' D2";
    for text in [
        format!("{SCRAMBLE}\n{undone}"),
        format!("My best solve\n\nScramble:\n{SCRAMBLE}\n\nSolution\n{undone}"),
        "Scramble: R U\r\nSolve: U' R'".into(),
    ] {
        for tab in [entered(&text, ""), entered("", &text)] {
            assert!(is_solved(&tab.end()) && !is_solved(&tab.start()), "{text}");
            assert!(tab.says("/review/note").contains("is read as the scramble"));
        }
    }
    assert!(is_solved(&entered("F", "Scramble: R U\nU' R'").end()), "a label wins");
    assert!(is_solved(&entered("R U", "// Scramble was easy\nU'\nR'").end()), "a comment is none");
    let verdict = "Add the scramble to have this solve reviewed.";
    assert_eq!(entered("", "x2 // inspection\nR U").says("/review/report/verdict"), verdict);
}

#[test]
fn a_link_fills_both_boxes_with_its_comments() {
    let own = format!(
        "https://example.org/analyse.html#{}",
        entered("R U'", "U // a-b\nR'").says("/address")
    );
    for link in [
        "https://alg.cubing.net/?setup=R_U-&alg=U_%2F%2F_a%26%2345%3Bb%0AR-",
        "alpha.twizzle.net/edit/?setup-alg=R+U%27&alg=U+%2F%2F+a-b%0AR%27",
        "cubedb.net/?puzzle=3x3&scramble=R_U-&time=5.58&alg=U_%2F%2F_a%26%2345%3Bb%0AR-",
        &own,
    ] {
        let mut in_first = entered("", "F");
        in_first.send(json!({ "review": { "scramble": link } }));
        for tab in [in_first, entered("F", link)] {
            assert_eq!(
                [tab.says("/review/scramble"), tab.says("/review/solve")],
                ["R U'", "U // a-b\nR'"]
            );
        }
    }
}

#[test]
fn a_mistake_names_its_box_and_place_and_keeps_the_text() {
    let both = format!("{SCRAMBLE}\n\nR // 🙂\nU Q");
    let stickers = Paint::usual(Size::Three).after(&moves_in(SCRAMBLE)).letters(Scheme::USUAL);
    for (scramble, solve, mistake) in [
        ("R (U", "R", "Scramble: “(” is never closed (line 1, character 3)."),
        ("R", "R\n  U Q", "Solve: “Q” is not a move (line 2, character 5)."),
        (&both, "", "Scramble: “Q” is not a move (line 4, character 3)."),
        ("R", "U (R Q)", "Solve: “Q” is not a move (line 1, character 6)."),
        (&stickers, "R", "Scramble: These are a cube’s stickers, and a review needs moves."),
        ("R", "(R U)501", "Solve: That is too many moves: the limit is 1,000."),
        ("R", "https://cubedb.net/?puzzle=4x4&alg=R", "Solve: This link is for another puzzle."),
    ] {
        let tab = entered(scramble, solve);
        assert_eq!(tab.says("/review/mistake"), mistake);
        assert_eq!([tab.says("/review/scramble"), tab.says("/review/solve")], [scramble, solve]);
    }
}

#[test]
fn the_move_that_plays_is_marked_where_it_is_written() {
    let mut tab = entered("F", &format!("// 🙂{}\n(R U)2 D", " long".repeat(500)));
    assert_eq!(transcript(&tab), tab.says("/review/solve"));
    tab.send(json!({ "position": 3 }));
    let is_marked = |token: &&Value| token["current"] == true;
    let marked = Vec::from_iter(tab.list("/review/report/tokens").iter().filter(is_marked));
    assert_eq!(marked, [&json!({ "text": "U", "seek": 2, "current": true })]);
}

#[test]
fn a_late_review_is_not_shown_for_another_solve() {
    let mut tab = entered("R U", "U' R'");
    tab.send(json!({ "review": { "solve": "U' R" } }));
    tab.answer(0);
    assert_eq!(tab.says("/review/report/verdict"), "Reviewing…");
    tab.answer(0);
    assert_eq!(tab.at("/review/report/isSolved"), false);
}

#[test]
fn a_link_replaces_only_what_it_has_and_that_can_be_put_back() {
    let boxes = |tab: &Tab| ["scramble", "solve"].map(|name| tab.view["review"][name].clone());
    for (query, texts) in [
        ("setup=R", ["R", "U // mine"]),
        ("alg=R", ["R", "U // mine"]),
        ("setup=R&alg=R-", ["R", "R'"]),
        ("alg=R_U&type=alg", ["U' R'", "R U"]),
        ("setup=z2&alg=R_U&setup-anchor=end", ["z2\nU' R'", "R U"]),
    ] {
        let mut tab = entered("F", "U // mine");
        tab.send(json!({ "review": { "scramble": format!("https://alg.cubing.net/?{query}") } }));
        assert_eq!(boxes(&tab), texts);
        assert_eq!(tab.at("/review/canPutBack"), texts[1] != "U // mine");
        tab.send(json!({ "review": "putBack" }));
        assert_eq!(tab.says("/review/solve"), "U // mine");
    }
}

#[test]
fn a_published_solve_may_have_asides() {
    let solve = "z2 z2 (inspection 🙂)\nU' (OLL)\n(R2 R) www.cubedb.net/x\nView at alg.cubing.net";
    let tab = entered("R U", solve);
    assert!(is_solved(&tab.end()) && !is_solved(&tab.start()));
    assert_eq!(transcript(&tab), solve);
    assert!(entered("R", "https://example.org/R").says("/review/mistake").contains("no moves"));
}

#[test]
fn a_failed_solve_is_told_how_far_it_came() {
    let mut tab = Tab::open("review");
    tab.send(json!({ "review": "example" }));
    let whole = tab.says("/review/solve").to_string();
    for (from, to, verdict) in [
        ("F' U' //", "F' //", "it lacks U'."),
        ("R U R' U' R' F", "R U R' U R' F", "it finishes is “OLL”."),
        ("z2", "", "any rotation at the start."),
    ] {
        tab.send(json!({ "review": { "solve": whole.replace(from, to) } }));
        tab.answer_all();
        assert!(tab.says("/review/report/verdict").contains(verdict), "{}", tab.view["review"]);
    }
}

#[test]
fn a_reload_keeps_the_text_of_a_tab_that_is_out_of_view() {
    let mut tab = entered("R U", "U' // mine");
    tab.send(json!({ "visit": "finder" }));
    let mut tab = tab.reloaded();
    assert!(tab.view["finder"].is_object() && tab.calls.len() == 1);
    tab.send(json!({ "visit": "review" }));
    assert_eq!(tab.says("/review/solve"), "U' // mine");
}
