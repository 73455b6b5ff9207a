//! A cube as flat shapes: for `svg()`, the element's flat views and the atlas's diagrams.

mod arrows;
mod projection;
#[cfg(test)]
mod tests;

pub use arrows::{Arrow, Arrows};
pub use projection::Projection;

use crate::editor::css;
use crate::player::Point;
use puzzle::cube::Face;
use puzzle::mask::Look;
use puzzle::{Puzzle, Text};
use serde::Serialize;
use std::fmt::Write;
use ts_rs::TS;

pub const PLASTIC: u32 = 0x1b1d22;
/// What is not highlighted. Paper's takes less ink.
pub const SCREEN_GREY: u32 = 0x6b6f78;
pub const PAPER_GREY: u32 = 0xa4a8b1;
/// A sticker with no colour yet, on screen.
pub const UNKNOWN: u32 = 0x4a4d55;

/// How much of its piece's width a sticker takes.
const STICKER: f32 = 0.93;

/// What a sticker of this colour is painted, as 0xRRGGBB.
pub fn painted(rgb: u32, look: Look, grey: u32) -> u32 {
    let half = |rgb: u32| (rgb & 0xfefefe) / 2;
    match look {
        Look::Bare => PLASTIC,
        Look::Grey => grey,
        Look::Dim => half(rgb) + half(grey),
        Look::Cream => 0xfff3a8,
        Look::Teal => 0x3fd6c6,
        Look::Full => rgb,
    }
}

/// A piece is 100 units wide, so whole numbers are exact enough at any size.
#[derive(Debug, Default, Serialize, TS)]
pub struct Drawing {
    pub width: i32,
    pub height: i32,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
}

#[derive(Debug, Default, Serialize, TS)]
pub struct Shape {
    /// In SVG's notation.
    pub path: String,
    pub color: String,
    /// The width of a line of the same colour round it, with round corners.
    pub rim: i32,
    /// The place, if this is a sticker.
    pub sticker: Option<usize>,
    pub letter: Option<Text>,
    pub middle: [i32; 2],
}

/// Gives the colour and the letter at a place.
pub type Painter<'a> = &'a dyn Fn(usize) -> (u32, Option<Text>);

/// What is to be drawn.
pub struct Picture<'a> {
    pub puzzle: Puzzle,
    /// Without it, only the arrows are drawn.
    pub paint: Option<Painter<'a>>,
    pub arrows: &'a [Arrow],
}

/// One view's part of a drawing.
struct Panel {
    projection: Projection,
    puzzle: Puzzle,
    /// Where the cube's middle is, in the cube's units.
    middle: [f32; 2],
}

impl Picture<'_> {
    /// The views stand side by side.
    pub fn draw(&self, projections: &[Projection]) -> Drawing {
        let (puzzle, mut shapes, mut left) = (self.puzzle, Vec::new(), 0.0);
        let height = projections.iter().fold(0.0, |most, it| it.size(puzzle)[1].max(most));
        for &projection in projections {
            let [width, _] = projection.size(puzzle);
            let panel = Panel { projection, puzzle, middle: [left + width / 2.0, height / 2.0] };
            if let Some(paint) = self.paint {
                panel.add_cube(paint, &mut shapes);
            }
            panel.add_arrows(self.arrows, &mut shapes);
            left += width;
        }
        Drawing { width: units(puzzle, left), height: units(puzzle, height), shapes }
    }
}

/// From the cube's units, of which it is three wide, to the drawing's.
fn units(puzzle: Puzzle, length: f32) -> i32 {
    (length * puzzle.width() as f32 * (100.0 / 3.0) + 0.5) as i32
}

impl Panel {
    fn at(&self, face: Face, point: Point) -> [f32; 2] {
        let [x, y] = self.projection.flatten(self.puzzle, face, point);
        [self.middle[0] + x, self.middle[1] + y]
    }

    fn in_units(&self, point: [f32; 2]) -> [i32; 2] {
        point.map(|length| units(self.puzzle, length))
    }

    fn add_cube(&self, paint: Painter, shapes: &mut Vec<Shape>) {
        let (puzzle, half) = (self.puzzle, 1.5 / self.puzzle.width() as f32);
        let on = |face: Face, middle: Point, reach: f32, [across, down]: [i8; 2]| {
            let (right, below) = face.right_and_below();
            let step =
                |towards: Face, steps| Point::from(towards.normal()) * (reach * f32::from(steps));
            self.in_units(self.at(face, middle + step(right, across) + step(below, down)))
        };
        let corners = [[1, -1], [1, 1], [-1, 1], [-1, -1]];
        for face in Face::ALL.into_iter().filter(|&face| self.projection.shows(face)) {
            let corners = corners.map(|at| on(face, Point::from(face.normal()) * 1.5, 1.5, at));
            shapes.push(Shape::polygon(&corners, PLASTIC, 9));
        }
        for place in puzzle.stickers() {
            let (face, piece) = (puzzle.face(place), puzzle.piece(place));
            if !self.projection.shows(face) || !self.projection.shows_piece(puzzle, piece) {
                continue;
            }
            let middle = (Point::from(piece) + face.normal().into()) * half;
            let at = |steps| on(face, middle, half * STICKER, steps);
            // Each curve goes from the middle of one edge to the next, pulled towards their corner.
            let mut pen = at([0, -1]);
            let mut path = String::new();
            trace(&mut path, "M", &[pen], [0, 0]);
            for (corner, edge) in corners.into_iter().zip([[1, 0], [0, 1], [-1, 0], [0, -1]]) {
                let curve = [at(corner), at(corner), at(edge)];
                let (command, points) =
                    if edge == [1, 0] { ("c", &curve[..]) } else { ("s", &curve[1..]) };
                trace(&mut path, command, points, pen);
                pen = curve[2];
            }
            let (rgb, letter) = paint(place);
            let (color, sticker, middle) = (css(rgb), Some(place), at([0, 0]));
            shapes.push(Shape { path, color, rim: 0, sticker, letter, middle });
        }
    }
}

/// Adds a command to a path, with its points as they are seen `from` another.
fn trace(path: &mut String, command: &str, points: &[[i32; 2]], from: [i32; 2]) {
    path.push_str(command);
    for (at, number) in points.as_flattened().iter().enumerate() {
        let number = number - from[at % 2];
        let _ = write!(path, "{}{number}", if at > 0 && number >= 0 { " " } else { "" });
    }
}

impl Shape {
    fn polygon(corners: &[[i32; 2]], rgb: u32, rim: i32) -> Self {
        let mut path = String::new();
        trace(&mut path, "M", corners, [0, 0]);
        path.push('z');
        Self { path, color: css(rgb), rim, ..Self::default() }
    }
}

impl Drawing {
    /// All the shapes of one colour and rim are one path. No two kinds of shape share both.
    pub fn svg(&self) -> String {
        let Self { width, height, shapes } = self;
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" stroke-linejoin="round">"#
        );
        let mut done: Vec<&Shape> = Vec::new();
        for shape @ Shape { color, rim, .. } in shapes {
            let is_alike = |other: &&Shape| other.color == *color && other.rim == *rim;
            if done.iter().any(is_alike) {
                continue;
            }
            done.push(shape);
            let _ = write!(svg, r#"<path fill="{color}""#);
            if *rim > 0 {
                let _ = write!(svg, r#" stroke="{color}" stroke-width="{rim}""#);
            }
            svg.push_str(r#" d=""#);
            shapes.iter().filter(is_alike).for_each(|alike| svg.push_str(&alike.path));
            svg.push_str(r#""/>"#);
        }
        svg + "</svg>"
    }
}
