//! Links and saved pages: those of the first release, and damaged ones.

use super::tab::Tab;
use crate::page::{Page, is_link};
use crate::proof::Device;
use proptest::prelude::*;
use puzzle::calls::apply_moves;
use puzzle::cube::Scheme;
use puzzle::cube::testing::{rows, seeded};
use serde_json::{Value, json};

/// What the first release saved and shared, beside what it showed.
fn samples() -> impl Iterator<Item = Value> {
    rows(include_str!("../../../../tests/data/saved-1.jsonl"))
}

fn sample(name: &str) -> Tab {
    let row = samples().find(|row| row["name"] == name).unwrap();
    Tab::opened(row["saved"].as_str().unwrap(), None)
}

fn linked(fields: &str) -> Tab {
    let mut tab = Tab::new();
    tab.send(json!({ "share": { "open": fields } }));
    tab
}

fn assert_shows(tab: &Tab, row: &Value) {
    let shown = ["/cube/alg", "/cube/colors", "/goal"].map(|part| tab.says(part));
    let wanted = ["alg", "colors", "goal"].map(|name| row[name].as_str().unwrap());
    assert_eq!((shown, &tab.view["alerts"]), (wanted, &json!([])), "{}", row["name"]);
    assert_eq!(tab.picture().letters(Scheme::USUAL), row["picture"], "{}", row["name"]);
}

#[test]
fn pages_and_links_of_version_1_open_whole() {
    for row in samples() {
        let tab = Tab::opened(row["saved"].as_str().unwrap(), None);
        for tab in [tab.reloaded(), tab] {
            assert_shows(&tab, &row);
            assert_eq!(tab.says("/step/progress"), row["step"].as_str().unwrap_or_default());
            assert_eq!(tab.page.work.entry.text(), row["text"]);
            if row["name"] != "falsely proven" {
                assert_eq!(tab.says("/solution/title"), row["title"].as_str().unwrap_or_default());
            }
        }
        row["link"].as_str().into_iter().for_each(|link| assert_shows(&linked(link), &row));
    }
}

#[test]
fn version_1_keeps_its_history_settings_and_unfinished_business() {
    let mut tab = sample("following");
    let undone = tab.press("cube.edit.undo").picture().letters(Scheme::USUAL);
    assert_eq!(undone, apply_moves("R U", None).unwrap());
    assert!(sample("watching a pattern in other colours").has("/preferences/letters"));
    let mut tab = sample("lost");
    assert!(tab.has("/editor/problems/0"));
    assert!(tab.press("steps.resume").says("/step/progress").starts_with("Move 4 of"));
    assert_eq!(sample("guided").says("/editor/guide/title/phrases"), "Right face · 2/6");
    assert!(sample("painting a goal").has("/isPaintingGoal"));
    let solved = sample("typed but not entered").press("solution.solve").picture();
    assert_eq!(solved.letters(Scheme::USUAL), apply_moves("R U2 D", None).unwrap());
    assert!(sample("twisted").says("/advice/0").starts_with("Pinch"));
}

#[test]
fn a_false_proof_saved_by_version_1_is_kept_for_the_faces_that_it_holds_in() {
    let tab = sample("falsely proven");
    assert_eq!(tab.says("/proof/status"), "Proven: in URF, this cube needs 14 moves.");
}

#[test]
fn only_a_number_of_workers_that_was_chosen_outlasts_the_pages_isolation() {
    let workers = |saved: &str| {
        let mut page = Page::new(Device { cores: 6, shares_memory: true, ..Device::default() });
        page.open_saved(saved, None);
        page.setup.resources().workers
    };
    let mut tab = Tab::new();
    let unasked = tab.page.saved();
    assert_eq!(
        ["", "&workers=1", "&workers=3"].map(|it| workers(&(unasked.clone() + it))),
        [6, 6, 3]
    );
    assert_eq!(
        workers(&tab.send(json!({ "proof": { "setup": { "workers": "1" } } })).page.saved()),
        1
    );
}

#[test]
fn a_link_proves_nothing() {
    let cube = apply_moves("R", None).unwrap();
    let tab = linked(&format!("v=1&cube={cube}&method=short&short=R'&short-proven=&at=1"));
    assert_eq!((tab.says("/solution/title"), tab.element.index), ("1 move", 1));
}

#[test]
fn a_damaged_link_is_explained_and_keeps_what_it_can() {
    let cube = apply_moves("R", None).unwrap();
    for (moves, why) in
        [("U".into(), "“short” is damaged"), ("R+".repeat(100_003), "limit of 2000 moves")]
    {
        let tab = linked(&format!("v=1&cube={cube}&short={moves}"));
        assert!(tab.says("/alerts/0").contains(why) && tab.says("/cube/stickers") == cube);
        assert!(tab.page.saved().len() < 1000);
    }
    assert!(linked("v=1&cube=UUU").says("/alerts/0").contains("“cube” is damaged"));
    assert!(linked("v=2").says("/alerts/0").contains("newer version"));
    assert!(!is_link("top") && is_link("cube=UUU"));
}

#[test]
fn too_many_lines_saved_earlier_do_not_reach_the_box() {
    let cube = apply_moves("R", None).unwrap();
    let tab =
        Tab::opened(&format!("v=1&cube={cube}&pending=1&text={}", "R%0A".repeat(262_144)), None);
    assert!(tab.text.len() < 3000 && tab.says("/mistake/message").contains("1,000 lines"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_damage_to_a_saved_page_breaks_it(
        row in prop::sample::select(samples().collect::<Vec<_>>()),
        is_migrated: bool,
        field in 0..40usize,
        cut in 0..90usize,
        junk in "\\PC{0,4}|[0-9]{1,3}",
    ) {
        let mut saved = row["saved"].as_str().unwrap().to_string();
        if is_migrated {
            saved = Tab::opened(&saved, None).page.saved();
        }
        let mut fields: Vec<String> = saved.split('&').map(String::from).collect();
        let at = field % fields.len();
        fields[at] = fields[at].chars().take(cut).chain(junk.chars()).collect();
        let mut tab = Tab::opened(&fields.join("&"), None);
        if tab.has("/solution") && tab.says("/goal") == "the solved cube" && !tab.has("/advice/0") {
            prop_assert!(tab.end().cube().unwrap().is_solved());
        }
        tab.press("steps.resume").press("steps.next").press("cube.edit.undo");
    }
}
