//! Asks for one cube of a fixed size, painted on the net or pasted as stickers or moves.

use super::editor::{Edit, Editor, EditorView, css};
use crate::cube::{Cube, Face, Paint, Size};
use crate::diagnosis::ambiguity;
use crate::notation::{Legend, Sheet, looks_like_stickers, read_moves};
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    Edit(Edit),
    Text(String),
}

pub struct CubeInput {
    pub editor: Editor,
    mistake: Option<String>,
}

#[derive(Serialize)]
pub struct InputView {
    editor: EditorView,
    pub mistake: Option<String>,
}

impl CubeInput {
    pub fn new(size: Size) -> Self {
        Self { editor: Editor::new(Paint::usual(size), Legend::default()), mistake: None }
    }

    pub fn update(&mut self, input: Input) {
        self.mistake = None;
        match input {
            Input::Edit(edit) => self.editor.update(edit),
            Input::Text(text) => self.mistake = self.read(&text).err(),
        }
    }

    fn read(&mut self, text: &str) -> Result<(), String> {
        let size = self.editor.size();
        if !looks_like_stickers(text, size) {
            let alg = read_moves(text).map_err(|unreadable| unreadable.to_string())?;
            self.editor.restart(Paint::usual(size).after(&alg.moves));
            return Ok(());
        }
        let reading =
            Sheet::read(text).map_err(|unreadable| unreadable.to_string())?.likeliest(None);
        if let Some(problem) = ambiguity(&reading) {
            return Err(problem.message);
        }
        let [found, wanted] = [reading.paint.size(), size].map(|size| 6 * size.per_face());
        if found != wanted {
            return Err(format!("Found {found} stickers, but this cube has {wanted}."));
        }
        self.editor.replace(reading.paint, reading.legend);
        self.editor.check();
        Ok(())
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
        InputView { editor: self.editor.view(self.palette()), mistake: self.mistake.clone() }
    }
}
