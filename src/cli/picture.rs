//! Draws a cube, as the module's `svg` does.

use crate::batch::{Answer, Lines};
use crate::flags::Picture;
use puzzle::Error;
use serde_json::json;
use std::io::{IsTerminal, stdin};
use ui::widget::{Settings, Source, svg};

/// Splits at spaces and commas, but not inside `rgb(…)`.
fn items(list: &Option<String>) -> Vec<&str> {
    let mut depth = 0;
    let parts = |letter: char| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0 && (letter.is_whitespace() || letter == ',')
    };
    list.as_deref().unwrap_or_default().split(parts).filter(|item| !item.is_empty()).collect()
}

fn rgb(css: &str) -> f64 {
    let number = |[red, green, blue, _]: [u8; 4]| u32::from_be_bytes([0, red, green, blue]).into();
    csscolorparser::parse(css).map_or(f64::NAN, |color| number(color.to_rgba8()))
}

impl Picture {
    /// Standard input is read only if no flag says what to draw.
    pub fn lines(&self) -> Lines {
        let is_told = [&self.stickers, &self.setup, &self.alg].iter().any(|flag| flag.is_some());
        if self.cubes.texts.is_empty() && (is_told || stdin().is_terminal()) {
            return Lines::of(&[String::new()]);
        }
        Lines::of(&self.cubes.texts)
    }

    pub fn draw(&self, text: &str) -> Result<Answer, Error> {
        let given = |flag: &Option<String>| flag.clone().unwrap_or_default();
        let (stickers, setup) = if self.cubes.is_stickers(text) { (text, "") } else { ("", text) };
        let source = Source {
            stickers: self.stickers.as_deref().unwrap_or(stickers).into(),
            setup: self.setup.as_deref().unwrap_or(setup).into(),
            order: given(&self.cubes.order),
            size: self.cubes.size.map(|size| size.to_string()).unwrap_or_default(),
            alg: given(&self.alg),
            anchor: given(&self.anchor),
        };
        let settings = Settings {
            view: given(&self.view),
            highlight: given(&self.highlight),
            mask: given(&self.mask),
            masked: given(&self.masked),
            arrows: given(&self.arrows),
            camera: items(&self.camera)
                .iter()
                .map(|angle| angle.parse().unwrap_or(f64::NAN))
                .collect(),
            colors: items(&self.colors).into_iter().map(rgb).collect(),
            ..Settings::default()
        };
        let picture = svg(source, settings)?;
        Ok(Answer::new(&picture, json!({ "svg": picture })))
    }
}
