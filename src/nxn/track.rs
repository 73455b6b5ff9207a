//! The 24 places that a sticker can be turned to, numbered by the rotations that carry it there.
//! Wings and centres have such an orbit each. So have the stickers of middle edges and corners.

use crate::twist::Twist;
use crate::{Cube, twist::bits};
use puzzle::Puzzle;
use puzzle::cube::{Face, Rotation, Vector};
use puzzle::geometry::Orbit;
use std::array::from_fn;
use std::sync::LazyLock;

pub const PLACES: usize = 24;
/// A set of places has a bit for each.
pub const EVERYWHERE: u32 = (1 << PLACES) - 1;

/// A byte for each place.
pub type Labels = [u8; PLACES];

static ROTATIONS: LazyLock<Vec<Rotation>> = LazyLock::new(|| Rotation::all().collect());

/// The place of an edge's sticker, by its face and that of the sticker beside it.
static EDGE_PLACES: LazyLock<[[u8; 6]; 6]> = LazyLock::new(|| {
    let mut places = [[0; 6]; 6];
    for place in 0..PLACES {
        let [own, beside] = faces(place);
        places[own.index()][beside.index()] = place as u8;
    }
    places
});

/// The face of a place, and the other face of an edge that is there.
pub fn faces(place: usize) -> [Face; 2] {
    Orbit::WING_FACES.map(|face| ROTATIONS[place].carry(face))
}

/// The other place of the same edge.
pub fn twin(place: usize) -> usize {
    let [own, beside] = faces(place);
    EDGE_PLACES[beside.index()][own.index()].into()
}

pub fn places_where(is_in: impl Fn(usize) -> bool) -> u32 {
    (0..PLACES).map(|place| u32::from(is_in(place)) << place).sum()
}

/// Whether an odd number of swaps would sort these different numbers, which are below 32.
pub fn is_odd(numbers: impl IntoIterator<Item = usize>) -> bool {
    let count = |(seen, crossings): (u32, u32), number: usize| {
        (seen | 1 << number, crossings + (seen >> number).count_ones())
    };
    numbers.into_iter().fold((0, 0), count).1 % 2 == 1
}

/// Where a twist takes each place.
#[derive(Clone, Copy)]
pub struct Action(pub [u8; PLACES]);

impl Action {
    pub fn on(&self, labels: &Labels) -> Labels {
        let mut moved = [0; PLACES];
        self.0.iter().zip(labels).for_each(|(&to, &label)| moved[usize::from(to)] = label);
        moved
    }

    pub fn on_set(&self, places: u32) -> u32 {
        bits(places.into()).map(|place| 1 << self.0[place]).sum()
    }
}

#[derive(Clone, Copy)]
pub struct Track {
    puzzle: Puzzle,
    stickers: [u16; PLACES],
    /// An edge's or corner's next sticker.
    beside: Option<[u16; PLACES]>,
}

impl Track {
    /// The first place is at this row and column of U.
    pub fn centers(puzzle: Puzzle, row: usize, column: usize) -> Self {
        let stickers = from_fn(|place| puzzle.center(row, column, ROTATIONS[place]) as u16);
        Self { puzzle, stickers, beside: None }
    }

    /// The pieces that are `depth` layers along an edge: corners, wings or middle edges.
    pub fn edges(puzzle: Puzzle, depth: usize) -> Self {
        let side = |side: usize| from_fn(|place| puzzle.wing(depth, ROTATIONS[place])[side] as u16);
        Self { puzzle, stickers: side(0), beside: Some(side(1)) }
    }

    pub fn of(puzzle: Puzzle, orbit: Orbit) -> Self {
        match orbit {
            Orbit::Wings { depth } => Self::edges(puzzle, depth),
            Orbit::Centers { row, column } => Self::centers(puzzle, row, column),
        }
    }

    pub fn piece(&self, place: usize) -> Vector {
        self.puzzle.piece(self.stickers[place].into())
    }

    /// What is at each place: a centre's colour, or any other piece's home.
    pub fn read(&self, cube: &Cube) -> Labels {
        let color = |stickers: &[u16; PLACES], at: usize| cube[stickers[at].into()].index();
        let homes = &*EDGE_PLACES;
        match &self.beside {
            Some(beside) => from_fn(|at| homes[color(&self.stickers, at)][color(beside, at)]),
            None => from_fn(|at| color(&self.stickers, at) as u8),
        }
    }

    /// What [`Self::read`] gives of the solved cube.
    pub fn solved(&self) -> Labels {
        from_fn(|at| if self.beside.is_some() { at } else { faces(at)[0].index() } as u8)
    }

    pub fn action(&self, twist: Twist) -> Action {
        Action(from_fn(|place| {
            let quarters = twist.quarters(self.puzzle.depth(self.piece(place), twist.face()));
            ROTATIONS[place].then(Rotation::about(twist.face(), quarters as i8)).index() as u8
        }))
    }
}
