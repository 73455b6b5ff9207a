use super::*;
use crate::Queue;
use puzzle::calls::apply_moves;
use std::cell::Cell;

fn ask<'a>(cube: &'a str, goal: Option<&'a str>, moves: Option<&'a str>) -> Question<'a> {
    let (metric, bounds) = (Metric::Htm, Bounds::SHORTEST);
    Question { cube, order: None, goal, moves, metric, limit: 1, bounds }
}

fn answer(question: &Question) -> Result<Found, Error> {
    match question.read()?.start(Rc::default()).step(&Deadline::NEVER)? {
        Step::Done(Answer::Search(found)) => Ok(found),
        _ => panic!("a search with no deadline ends in one step"),
    }
}

fn after(moves: &str) -> String {
    apply_moves(moves, None).unwrap()
}

fn hidden(cube: &str, stickers: &[usize]) -> String {
    cube.char_indices().map(|(at, own)| if stickers.contains(&at) { '?' } else { own }).collect()
}

#[test]
fn a_hidden_sticker_that_can_have_only_one_colour_is_counted_on() {
    let cube = after("R U F2 D' L");
    for (goal, stickers) in [("cross", &[4][..]), ("xcross", &[4, 28, 25]), ("solved", &[0, 9])] {
        let solutions = |cube: &str| answer(&ask(cube, Some(goal), None)).unwrap().solutions;
        assert_eq!(solutions(&hidden(&cube, stickers)), solutions(&cube));
    }
}

#[test]
fn complete_says_whether_the_limit_left_any_out() {
    // Four half turns of two parallel pairs can begin with either pair.
    let cube = after("R2 L2 U2 D2");
    for (limit, count, complete) in [(1, 1, false), (2, 2, true), (usize::MAX, 2, true)] {
        let found = answer(&Question { limit, ..ask(&cube, None, None) }).unwrap();
        assert_eq!((found.solutions.len(), found.length, found.complete), (count, 4, complete));
    }
}

#[test]
fn a_list_of_moves_is_read_as_cubers_write_it() {
    let cube = after("r U2");
    for (moves, solution) in [("r U", "U2 r'"), ("<Rw, U2>", "U2 r'"), ("L' U", "U2 L'")] {
        assert_eq!(answer(&ask(&cube, None, Some(moves))).unwrap().solutions, [solution]);
    }
}

#[test]
fn a_goal_is_in_the_cubes_own_symbols() {
    let solved = ["y", "o", "g", "w", "r", "b"].map(|color| color.repeat(9)).concat();
    let cube = apply_moves("R F", Some(&solved)).unwrap();
    let goal = ["?".repeat(27), "W".repeat(9), "?".repeat(18)].concat();
    let found = answer(&ask(&cube, Some(&goal), None)).unwrap();
    assert_eq!(
        (found.solutions, found.end),
        (vec!["F' R'".into()], goal.replace('?', ".").replace('W', "D"))
    );
}

#[test]
fn refusals_say_what_is_wrong() {
    let (cube, pocket) = (after("R U"), "UUUURRRRFFFFDDDDLLLLBBBB");
    let (no_edges, foreign) = (hidden(&cube, &[28, 25, 7, 19]), cube.replace('U', "W"));
    let (no_centers, turned) = (hidden(&cube, &[4, 13, 22, 31, 40, 49]), after("y"));
    let (impossible, twisted) = ("UUUUU?".repeat(9), format!("R{}", &cube[1..]));
    for (question, code, words) in [
        (ask(&no_edges, Some("cross"), None), Code::InvalidCube, "at the top front edge"),
        (ask(&no_centers, Some("first-block"), None), Code::InvalidCube, "the bottom centre"),
        (ask(&impossible, None, None), Code::InvalidCube, "the option order"),
        (ask(&twisted, Some("cross"), None), Code::InvalidCube, ""),
        (ask(&cube, Some("crosss"), None), Code::BadOption, "first-block"),
        (ask(&cube, Some(pocket), None), Code::BadOption, "54 stickers"),
        (ask(&cube, Some(&cube[1..]), None), Code::BadOption, "53"),
        (ask(pocket, Some("sloved"), None), Code::BadOption, "24 stickers"),
        (ask(&cube, Some(&turned), None), Code::NoSolution, "held the same way"),
        (ask(&cube, Some(&impossible), None), Code::NoSolution, "No real cube"),
        (ask(&cube, Some(&foreign), None), Code::BadOption, "W"),
        (ask(pocket, Some("cross"), None), Code::BadOption, "3x3x3"),
        (ask(pocket, None, Some("r U")), Code::BadOption, "2x2x2"),
        (ask(&cube, None, Some("R y")), Code::BadOption, "rotation"),
        (ask(&cube, None, Some(" ")), Code::BadOption, "at least one"),
        (ask(&cube, None, Some("R Q")), Code::BadNotation, "Q"),
        (ask(&cube, None, Some("R")), Code::NoSolution, "cannot"),
    ] {
        let error = answer(&question).unwrap_err();
        assert!(error.code == code && error.to_string().contains(words), "{error:?}");
    }
}

#[test]
fn only_a_whole_cube_in_whole_faces_can_be_handed_over() {
    let (cube, goal) = (after("R"), after("U"));
    let handover = |question: Question| question.read().unwrap().handover;
    let expected = Handover { goal: goal.clone(), faces: "UDRLF".into() };
    assert_eq!(handover(ask(&cube, Some(&goal), Some("R U F D L"))), Some(expected));
    for moves in ["R U F", "R U F D L B2", "R U F D L B M"] {
        assert_eq!(handover(ask(&cube, None, Some(moves))), None);
    }
    assert_eq!(handover(ask(&cube, Some("f2l"), None)), None);
    assert_eq!(handover(Question { metric: Metric::Qtm, ..ask(&cube, None, None) }), None);
}

#[test]
fn a_long_search_reports_both_phases_and_leaves_its_table_usable_when_cancelled() {
    let (tables, mut queue) = (Rc::<Tables>::default(), Queue::default());
    let start = |cube| ask(cube, Some("f2l"), None).read().unwrap().start(tables.clone());
    let (deep, near) = (after("R U2 F' D L2 B R' D2 F U' L B2 D' R2 F2 U"), after("R U F2 D' L B"));
    queue.add(1, start(&deep));
    // A clock that ticks whenever it is read.
    let time = Cell::new(0.0);
    let clock = || time.replace(time.get() + 1.0);
    let mut reports = Vec::new();
    while reports
        .last()
        .is_none_or(|last: &Progress| last.depth < Some(8) || last.fraction < Some(0.5))
    {
        let Some((_, Ok(Step::Working(Some(progress))))) = queue.step(&Deadline::new(&clock, 1.0))
        else {
            panic!("it should still be working");
        };
        reports.push(progress);
    }
    assert!(reports.iter().any(|it| it.phase == Phase::Search));
    assert_eq!(reports.last().unwrap().phase, Phase::Tables);
    assert!(reports.is_sorted_by_key(|it| (it.depth, it.nodes)));

    queue.cancel(1);
    let Ok(Step::Done(Answer::Search(found))) = start(&near).step(&Deadline::NEVER) else {
        panic!("it should be done");
    };
    assert_eq!(found.solutions, ["B' L' D F2 U' R'"]);
}
