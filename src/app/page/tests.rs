use super::*;
use crate::calls::apply_moves;
use crate::cube::testing::*;
use proptest::prelude::*;
use serde_json::{Value, json};

fn page(text: &str) -> Page {
    let mut page = Page::default();
    page.update(Message::Typed(text.into()));
    page
}

fn view(page: &Page) -> Value {
    serde_json::to_value(page.view()).unwrap()
}

fn answer(page: &mut Page, method: Method, stages: &[&str], optimal: bool) {
    let stages = stages.iter().map(|&moves| moves.into()).collect();
    page.update(Message::Found(Found {
        job: page.job,
        method,
        stages,
        optimal,
        faces: String::new(),
    }));
}

/// "R U F", solved in stages and followed up to its second move.
fn followed() -> Page {
    let mut page = page("R U F");
    page.update(Message::Follow);
    answer(&mut page, Method::Staged, &["F'", "", "", "U'", "", "", "R'"], false);
    page.update(Message::Position(Position { index: 1, current: Some(0), playing: false }));
    page
}

fn record(query: &str) -> Record {
    query
        .split('&')
        .filter_map(|pair| pair.split_once('='))
        .map(|(name, value)| (name.into(), value.into()))
        .collect()
}

#[test]
fn solve_applies_the_text_asks_a_solver_and_plays() {
    let mut page = page("R U");
    page.update(Message::Solve);
    let cube = apply_moves("R U", None).unwrap();
    assert!(
        page.take_effects()
            .iter()
            .any(|effect| matches!(effect, Effect::Solve { cube: asked, .. } if *asked == cube))
    );
    answer(&mut page, Method::Staged, &["U' R'", "", "", "", "", "", ""], false);
    let effects = page.take_effects();
    assert!(effects.contains(&Effect::Play));
    assert!(matches!(effects.last(), Some(Effect::Solve { method: Method::Short, .. })));
}

#[test]
fn an_answer_for_an_earlier_cube_is_ignored() {
    let mut page = page("R");
    page.update(Message::Solve);
    let job = page.job;
    page.update(Message::Turned("U".into()));
    page.update(Message::Solve);
    page.update(Message::Found(Found {
        job,
        method: Method::Staged,
        stages: vec!["R'".into()],
        optimal: false,
        faces: String::new(),
    }));
    assert!(page.route().is_none());
}

#[test]
fn a_shorter_solution_is_offered_and_never_forced() {
    let mut page = page("R2");
    page.update(Message::Method(Method::Short));
    page.update(Message::Follow);
    answer(&mut page, Method::Short, &["R R"], false);
    answer(&mut page, Method::Short, &["R2"], true);
    assert_eq!(
        (&view(&page)["cube"]["alg"], &view(&page)["offer"]),
        (&json!("R R"), &json!("1 move"))
    );
    assert_eq!(view(&page)["solution"]["title"], "2 moves");
    page.update(Message::TakeOffer);
    assert_eq!(view(&page)["solution"]["title"], "1 move, proven shortest");
}

#[test]
fn a_mistake_is_marked_and_the_text_stays() {
    let mut page = page("R U Q F");
    page.update(Message::Solve);
    assert_eq!(view(&page)["entry"]["mistake"]["excerpt"], json!(["R U ", "Q", " F"]));
    assert_eq!(
        (page.take_effects(), &*page.entry.text),
        (vec![Effect::Select { position: 4 }], "R U Q F")
    );
}

#[test]
fn a_step_says_the_move_dims_the_rest_and_looks_underneath() {
    let view = view(&followed());
    assert_eq!(view["step"]["instruction"], "Turn the top layer (white) to the right.");
    assert_eq!(
        (&view["cube"]["highlight"], &view["cube"]["camera"]),
        (&json!("bottom-cross"), &json!("32 -26"))
    );
}

#[test]
fn someone_lost_sees_the_cube_as_it_should_be_and_can_go_back() {
    let mut page = followed();
    page.update(Message::Lost);
    assert_eq!(page.stickers(), apply_moves("R U", None).unwrap());
    page.update(Message::Resume);
    assert_eq!(view(&page)["step"], view(&followed())["step"]);
    page.update(Message::Lost);
    page.update(Message::Solve);
    assert!(matches!(page.mode, Mode::Follow) && page.busy);
}

#[test]
fn a_reload_keeps_the_step() {
    let mut page = followed();
    page.update(Message::Letters(true));
    let mut reloaded = Page::default();
    reloaded.open_saved(&page.saved());
    assert_eq!((reloaded.saved(), &reloaded.alert), (page.saved(), &None));
    assert_eq!(view(&reloaded)["step"], view(&page)["step"]);
}

#[test]
fn a_reload_keeps_a_lost_users_corrections_their_diagnosis_and_their_way_back() {
    let mut page = followed();
    [Message::Lost, Message::Edit(Edit::Paint(13)), Message::Solve]
        .into_iter()
        .for_each(|message| page.update(message));
    let mut reloaded = Page::default();
    reloaded.open_saved(&page.saved());
    assert!(!reloaded.editor.problems().is_empty());
    assert_eq!(
        (reloaded.saved(), &view(&reloaded)["editor"]["canUndo"]),
        (page.saved(), &json!(true))
    );
    reloaded.update(Message::Resume);
    assert_eq!(view(&reloaded)["step"]["progress"], "Move 2 of 3");
}

#[test]
fn undoing_a_slip_brings_back_the_solution_and_the_place() {
    let mut page = followed();
    [Message::Leave, Message::Edit(Edit::Paint(9))]
        .into_iter()
        .for_each(|message| page.update(message));
    assert!(page.route().is_none());
    page.update(Message::Edit(Edit::Undo));
    page.update(Message::Position(Position { index: 2, current: Some(1), playing: false }));
    page.take_effects();
    page.update(Message::Follow);
    assert!(page.take_effects().contains(&Effect::Seek { index: 1 }), "watching is not doing");
}

#[test]
fn solve_waits_for_a_scramble_that_is_on_its_way() {
    let mut page = Page::default();
    [Message::Scramble, Message::Solve].into_iter().for_each(|message| page.update(message));
    page.update(Message::Scrambled { job: page.job, moves: "R".into() });
    assert_eq!(page.routes.unwrap().cube.to_string(), apply_moves("R", None).unwrap());
}

#[test]
fn a_version_1_link_opens() {
    let mut page = Page::default();
    page.open_link(&record("v=1&cube=UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB&colors=white red green blue orange yellow&method=short&short=R'&short-proven=&at=1"));
    assert_eq!((&page.alert, page.position.index), (&None, 1));
    assert_eq!(view(&page)["solution"]["title"], "1 move", "a link proves nothing");
    assert_eq!(page.editor.legend().hues()[3].name, "blue");
}

#[test]
fn a_damaged_link_is_explained_and_keeps_what_it_can() {
    let opened = |query: &str| {
        let mut page = Page::default();
        page.open_link(&record(query));
        (page.alert.clone().unwrap(), page.stickers())
    };
    let cube = apply_moves("R", None).unwrap();
    let (alert, stickers) = opened(&format!("v=1&cube={cube}&short=U"));
    assert!(alert.contains("“short” is damaged") && stickers == cube);
    assert!(opened("v=1&cube=UUU").0.contains("“cube” is damaged"));
    assert!(opened("v=2").0.contains("newer version"));
}

#[test]
fn every_pattern_is_a_different_goal() {
    for size in [Size::Two, Size::Three] {
        let mut page = Page::default();
        page.update(Message::Size(size.width()));
        for (index, (name, _)) in goal::patterns(size).iter().enumerate().skip(1) {
            page.update(Message::Pattern(index));
            assert_eq!(page.goal_name(), Some(*name));
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn no_damage_to_the_saved_page_breaks_it(field in 0..12usize, cut in 0..60usize, junk in "\\PC{0,4}") {
        let mut saved = followed().saved();
        let at = field % saved.len();
        saved[at].1 = saved[at].1.chars().take(cut).chain(junk.chars()).collect();
        let mut page = Page::default();
        page.open_saved(&saved);
        prop_assert!(view(&page).is_object());
        if let Some(route) = page.route() {
            prop_assert!(page.editor.paint().after(&route.turns).cube().unwrap().is_solved());
        }
    }
}
