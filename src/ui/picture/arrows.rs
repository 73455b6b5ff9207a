//! Arrows from one piece's place to another's.

use super::{PLASTIC, Panel, Shape, units};
use crate::player::Point;
use crate::texts;
use puzzle::cube::{Cubelet, Face, Paint, Rotation};
use puzzle::{Puzzle, Text};

/// Corners' arrows are told from edges' where they cross.
const CORNER_ARROWS: u32 = 0x4f46e5;
const HALO: u32 = 0xffffff;
const MOST_ARROWS: usize = 100;

/// A piece's place, and the face on which an arrow should end there if that can be seen.
type End = (Cubelet, Face);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow([End; 2]);

/// The attribute `arrows`.
pub enum Arrows {
    Auto,
    Given(Vec<Arrow>),
}

impl Arrows {
    /// The error says what was expected instead.
    pub fn read(text: &str, puzzle: Puzzle) -> Result<Self, Text> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        let end = |name: &str| {
            let name = name.to_ascii_uppercase();
            let piece = Cubelet::named(&name).filter(|it| puzzle.width() > 2 || it.is_corner())?;
            Some((piece, Face::from_letter(name.chars().next()?)?))
        };
        let arrow = |pair: &str| {
            let (from, to) = pair.split_once('-')?;
            Some(Arrow([end(from)?, end(to)?])).filter(|Arrow([from, to])| from != to)
        };
        let mut arrows = Vec::new();
        for pair in text.split([' ', ',', '\n', '\t']).filter(|pair| !pair.is_empty()) {
            let arrow = arrow(pair).filter(|_| arrows.len() < MOST_ARROWS);
            arrows.push(arrow.ok_or_else(|| texts::expected_arrows(Text::quoted(pair)))?);
        }
        Ok(Self::Given(arrows))
    }
}

impl Arrow {
    /// For each of the layer's places whose piece is astray, by where it `belongs` in that layer.
    pub fn in_layer(layer: Face, belongs: &dyn Fn(Cubelet) -> Option<Cubelet>) -> Vec<Self> {
        let arrow = |from: Cubelet| {
            let to = belongs(from).filter(|&to| to != from && to.is_on(layer))?;
            Some(Self([(from, layer), (to, layer)]))
        };
        Cubelet::all().filter(|place| place.is_on(layer)).filter_map(arrow).collect()
    }

    /// Where the top layer's pieces belong. As a cuber sees a case, a last turn of U is left out
    /// if that takes fewer arrows.
    pub fn of_case(cube: &Paint) -> Vec<Self> {
        let scheme = cube.likeliest_scheme();
        let before_turn = |quarters| {
            Self::in_layer(Face::U, &|place| {
                let (piece, _) = cube.size().has(place).then(|| cube.piece(place, scheme))??;
                Some(piece.place(Rotation::about(Face::U, quarters)))
            })
        };
        // A G perm is known as two cycles of three, and an H perm by its edges.
        let awkwardness = |arrows: &Vec<Self>| {
            let corners = arrows.iter().filter(|arrow| arrow.0[0].0.is_corner()).count();
            (arrows.len(), arrows.len().abs_diff(2 * corners), corners)
        };
        (0..4).map(before_turn).min_by_key(awkwardness).unwrap_or_default()
    }
}

impl Panel {
    /// On the faces that are asked for, or else on any that show, and on one face if that can be.
    fn ends(&self, Arrow([(from, first), (to, second)]): Arrow) -> Option<[[f32; 2]; 2]> {
        let (puzzle, outermost) = (self.puzzle, self.puzzle.width() as i8 - 1);
        let spot = |place: Cubelet, face: Face| {
            let piece = place.home().map(|step| step * outermost);
            let middle =
                (Point::from(piece) + face.normal().into()) * (1.5 / puzzle.width() as f32);
            let shows = self.projection.shows(face) && self.projection.shows_piece(puzzle, piece);
            shows.then(|| self.at(face, middle))
        };
        let mut best = (0, None);
        for &one in from.faces() {
            for &other in to.faces() {
                let merit =
                    1 + 2 * u8::from((one, other) == (first, second)) + u8::from(one == other);
                if let (Some(tail), Some(tip)) = (spot(from, one), spot(to, other))
                    && merit > best.0
                    && tail != tip
                {
                    best = (merit, Some([tail, tip]));
                }
            }
        }
        best.1
    }

    pub(super) fn add_arrows(&self, arrows: &[Arrow], shapes: &mut Vec<Shape>) {
        let mut inked = Vec::new();
        for &arrow in arrows {
            let Some([tail, tip]) = self.ends(arrow) else { continue };
            let [dx, dy] = [tip[0] - tail[0], tip[1] - tail[1]];
            let length = (dx * dx + dy * dy).sqrt();
            // A short arrow is a smaller one. A tail hides under the head of an arrow that comes back.
            let scale = (length / 1.3).min(1.0) / length;
            let corner = |([x, y], ahead, aside): ([f32; 2], f32, f32)| {
                self.in_units([
                    x + (dx * ahead - dy * aside) * scale,
                    y + (dy * ahead + dx * aside) * scale,
                ])
            };
            let (shaft, barb, neck) = (0.035, 0.16, -0.46);
            let corners = [
                (tail, 0.28, shaft),
                (tip, neck, shaft),
                (tip, neck, barb),
                (tip, -0.1, 0.0),
                (tip, neck, -barb),
                (tip, neck, -shaft),
                (tail, 0.28, -shaft),
            ]
            .map(corner);
            let ink = if arrow.0[0].0.is_corner() { CORNER_ARROWS } else { PLASTIC };
            shapes.push(Shape::polygon(&corners, HALO, units(self.puzzle, 0.1)));
            inked.push(Shape::polygon(&corners, ink, 2));
        }
        shapes.append(&mut inked);
    }
}
