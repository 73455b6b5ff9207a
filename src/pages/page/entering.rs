//! The ways to say which cube: the net, the box, a scramble, and turning the cube on show.

use super::entry::{Entry, Standing};
use super::stored::read_paint;
use super::work::{Mode, Purpose};
use super::{Activity, Effect, Page};
use crate::texts;
use puzzle::Puzzle;
use puzzle::geometry::Coloring;
use puzzle::notation::{Order, own_link, read_moves_on};
use serde::Deserialize;
use ts_rs::TS;
use ui::editor::{Draft, Edit, Editor, WIDEST_PAINTED};

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubeMessage")]
pub enum Message {
    Edit(Edit),
    /// The hue menu's value.
    Hue(String),
    Size(usize),
    Typed(String),
    Apply,
    ApplyInOrder(String),
    /// Makes the moves in the box on a cube of this width.
    ApplyOnSize(usize),
    Scramble,
    Scrambled {
        size: usize,
        moves: String,
    },
    /// The user turned the cube on show, and this is what it shows now.
    Turned {
        r#move: String,
        facelets: String,
    },
}

impl Page {
    pub(super) fn on_cube(&mut self, message: Message) {
        match message {
            Message::Edit(edit) => self.on_edit(edit),
            Message::Hue(index) => self.on_edit(Edit::Hue(index.parse().unwrap_or(usize::MAX))),
            Message::Size(width) if self.work.purpose() == Some(Purpose::GuidedEntry) => {
                self.guide_afresh(Puzzle::new(width).unwrap_or(Puzzle::THREE))
            }
            Message::Size(width) => {
                self.work.enter_draft(self.solved(Puzzle::new(width).unwrap_or(Puzzle::THREE)))
            }
            Message::Typed(text) => drop(self.retype(&text)),
            Message::Apply => drop(self.read_text(None, None)),
            Message::ApplyInOrder(name) => drop(self.read_text(Order::named(&name), None)),
            Message::ApplyOnSize(width) => {
                if let Some(&puzzle) = self.work.other_sizes().iter().find(|it| it.width() == width)
                {
                    self.read_text(None, Some(puzzle));
                }
            }
            Message::Scramble => {
                self.alert = None;
                self.turn_to(Activity::Scrambling(None));
                self.effects.push(Effect::Scramble { size: self.work.puzzle().width() });
            }
            Message::Scrambled { size, moves } => self.take_scramble(size, &moves),
            Message::Turned { r#move, facelets } => {
                if let Some(paint) = read_paint(&facelets) {
                    self.edit(|editor| editor.set_paint(paint));
                    // A cube that was turned on screen was not read off a real one.
                    self.work.confirmation.drop_question();
                    let text = texts::turned(r#move);
                    self.effects.push(Effect::Toast { text });
                }
            }
        }
    }

    fn on_edit(&mut self, edit: Edit) {
        let is_aside = self.work.purpose().is_some();
        match edit {
            // Someone lost, or painting a goal, has no other cube to enter.
            Edit::Guide if is_aside && self.editor.guided().is_none() => self.edit(Editor::go_over),
            // These start afresh, even if the cube on show is solved, at the end of a solution.
            Edit::Solved if !is_aside => self.work.enter_draft(self.solved(self.work.puzzle())),
            Edit::Blank if !is_aside => {
                self.editor.update(edit);
                self.work.enter_draft(self.editor.draft().clone());
            }
            Edit::UsualColors if self.preferences.hold_to_begin().is_some() => {
                self.restore_usual_colors()
            }
            Edit::Guide | Edit::Blank => self.guide(|editor| editor.update(edit)),
            Edit::Repair(_) => {
                self.edit(|editor| editor.update(edit));
                self.reveal_verdict();
            }
            edit => self.edit(|editor| editor.update(edit)),
        }
    }

    /// Guided entry goes over a cube that is unfinished, or that someone lost is correcting.
    pub(super) fn enter_by_hand(&mut self) {
        let net = self.work.net();
        match self.work.purpose() {
            None if net.paint.is_finished() || !net.is_paintable() => {
                self.guide_afresh(net.puzzle())
            }
            _ if net.guided.is_none() => self.on_edit(Edit::Guide),
            _ => {}
        }
    }

    /// A cube too big to be painted gives way to the usual size.
    fn guide_afresh(&mut self, puzzle: Puzzle) {
        let is_too_big = puzzle.width() > WIDEST_PAINTED;
        self.alert = is_too_big.then(|| texts::too_big_to_paint(WIDEST_PAINTED));
        let puzzle = if is_too_big { Puzzle::THREE } else { puzzle };
        self.guide(|editor| {
            editor.show(Draft::new(Coloring::from_fn(puzzle, |_| None), editor.legend().clone()));
            editor.go_over();
        });
    }

    /// An edit that may begin guided entry afresh.
    fn guide(&mut self, change: impl FnOnce(&mut Editor)) {
        let palette = self.held_palette();
        self.edit(change);
        self.guide_in_hold(palette);
    }

    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        self.editor.show(self.work.net());
        let was_guided = self.editor.guided().is_some();
        let outcome = change(&mut self.editor);
        self.work.revise(self.editor.draft().clone());
        self.editor.show(self.work.net());
        match (was_guided, self.editor.guided().is_some()) {
            (false, true) => self.effects.push(Effect::Reveal { id: "top" }),
            (true, false) => self.reveal_verdict(),
            _ => {}
        }
        outcome
    }

    pub(super) fn reveal_problems(&mut self) {
        if self.work.net().checking {
            self.effects.push(Effect::Reveal { id: "diagnosis" });
        }
    }

    /// Gives the entry as the box now shows it.
    pub(super) fn retype(&mut self, text: &str) -> &Entry {
        let entry = self.work.open_entry_mut();
        entry.write(text, Standing::Typed);
        if entry.text() != text {
            self.effects.push(Effect::Write { text: entry.text().into() });
        }
        entry
    }

    /// Returns false if there is unread text, and it cannot be read.
    pub(super) fn read_pending_text(&mut self) -> bool {
        !self.work.open_entry().is_pending() || self.read_text(None, None)
    }

    /// Returns whether the text could be read. Moves are made on the present size, or on `puzzle`.
    fn read_text(&mut self, order: Option<Order>, puzzle: Option<Puzzle>) -> bool {
        let Some(mut entry) = self.work.text_entry().cloned() else { return true };
        if let Some(fields) = own_link(entry.text()) {
            return self.open_link(&fields.into());
        }
        let present = puzzle.map_or_else(|| self.before_moves(&entry.draft), |it| self.solved(it));
        let is_cube = entry.read(order, &present);
        let mistake = entry.remark().err().map(|mistake| mistake.position);
        match &mut self.work.mode {
            Mode::Aside(purpose, aside) => {
                **aside = entry;
                if is_cube && *purpose == Purpose::GuidedEntry {
                    self.work.close_aside();
                }
            }
            _ if is_cube => self.work.enter(entry),
            _ => self.work.entry = entry,
        }
        match mistake {
            Some(Some(position)) => self.effects.push(Effect::Select { position }),
            Some(None) => self.effects.push(Effect::Reveal { id: "entry" }),
            None => self.reveal_problems(),
        }
        mistake.is_none()
    }

    fn take_scramble(&mut self, size: usize, moves: &str) {
        let Activity::Scrambling(waiting) = &mut self.activity else { return };
        let puzzle = self.work.puzzle();
        let read = read_moves_on(moves, Some(puzzle)).ok().filter(|_| size == puzzle.width());
        let Some(turns) = read.map(|alg| alg.moves) else { return };
        let (waiting, draft) = (waiting.take(), self.before_moves(&self.work.entry.draft));
        let mut entry =
            Entry::new(Draft::new(draft.unscrambled().after(&turns), draft.legend.clone()));
        entry.write(moves, Standing::Scramble);
        self.work.enter(entry);
        self.turn_to(Activity::Idle);
        waiting.into_iter().for_each(|message| self.handle(*message));
    }
}
