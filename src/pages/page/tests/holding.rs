//! The setting of how the cube is held.

use super::tab::{Tab, color_words};
use super::teaching::mixed;
use crate::page::Effect;
use puzzle::cube::{Face, Paint, Size, Sticker};
use puzzle::notation::Legend;
use serde_json::json;

pub fn hold<'a>(tab: &'a mut Tab, top: &str, front: &str) -> &'a mut Tab {
    tab.send(json!({ "hold": format!("v=1&top={top}&front={front}") }))
}

/// The colours of U R F D L B in the picture, by their first letters.
pub fn centers(tab: &Tab) -> String {
    let (hues, picture) = (tab.page.work.net().legend.hues(), tab.picture());
    let letter = |face| picture[Sticker::center(face)].map_or('?', |it| hues[it.index()].letter);
    Face::ALL.map(letter).into_iter().collect()
}

fn with_own_cube() -> Tab {
    let mut tab = Tab::new();
    tab.write(&color_words(mixed(Size::Three, 1), &Legend::default())).press("cube.apply");
    tab
}

#[test]
fn an_untouched_cube_follows_the_setting_both_ways() {
    let mut tab = Tab::new();
    assert_eq!(centers(hold(&mut tab, "yellow", "green")), "YOGWRB");
    assert!(!tab.has("/editor/ways/undo"));
    assert_eq!(centers(tab.send(json!({ "hold": null }))), "WRGYOB");
}

#[test]
fn an_entered_cube_stays_and_every_new_one_begins_in_the_hold() {
    let begun = |begin: &dyn Fn(&mut Tab) -> &mut Tab| {
        let mut tab = with_own_cube();
        let before = tab.view.clone();
        assert_eq!(hold(&mut tab, "yellow", "blue").view, before);
        (centers(begin(&mut tab)), tab.says("/note").to_string())
    };
    assert_eq!(begun(&|tab| tab.press("cube.edit.solved")).0, "YRBWOG");
    assert_eq!(begun(&|tab| tab.press("camera.byHand")).0, "Y?B???");
    assert_eq!(begun(&|tab| tab.press("cube.edit.guide")).0, "Y?B???");
    for (centers, note) in [
        begun(&|tab| tab.press("cube.scramble").answer_all()),
        begun(&|tab| tab.write("R U").press("cube.apply")),
    ] {
        assert_eq!(centers, "YRBWOG");
        assert!(note.ends_with("start with yellow on top and blue in front."), "{note}");
    }
}

#[test]
fn face_by_face_says_how_to_hold_the_cube_and_leaving_it_loses_nothing() {
    let mut tab = with_own_cube();
    let work = tab.page.work.clone();
    hold(&mut tab, "yellow", "blue").press("camera.byHand");
    let guide = tab.view["editor"]["guide"]["holding"]["phrases"].to_string();
    assert!(guide.contains("Hold the blue centre towards you, with yellow on top."), "{guide}");
    assert_eq!(tab.press("cube.edit.wholeNet").page.work, work);
}

#[test]
fn going_back_to_the_default_outlasts_a_reload() {
    let mut tab = Tab::new();
    hold(&mut tab, "yellow", "blue").press("cube.scramble").answer_all();
    let mut tab = tab.send(json!({ "hold": null })).reloaded();
    assert_eq!(centers(&tab), "YRBWOG");
    assert_eq!(centers(tab.press("cube.scramble").answer_all()), "WRGYOB");
}

#[test]
fn a_cube_with_colours_of_its_own_keeps_them() {
    let words = color_words(Paint::usual(Size::Three), &Legend::default());
    let mut tab = Tab::new();
    tab.write(&words.replace("white", "black")).press("cube.apply");
    assert_eq!(centers(hold(&mut tab, "yellow", "green").press("cube.edit.solved")), "YOGKRB");
    assert_eq!(centers(hold(&mut tab, "white", "red").press("cube.edit.solved")), "KBRYGO");
    assert_eq!(centers(tab.press("cube.edit.usualColors")), "WBRYGO");
}

#[test]
fn a_link_opens_as_its_sender_saw_it_even_with_a_solved_cube() {
    let mut sender = Tab::new();
    hold(&mut sender, "red", "white").press("share.link");
    let mut friend = Tab::new();
    hold(&mut friend, "yellow", "green").send(json!({ "share": { "open": sender.link } }));
    assert_eq!(centers(hold(&mut friend.reloaded(), "yellow", "green")), centers(&sender));
}

#[test]
fn the_colour_underneath_comes_first_in_every_method_for_people() {
    let mut tab = with_own_cube();
    hold(&mut tab, "blue", "red").press("steps.teach");
    assert!(tab.says("/solution/stages/1/title").starts_with("Green"));
    assert!(!tab.has("/step/lesson/otherColors"), "the Learn page has the same colours");
    tab.send(json!({ "solution": { "method": "cfop" } }));
    assert!(tab.effects.iter().any(|it| matches!(it, Effect::Plan { first: Some('F'), .. })));
}
