//! A cube with don't-care stickers: typed into a box, or painted on a net.

use crate::analyse::reading::{check_length, read_paint};
use puzzle::Text;
use puzzle::cube::{Color, Face, Paint, Scheme, Size, undoing};
use puzzle::notation::{Legend, looks_like_stickers, read_moves};
use ui::editor::{Draft, Edit, Editor, EditorView};
use ui::history::History;

pub struct Net {
    editor: Editor,
    /// It is emptied when the stickers are changed in any other way.
    pub text: String,
    /// Whether moves in the text solve the cube, rather than make it.
    pub is_solution: bool,
    pub mistake: Option<Text>,
    history: History<Step>,
    is_typing: bool,
}

/// What undo restores.
type Step = (Paint, String, bool);

impl Net {
    pub fn new() -> Self {
        Self {
            editor: Editor::new(Draft::solved(Size::Three)),
            text: String::new(),
            is_solution: false,
            mistake: None,
            history: History::default(),
            is_typing: false,
        }
    }

    pub fn paint(&self) -> Paint {
        self.editor.paint().skeleton()
    }

    pub fn legend(&self) -> &Legend {
        self.editor.legend()
    }

    pub fn letters(&self) -> String {
        self.paint().letters(Scheme::USUAL)
    }

    /// All the keys of one text are undone together.
    pub fn enter(&mut self, text: String, is_solution: bool) {
        if !std::mem::replace(&mut self.is_typing, true) {
            self.remember();
        }
        (self.text, self.is_solution) = (text, is_solution);
        let read = self.read().map(|paint| paint.unwrap_or(Paint::usual(Size::Three)));
        self.mistake = read.map(|paint| self.show(paint)).err();
    }

    fn read(&self) -> Result<Option<Paint>, Text> {
        check_length(&self.text)?;
        if !self.is_solution || looks_like_stickers(&self.text, Size::Three) {
            return read_paint(&self.text, self.legend());
        }
        let moves = read_moves(&self.text).map_err(|unreadable| unreadable.text())?.moves;
        let undone = Paint::usual(Size::Three).after(&undoing(&moves));
        // The algorithm may rotate the cube, and the case is seen as it is held at the start.
        Ok(undone.scheme().map(|own| undone.map(|color| own.face(color?).map(Color::of))))
    }

    /// Stickers that name their colours keep them.
    pub fn recolor(&mut self, legend: &Legend) {
        self.editor.show(Draft { legend: legend.clone(), ..self.editor.draft().clone() });
        if !self.text.is_empty() {
            self.enter(self.text.clone(), self.is_solution);
        }
    }

    pub fn replace(&mut self, paint: Paint) {
        (self.text, self.mistake, self.is_typing) = (String::new(), None, false);
        self.show(paint);
    }

    /// A `?` is no fault here, so only a finished cube is checked.
    fn show(&mut self, paint: Paint) {
        let draft = Draft::new(paint, self.legend().clone());
        self.editor.show(Draft { checking: paint.is_finished(), ..draft });
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit.way() {
            Some(way) => {
                if let Some((paint, text, is_solution)) = self.history.travel(way, self.step()) {
                    self.replace(paint);
                    (self.text, self.is_solution) = (text, is_solution);
                    self.mistake = self.read().err();
                }
            }
            None if self.editor.continues(&edit) => self.editor.update(edit),
            None => self.undoably(|editor| editor.update(edit)),
        }
    }

    pub fn press(&mut self, key: &str) -> bool {
        self.undoably(|editor| editor.press(key))
    }

    fn undoably<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let before = self.step();
        let outcome = change(&mut self.editor);
        if self.editor.draft().checking {
            self.show(self.paint());
        }
        if self.paint() != before.0 {
            self.history.record(before);
            (self.text, self.mistake, self.is_typing) = (String::new(), None, false);
        }
        outcome
    }

    pub fn remember(&mut self) {
        self.history.record(self.step());
    }

    fn step(&self) -> Step {
        (self.paint(), self.text.clone(), self.is_solution)
    }

    pub fn view(&self) -> EditorView {
        self.editor.view(self.legend().hues().map(|hue| hue.rgb), self.history.ways())
    }
}

/// The opposite of [`Net::letters`].
pub fn read_letters(text: &str) -> Option<Paint> {
    let color = |letter| match letter {
        '?' => Some(None),
        _ => Face::from_letter(letter).map(|face| Some(Color::of(face))),
    };
    let paint = Paint::from_values(&text.chars().map(color).collect::<Option<Vec<_>>>()?);
    paint.filter(|paint| paint.size() == Size::Three)
}
