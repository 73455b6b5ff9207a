//! How a user comes back to a cube: by undo, a reload, another tab, or a link.

use super::{User, scene};
use crate::page::tests::person::{held_as_told, turned_as_told};
use crate::page::tests::tab::Tab;
use serde_json::json;

impl User {
    pub(super) fn travel(&mut self, is_back: bool) {
        self.diary.push(if is_back { "undo" } else { "redo" }.into());
        let now = self.now();
        let (from, to) = if is_back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        self.tab.press(if is_back { "cube.edit.undo" } else { "cube.edit.redo" });
        let Some(mut earlier) = from.pop() else { return assert_eq!(scene(&self.tab), now.scene) };
        to.push(now);
        let restored = scene(&self.tab);
        // A solution that was on its way then may be known by now.
        if earlier.scene.words[4].is_empty() {
            earlier.scene.words[4..].clone_from_slice(&restored.words[4..]);
        }
        assert_eq!(restored, earlier.scene);
        let title = self.tab.says("/solution/title");
        assert!(
            title.starts_with(&earlier.title)
                || self.tab.has("/offer")
                || self.tab.page.work.followed > 0,
            "{title}"
        );
        if earlier.turns_made == self.turns_made {
            self.real = earlier.real;
        }
    }

    pub(super) fn reload(&mut self) {
        self.diary.push("reload".into());
        let own = self.tab.page.saved();
        let link = self.tab.link.take();
        self.tab = Tab::opened(self.elsewhere.as_deref().unwrap_or(&own), Some(&own));
        self.tab.link = link;
    }

    /// Goes on with the real cube in a second tab, which this one hears of now or on reloading.
    pub(super) fn step_in_another_tab(&mut self) {
        if self.is_aside() {
            return;
        }
        self.diary.push("a step in another tab".into());
        let mut other = self.tab.reloaded();
        other.press("steps.follow").answer_all();
        if other.has("/step/checkpoint") && !other.has("/origin/isCaution") {
            other.press("steps.resume");
        }
        let is_same = other.page.work.entry.draft.paint == self.tab.page.work.entry.draft.paint;
        if !other.has("/step/notation") || other.has("/origin/isCaution") || !is_same {
            return;
        }
        let real = held_as_told(&self.real, &other);
        self.real = turned_as_told(&real, other.says("/step/instruction"), &other);
        self.turns_made += 1;
        self.elsewhere = Some(other.press("steps.next").page.saved());
        if self.rng.bool() {
            self.send(json!({ "otherTab": { "saved": self.elsewhere } }), false);
        } else {
            self.reload();
        }
        if self.rng.bool() {
            self.press("otherTab.catchUp", false);
        }
    }

    pub(super) fn open_link(&mut self) {
        let Some(fields) = self.tab.link.clone() else { return };
        let fields = if self.rng.u8(..6) == 0 {
            fields[..self.rng.usize(..fields.len())].into()
        } else {
            fields
        };
        self.send(json!({ "share": { "open": fields } }), true);
    }

    pub(super) fn share(&mut self) {
        self.tab.link = None;
        self.press_having_entered("share.link");
        let Some(fields) = self.tab.link.clone().filter(|_| !self.is_aside()) else { return };
        let mut friend = Tab::new();
        friend.send(json!({ "share": { "open": fields } }));
        assert_eq!(friend.shown(), scene(&self.tab).picture);
        assert!(
            !self.tab.has("/solution") || friend.says("/cube/alg") == self.tab.says("/cube/alg")
        );
        assert!(
            !friend.says("/solution/title").contains("proven")
                && friend.view["alerts"] == json!([])
        );
    }
}
