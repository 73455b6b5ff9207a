//! Sixteen bytes worked on at once: `simd128` in wasm, and a portable twin elsewhere.

#[cfg(not(target_feature = "simd128"))]
pub use portable::Lanes;
#[cfg(target_feature = "simd128")]
pub use simd::Lanes;

#[cfg(target_feature = "simd128")]
mod simd {
    use std::arch::wasm32::*;

    #[derive(Clone, Copy, Debug)]
    pub struct Lanes(v128);

    impl Lanes {
        pub const fn new(bytes: [u8; 16]) -> Self {
            // SAFETY: both types are sixteen plain bytes.
            Self(unsafe { std::mem::transmute::<[u8; 16], v128>(bytes) })
        }

        pub const fn bytes(self) -> [u8; 16] {
            // SAFETY: both types are sixteen plain bytes.
            unsafe { std::mem::transmute::<v128, [u8; 16]>(self.0) }
        }

        pub fn swizzle(self, indices: Self) -> Self {
            Self(u8x16_swizzle(self.0, indices.0))
        }

        pub fn and(self, other: Self) -> Self {
            Self(v128_and(self.0, other.0))
        }

        pub fn xor(self, other: Self) -> Self {
            Self(v128_xor(self.0, other.0))
        }

        pub fn add(self, other: Self) -> Self {
            Self(u8x16_add(self.0, other.0))
        }

        pub fn sub(self, other: Self) -> Self {
            Self(u8x16_sub(self.0, other.0))
        }

        pub fn min(self, other: Self) -> Self {
            Self(u8x16_min(self.0, other.0))
        }

        pub fn plane(self, bit: u32) -> u32 {
            // Only each byte's top bit is read, so the cheaper shift of pairs will do.
            u8x16_bitmask(u16x8_shl(self.0, 7 - bit)).into()
        }
    }
}

#[cfg(any(test, not(target_feature = "simd128")))]
mod portable {
    use std::array::from_fn;

    #[derive(Clone, Copy, Debug)]
    pub struct Lanes([u8; 16]);

    impl Lanes {
        pub const fn new(bytes: [u8; 16]) -> Self {
            Self(bytes)
        }

        pub const fn bytes(self) -> [u8; 16] {
            self.0
        }

        /// Picks a lane for each index, or 0 for an index past the end.
        pub fn swizzle(self, indices: Self) -> Self {
            Self(indices.0.map(|i| self.0.get(usize::from(i)).copied().unwrap_or(0)))
        }

        pub fn and(self, other: Self) -> Self {
            self.zip(other, |a, b| a & b)
        }

        pub fn xor(self, other: Self) -> Self {
            self.zip(other, |a, b| a ^ b)
        }

        pub fn add(self, other: Self) -> Self {
            self.zip(other, u8::wrapping_add)
        }

        pub fn sub(self, other: Self) -> Self {
            self.zip(other, u8::wrapping_sub)
        }

        pub fn min(self, other: Self) -> Self {
            self.zip(other, u8::min)
        }

        /// One bit of every lane, the first lane's lowest.
        pub fn plane(self, bit: u32) -> u32 {
            let gather = |half: u64| {
                ((half >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56)
                    as u32
            };
            let all = u128::from_le_bytes(self.0);
            gather(all as u64) | gather((all >> 64) as u64) << 8
        }

        fn zip(self, other: Self, each: impl Fn(u8, u8) -> u8) -> Self {
            Self(from_fn(|i| each(self.0[i], other.0[i])))
        }
    }
}

impl Lanes {
    pub const fn splat(byte: u8) -> Self {
        Self::new([byte; 16])
    }

    /// The low and the high eight lanes, each as a little-endian word.
    #[inline]
    pub const fn halves(self) -> [u64; 2] {
        let all = u128::from_le_bytes(self.bytes());
        [all as u64, (all >> 64) as u64]
    }
}

impl PartialEq for Lanes {
    fn eq(&self, other: &Self) -> bool {
        self.bytes() == other.bytes()
    }
}

impl Eq for Lanes {}

#[cfg(all(test, target_feature = "simd128"))]
mod tests {
    use super::{portable, simd};

    #[wasm_bindgen_test::wasm_bindgen_test]
    fn the_portable_twin_equals_simd() {
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..2000 {
            // Small bytes are swizzle indices; large ones test overflow.
            let most = if round % 2 == 0 { 20 } else { 255 };
            let [a, b]: [[u8; 16]; 2] = [(); 2].map(|()| std::array::from_fn(|_| rng.u8(..=most)));
            macro_rules! agree {
                ($($operation:ident),*) => {$(assert_eq!(
                    simd::Lanes::new(a).$operation(simd::Lanes::new(b)).bytes(),
                    portable::Lanes::new(a).$operation(portable::Lanes::new(b)).bytes(),
                );)*};
            }
            let bit = rng.u32(..8);
            assert_eq!(simd::Lanes::new(a).plane(bit), portable::Lanes::new(a).plane(bit));
            agree!(swizzle, and, xor, add, sub, min);
        }
    }
}
