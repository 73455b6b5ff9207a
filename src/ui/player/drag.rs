//! What a finger or mouse means: on a sticker it turns that layer, and elsewhere it orbits.

use super::space::Point;
use super::{Camera, Lens};
use puzzle::cube::{Face, Layers, Move, Size};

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
        size: Size,
        camera: &mut Camera,
    ) -> Option<Move> {
        match *self {
            Self::None => None,
            Self::Orbit { last } => {
                camera.drag_by([0, 1].map(|i| (last[i] - at[i]) * DEGREES_PER_HALF));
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
                Some(carrying(face, towards, touched, size))
            }
        }
    }
}

/// The quarter turn that carries the sticker touched on `face` towards another face.
fn carrying(face: Face, towards: Face, touched: Point, size: Size) -> Move {
    let axis = Point::from(towards.normal()).cross(face.normal().into());
    let about = Face::from_normal(axis.0.map(|part| part as i8)).unwrap_or(face);
    let half_slice = if size == Size::Three { 0.5 } else { 0.0 };
    match axis.dot(touched) {
        height if height >= half_slice => Move::new(about, Layers::Outer, 1),
        height if height < -half_slice => Move::new(about.opposite(), Layers::Outer, -1),
        _ => Move::new(about, Layers::Slice, 1),
    }
}
