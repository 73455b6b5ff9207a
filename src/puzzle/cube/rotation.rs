//! The 24 rotations of a cube, generated from Rodrigues' formula.

use super::{Face, Vector, dot};
use std::array::from_fn;
use std::sync::LazyLock;

type Matrix = [Vector; 3];

/// One of the 24 rotations, as its row in the Cayley table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rotation(u8);

struct Group {
    matrices: Vec<Matrix>,
    /// `cayley[a][b]` is `a`, then `b`.
    cayley: [[Rotation; 24]; 24],
    inverses: [Rotation; 24],
    faces: [[Face; 6]; 24],
    quarter_turns: [Rotation; 6],
}

/// Rodrigues' formula at -90°: v vᵀ - [v]×, a quarter turn clockwise as seen from `v`.
fn clockwise_about(v: Vector) -> Matrix {
    let cross = [[0, -v[2], v[1]], [v[2], 0, -v[0]], [-v[1], v[0], 0]];
    from_fn(|i| from_fn(|j| v[i] * v[j] - cross[i][j]))
}

fn product(a: &Matrix, b: &Matrix) -> Matrix {
    from_fn(|i| from_fn(|j| dot(a[i], [b[0][j], b[1][j], b[2][j]])))
}

static GROUP: LazyLock<Group> = LazyLock::new(|| {
    let generators = Face::ALL.map(|face| clockwise_about(face.normal()));
    let mut matrices = vec![[[1, 0, 0], [0, 1, 0], [0, 0, 1]]];
    let mut next = 0;
    while let Some(&known) = matrices.get(next) {
        for generator in &generators {
            let matrix = product(generator, &known);
            if !matrices.contains(&matrix) {
                matrices.push(matrix);
            }
        }
        next += 1;
    }
    let find = |matrix: Matrix| {
        Rotation(matrices.iter().position(|&m| m == matrix).expect("the group is closed") as u8)
    };
    let carry = |matrix: Matrix, face: Face| {
        Face::from_normal(matrix.map(|row| dot(row, face.normal()))).expect("axes go to axes")
    };
    Group {
        cayley: from_fn(|a| from_fn(|b| find(product(&matrices[b], &matrices[a])))),
        inverses: from_fn(|a| find(from_fn(|i| from_fn(|j| matrices[a][j][i])))),
        faces: from_fn(|a| Face::ALL.map(|face| carry(matrices[a], face))),
        quarter_turns: generators.map(find),
        matrices,
    }
});

impl Rotation {
    pub const IDENTITY: Self = Self(0);

    /// All 24, those of fewer quarter turns first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..24).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Quarter turns clockwise, as seen facing `face`. A negative count turns the other way.
    pub fn about(face: Face, quarters: i8) -> Self {
        let quarter = GROUP.quarter_turns[face.index()];
        (0..quarters.rem_euclid(4)).fold(Self::IDENTITY, |sum, _| sum.then(quarter))
    }

    pub fn then(self, next: Self) -> Self {
        GROUP.cayley[self.index()][next.index()]
    }

    pub fn inverse(self) -> Self {
        GROUP.inverses[self.index()]
    }

    pub fn apply(self, point: Vector) -> Vector {
        GROUP.matrices[self.index()].map(|row| dot(row, point))
    }

    /// Where this rotation carries `face`.
    pub fn carry(self, face: Face) -> Face {
        GROUP.faces[self.index()][face.index()]
    }
}
