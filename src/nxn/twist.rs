//! Turns of any parallel layers at once. They commute, so they are one step of a sequence.

use puzzle::Puzzle;
use puzzle::cube::{Face, Rotation, Turn};
use puzzle::geometry::{Family, WrittenMove};
use std::ops::Range;

/// Layers are counted, and turn clockwise, from U, R or F.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twist {
    pub axis: usize,
    /// The two bits of each layer's count of quarter turns.
    ones: u64,
    twos: u64,
}

impl Twist {
    /// `layers` has a bit for each.
    pub fn of_layers(axis: usize, layers: u64, quarters: u8) -> Self {
        let plane = |bit: u8| if quarters & bit == 0 { 0 } else { layers };
        Self { axis, ones: plane(1), twos: plane(2) }
    }

    /// The layers at these depths from `face`, clockwise as seen from there.
    pub fn new(puzzle: Puzzle, face: Face, depths: Range<usize>, quarters: u8) -> Self {
        let run = (1 << depths.len()) - 1;
        if face.index() < 3 {
            Self::of_layers(face.axis(), run << depths.start, quarters)
        } else {
            Self::of_layers(face.axis(), run << (puzzle.width() - depths.end), 4 - quarters)
        }
    }

    pub fn of_turn(puzzle: Puzzle, turn: Turn) -> Self {
        Self::new(puzzle, turn.face(), 0..1, turn.quarters())
    }

    pub fn face(self) -> Face {
        Face::ALL[self.axis]
    }

    /// A bit for each layer that turns.
    pub fn layers(self) -> u64 {
        self.ones | self.twos
    }

    pub fn quarters(self, layer: usize) -> u8 {
        ((self.ones >> layer & 1) | (self.twos >> layer & 1) << 1) as u8
    }

    pub fn only(self, layers: u64) -> Self {
        Self { ones: self.ones & layers, twos: self.twos & layers, ..self }
    }

    /// The same, but for how one layer turns.
    pub fn with(self, layer: usize, quarters: u8) -> Self {
        self.only(!(1 << layer)).and(Self::of_layers(self.axis, 1 << layer, quarters))
    }

    pub fn inverse(self) -> Self {
        Self { twos: self.twos ^ self.ones, ..self }
    }

    /// Both, which must have one axis.
    pub fn and(self, other: Self) -> Self {
        let twos = self.twos ^ other.twos ^ (self.ones & other.ones);
        Self { ones: self.ones ^ other.ones, twos, ..self }
    }

    /// What turns the same pieces once the whole cube has been rotated.
    pub fn rotated(self, puzzle: Puzzle, rotation: Rotation) -> Self {
        let face = rotation.carry(self.face());
        let (axis, reversed) = (face.axis(), |it: u64| it.reverse_bits() >> (64 - puzzle.width()));
        if face.index() < 3 {
            Self { axis, ..self }
        } else {
            Self { axis, ones: reversed(self.ones), twos: reversed(self.twos) }.inverse()
        }
    }

    /// One move for each layer, named from the nearer face.
    pub fn in_layers(self, puzzle: Puzzle) -> impl Iterator<Item = WrittenMove> {
        bits(self.layers()).filter_map(move |layer| {
            let (quarters, mirrored) = (self.quarters(layer), puzzle.width() - 1 - layer);
            if layer <= mirrored {
                written(self.face(), Family::Face, layer + 1, quarters)
            } else {
                written(self.face().opposite(), Family::Face, mirrored + 1, 4 - quarters)
            }
        })
    }

    /// One outer block turn for each cut that is sheared. They leave the middle where it is, so
    /// they differ from this twist by the rotation that comes with them.
    pub fn in_blocks(self, puzzle: Puzzle) -> (impl Iterator<Item = WrittenMove>, Rotation) {
        let (width, middle) = (puzzle.width(), puzzle.width() / 2);
        let blocks = (1..width).filter_map(move |cut| {
            let quarters = (4 + self.quarters(cut - 1) - self.quarters(cut)) % 4;
            let (face, layers) = if cut <= middle {
                (self.face(), cut)
            } else {
                (self.face().opposite(), width - cut)
            };
            Block { face, layers, quarters }.written()
        });
        (blocks, Rotation::about(self.face(), -(self.quarters(middle) as i8)))
    }

    /// Single layers, but an outer block wherever that saves a move.
    pub fn in_blocks_or_layers(self, puzzle: Puzzle) -> Vec<WrittenMove> {
        let (mut rest, mut moves) = (self, Vec::new());
        for face in [self.face(), self.face().opposite()] {
            loop {
                let blocks = (2..=puzzle.width() / 2).flat_map(|n| (1..4).map(move |q| (n, q)));
                let without = |(n, q)| rest.and(Self::new(puzzle, face, 0..n, q).inverse());
                let left = |block| without(block).layers().count_ones();
                let best = blocks.min_by_key(|&block| left(block));
                let Some(block) = best.filter(|&it| left(it) + 1 < rest.layers().count_ones())
                else {
                    break;
                };
                moves.extend(written(face, Family::Wide, block.0, block.1));
                rest = without(block);
            }
        }
        moves.extend(rest.in_layers(puzzle));
        moves
    }
}

/// A turn of the outer `layers` of a face.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Block {
    pub face: Face,
    pub layers: usize,
    pub quarters: u8,
}

impl Block {
    pub fn twist(self, puzzle: Puzzle) -> Twist {
        Twist::new(puzzle, self.face, 0..self.layers, self.quarters)
    }

    pub fn is_on(self, face: Face) -> bool {
        self.face.axis() == face.axis()
    }

    pub fn has_layers_of(self, other: Self) -> bool {
        (self.face, self.layers) == (other.face, other.layers)
    }

    pub fn written(self) -> Option<WrittenMove> {
        let family = if self.layers == 1 { Family::Face } else { Family::Wide };
        written(self.face, family, self.layers, self.quarters)
    }

    /// An even cube's halves are turned from U, R and F only, since the rest only rotate it too.
    pub fn all(puzzle: Puzzle) -> impl Iterator<Item = Self> {
        let of_face = move |face: Face| {
            let deepest = (puzzle.width() - face.index() / 3) / 2;
            (1..=deepest)
                .flat_map(move |layers| (1..4).map(move |quarters| Self { face, layers, quarters }))
        };
        Face::ALL.into_iter().flat_map(of_face)
    }
}

fn written(face: Face, family: Family, number: usize, quarters: u8) -> Option<WrittenMove> {
    let quarters = [None, Some(1), Some(2), Some(-1)][usize::from(quarters % 4)]?;
    WrittenMove::new(face, family, quarters).numbered(number, None)
}

/// Adds a twist to a sequence, in which no two neighbours have one axis.
pub fn append(sequence: &mut Vec<Twist>, next: Twist) {
    let merged = sequence.pop_if(|last| last.axis == next.axis).map_or(next, |last| last.and(next));
    if merged.layers() != 0 {
        sequence.push(merged);
    }
}

/// The numbers of the bits that are set, from the lowest.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
