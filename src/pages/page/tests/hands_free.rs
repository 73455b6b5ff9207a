//! Following by ear, at a pace.

use super::camera::confirmed;
use super::tab::Tab;
use serde_json::json;

impl Tab {
    pub fn set(&mut self, name: &str, value: impl Into<serde_json::Value>) -> &mut Self {
        self.send(json!({ "handsFree": { name: value.into() } }))
    }

    /// The latest wait runs out.
    pub fn tick(&mut self) -> &mut Self {
        let ticket = self.waits.last().copied().unwrap_or_default();
        self.set("tick", ticket)
    }

    pub fn end_speech(&mut self, trouble: Option<&str>) -> &mut Self {
        let (_, ticket) = self.speech.take().unwrap();
        self.set("spoken", json!({ "ticket": ticket, "trouble": trouble }))
    }

    pub fn made(&self) -> usize {
        self.page.work.followed
    }

    pub fn countdown(&self) -> Option<u64> {
        self.view.pointer("/step/handsFree/countdown/ms")?.as_u64()
    }
}

#[test]
fn the_moves_come_by_themselves_to_the_end() {
    let mut tab = confirmed();
    assert_eq!(tab.set("pace", 3).countdown(), Some(3000));
    for made in 1..=tab.element.alg.len() {
        assert_eq!(tab.tick().made(), made);
    }
    assert!(tab.countdown().is_none() && !tab.has("/step/handsFree/isPaced"));
    assert_eq!(tab.says("/primary"), "enter");
}

#[test]
fn the_wait_begins_when_the_voice_ends_or_fails_or_never_does() {
    let mut tab = confirmed();
    tab.set("speak", true).set("pace", 2);
    let words = format!("{} {}", tab.says("/step/holding"), tab.says("/step/instruction"));
    assert_eq!((tab.speech.clone().unwrap().0, tab.countdown()), (words, None));
    assert_eq!(tab.end_speech(None).tick().made(), 1);
    assert!(
        tab.end_speech(Some("noVoice"))
            .says("/step/handsFree/trouble")
            .contains("no English voice")
    );
    assert_eq!(tab.tick().tick().countdown(), Some(2000));
    assert_eq!((tab.made(), &tab.speech), (2, &None));
}

#[test]
fn a_tap_on_next_starts_the_wait_again() {
    let mut tab = confirmed();
    let earlier = *tab.set("pace", 3).waits.last().unwrap();
    assert_eq!(tab.press("steps.next").set("tick", earlier).made(), 1);
    assert_eq!(tab.tick().made(), 2);
}

#[test]
fn whatever_interrupts_leaves_it_paused_until_resume() {
    let interruptions: [&[&str]; 5] = [
        &["handsFree.pause", "steps.next"],
        &["steps.previous"],
        &["steps.lost", "steps.resume"],
        &["camera.scan", "camera.closed"],
        &["cube.edit.undo", "cube.edit.redo"],
    ];
    for presses in interruptions {
        let mut tab = confirmed();
        tab.set("pace", 3).tick();
        presses.iter().for_each(|path| _ = tab.press(path));
        let made = tab.made();
        assert_eq!(tab.tick().made(), made, "{presses:?}");
        assert_eq!(tab.press("handsFree.resume").tick().made(), made + 1, "{presses:?}");
    }
}

#[test]
fn the_settings_outlast_a_reload_and_start_with_time_to_pick_the_cube_up() {
    let mut tab = confirmed().set("speak", true).set("pace", 3).reloaded();
    assert!(tab.speech.is_none() && tab.waits.is_empty() && tab.has("/step/handsFree/isPaced"));
    tab.press("steps.leave").press("steps.follow");
    assert!(tab.speech.as_ref().unwrap().0.starts_with("Keep the white centre on top"));
    assert_eq!(tab.end_speech(None).countdown(), Some(7000));
}
