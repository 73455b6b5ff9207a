//! The 26 cubelets, each named by its place in the solved cube.

use super::{Face, Rotation, Vector};
use std::array::from_fn;
use std::sync::LazyLock;

/// A cubelet, or the place where it belongs: corners 0–7, edges 8–19, centres 20–25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cubelet(u8);

/// Twist and flip are counted from the first face of each name. A corner's faces run clockwise.
const FACES: [&[Face]; 26] = {
    use Face::{B, D, F, L, R, U};
    #[rustfmt::skip]
    let faces: [&[Face]; 26] = [
        &[U, R, F], &[U, F, L], &[U, L, B], &[U, B, R], &[D, F, R], &[D, L, F], &[D, B, L], &[D, R, B],
        &[U, R], &[U, F], &[U, L], &[U, B], &[D, R], &[D, F], &[D, L], &[D, B],
        &[F, R], &[F, L], &[B, L], &[B, R],
        &[U], &[R], &[F], &[D], &[L], &[B],
    ];
    faces
};

static HOMES: LazyLock<[Vector; 26]> = LazyLock::new(|| {
    FACES.map(|faces| from_fn(|axis| faces.iter().map(|face| face.normal()[axis]).sum()))
});

/// The cubelet on each set of faces, which has a bit for each face.
static BY_FACES: LazyLock<[Option<Cubelet>; 64]> =
    LazyLock::new(|| from_fn(|set| Cubelet::all().find(|cubelet| set_of(cubelet.faces()) == set)));

fn set_of(faces: &[Face]) -> usize {
    faces.iter().fold(0, |set, face| set | 1 << face.index())
}

static PLACES: LazyLock<[[Cubelet; 24]; 26]> = LazyLock::new(|| {
    let mut places = [[Cubelet(0); 24]; 26];
    for cubelet in Cubelet::all() {
        for rotation in Rotation::all() {
            places[cubelet.index()][rotation.index()] =
                Cubelet::at(rotation.apply(cubelet.home())).expect("a rotation keeps the centre");
        }
    }
    places
});

impl Cubelet {
    /// The corner that stands still on a 2x2x2, and names its colours.
    pub const DBL: Self = Self(6);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..26).map(Self)
    }

    /// URF UFL ULB UBR DFR DLF DBL DRB.
    pub fn corners() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// UR UF UL UB DR DF DL DB FR FL BL BR.
    pub fn edges() -> impl Iterator<Item = Self> + Clone {
        (8..20).map(Self)
    }

    pub const fn corner(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn edge(index: usize) -> Self {
        Self(8 + index as u8)
    }

    pub const fn center(face: Face) -> Self {
        Self(20 + face.index() as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn is_corner(self) -> bool {
        self.0 < 8
    }

    pub const fn is_edge(self) -> bool {
        !self.is_corner() && !self.is_center()
    }

    pub const fn is_center(self) -> bool {
        self.0 >= 20
    }

    pub const fn faces(self) -> &'static [Face] {
        FACES[self.index()]
    }

    pub fn is_on(self, face: Face) -> bool {
        self.faces().contains(&face)
    }

    pub fn name(self) -> String {
        self.faces().iter().map(|face| face.letter()).collect()
    }

    /// The cubelet with these face letters, in any order.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|cubelet| {
            cubelet.faces().len() == name.len()
                && cubelet.faces().iter().all(|face| name.contains(face.letter()))
        })
    }

    pub fn home(self) -> Vector {
        HOMES[self.index()]
    }

    pub fn at(point: Vector) -> Option<Self> {
        Self::all().find(|cubelet| cubelet.home() == point)
    }

    /// Where the cubelet sits when it has this rotation.
    pub fn place(self, rotation: Rotation) -> Self {
        PLACES[self.index()][rotation.index()]
    }

    /// A centre may spin about its own axis and still be solved, since no sticker shows it.
    pub fn is_solved(self, rotation: Rotation) -> bool {
        self.faces().iter().all(|&face| rotation.carry(face) == face)
    }

    /// A corner's twist (0–2, clockwise) or an edge's flip (0–1) when it has this rotation.
    pub fn orientation(self, rotation: Rotation) -> u8 {
        let shown = rotation.carry(self.faces()[0]);
        self.place(rotation).faces().iter().take_while(|&&face| face != shown).count() as u8
    }

    /// The rotation that puts this cubelet at `place` with that orientation.
    pub fn rotation_to(self, place: Self, orientation: u8) -> Option<Rotation> {
        Rotation::all().find(|&r| self.place(r) == place && self.orientation(r) == orientation)
    }

    /// The cubelet and orientation that show `colors` on a place's faces. A mirrored corner has none.
    pub fn showing(colors: &[Face]) -> Option<(Self, u8)> {
        let sides = colors.len();
        let cubelet = BY_FACES[set_of(colors)].filter(|cubelet| cubelet.faces().len() == sides)?;
        let first = colors.iter().position(|&color| color == cubelet.faces()[0])?;
        let is_clockwise = (1..sides).all(|i| colors[(first + i) % sides] == cubelet.faces()[i]);
        is_clockwise.then_some((cubelet, first as u8))
    }
}
