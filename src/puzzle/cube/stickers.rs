//! The 54 stickers, and anything that is kept on them: colours, symbols or marks.

use super::{Cubelet, Face, Layers, Move, Rotation, Vector, dot};
use std::array::from_fn;
use std::fmt;
use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

/// The 2x2x2 is the corners alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    Two,
    #[default]
    Three,
}

impl Size {
    /// Stickers along one edge.
    pub const fn width(self) -> usize {
        match self {
            Self::Two => 2,
            Self::Three => 3,
        }
    }

    pub fn from_width(width: usize) -> Option<Self> {
        [Self::Two, Self::Three].into_iter().find(|size| size.width() == width)
    }

    pub const fn per_face(self) -> usize {
        self.width() * self.width()
    }

    pub fn has(self, cubelet: Cubelet) -> bool {
        self == Self::Three || cubelet.is_corner()
    }

    pub fn cubelets(self) -> impl Iterator<Item = Cubelet> + Clone {
        Cubelet::all().filter(move |&cubelet| self.has(cubelet))
    }

    /// The 24 or 54 stickers, in the standard order.
    pub fn stickers(self) -> impl Iterator<Item = Sticker> + Clone {
        (0..54).map(Sticker).filter(move |sticker| self.has(sticker.place()))
    }

    /// Where a sticker lies on its face, from the top left.
    pub const fn row_and_column(self, sticker: Sticker) -> (usize, usize) {
        let step = 4 - self.width();
        (sticker.cell() / 3 / step, sticker.cell() % 3 / step)
    }

    /// A sticker's index among [`Self::stickers`].
    pub fn number(self, sticker: Sticker) -> usize {
        let (row, column) = self.row_and_column(sticker);
        (sticker.face().index() * self.width() + row) * self.width() + column
    }
}

/// A sticker's place, numbered as on the 3x3x3: U R F D L B, each face row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sticker(u8);

static PLACES: LazyLock<[Cubelet; 54]> = LazyLock::new(|| {
    from_fn(|i| Cubelet::at(Sticker(i as u8).point()).expect("stickers lie on the surface"))
});

static ON_PLACES: LazyLock<Vec<[Sticker; 6]>> = LazyLock::new(|| {
    let on = |place: Cubelet, face: Face| {
        let (right, below) = face.right_and_below();
        let step = |towards: Face| (dot(place.home(), towards.normal()) + 1) as usize;
        Sticker::new(face, 3 * step(below) + step(right))
    };
    Cubelet::all().map(|place| Face::ALL.map(|face| on(place, face))).collect()
});

/// For each face, choice of layers and count of quarter turns, the sticker that comes to each place.
static SOURCES: LazyLock<Vec<[[[Sticker; 54]; 4]; 4]>> = LazyLock::new(|| {
    let sources = |face, layers, quarters: usize| {
        let back = Move { face, layers, quarters: -(quarters as i8) };
        let rotation = back.rotation();
        from_fn(|i| match Sticker(i as u8) {
            sticker if back.takes(sticker.place().home()) => sticker.carried(rotation),
            sticker => sticker,
        })
    };
    let choices = [Layers::Outer, Layers::Wide, Layers::Slice, Layers::Whole];
    Face::ALL
        .map(|face| choices.map(|layers| from_fn(|quarters| sources(face, layers, quarters))))
        .into()
});

impl Sticker {
    /// `cell` counts 0–8 along the face's rows.
    pub const fn new(face: Face, cell: usize) -> Self {
        Self((face.index() * 9 + cell) as u8)
    }

    /// The sticker that `place` shows on `face`.
    pub fn on(place: Cubelet, face: Face) -> Self {
        ON_PLACES[place.index()][face.index()]
    }

    /// A place's stickers, in the order of its faces.
    pub fn all_on(place: Cubelet) -> impl Iterator<Item = Self> + Clone {
        place.faces().iter().map(move |&face| Self::on(place, face))
    }

    pub const fn center(face: Face) -> Self {
        Self::new(face, 4)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn face(self) -> Face {
        Face::ALL[self.index() / 9]
    }

    pub const fn cell(self) -> usize {
        self.index() % 9
    }

    pub fn place(self) -> Cubelet {
        PLACES[self.index()]
    }

    pub fn carried(self, rotation: Rotation) -> Self {
        Self::on(self.place().place(rotation), rotation.carry(self.face()))
    }

    pub fn point(self) -> Vector {
        let (right, below) = self.face().right_and_below();
        let (row, column) = (self.cell() as i8 / 3 - 1, self.cell() as i8 % 3 - 1);
        from_fn(|i| self.face().normal()[i] + column * right.normal()[i] + row * below.normal()[i])
    }
}

impl Cubelet {
    /// The piece that the stickers' colours show at `place`, and its twist or flip.
    pub(super) fn seen_at(
        place: Self,
        color: &dyn Fn(Sticker) -> Option<Face>,
    ) -> Option<(Self, u8)> {
        let mut colors = [Face::U; 3];
        for (shown, sticker) in colors.iter_mut().zip(Sticker::all_on(place)) {
            *shown = color(sticker)?;
        }
        Self::showing(&colors[..place.faces().len()])
    }
}

/// The 6×9 matrix: a value on each sticker. It need not be a real cube.
#[derive(Clone, Copy, Debug)]
pub struct Stickers<T> {
    size: Size,
    cells: [T; 54],
}

/// Stickers whose colours are named by the faces they belong on.
pub type Facelets = Stickers<Face>;

impl<T: Copy> Stickers<T> {
    pub fn from_fn(size: Size, mut value: impl FnMut(Sticker) -> T) -> Self {
        Self { size, cells: from_fn(|i| value(Sticker(i as u8))) }
    }

    /// From 24 or 54 values in the standard order.
    pub fn from_values(values: &[T]) -> Option<Self> {
        let size =
            [Size::Two, Size::Three].into_iter().find(|s| 6 * s.per_face() == values.len())?;
        let mut stickers = Self { size, cells: [values[0]; 54] };
        size.stickers().zip(values).for_each(|(sticker, &value)| stickers[sticker] = value);
        Some(stickers)
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The 24 or 54 values in the standard order.
    pub fn values(&self) -> impl Iterator<Item = T> + Clone {
        self.size.stickers().map(|sticker| self[sticker])
    }

    pub fn map<U: Copy>(&self, mut change: impl FnMut(T) -> U) -> Stickers<U> {
        Stickers::from_fn(self.size, |sticker| change(self[sticker]))
    }

    pub fn apply(&mut self, next: impl Into<Move>) {
        let Move { face, layers, quarters } = next.into();
        let sources = &SOURCES[face.index()][layers as usize][quarters.rem_euclid(4) as usize];
        let before = self.cells;
        for (at, cell) in self.cells.iter_mut().enumerate() {
            *cell = before[sources[at].index()];
        }
    }

    pub fn after<M: Copy + Into<Move>>(mut self, moves: &[M]) -> Self {
        moves.iter().for_each(|&next| self.apply(next));
        self
    }

    /// The same cube, held each of the 24 ways. This way comes first.
    pub fn holds(self) -> impl Iterator<Item = Self> {
        Rotation::all().map(move |rotation| {
            Self::from_fn(self.size, |sticker| self[sticker.carried(rotation)])
        })
    }
}

impl<T: Copy + PartialEq> PartialEq for Stickers<T> {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.values().eq(other.values())
    }
}

impl<T> Index<Sticker> for Stickers<T> {
    type Output = T;

    fn index(&self, sticker: Sticker) -> &T {
        &self.cells[sticker.index()]
    }
}

impl<T> IndexMut<Sticker> for Stickers<T> {
    fn index_mut(&mut self, sticker: Sticker) -> &mut T {
        &mut self.cells[sticker.index()]
    }
}

impl Facelets {
    pub fn solved(size: Size) -> Self {
        Self::from_fn(size, Sticker::face)
    }

    /// Reads exactly 24 or 54 of the letters URFDLB. What people paste goes through `notation`.
    pub fn from_letters(text: &str) -> Option<Self> {
        Self::from_values(&text.chars().map(Face::from_letter).collect::<Option<Vec<_>>>()?)
    }
}

impl fmt::Display for Facelets {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.values().try_for_each(|face| write!(f, "{}", face.letter()))
    }
}
