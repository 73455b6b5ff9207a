//! Twists and rotations as permutations of the stickers, for those that are made many times.

use crate::Cube;
use crate::twist::Twist;
use puzzle::Puzzle;
use puzzle::cube::{Face, Rotation};
use puzzle::geometry::Arrangement;

/// The sticker that comes to each place.
pub struct Shuffle(Puzzle, Vec<u16>);

impl Shuffle {
    fn new(puzzle: Puzzle, source: impl Fn(usize) -> usize) -> Self {
        Self(puzzle, puzzle.stickers().map(|place| source(place) as u16).collect())
    }

    pub fn of_twist(puzzle: Puzzle, twist: Twist) -> Self {
        let moved = Arrangement::new(puzzle).after(&twist.in_layers(puzzle).collect::<Vec<_>>());
        Self::new(puzzle, |place| moved.at(place))
    }

    pub fn of_rotation(puzzle: Puzzle, rotation: Rotation) -> Self {
        Self::new(puzzle, |place| puzzle.carried(place, rotation.inverse()))
    }

    /// It takes the smaller cube that these rows and columns of each face make.
    pub fn of_lines(puzzle: Puzzle, lines: &[usize]) -> Self {
        let part = Puzzle::new(lines.len()).expect("there is such a cube");
        Self::new(part, |own| {
            let (row, column) = part.row_and_column(own);
            puzzle.sticker(part.face(own), lines[row], lines[column])
        })
    }

    pub fn colors<'a>(&'a self, cube: &'a Cube) -> impl Iterator<Item = Face> + 'a {
        self.1.iter().map(|&source| cube[source.into()])
    }

    pub fn on(&self, cube: &Cube) -> Cube {
        Cube::from_fn(self.0, |place| cube[self.1[place].into()])
    }
}

pub fn after(cube: &Cube, twists: &[Twist]) -> Cube {
    cube.after(&twists.iter().flat_map(|twist| twist.in_layers(cube.puzzle())).collect::<Vec<_>>())
}

/// Gives each colour the name of the face that `rotation` takes its own to. The cube stays real.
pub fn renamed(cube: &Cube, rotation: Rotation) -> Cube {
    let names = Face::ALL.map(|face| rotation.carry(face));
    cube.map(|color| names[color.index()])
}

/// The renaming that makes the most centres right. An odd cube's middles have the last word.
pub fn naming_by_centers(cube: &Cube) -> Rotation {
    let (puzzle, width) = (cube.puzzle(), cube.puzzle().width());
    let lines = if puzzle.has_middles() { width / 2..width / 2 + 1 } else { 1..width - 1 };
    let mut counts = [[0; 6]; 6];
    for face in Face::ALL {
        for (row, column) in lines.clone().flat_map(|row| lines.clone().map(move |it| (row, it))) {
            counts[cube[puzzle.sticker(face, row, column)].index()][face.index()] += 1;
        }
    }
    let right = |rotation: &Rotation| -> usize {
        Face::ALL.iter().map(|&color| counts[color.index()][rotation.carry(color).index()]).sum()
    };
    Rotation::all().max_by_key(right).unwrap_or(Rotation::IDENTITY)
}

/// The same for two cubes only if they are alike, but for one chance in 2⁶⁴.
pub fn fingerprint(colors: impl Iterator<Item = Face>) -> u64 {
    crate::hash(colors.map(|color| color.index() as u64))
}
