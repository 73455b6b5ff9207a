//! The element's attributes, read and checked.

use crate::picture::Arrows;
use crate::player::Camera;
use crate::texts;
use puzzle::calls::{order_named, read_any_cube};
use puzzle::geometry::{Arrangement, WrittenMove};
use puzzle::mask::{Highlight, Look, Mask};
use puzzle::notation::{Alg, AnyCube, Hue, Legend, read_moves_on};
use puzzle::{Error, Puzzle, Text};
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
    pub mask: String,
    pub masked: String,
    pub arrows: String,
    pub outline: String,
    pub stages: String,
    pub speed: Vec<f64>,
    pub camera: Vec<f64>,
    /// 0xRRGGBB, or NaN for what is no colour.
    pub colors: Vec<f64>,
    pub flags: Vec<String>,
}

/// A [`Source`], understood.
pub struct Content {
    pub cube: AnyCube,
    /// Where its stickers are after the set-up, and when playback begins.
    pub set_up: Arrangement,
    pub start: Arrangement,
    pub alg: Alg<WrittenMove>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Solid,
    Net,
    Both,
    Top,
    Back,
}

/// Whether a mask is taken before the set-up or after it.
#[derive(Clone, Copy)]
pub enum Masked {
    Before,
    After,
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
    /// Empty, or a look for each place.
    pub mask: Vec<Look>,
    pub masked: Option<Masked>,
    pub arrows: Arrows,
    pub outline: Option<Mask>,
    /// Each stage's name, and how many moves it has.
    pub stages: Vec<(String, usize)>,
    pub speed: f64,
    pub camera: [f32; 2],
    pub colors: Option<[u32; 6]>,
}

const USUAL_SPEED: f64 = 3.0;
/// On a 3x3x3. Each move of a big cube takes longer to make and to tell of.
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
    /// The puzzle that `size` asks for, if it is given.
    pub fn puzzle(&self) -> Result<Option<Puzzle>, Error> {
        let read = |size: &str| size.parse().ok().and_then(Puzzle::new);
        let given = Some(self.size.trim()).filter(|size| !size.is_empty());
        given.map(|size| read(size).ok_or_else(|| bad("size", texts::expected_size()))).transpose()
    }

    pub fn read(&self) -> Result<Content, Error> {
        let asked = self.puzzle()?;
        let order = order_named(Some(self.order.trim()).filter(|name| !name.is_empty()));
        let cube = match self.stickers.trim() {
            "" => AnyCube::solved(asked.unwrap_or(Puzzle::THREE)),
            text => read_any_cube(text, order.clone().unwrap_or(None), asked)
                .map_err(|refusal| blame("stickers", refusal))?,
        };
        order.map_err(|refusal| blame("order", refusal))?;
        if let Some(asked) = asked.filter(|&asked| asked != cube.puzzle) {
            let expected = match asked.is_big() {
                true => texts::expected_count_of_stickers(asked.stickers().len(), asked.width()),
                false => texts::expected_size_of_stickers(),
            };
            return Err(bad("stickers", expected));
        }
        let moves = |attribute, text| {
            read_moves_on(text, Some(cube.puzzle))
                .map_err(|unreadable| blame(attribute, unreadable))
        };
        let (setup, alg) = (moves("setup", &self.setup)?, moves("alg", &self.alg)?);
        let set_up = Arrangement::new(cube.puzzle).after(&setup.moves);
        let ends_there = choice("anchor", &self.anchor, &["start", "end"])? == 1;
        let start = set_up.clone().before(if ends_there { &alg.moves } else { &[] });
        Ok(Content { cube, set_up, start, alg })
    }
}

impl Content {
    pub fn solved(puzzle: Puzzle) -> Self {
        let start = Arrangement::new(puzzle);
        Self { cube: AnyCube::solved(puzzle), set_up: start.clone(), start, alg: Alg::default() }
    }
}

impl Settings {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|set| set == flag)
    }

    /// A bad value gets its default and adds a fault, so the rest of the widget still works.
    pub fn read(&self, puzzle: Puzzle, faults: &mut Vec<Error>) -> Style {
        let mut pick = |attribute, value, names| {
            choice(attribute, value, names).map_err(|fault| faults.push(fault)).unwrap_or(0)
        };
        let view = [View::Solid, View::Net, View::Both, View::Top, View::Back]
            [pick("view", &self.view, &["3d", "net", "both", "top", "back"])];
        let controls = [Controls::Player, Controls::None, Controls::Solver]
            [pick("controls", &self.controls, &["player", "none", "solver"])];
        let masked = [None, Some(Masked::Before), Some(Masked::After)]
            [pick("masked", &self.masked, &["auto", "before", "after"])];
        let mut style = Style {
            view,
            controls,
            highlight: Highlight::default(),
            mask: Vec::new(),
            masked,
            arrows: Arrows::Given(Vec::new()),
            outline: None,
            stages: Vec::new(),
            speed: USUAL_SPEED,
            camera: Camera::USUAL,
            colors: None,
        };
        let mut fault = |attribute, expected| faults.push(bad(attribute, expected));

        match Highlight::read(&self.highlight, puzzle) {
            Ok(highlight) => style.highlight = highlight,
            Err(expected) => fault("highlight", expected),
        }
        match Look::read_letters(&self.mask, puzzle) {
            Ok(mask) => style.mask = mask,
            Err(expected) => fault("mask", expected),
        }
        match Arrows::read(&self.arrows, puzzle) {
            Ok(arrows) => style.arrows = arrows,
            Err(expected) => fault("arrows", expected),
        }
        match Mask::read(&self.outline, puzzle) {
            Ok(_) if self.outline.trim().is_empty() => {}
            Ok(outline) => style.outline = Some(outline),
            Err(expected) => fault("outline", expected),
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
            [speed] if speed > 0.0 => {
                style.speed = speed.min(FASTEST * 3.0 / puzzle.width().max(3) as f64)
            }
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
