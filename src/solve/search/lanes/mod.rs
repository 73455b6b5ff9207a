//! Sixteen bytes worked on at once, by the processor's vector instructions where it has them.

#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(any(
    test,
    not(any(target_feature = "simd128", target_arch = "x86_64", target_arch = "aarch64"))
))]
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod ssse3;

#[cfg(target_arch = "aarch64")]
use neon as vectors;
#[cfg(not(any(target_feature = "simd128", target_arch = "x86_64", target_arch = "aarch64")))]
use portable as vectors;
#[cfg(target_feature = "simd128")]
use simd128 as vectors;
#[cfg(target_arch = "x86_64")]
use ssse3 as vectors;

use vectors::Vector;

#[derive(Clone, Copy, Debug)]
pub struct Lanes(Vector);

macro_rules! lane_by_lane {
    ($($(#[$doc:meta])* $operation:ident),*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $operation(self, other: Self) -> Self {
            Self(vectors::$operation(self.0, other.0))
        }
    )*};
}

impl Lanes {
    /// Until this is called, a swizzle may be slow.
    pub fn choose_instructions() {
        #[cfg(target_arch = "x86_64")]
        ssse3::detect();
    }

    #[inline]
    pub const fn new(bytes: [u8; 16]) -> Self {
        // SAFETY: both types are sixteen plain bytes.
        Self(unsafe { std::mem::transmute::<[u8; 16], Vector>(bytes) })
    }

    #[inline]
    pub const fn bytes(self) -> [u8; 16] {
        // SAFETY: both types are sixteen plain bytes.
        unsafe { std::mem::transmute::<Vector, [u8; 16]>(self.0) }
    }

    #[inline]
    pub const fn splat(byte: u8) -> Self {
        Self::new([byte; 16])
    }

    /// The low and the high eight lanes, each as a little-endian word.
    #[inline]
    pub const fn halves(self) -> [u64; 2] {
        let all = u128::from_le_bytes(self.bytes());
        [all as u64, (all >> 64) as u64]
    }

    lane_by_lane! {
        /// Picks a lane for each of `other`'s. Processors differ on a number past 15.
        swizzle,
        and, xor, add, sub, min
    }

    /// One bit of every lane, the first lane's lowest.
    #[inline]
    pub fn plane<const BIT: u32>(self) -> u32 {
        vectors::plane::<BIT>(self.0)
    }
}

/// Runs `work` as compiled for AVX2, if the processor has it. That takes in only what is inlined.
#[inline(always)]
pub fn with_widest_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has those features.
        return unsafe { with_avx2(work) };
    }
    work()
}

impl PartialEq for Lanes {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.bytes() == other.bytes()
    }
}

impl Eq for Lanes {}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
    #[cfg_attr(not(target_arch = "wasm32"), test)]
    fn this_processors_vectors_equal_the_portable_ones() {
        Lanes::choose_instructions();
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let [a, b, numbers] = [255, 255, 15].map(|most| [(); 16].map(|()| rng.u8(..=most)));
            macro_rules! agree {
                ($($operation:ident $other:ident),*; $($bit:literal)*) => {
                    $(assert_eq!(
                        Lanes::new(a).$operation(Lanes::new($other)).bytes(),
                        portable::$operation(a, $other),
                    );)*
                    $(assert_eq!(Lanes::new(a).plane::<$bit>(), portable::plane::<$bit>(a));)*
                };
            }
            agree!(swizzle numbers, and b, xor b, add b, sub b, min b; 0 1 2 3 4 5 6 7);
            #[cfg(target_arch = "x86_64")]
            assert_eq!(
                Lanes(ssse3::swizzle_without(Lanes::new(a).0, Lanes::new(numbers).0)).bytes(),
                portable::swizzle(a, numbers),
            );
        }
    }
}
