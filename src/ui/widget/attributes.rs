//! The element's attributes, read and checked.

use crate::player::{Camera, Highlight, Marks};
use crate::texts;
use puzzle::calls::order_named;
use puzzle::cube::{Color, Size};
use puzzle::diagnosis::ambiguity;
use puzzle::notation::{Alg, Hue, Legend, Sheet, read_moves};
use puzzle::{Error, Text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The attributes that say which cube and which moves. A missing one is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Source {
    pub stickers: String,
    pub order: String,
    pub size: String,
    pub setup: String,
    pub alg: String,
    pub anchor: String,
}

/// The attributes that say how to show them. The browser has read the numbers and CSS colours.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, TS)]
pub struct Settings {
    pub view: String,
    pub controls: String,
    pub highlight: String,
    pub stages: String,
    pub speed: Vec<f64>,
    pub camera: Vec<f64>,
    /// 0xRRGGBB, or NaN for what is no colour.
    pub colors: Vec<f64>,
    pub flags: Vec<String>,
}

/// A [`Source`], understood.
pub struct Reel {
    pub sheet: Sheet,
    pub legend: Legend,
    /// The colour of each mark.
    pub colors: [Option<Color>; 54],
    /// The cube where playback begins.
    pub start: Marks,
    pub alg: Alg,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Solid,
    Net,
    Both,
    Top,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controls {
    Player,
    None,
    Solver,
}

/// [`Settings`], understood.
pub struct Style {
    pub view: View,
    pub controls: Controls,
    pub highlight: Highlight,
    /// Each stage's name, and how many moves it has.
    pub stages: Vec<(String, usize)>,
    pub speed: f64,
    pub camera: [f32; 2],
    pub colors: Option<[u32; 6]>,
}

const USUAL_SPEED: f64 = 3.0;
const FASTEST: f64 = 10_000.0;

fn blame(attribute: &str, refusal: impl Into<Error>) -> Error {
    let refusal = refusal.into();
    Error { message: texts::in_attribute(attribute, refusal.message), ..refusal }
}

fn bad(attribute: &str, expected: Text) -> Error {
    Error::bad_option(texts::bad_attribute(attribute, expected))
}

/// The index of `value` among the `names`. The first is the default.
fn choice(attribute: &str, value: &str, names: &[&str]) -> Result<usize, Error> {
    let value = value.trim();
    let found = names.iter().position(|name| value.is_empty() || name.eq_ignore_ascii_case(value));
    found.ok_or_else(|| {
        bad(
            attribute,
            names.iter().map(|&name| name.into()).reduce(texts::either).unwrap_or_default(),
        )
    })
}

impl Source {
    pub fn read(&self) -> Result<Reel, Error> {
        let size = [Size::Three, Size::Two][choice("size", &self.size, &["3", "2"])?];
        let sheet = match self.stickers.trim() {
            "" => Sheet::solved(size),
            text => Sheet::read(text).map_err(|unreadable| blame("stickers", unreadable))?,
        };
        let order = order_named(Some(self.order.trim()).filter(|name| !name.is_empty()));
        let reading = sheet.as_drawn(order.map_err(|refusal| blame("order", refusal))?);
        if let Some(problem) = ambiguity(&reading) {
            return Err(blame("stickers", Error::invalid_cube(vec![problem])));
        } else if reading.paint.size() != size && !self.size.trim().is_empty() {
            return Err(bad("stickers", texts::expected_size_of_stickers()));
        }
        let setup = read_moves(&self.setup).map_err(|unreadable| blame("setup", unreadable))?;
        let alg = read_moves(&self.alg).map_err(|unreadable| blame("alg", unreadable))?;

        let marks = sheet.marks(reading.order);
        let mut colors = [None; 54];
        marks
            .values()
            .zip(reading.paint.values())
            .for_each(|(mark, color)| colors[usize::from(mark)] = color);
        let mut start = marks.after(&setup.moves);
        if choice("anchor", &self.anchor, &["start", "end"])? == 1 {
            alg.moves.iter().rev().for_each(|last| start.apply(last.inverse()));
        }
        Ok(Reel { sheet, legend: reading.legend, colors, start, alg })
    }
}

impl Reel {
    pub fn solved(size: Size) -> Self {
        let source = Source { size: size.width().to_string(), ..Source::default() };
        source.read().unwrap_or_else(|_| unreachable!("a size alone is a good source"))
    }
}

impl Settings {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|set| set == flag)
    }

    /// A bad value gets its default and adds a fault, so the rest of the widget still works.
    pub fn read(&self, faults: &mut Vec<Error>) -> Style {
        let mut pick = |attribute, value, names| {
            choice(attribute, value, names).map_err(|fault| faults.push(fault)).unwrap_or(0)
        };
        let view = [View::Solid, View::Net, View::Both, View::Top]
            [pick("view", &self.view, &["3d", "net", "both", "top"])];
        let controls = [Controls::Player, Controls::None, Controls::Solver]
            [pick("controls", &self.controls, &["player", "none", "solver"])];
        let mut style = Style {
            view,
            controls,
            highlight: Highlight::ALL,
            stages: Vec::new(),
            speed: USUAL_SPEED,
            camera: Camera::USUAL,
            colors: None,
        };
        let mut fault = |attribute, expected| faults.push(bad(attribute, expected));

        match Highlight::read(&self.highlight) {
            Ok(highlight) => style.highlight = highlight,
            Err(expected) => fault("highlight", expected),
        }
        let stage = |entry: &str| {
            entry
                .rsplit_once(':')
                .and_then(|(name, length)| Some((name.into(), length.parse().ok()?)))
        };
        match self.stages.split_ascii_whitespace().map(stage).collect() {
            Some(stages) => style.stages = stages,
            None => fault("stages", texts::expected_stages()),
        }
        match self.speed[..] {
            [] => {}
            [speed] if speed > 0.0 => style.speed = speed.min(FASTEST),
            _ => fault("speed", texts::expected_speed()),
        }
        match self.camera[..] {
            [] => {}
            [yaw, pitch] if yaw.abs() <= 360.0 && pitch.abs() <= 90.0 => {
                style.camera = [yaw as f32, pitch as f32]
            }
            _ => fault("camera", texts::expected_camera()),
        }
        match <[f64; 6]>::try_from(&self.colors[..]) {
            Ok(colors) if colors.iter().all(|rgb| rgb.is_finite()) => {
                style.colors = Some(colors.map(|rgb| rgb as u32))
            }
            _ if self.colors.is_empty() => {}
            _ => fault("colors", texts::expected_colors()),
        }
        style
    }
}

impl Style {
    pub fn rgb(&self, legend: &Legend) -> [u32; 6] {
        self.colors.unwrap_or(legend.hues().map(|hue| hue.rgb))
    }

    /// A host's own colours go by the nearest names, as long as those tell them apart.
    pub fn legend(&self, legend: &Legend) -> Legend {
        let nearest = self.colors.map(|colors| colors.map(Hue::nearest));
        legend.with_hues(nearest.filter(Hue::are_distinct).unwrap_or(legend.hues()))
    }
}
