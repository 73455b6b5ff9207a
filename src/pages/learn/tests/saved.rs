use super::tab::Tab;
use serde_json::json;
use teach::Stage;

fn with_the_cross_done() -> Tab {
    let mut tab = Tab::needing("F2", Stage::Cross);
    tab.turn("F2");
    tab
}

fn is_cross_done(tab: &Tab) -> bool {
    tab.view["chapters"][1]["isDone"] == true
}

#[test]
fn the_first_format_is_still_read() {
    let cube = "DDDDDDUUURLLRLLRLLFFFFFFFFFDDDUUUUUURRLRRLRRLBBBBBBBBB";
    let saved =
        format!("v=1&done=3.cross&size=3&at=cross%2Fpractice&stage=cross&cube={cube}&act=F");
    let mut tab = Tab::open(0, Some(&saved), "");
    assert!(is_cross_done(&tab));
    tab.send(json!("undo"));
    assert_eq!(tab.cube().to_string(), cube);
}

#[test]
fn progress_is_kept_for_each_size_and_a_reset_can_be_taken_back() {
    let mut tab = with_the_cross_done().reloaded();
    assert!(is_cross_done(&tab));
    tab.press("/reset");
    assert!(!is_cross_done(&tab.reloaded()));
    tab.press("/reset");
    assert!(is_cross_done(&tab.reloaded()));
    tab.send(json!({ "size": 2 }));
    assert_eq!(tab.says("/progress"), "You have finished 0 of the 3 lessons.");
}

#[test]
fn whatever_is_left_of_a_save_opens_and_keeps_what_can_be_read() {
    let saved = with_the_cross_done().storage.unwrap();
    for cut in 0..saved.len() {
        let tab = Tab::open(0, Some(&saved[..cut]), "");
        assert_eq!(is_cross_done(&tab), saved[..cut].contains("3.cross"));
        assert_eq!(tab.says("/notice").contains("could not be read"), cut < "v=1".len());
        Tab::open(0, Some(&[&saved[..cut], "U", &saved[cut + 1..]].concat()), "");
    }
}

#[test]
fn a_newer_save_is_not_written_over() {
    let mut tab = Tab::open(0, Some("v=2&done=all"), "cross/practice");
    tab.turn("R");
    assert_eq!(tab.storage.as_deref(), Some("v=2&done=all"));
    assert!(tab.says("/notice").contains("newer version"));
}

#[test]
fn another_tabs_progress_is_taken_without_an_answer() {
    let mut tab = Tab::open(0, None, "sheet");
    tab.storage = None;
    tab.send(json!({ "otherTab": with_the_cross_done().storage }));
    assert!(is_cross_done(&tab) && tab.storage.is_none());
}
