//! For any processor, and the standard that the others are tested against.

use std::array::from_fn;

pub type Vector = [u8; 16];

pub fn swizzle(lanes: Vector, numbers: Vector) -> Vector {
    numbers.map(|number| lanes[usize::from(number % 16)])
}

pub fn and(a: Vector, b: Vector) -> Vector {
    from_fn(|i| a[i] & b[i])
}

pub fn xor(a: Vector, b: Vector) -> Vector {
    from_fn(|i| a[i] ^ b[i])
}

pub fn add(a: Vector, b: Vector) -> Vector {
    from_fn(|i| a[i].wrapping_add(b[i]))
}

pub fn sub(a: Vector, b: Vector) -> Vector {
    from_fn(|i| a[i].wrapping_sub(b[i]))
}

pub fn min(a: Vector, b: Vector) -> Vector {
    from_fn(|i| a[i].min(b[i]))
}

pub fn plane<const BIT: u32>(lanes: Vector) -> u32 {
    lanes.iter().rfold(0, |plane, &lane| plane << 1 | u32::from(lane >> BIT & 1))
}
