//! 64-bit Arm, which always has NEON.

use std::arch::aarch64::*;

pub type Vector = uint8x16_t;

macro_rules! in_neon {
    ($($operation:ident = $intrinsic:ident),*) => {$(
        #[inline]
        pub fn $operation(a: Vector, b: Vector) -> Vector {
            // SAFETY: NEON is part of AArch64.
            unsafe { $intrinsic(a, b) }
        }
    )*};
}

in_neon! {
    swizzle = vqtbl1q_u8, and = vandq_u8, xor = veorq_u8, add = vaddq_u8, sub = vsubq_u8, min = vminq_u8
}

/// NEON has no bit mask, so each lane that has the bit adds its own weight.
#[inline]
pub fn plane<const BIT: u32>(lanes: Vector) -> u32 {
    // SAFETY: NEON is part of AArch64.
    unsafe {
        let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
        let weighed = vandq_u8(vtstq_u8(lanes, vdupq_n_u8(1 << BIT)), weights);
        u32::from(vaddv_u8(vget_low_u8(weighed))) | u32::from(vaddv_u8(vget_high_u8(weighed))) << 8
    }
}
