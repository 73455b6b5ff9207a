//! The saved page: the work, its history, the proofs and the settings.

use super::read_face;
use crate::page::Page;
use crate::page::preferences::Preferences;
use crate::page::work::{Doubt, Work};
use crate::proof::Change;
use crate::record::{Damage, Record};
use crate::texts;
use puzzle::cube::Size;
use ui::editor::{Draft, Edit, Editor};

const VERSION: u32 = 2;
/// For each of undo and redo: some hundreds of stickers painted, or a hundred cubes solved.
/// The nearest step is kept even if it is larger.
const HISTORY_BYTES: usize = 80_000;

impl Page {
    pub fn saved(&self) -> String {
        let mut saved = self.work.write(self.moves_made, usize::MAX);
        saved.put("v", VERSION);
        saved.put_some("came-from", self.editor.came_from.map(|face| face.letter()));
        saved.flag("in-order", self.editor.is_in_order());
        self.preferences.write(&mut saved);
        saved.put("table", self.setup.resources().table_mb);
        saved.put_some("chosen-workers", self.setup.chosen_workers);
        self.findings.write(&mut saved);
        for (name, steps) in [("undo", &self.history.past), ("redo", &self.history.future)] {
            let mut bytes = 0;
            let fits = |step: &&String| {
                bytes += step.len();
                bytes <= HISTORY_BYTES
            };
            let kept = steps.iter().rev().take_while(fits).count().max(1).min(steps.len());
            steps[steps.len() - kept..].iter().for_each(|step| saved.put(name, step));
        }
        saved.to_string()
    }

    /// `latest` is what any tab saved last. A tab goes on with its `own`.
    pub fn open_saved(&mut self, latest: &str, own: Option<&str>) {
        let before = self.work.clone();
        if let Err(why) = self.read_saved(&Record::parse(own.unwrap_or(latest))) {
            self.alert = Some(texts::saved_damaged(why.text()));
        }
        if own.is_some_and(|own| own != latest) {
            self.learn_from_other_tab(latest);
        }
        self.settle(&before);
    }

    /// Takes its proofs, and notices moves followed there.
    pub(in crate::page) fn learn_from_other_tab(&mut self, saved: &str) {
        let (saved, mut other) = (Record::parse(saved), Work::new(Draft::solved(Size::Three)));
        if saved.version(VERSION) == Ok(VERSION) && other.read(&saved).is_ok() {
            self.findings.read(&saved);
            self.compare_with(other, saved.number("made").unwrap_or(0));
        }
    }

    fn read_saved(&mut self, saved: &Record) -> Result<(), Damage> {
        self.preferences = Preferences::read(saved);
        if saved.version(VERSION)? == 1 {
            return self.read_first_version(saved);
        }
        saved.get("table").into_iter().for_each(|mb| self.setup.change(Change::Table(mb.into())));
        // Earlier versions saved `workers` whether or not the user had chosen it.
        let earlier = saved.get("workers").filter(|n| n.parse() != Ok(self.setup.with_copies));
        if let Some(chosen) = saved.get("chosen-workers").or(earlier) {
            self.setup.change(Change::Workers(chosen.into()));
        }
        self.findings.read(saved);
        self.history.past = saved.all("undo").map(String::from).collect();
        self.history.future = saved.all("redo").map(String::from).collect();
        self.moves_made = saved.number("made").unwrap_or(0);
        self.work.read(saved)?;
        self.editor = Editor::new(self.work.net());
        self.editor.came_from = saved.get("came-from").and_then(read_face);
        self.editor.update(Edit::InOrder(saved.has("in-order")));
        Ok(())
    }

    /// Takes up a step of the history.
    pub(in crate::page) fn restore(&mut self, snapshot: &str) {
        let record = Record::parse(snapshot);
        self.work = Work::new(Draft::solved(Size::Three));
        if let Err(why) = self.work.read(&record) {
            self.alert = Some(texts::step_damaged(why.text()));
        }
        if record.number("made") != Some(self.moves_made) {
            self.work.doubt = Some(Doubt::Undone);
        }
    }
}
