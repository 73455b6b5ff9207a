//! Asks for one cube of a fixed size, painted on the net or pasted as stickers or moves.

use super::pasting;
use crate::hold::Hold;
use crate::page::read_legend;
use crate::record::{Damage, Record};
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Color, Cube, Face, Size};
use puzzle::geometry::Coloring;
use puzzle::notation::{Legend, looks_like_stickers, own_link};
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
    holds: Option<Holds>,
    /// The text that gave the cube, until the net is changed.
    source: Option<String>,
    is_text_outdated: bool,
}

/// How a cube is taken to be held, by text that names no colours.
#[derive(Clone, Copy, PartialEq)]
pub struct Holds {
    pub moves: Hold,
    pub face_letters: Hold,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubeInputView")]
pub struct InputView {
    editor: EditorView,
    pub mistake: Option<Text>,
    /// The text that was last sent is no longer the cube, and is to leave the box.
    is_text_outdated: bool,
}

/// The palette of a link to the Solve page. `None` for any other text.
fn linked_palette(text: &str) -> Result<Option<Legend>, Damage> {
    let Some(fields) = own_link(text) else { return Ok(None) };
    let palette = Record::from(fields).read("colors", read_legend)?;
    Ok(Some(palette.unwrap_or_default()))
}

/// The same colours on the same stickers, with the palette of `hold`. `None` if that lacks one.
fn in_palette_of(hold: Hold, draft: &Draft) -> Option<Draft> {
    let (old, new) = (draft.legend.hues(), hold.legend().hues());
    let moved = |color: Color| {
        Color::PALETTE.into_iter().find(|at| old.get(color.index()) == Some(&new[at.index()]))
    };
    draft.paint.values().flatten().all(|color| moved(color).is_some()).then(|| Draft {
        paint: draft.paint.map(|color| moved(color?)),
        legend: hold.legend(),
        ..draft.clone()
    })
}

impl CubeInput {
    pub fn new(size: Size) -> Self {
        let editor = Editor::new(Draft::solved(size));
        let history = History::default();
        Self { editor, history, mistake: None, holds: None, source: None, is_text_outdated: false }
    }

    pub fn update(&mut self, input: Input) {
        match input {
            Input::Edit(edit) => {
                if matches!(edit, Edit::Solved | Edit::Blank) {
                    (self.source, self.is_text_outdated) = (None, true);
                }
                self.in_net(|input| input.edit(edit));
            }
            Input::Text(text) => {
                (self.mistake, self.source, self.is_text_outdated) = (None, None, false);
                match self.read(&text) {
                    Ok(draft) => {
                        self.undoably(|editor| editor.show(draft));
                        self.source = Some(text);
                    }
                    Err(mistake) => self.mistake = Some(mistake),
                }
            }
        }
    }

    fn edit(&mut self, edit: Edit) {
        match edit.way() {
            Some(way) => {
                if let Some(draft) = self.history.travel(way, self.editor.draft().clone()) {
                    self.editor.show(draft);
                }
            }
            None if self.editor.continues(&edit) => self.editor.update(edit),
            None => self.undoably(|editor| editor.update(edit)),
        }
    }

    /// Text that gave the cube is read again. What has been painted keeps its colours.
    pub fn hold(&mut self, holds: Holds) {
        if self.holds.replace(holds) == Some(holds) {
            return;
        }
        let present = self.editor.draft();
        let draft = match &self.source {
            Some(text) => self.read(text).ok(),
            None if present.paint == Coloring::usual(self.editor.puzzle()) => {
                Some(Draft::new(present.paint.clone(), holds.moves.legend()))
            }
            None => in_palette_of(holds.moves, present),
        };
        draft.into_iter().for_each(|draft| self.editor.show(draft));
    }

    /// A key pressed in the net. Returns whether it means anything there.
    pub fn press(&mut self, key: &str) -> bool {
        self.in_net(|input| input.undoably(|editor| editor.press(key)))
    }

    /// Once a sticker changes, the text no longer tells of the cube.
    fn in_net<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        self.mistake = None;
        let before = self.editor.paint().clone();
        let outcome = change(self);
        self.is_text_outdated |= *self.editor.paint() != before && self.source.take().is_some();
        outcome
    }

    fn held(&self, draft: Draft) -> Draft {
        self.holds.and_then(|holds| in_palette_of(holds.moves, &draft)).unwrap_or(draft)
    }

    /// The cube that moves start from, or whose palette face letters refer to.
    fn start_of(&self, text: &str) -> Result<Draft, Text> {
        let puzzle = self.editor.puzzle();
        let linked = linked_palette(text).map_err(|why| texts::link_damaged(why.text()))?;
        let lettered = self.holds.filter(|_| looks_like_stickers(text, puzzle));
        Ok(match linked.or(lettered.map(|holds| holds.face_letters.legend())) {
            Some(palette) => Draft::new(Coloring::usual(puzzle), palette),
            None => self.held(self.editor.draft().clone()),
        })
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
        let pasted = pasting::read(text, None, &self.start_of(text)?);
        let draft =
            pasted.map_err(|mistake| mistake.message)?.ok_or_else(texts::box_no_moves)?.draft;
        let [found, wanted] = [draft.puzzle(), self.editor.puzzle()].map(|it| it.stickers().len());
        if found != wanted {
            return Err(texts::box_other_size(found, wanted));
        }
        Ok(self.held(draft))
    }

    pub fn cube(&self) -> Option<Cube> {
        self.editor.paint().small()?.cube().filter(|_| self.mistake.is_none())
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
        InputView { editor, mistake: self.mistake.clone(), is_text_outdated: self.is_text_outdated }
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

    #[test]
    fn a_link_to_a_big_cube_is_refused_by_its_size() {
        let mut input = CubeInput::new(Size::Three);
        let cube = ["U", "R", "F", "D", "L", "B"].map(|face| face.repeat(16)).concat();
        input.update(Input::Text(format!("https://example.org/#v=1&cube={cube}")));
        assert_eq!(input.mistake, Some(texts::box_other_size(96, 54)));
    }
}
