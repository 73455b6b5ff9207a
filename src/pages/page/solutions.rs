//! The solutions of one cube, one for each method.

pub use super::solution::Solution;
use puzzle::cube::Face;
use puzzle::diagnosis::Mending;
use puzzle::geometry::Surface;
pub use solve::Method;
use std::rc::Rc;
use ui::editor::Draft;

/// Whether it is a method for people, whose steps have words.
pub fn is_explained(method: Method) -> bool {
    method == Method::Beginner || methods::Method::of(method).is_some()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solutions {
    /// What the solvers are given: the cube, or its stand-in.
    pub cube: Surface<Face>,
    /// What will be left to do by hand.
    pub advice: Vec<puzzle::Text>,
    /// Shared, since the work is copied at every message and a solution may be very long.
    pub by_method: [Option<Rc<Solution>>; Method::ALL.len()],
}

impl Solutions {
    /// With none found yet. `None` if this is not even a twisted, flipped or swapped cube.
    pub fn sought(Draft { paint, legend, .. }: &Draft) -> Option<Self> {
        let (cube, advice) = match paint.cube() {
            Some(cube) => (cube, Vec::new()),
            None => Mending::of(paint, legend).map(|mending| (mending.stand_in, mending.advice))?,
        };
        Some(Self { cube, advice, by_method: Default::default() })
    }
}
