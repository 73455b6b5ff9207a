//! Asks for one cube of a fixed size, painted on the net or pasted as stickers or moves.

use super::pasting;
use crate::hold::Hold;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Color, Cube, Face, Paint, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use ui::editor::{Draft, Edit, Editor, EditorView, css};
use ui::history::History;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubeInputMessage")]
pub enum Input {
    Edit(Edit),
    Text(String),
}

pub struct CubeInput {
    pub editor: Editor,
    history: History<Draft>,
    mistake: Option<Text>,
}

#[derive(Serialize, TS)]
#[ts(rename = "CubeInputView")]
pub struct InputView {
    editor: EditorView,
    pub mistake: Option<Text>,
}

impl CubeInput {
    pub fn new(size: Size) -> Self {
        let editor = Editor::new(Draft::solved(size));
        Self { editor, history: History::default(), mistake: None }
    }

    pub fn update(&mut self, input: Input) {
        self.mistake = None;
        match input {
            Input::Edit(edit) => match edit.way() {
                Some(way) => {
                    if let Some(draft) = self.history.travel(way, self.editor.draft().clone()) {
                        self.editor.show(draft);
                    }
                }
                None if self.editor.continues(&edit) => self.editor.update(edit),
                None => self.undoably(|editor| editor.update(edit)),
            },
            Input::Text(text) => match self.read(&text) {
                Ok(draft) => self.undoably(|editor| editor.show(draft)),
                Err(mistake) => self.mistake = Some(mistake),
            },
        }
    }

    /// From now on, moves start from a cube held this way. What has been entered keeps its colours.
    pub fn hold(&mut self, hold: Hold) {
        let Draft { paint, legend, .. } = self.editor.draft();
        let (old, new) = (legend.hues(), hold.legend().hues());
        let moved = |color: Color| {
            Color::PALETTE.into_iter().find(|at| old.get(color.index()) == Some(&new[at.index()]))
        };
        let paint = if *paint == Paint::usual(paint.size()) {
            *paint
        } else if paint.values().flatten().all(|color| moved(color).is_some()) {
            paint.map(|color| moved(color?))
        } else {
            return;
        };
        self.editor.show(Draft::new(paint, hold.legend()));
    }

    /// A key pressed in the net. Returns whether it means anything there.
    pub fn press(&mut self, key: &str) -> bool {
        self.mistake = None;
        self.undoably(|editor| editor.press(key))
    }

    fn undoably<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let before = self.editor.draft().clone();
        let outcome = change(&mut self.editor);
        if (self.editor.paint(), self.editor.legend()) != (&before.paint, &before.legend) {
            self.history.record(before);
        }
        outcome
    }

    fn read(&self, text: &str) -> Result<Draft, Text> {
        let pasted = pasting::read(text, None, self.editor.draft());
        let draft =
            pasted.map_err(|mistake| mistake.message)?.ok_or_else(texts::box_no_moves)?.draft;
        let [found, wanted] = [draft.paint.size(), self.editor.size()].map(|n| 6 * n.per_face());
        if found != wanted {
            return Err(texts::box_other_size(found, wanted));
        }
        Ok(draft)
    }

    pub fn cube(&self) -> Option<Cube> {
        self.editor.paint().cube().filter(|_| self.mistake.is_none())
    }

    fn palette(&self) -> [u32; 6] {
        self.editor.legend().hues().map(|hue| hue.rgb)
    }

    /// The `colors` attribute that shows [`Self::cube`] as its owner sees it.
    pub fn colors(&self) -> Option<String> {
        let scheme = self.editor.paint().scheme()?;
        let color = |face| Some(css(*self.palette().get(scheme.color(face).index())?));
        Some(Face::ALL.into_iter().map(color).collect::<Option<Vec<_>>>()?.join(" "))
    }

    pub fn view(&self) -> InputView {
        let editor = self.editor.view(self.palette(), self.history.ways());
        InputView { editor, mistake: self.mistake.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stroke_is_undone_as_one() {
        let mut input = CubeInput::new(Size::Three);
        let mut reds = |edit| {
            input.update(Input::Edit(edit));
            assert!(input.editor.problems().is_empty(), "no complaint before the user is done");
            input.editor.paint().count(Color(1))
        };
        let stroke = [Edit::Brush(1), Edit::Paint(9), Edit::Drag(0), Edit::Drag(1), Edit::Paint(2)];
        assert_eq!(stroke.map(&mut reds), [9, 9, 10, 11, 12]);
        assert_eq!([Edit::Undo, Edit::Undo, Edit::Undo, Edit::Redo].map(reds), [11, 9, 9, 11]);
    }
}
