//! WebAssembly's vectors.

pub use std::arch::wasm32::{
    u8x16_add as add, u8x16_min as min, u8x16_sub as sub, u8x16_swizzle as swizzle, v128 as Vector,
    v128_and as and, v128_xor as xor,
};
use std::arch::wasm32::{u8x16_bitmask, u16x8_shl};

#[inline]
pub fn plane<const BIT: u32>(lanes: Vector) -> u32 {
    // Only each byte's top bit is read, so the cheaper shift of pairs will do.
    u8x16_bitmask(u16x8_shl(lanes, 7 - BIT)).into()
}
