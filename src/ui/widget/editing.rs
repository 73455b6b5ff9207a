//! The solver's net. It shows and edits the cube on show, and undo brings back moves and place too.

use super::attributes::Controls;
use super::input::written;
use super::{Effect, Settings, Source, Widget};
use crate::editor::{Draft, Edit, Editor, EditorView};
use crate::history::{History, Way};
use crate::player::Camera;

pub(super) struct Editing {
    editor: Editor,
    history: History<Snapshot>,
}

pub(super) struct Snapshot {
    source: Source,
    stages: String,
    index: usize,
    draft: Draft,
}

impl Widget {
    pub(super) fn editor_view(&self) -> Option<EditorView> {
        let Editing { editor, history } = self.editing.as_deref()?;
        Some(editor.view(self.style.rgb(editor.legend()), history.ways()))
    }

    pub(super) fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot {
            draft: self.editing.as_ref()?.editor.draft().clone(),
            source: self.source.clone(),
            stages: self.settings.stages.clone(),
            index: self.timeline.index(),
        })
    }

    /// Shows the cube on show in the net. If that is another cube, what it `replaces` can be undone.
    pub(super) fn sync_editor(&mut self, replaces: Option<Snapshot>) {
        if self.style.controls != Controls::Solver {
            self.editing = None;
            return;
        }
        let (paint, legend) =
            (self.paint(self.timeline.cube()), self.style.legend(&self.content.cube.legend));
        let editing = self.editing.get_or_insert_with(|| {
            let editor = Editor::new(Draft::new(paint, legend.clone()));
            Box::new(Editing { editor, history: History::default() })
        });
        if let Some(replaced) = replaces.filter(|replaced| replaced.draft.paint != paint) {
            editing.history.record(replaced);
        }
        editing.editor.show(Draft { legend, ..editing.editor.draft().with_paint(paint) });
    }

    pub(super) fn on_edit(&mut self, edit: Edit) {
        let continues =
            self.editing.as_ref().is_some_and(|editing| editing.editor.continues(&edit));
        match edit.way() {
            Some(way) => self.travel(way),
            None => drop(self.edit(continues, |editor| editor.update(edit))),
        }
    }

    pub(super) fn scan(&mut self) {
        self.timeline.pause();
        if let Some(editing) = &self.editing {
            self.effects.push(Effect::Scan { stickers: editing.editor.draft().in_words() });
        }
    }

    pub(super) fn take_scan(&mut self, words: &str) {
        self.edit(false, |editor| {
            Draft::scanned(words, editor.legend()).map(|draft| editor.show(draft))
        });
    }

    /// `continues` joins the change to the last step of the history.
    pub(super) fn edit<T>(
        &mut self,
        continues: bool,
        change: impl FnOnce(&mut Editor) -> T,
    ) -> Option<T> {
        let before = self.snapshot()?;
        let Editing { editor, history } = self.editing.as_deref_mut()?;
        let outcome = change(editor);
        if editor.guided() != before.draft.guided {
            self.camera.aim(editor.guided().map_or(self.style.camera, Camera::facing));
        }
        // The host's symbols have no word for a hue that a scan has brought in.
        let has_new_hues = editor.legend().hues() != before.draft.legend.hues();
        if *editor.paint() != before.draft.paint || has_new_hues {
            let legend = if has_new_hues { editor.legend() } else { &self.content.cube.legend };
            let facelets = written(editor.paint(), legend);
            self.effects.push(Effect::Rebase { stickers: facelets.clone(), setup: String::new() });
            self.effects.push(Effect::Change { facelets, r#move: None });
            if !continues {
                history.record(before);
            }
        }
        Some(outcome)
    }

    fn travel(&mut self, way: Way) {
        let Some((present, mut editing)) = self.snapshot().zip(self.editing.take()) else { return };
        if let Some(Snapshot { source, stages, index, draft }) =
            editing.history.travel(way, present)
        {
            let settings = Settings { stages: stages.clone(), ..self.settings.clone() };
            self.configure(source.clone(), settings);
            self.timeline.pause();
            self.timeline.seek(index);
            self.camera.aim(draft.guided.map_or(self.style.camera, Camera::facing));
            editing.editor.show(draft);
            self.effects.push(Effect::Restore { source, stages });
            self.effects.push(Effect::Change { facelets: self.facelets(), r#move: None });
        }
        self.editing = Some(editing);
    }
}
