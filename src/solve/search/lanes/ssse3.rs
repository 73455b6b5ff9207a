//! x86-64. Every such processor has SSE2. Only `swizzle` needs SSSE3, and asks for it at run time.

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub type Vector = __m128i;

macro_rules! in_sse2 {
    ($($operation:ident = $intrinsic:ident),*) => {$(
        #[inline]
        pub fn $operation(a: Vector, b: Vector) -> Vector {
            // SAFETY: SSE2 is part of x86-64.
            unsafe { $intrinsic(a, b) }
        }
    )*};
}

in_sse2! {
    and = _mm_and_si128, xor = _mm_xor_si128, add = _mm_add_epi8, sub = _mm_sub_epi8, min = _mm_min_epu8
}

/// Asking the library for each swizzle would take as long as the work.
static HAS_SSSE3: AtomicBool = AtomicBool::new(false);

pub fn detect() {
    HAS_SSSE3.store(is_x86_feature_detected!("ssse3"), Relaxed);
}

#[inline]
pub fn swizzle(mut lanes: Vector, numbers: Vector) -> Vector {
    if !cfg!(target_feature = "ssse3") && !HAS_SSSE3.load(Relaxed) {
        return swizzle_without(lanes, numbers);
    }
    // The intrinsic would be inlined only into callers that are themselves compiled for SSSE3.
    // SAFETY: the processor has the instruction, which touches only its two registers.
    unsafe {
        asm!(
            "pshufb {}, {}",
            inout(xmm_reg) lanes,
            in(xmm_reg) numbers,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    lanes
}

#[cold]
#[inline(never)]
pub fn swizzle_without(lanes: Vector, numbers: Vector) -> Vector {
    // SAFETY: all these types are plain bytes, of equal sizes.
    let [lanes, numbers] = unsafe { transmute::<[Vector; 2], [[u8; 16]; 2]>([lanes, numbers]) };
    let picked = numbers.map(|number| lanes[usize::from(number % 16)]);
    // SAFETY: likewise.
    unsafe { transmute::<[u8; 16], Vector>(picked) }
}

#[inline]
pub fn plane<const BIT: u32>(lanes: Vector) -> u32 {
    // SAFETY: SSE2 is part of x86-64.
    unsafe { _mm_movemask_epi8(_mm_sll_epi16(lanes, _mm_cvtsi32_si128(7 - BIT as i32))) as u32 }
}
