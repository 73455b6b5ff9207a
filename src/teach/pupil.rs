//! Someone with a cube, and the lesson that suits them.

use crate::rules::teach;
use crate::{Lesson, Stage};
use puzzle::Text;
use puzzle::cube::{Cube, Face, Paint, Size};
use puzzle::notation::Legend;

#[derive(Clone, Debug)]
pub struct Pupil {
    /// Each colour goes by the face that it belongs on, as the cube is held.
    pub cube: Cube,
    pub size: Size,
    /// What the colours of U R F D L B are called.
    pub colors: [Text; 6],
}

impl Pupil {
    /// `None` if the stickers are not a real cube.
    pub fn with(paint: &Paint, legend: &Legend) -> Option<Self> {
        let scheme = paint.scheme()?;
        let colors = Face::ALL.map(|face| legend.name(scheme.color(face)));
        Some(Self { cube: paint.cube()?, size: paint.size(), colors })
    }

    pub fn lesson(&self, first: Face) -> Lesson {
        teach(self, first)
    }

    /// The colour whose lesson has the fewest moves.
    pub fn quickest_color(&self) -> Face {
        Face::ALL.into_iter().min_by_key(|&first| self.lesson(first).length()).unwrap_or(Face::U)
    }

    /// The colour in which most stages are done. Unless another is ahead, that is the `usual` one.
    pub fn furthest_color(&self, usual: Face) -> Face {
        let left = |first| {
            let next = self.lesson(first).stage();
            Stage::ALL.into_iter().filter(|&stage| next.is_some_and(|next| stage >= next)).count()
        };
        [usual].into_iter().chain(Face::ALL).min_by_key(|&first| left(first)).unwrap_or(usual)
    }
}
