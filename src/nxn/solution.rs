//! A solution, and how it is written.

use crate::twist::Twist;
use puzzle::Puzzle;
use puzzle::cube::Rotation;
use puzzle::geometry::WrittenMove;
use puzzle::mask::WHOLE;

/// Up to this size only outer blocks are turned, as the WCA counts moves.
pub const WIDEST_IN_BLOCKS: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub name: &'static str,
    pub moves: Vec<WrittenMove>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub stages: Vec<Stage>,
    /// Whether it is proven that none is shorter.
    pub is_shortest: bool,
}

impl Solution {
    pub(crate) fn whole(puzzle: Puzzle, twists: impl IntoIterator<Item = Twist>) -> Self {
        Self::in_stages(puzzle, &[WHOLE], twists.into_iter().map(|twist| (twist, WHOLE)))
    }

    /// Twists that merge go to the earlier stage, since no later stage undoes its work.
    pub(crate) fn in_stages(
        puzzle: Puzzle,
        names: &[&'static str],
        twists: impl IntoIterator<Item = (Twist, &'static str)>,
    ) -> Self {
        let mut merged: Vec<(Twist, &str)> = Vec::new();
        for (next, name) in twists {
            let last = merged.pop_if(|(last, _)| last.axis == next.axis);
            let (twist, name) = last.map_or((next, name), |(last, name)| (last.and(next), name));
            merged.extend((twist.layers() != 0).then_some((twist, name)));
        }
        let mut hold = Rotation::IDENTITY;
        let stage = |&name: &&'static str| {
            let mut moves = Vec::new();
            for (twist, _) in merged.iter().filter(|(_, own)| *own == name) {
                if puzzle.width() <= WIDEST_IN_BLOCKS {
                    let (blocks, rotation) = twist.rotated(puzzle, hold).in_blocks(puzzle);
                    moves.extend(blocks);
                    hold = hold.then(rotation);
                } else {
                    moves.extend(twist.in_blocks_or_layers(puzzle));
                }
            }
            Stage { name, moves }
        };
        Self { stages: names.iter().map(stage).collect(), is_shortest: false }
    }

    pub fn moves(&self) -> Vec<WrittenMove> {
        self.stages.iter().flat_map(|stage| &stage.moves).copied().collect()
    }

    pub fn length(&self) -> usize {
        self.stages.iter().map(|stage| stage.moves.len()).sum()
    }

    pub(crate) fn twists(&self, puzzle: Puzzle) -> Vec<Twist> {
        let twist = |it: WrittenMove| {
            Some(Twist::new(puzzle, it.face, puzzle.layers(it)?, it.quarters.rem_euclid(4) as u8))
        };
        self.moves().into_iter().filter_map(twist).collect()
    }
}
