//! What a finger or mouse means: on a sticker it turns that layer, and elsewhere it orbits.

use super::space::Point;
use super::{Camera, Lens};
use puzzle::Puzzle;
use puzzle::cube::Face;
use puzzle::geometry::{Family, WrittenMove};

/// How far a finger goes, in halves of the picture, before it counts as a turn.
const THRESHOLD: f32 = 0.09;
const DEGREES_PER_HALF: f32 = 100.0;

#[derive(Clone, Copy, Debug, Default)]
pub enum Drag {
    #[default]
    None,
    Orbit {
        last: [f32; 2],
    },
    Layer {
        from: [f32; 2],
        face: Face,
        touched: Point,
    },
}

impl Drag {
    pub fn start(at: [f32; 2], lens: &Lens, can_turn: bool) -> Self {
        let hit = |face: Face| {
            let ray = lens.ray(at);
            let touched = lens.eye() + ray * (-lens.sees(face) / ray.dot(face.normal().into()));
            let is_on_cube =
                lens.sees(face) > 0.0 && touched.0.iter().all(|part| part.abs() <= 1.501);
            (is_on_cube && can_turn).then_some(Self::Layer { from: at, face, touched })
        };
        Face::ALL.into_iter().find_map(hit).unwrap_or(Self::Orbit { last: at })
    }

    /// A drag makes one turn at most.
    pub fn move_to(
        &mut self,
        at: [f32; 2],
        lens: &Lens,
        puzzle: Puzzle,
        camera: &mut Camera,
    ) -> Option<WrittenMove> {
        match *self {
            Self::None => None,
            Self::Orbit { last } => {
                let [round, up] = [0, 1].map(|i| (last[i] - at[i]) * DEGREES_PER_HALF);
                // The view from behind goes down as the camera goes up.
                let is_behind = lens.eye().dot(camera.lens(1.0).eye()) < 0.0;
                camera.drag_by([round, if is_behind { -up } else { up }]);
                *self = Self::Orbit { last: at };
                None
            }
            Self::Layer { from, face, touched } => {
                let pull = Point([at[0] - from[0], at[1] - from[1], 0.0]);
                if pull.dot(pull) < THRESHOLD * THRESHOLD {
                    return None;
                }
                *self = Self::None;
                let agreement = |towards: &Face| {
                    let [x, y] = lens.project(touched + Point::from(towards.normal()) * 0.1);
                    let way = Point([x - from[0], y - from[1], 0.0]);
                    (1e4 * way.dot(pull) / way.dot(way).sqrt()) as i32
                };
                let towards = Face::ALL
                    .into_iter()
                    .filter(|other| other.axis() != face.axis())
                    .max_by_key(agreement)?;
                carrying(face, towards, touched, puzzle)
            }
        }
    }
}

/// The quarter turn that carries the sticker touched on `face` towards another face.
fn carrying(face: Face, towards: Face, touched: Point, puzzle: Puzzle) -> Option<WrittenMove> {
    let axis = Point::from(towards.normal()).cross(face.normal().into());
    let about = Face::from_normal(axis.0.map(|part| part as i8)).unwrap_or(face);
    let width = puzzle.width();
    let depth = (((1.5 - axis.dot(touched)) / 3.0 * width as f32) as usize).min(width - 1);
    // A layer is counted from the nearer face.
    let (face, number, quarters) = if 2 * depth < width {
        (about, depth + 1, 1)
    } else {
        (about.opposite(), width - depth, -1)
    };
    puzzle.resolve(WrittenMove::new(face, Family::Face, quarters).numbered(number, None)?)
}
