//! The solutions of one cube, one for each method.

pub use super::solution::Solution;
use puzzle::cube::Facelets;
use puzzle::diagnosis::Mending;
pub use solve::Method;
use ui::editor::Draft;

/// Whether it is a method for people, whose steps have words.
pub fn is_explained(method: Method) -> bool {
    method == Method::Beginner || methods::Method::of(method).is_some()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solutions {
    /// What the solvers are given: the cube, or its stand-in.
    pub cube: Facelets,
    /// What will be left to do by hand.
    pub advice: Vec<puzzle::Text>,
    pub by_method: [Option<Solution>; Method::ALL.len()],
}

impl Solutions {
    /// With none found yet. `None` if this is not even a twisted, flipped or swapped cube.
    pub fn sought(Draft { paint, legend, .. }: &Draft) -> Option<Self> {
        let (cube, advice) = match paint.cube() {
            Some(cube) => (cube.facelets(paint.size()), Vec::new()),
            None => Mending::of(&(*paint).into(), legend)
                .map(|mending| (mending.stand_in.skeleton(), mending.advice))?,
        };
        Some(Self { cube, advice, by_method: Default::default() })
    }
}
