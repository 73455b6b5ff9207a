mod big;

use super::*;
use crate::editor::Edit;
use puzzle::calls::{apply_moves, apply_moves_at_size};

impl Widget {
    fn take_effects(&mut self) -> Vec<Effect> {
        std::iter::from_fn(|| self.next_effect()).collect()
    }
}

fn widget(source: Source, flags: &[&str]) -> Widget {
    let mut widget = Widget::new(1);
    let flags = flags.iter().map(|&flag| flag.into()).collect();
    widget
        .configure(source, Settings { flags, stages: "a:1 b:0 c:1".into(), ..Settings::default() });
    widget
}

fn alg(alg: &str) -> Source {
    Source { alg: alg.into(), ..Source::default() }
}

fn after(moves: &str) -> String {
    apply_moves(moves, None).unwrap()
}

/// Plays for so long, and gives the events' names.
fn watch(widget: &mut Widget, seconds: usize) -> Vec<String> {
    let mut names = Vec::new();
    for _ in 0..seconds * 50 {
        widget.advance(20.0, true);
        let effects =
            widget.take_effects().into_iter().map(|effect| serde_json::to_value(effect).unwrap());
        names.extend(
            effects
                .map(|effect| effect["type"].as_str().unwrap().to_string())
                .filter(|name| name != "position"),
        );
    }
    names
}

#[test]
fn anchored_at_the_end_the_alg_solves_its_case() {
    let mut widget =
        widget(Source { anchor: "end".into(), setup: "z2".into(), ..alg("R U") }, &["autoplay"]);
    assert_eq!(widget.facelets(), after("z2 U' R'"));
    assert_eq!(watch(&mut widget, 2), ["stage", "move", "stage", "move", "ended"]);
    assert_eq!((widget.facelets(), widget.due_ms()), (after("z2"), None));
}

#[test]
fn a_highlight_is_found_as_the_cube_is_first_held() {
    let mut widget = Widget::new(1);
    let source = Source { anchor: "end".into(), ..alg("x R' U R' D2 R U' R' D2 R2") };
    widget.configure(
        source,
        Settings {
            highlight: "pll".into(),
            view: "top".into(),
            flags: vec!["letters".into()],
            ..Settings::default()
        },
    );
    let view = serde_json::to_value(widget.view(true)).unwrap();
    let cells = view["flat"]["shapes"].as_array().unwrap();
    assert_eq!(
        cells
            .iter()
            .filter(|cell| cell["letter"].as_str().is_some_and(|letter| !letter.is_empty()))
            .count(),
        21
    );
}

#[test]
fn a_cube_that_cannot_be_read_is_not_there_to_be_solved() {
    assert!(widget(Source { setup: "R Q".into(), ..alg("") }, &[]).cube_fault.is_some());
    assert!(widget(alg("R Q"), &[]).cube_fault.is_none());
}

#[test]
fn a_loop_starts_again() {
    let ends = watch(&mut widget(alg("R"), &["autoplay", "loop"]), 3)
        .into_iter()
        .filter(|name| name == "ended");
    assert_eq!(ends.count(), 3);
}

#[test]
fn a_bad_attribute_is_reported_once_and_the_rest_still_shows() {
    let source = Source { setup: "F".into(), ..alg("R Q") };
    let mut widget = widget(source.clone(), &[]);
    let [Effect::Error { error }] = &widget.take_effects()[..] else { panic!("one error") };
    assert_eq!(
        (&*error.message.to_string(), error.position),
        ("alg: “Q” is not a move (character 3).", Some(2))
    );
    widget.configure(source, Settings::default());
    assert_eq!((widget.take_effects(), widget.facelets()), (vec![], after("F")));
}

#[test]
fn an_error_that_was_mended_before_its_turn_is_not_told() {
    let mut widget = Widget::new(1);
    widget.configure(alg("Q"), Settings { view: "4d".into(), ..Settings::default() });
    assert!(matches!(widget.next_effect(), Some(Effect::Error { .. })));
    widget.configure(alg("R"), Settings::default());
    assert_eq!(widget.take_effects(), []);
}

#[test]
fn a_pause_at_the_last_move_ends_playback_and_stops_a_loop() {
    let mut widget = widget(alg("R"), &["autoplay", "loop"]);
    widget.advance(1000.0, true);
    while !matches!(widget.next_effect().unwrap(), Effect::Move { .. }) {}
    widget.update(Message::Pause);
    assert_eq!(watch(&mut widget, 3), ["ended"]);
}

#[test]
fn a_turn_by_hand_joins_the_setup() {
    let mut widget = widget(Source { setup: "F".into(), ..alg("R U") }, &["turnable"]);
    widget.update(Message::Seek(1.0));
    assert!(widget.press("D") && !widget.press("q"));
    assert_eq!(
        widget.take_effects()[..2],
        [
            Effect::Rebase { stickers: String::new(), setup: "F R D'".into() },
            Effect::Change { facelets: after("F R D'"), r#move: Some("D'".into()) },
        ]
    );
    widget.configure(Source { setup: "F R D'".into(), ..Source::default() }, Settings::default());
    assert!(widget.is_moving(), "the turn is still shown");
}

#[test]
fn a_big_cube_plays_and_a_typed_number_picks_its_layer() {
    let source = Source { size: "12".into(), ..alg("3Rw U 2L'") };
    let mut widget = widget(source, &["autoplay", "turnable"]);
    watch(&mut widget, 2);
    for key in ["1", "0", "Shift", "F", "u", "m"] {
        assert_eq!(widget.press(key), !["Shift", "m"].contains(&key));
    }
    let expected = apply_moves_at_size("3Rw U 2L' 10F' U", None, Some(12.0));
    assert_eq!(Ok(widget.facelets()), expected);
}

#[test]
fn the_demo_waits_shuffles_waits_and_solves() {
    for width in [2, 3, 6] {
        let mut widget = widget(Source { size: width.to_string(), ..alg("") }, &["demo"]);
        let solved = widget.facelets();
        assert!(watch(&mut widget, 3).is_empty());
        let names = watch(&mut widget, 20);
        assert_eq!(
            (names.len(), &names[20..]),
            (22, &["ended", "solveDemo"].map(String::from)[..])
        );
        let undo: Vec<_> =
            widget.timeline.moves().iter().rev().map(|last| last.inverse()).collect();
        widget.update(Message::DemoSolution(puzzle::cube::spell(&undo)));
        while widget.is_playing() {
            watch(&mut widget, 1);
        }
        assert_eq!(widget.facelets(), solved);
        assert!(widget.press("s") && widget.take_effects().contains(&Effect::StopDemo));
    }
}

#[test]
fn a_solver_edits_the_cube_on_show_and_undo_brings_back_the_solution_and_the_place() {
    let solved = Source { setup: "R U".into(), ..alg("U' R'") };
    let settings = Settings { controls: "solver".into(), ..Settings::default() };
    let mut widget = Widget::new(1);
    widget.configure(solved.clone(), settings.clone());
    widget.update(Message::Seek(1.0));
    widget.take_effects();
    assert!(!widget.drags_turn());
    widget.edit(SolverMessage::Edit(Edit::Paint(9)));
    let Effect::Rebase { stickers, .. } = widget.take_effects().remove(0) else {
        panic!("no edit")
    };
    assert_eq!(stickers, after("R").replacen('R', "U", 1));
    widget.configure(Source { stickers, ..Source::default() }, settings);
    widget.edit(SolverMessage::Edit(Edit::Undo));
    assert!(
        widget.take_effects().contains(&Effect::Restore { source: solved, stages: String::new() })
    );
    assert_eq!((widget.timeline.index(), widget.facelets()), (1, after("R")));
}

#[test]
fn a_solver_can_undo_a_turn_by_hand_and_a_hosts_new_cube_but_not_playback() {
    let settings = Settings { controls: "solver".into(), ..Settings::default() };
    let mut widget = Widget::new(1);
    let can_undo = |widget: &mut Widget| {
        serde_json::to_value(widget.solver_view()).unwrap()["editor"]["ways"]["undo"] == true
    };
    widget.configure(alg("R U"), settings.clone());
    assert!(!can_undo(&mut widget));
    widget.update(Message::Seek(1.0));
    assert!(!can_undo(&mut widget));
    assert!(widget.press("f") && can_undo(&mut widget));
    for setup in ["R F", "D"] {
        widget.configure(Source { setup: setup.into(), ..alg("") }, settings.clone());
        widget.solver_view();
    }
    for before in ["R F", "R"] {
        widget.edit(SolverMessage::Edit(Edit::Undo));
        assert_eq!(widget.facelets(), after(before));
    }
    assert!(!can_undo(&mut widget) && widget.timeline.moves().len() == 2);
}

#[test]
fn an_outline_rings_the_stickers_of_its_places_that_can_be_seen() {
    let rings = |outline: &str| {
        let mut widget = Widget::new(1);
        widget.configure(alg("R"), Settings { outline: outline.into(), ..Settings::default() });
        (widget.overlay(&widget.scene(true, false)).outlines.len(), widget.faults.len())
    };
    assert_eq!(
        ["", "UFR", "DF UB", "DBL", "nowhere"].map(rings),
        [(0, 0), (3, 0), (2, 0), (0, 0), (0, 1)]
    );
}
