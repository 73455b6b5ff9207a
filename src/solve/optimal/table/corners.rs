//! What the table sees of the corners: the twist in each place, and which tetrad its corner is from.

use crate::search::{Lanes, Packed};
use puzzle::cube::Cubelet;

/// A digit for each of seven places. The eighth follows from them.
pub const COORDINATES: usize = 6usize.pow(7);

/// A digit is twice the twist, plus the tetrad. It starts one bit below a packed corner's twist.
const DIGIT: u32 = 3;

/// Half turns keep each corner among four places, no two of which share an edge.
pub fn is_in_first_tetrad(corner: usize) -> bool {
    Cubelet::corner(corner).home().iter().product::<i8>() > 0
}

/// The digits of some cube, to be put before others.
#[derive(Clone, Copy)]
pub struct Digits(Lanes);

impl Digits {
    pub fn of(cube: Packed) -> Self {
        let digit =
            |byte: u8| byte & 0x30 | u8::from(is_in_first_tetrad(usize::from(byte % 8))) << DIGIT;
        Self(Lanes::new(cube.corners.bytes().map(digit)))
    }

    /// The coordinate of that cube and then `cube`.
    #[inline]
    pub fn coordinate_before(self, cube: Packed) -> u32 {
        let [digits, _] = Packed { corners: self.0, ..cube }.then(cube).corners.halves();
        // Each product joins neighbours: digits into pairs, and pairs into fours.
        let pairs = digits.wrapping_mul(1 + (6 << 8)) & 0x003f_003f_003f_003f << DIGIT;
        let fours = pairs.wrapping_mul(1 + (36 << 16));
        (fours as u32 >> (16 + DIGIT)) * 6u32.pow(4) + (fours >> (48 + DIGIT)) as u32
    }
}
