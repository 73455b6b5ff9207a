//! The solver's net. It shows and edits the cube on show, and undo brings back moves and place too.
//!
//! The editor follows the widget, and nothing in the widget calls it, so that a player need not download it.

use super::attributes::Controls;
use super::replacing::Reply;
use super::{Effect, Settings, Source, Widget};
use crate::editor::{Draft, Edit, Editor, EditorView};
use crate::history::{History, Way};
use crate::player::Camera;
use puzzle::Puzzle;
use puzzle::cube::{Color, Scheme};
use puzzle::geometry::{Arrangement, Coloring};
use puzzle::notation::Legend;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SolverMessage {
    Edit(Edit),
    /// Has the editor show what is wrong with its cube.
    Check,
    /// Moves to make from the solved cube.
    Scrambled(String),
    Scan,
    /// The scanner's cube, as colour words.
    Scanned(String),
    /// Stickers, or moves to make from a solved cube of this size.
    Paste(String, usize),
    /// A solved cube of this size.
    Size(usize),
    /// The user has compared a big cube with the real one.
    Compared,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SolverView {
    editor: EditorView,
    reply: Reply,
    /// Two centres that were entered swapped make another real cube, which only the user can notice.
    asks_to_compare: bool,
}

pub(super) struct Editing {
    pub editor: Editor,
    history: History<Snapshot>,
    /// The widget as the editor last saw it, and its count of changes then.
    seen: (Place, u32),
    /// To the last paste, until the cube changes.
    pub reply: Reply,
    compared: Option<Coloring>,
}

#[derive(Clone)]
struct Place {
    source: Source,
    stages: String,
    index: usize,
}

struct Snapshot {
    place: Place,
    draft: Draft,
}

impl Editing {
    fn snapshot(&self) -> Snapshot {
        Snapshot { place: self.seen.0.clone(), draft: self.editor.draft().clone() }
    }
}

impl Widget {
    /// To be asked for at every revision, since that is how the editor learns what can be undone.
    pub fn solver_view(&mut self) -> Option<SolverView> {
        self.follow();
        let Editing { editor, history, reply, compared, .. } = self.editing.as_deref()?;
        let Draft { paint, filled, guided, .. } = editor.draft();
        let is_as_entered = self.source.setup.trim().is_empty() && self.timeline.moves().is_empty();
        Some(SolverView {
            editor: editor.view(self.style.rgb(editor.legend()), history.ways()),
            reply: reply.clone(),
            asks_to_compare: is_as_entered
                && editor.puzzle().is_big()
                && editor.draft().is_paintable()
                && (filled.is_empty() && guided.is_none())
                && compared.as_ref() != Some(paint)
                && paint.cube().is_some_and(|cube| !cube.is_solved()),
        })
    }

    pub fn edit(&mut self, message: SolverMessage) {
        self.interrupt();
        self.follow();
        let Some(editing) = self.editing.as_deref_mut() else { return };
        let or_present = |width| Puzzle::new(width).unwrap_or(self.content.cube.puzzle);
        match message {
            SolverMessage::Edit(edit) => self.on_edit(edit),
            SolverMessage::Check => drop(self.change(false, |editor| editor.check())),
            SolverMessage::Scrambled(moves) => self.scramble(moves),
            SolverMessage::Scan => self.scan(),
            SolverMessage::Scanned(words) => self.take_scan(&words),
            SolverMessage::Paste(text, width) => self.paste(&text, or_present(width)),
            SolverMessage::Size(width) => self.start_afresh(or_present(width), String::new()),
            SolverMessage::Compared => editing.compared = Some(editing.editor.paint().clone()),
        }
    }

    /// A key pressed in the net. Returns whether it means anything there.
    pub fn press_in_net(&mut self, key: &str) -> bool {
        self.revision += 1;
        self.follow();
        self.change(false, |editor| editor.press(key)) == Some(true)
    }

    pub(super) fn paint(&self, cube: &Arrangement) -> Coloring {
        Coloring::from_fn(self.puzzle(), |place| self.color_at(cube, place))
    }

    fn as_seen(&self) -> (Place, u32) {
        let (source, stages) = (self.source.clone(), self.settings.stages.clone());
        (Place { source, stages, index: self.timeline.index() }, self.changes)
    }

    /// Shows the cube on show in the net. If it was replaced, and not played to, that can be undone.
    pub(super) fn follow(&mut self) {
        if self.style.controls != Controls::Solver {
            self.editing = None;
            return;
        }
        let (paint, legend) =
            (self.paint(self.timeline.cube()), self.style.legend(&self.content.cube.legend));
        let seen = self.as_seen();
        let Some(editing) = self.editing.as_deref_mut() else {
            let editor = Editor::new(Draft::new(paint, legend));
            let (history, reply) = (History::default(), Reply::default());
            self.editing = Some(Box::new(Editing { editor, history, seen, reply, compared: None }));
            return;
        };
        let is_replaced = seen.1 != editing.seen.1;
        if is_replaced && *editing.editor.paint() != paint {
            editing.history.record(editing.snapshot());
            editing.reply = Reply::default();
        }
        // Otherwise the editor may be ahead, with an edit that is still to reach the attributes.
        if is_replaced || seen.0.index != editing.seen.0.index {
            editing.editor.show(Draft { legend, ..editing.editor.draft().with_paint(paint) });
        }
        editing.seen = seen;
    }

    fn on_edit(&mut self, edit: Edit) {
        let continues =
            self.editing.as_ref().is_some_and(|editing| editing.editor.continues(&edit));
        match edit.way() {
            Some(way) => self.travel(way),
            None => drop(self.change(continues, |editor| editor.update(edit))),
        }
    }

    fn scan(&mut self) {
        self.timeline.pause();
        let draft = self.editing.as_ref().map(|editing| editing.editor.draft());
        if let Some(draft) = draft.filter(|draft| draft.is_paintable()) {
            self.effects.push(Effect::Scan { stickers: draft.in_words() });
        }
    }

    fn take_scan(&mut self, words: &str) {
        self.change(false, |editor| {
            Draft::scanned(words, editor.legend()).map(|draft| editor.show(draft))
        });
    }

    /// `continues` joins the change to the last step of the history.
    fn change<T>(&mut self, continues: bool, change: impl FnOnce(&mut Editor) -> T) -> Option<T> {
        let before = self.editing.as_ref()?.snapshot();
        let Editing { editor, history, reply, .. } = self.editing.as_deref_mut()?;
        let outcome = change(editor);
        if editor.guided() != before.draft.guided {
            self.camera.aim(editor.guided().map_or(self.style.camera, Camera::facing));
        }
        // The host's symbols have no word for a hue that a scan has brought in.
        let has_new_hues = editor.legend().hues() != before.draft.legend.hues();
        if *editor.paint() != before.draft.paint || has_new_hues {
            let legend = if has_new_hues { editor.legend() } else { &self.content.cube.legend };
            let facelets = written(editor.paint(), legend);
            let stickers = facelets.clone();
            // A scan may find that the cube is of another size.
            self.effects.push(if editor.puzzle() == before.draft.puzzle() {
                Effect::Rebase { stickers, setup: String::new() }
            } else {
                let source = self.source.replaced(editor.puzzle(), stickers);
                Effect::Restore { source, stages: String::new() }
            });
            *reply = Reply::default();
            self.effects.push(Effect::Change { facelets, r#move: None });
            if !continues {
                history.record(before);
            }
        }
        Some(outcome)
    }

    fn travel(&mut self, way: Way) {
        let Some(mut editing) = self.editing.take() else { return };
        if let Some(Snapshot { place, draft }) = editing.history.travel(way, editing.snapshot()) {
            let Place { source, stages, index } = place;
            let settings = Settings { stages: stages.clone(), ..self.settings.clone() };
            self.configure(source.clone(), settings);
            self.timeline.pause();
            self.timeline.seek(index);
            self.camera.aim(draft.guided.map_or(self.style.camera, Camera::facing));
            editing.editor.revisit(draft, way);
            (editing.seen, editing.reply) = (self.as_seen(), Reply::default());
            self.effects.push(Effect::Restore { source, stages });
            self.effects.push(Effect::Change { facelets: self.facelets(), r#move: None });
        }
        self.editing = Some(editing);
    }
}

/// In the host's own symbols if they say which colour they are, and otherwise in face letters.
pub(super) fn written(paint: &Coloring, legend: &Legend) -> String {
    let Some(symbols) = legend.telling_symbols() else { return paint.letters(Scheme::USUAL) };
    let symbol = |color: Option<Color>| symbols.get(color?.index()).copied();
    let stickers: Vec<&str> = paint.values().map(|color| symbol(color).unwrap_or("?")).collect();
    stickers.join(if symbols.iter().any(|symbol| symbol.chars().count() > 1) { " " } else { "" })
}
