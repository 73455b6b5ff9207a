//! The solutions of one cube, one for each method.

use puzzle::cube::{Facelets, Turn};
use puzzle::diagnosis::Mending;
pub use solve::Method;
use ui::editor::Draft;

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub turns: Vec<Turn>,
    /// How many turns each stage has.
    pub stages: Vec<usize>,
}

impl Solution {
    pub fn of(turns: &[Turn]) -> Self {
        Self { turns: turns.into(), stages: vec![turns.len()] }
    }

    pub fn read<'a>(stages: impl Iterator<Item = &'a str>) -> Option<Self> {
        let stages = stages.map(Turn::sequence).collect::<Option<Vec<_>>>()?;
        Some(Self { turns: stages.concat(), stages: stages.iter().map(Vec::len).collect() })
    }

    /// Each stage's first index, and its turns.
    pub fn parts(&self) -> impl Iterator<Item = (usize, &[Turn])> {
        self.stages.iter().scan(0, |end, length| {
            *end += length;
            Some((*end - length, &self.turns[*end - length..*end]))
        })
    }

    /// The stage that the turn at `index` belongs to, if the solution has stages.
    pub fn stage_at(&self, index: usize) -> Option<usize> {
        self.parts()
            .position(|(first, turns)| index < first + turns.len())
            .filter(|_| self.stages.len() > 1)
    }

    /// What is left when so many turns have been made.
    pub fn rest(&self, made: usize) -> Self {
        let left = |(first, turns): (usize, &[Turn])| {
            turns.len().saturating_sub(made.saturating_sub(first))
        };
        Self { turns: self.turns[made..].into(), stages: self.parts().map(left).collect() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solutions {
    /// What the solvers are given: the cube, or its stand-in.
    pub cube: Facelets,
    /// What will be left to do by hand.
    pub advice: Vec<puzzle::Text>,
    pub by_method: [Option<Solution>; 3],
}

impl Solutions {
    /// With none found yet. `None` if this is not even a twisted, flipped or swapped cube.
    pub fn sought(Draft { paint, legend, .. }: &Draft) -> Option<Self> {
        let (cube, advice) = match paint.cube() {
            Some(cube) => (cube.facelets(paint.size()), Vec::new()),
            None => Mending::of(paint, legend).map(|mending| (mending.stand_in, mending.advice))?,
        };
        Some(Self { cube, advice, by_method: Default::default() })
    }
}
