//! Brings memory into the processor's cache before a search needs it.

/// Reads a table in order, which is far quicker than a search's jumps.
pub fn warm<T: Copy + Into<u32>>(table: &[T]) {
    const CACHE_LINE: usize = 64;
    let cells = table.iter().step_by(CACHE_LINE / size_of::<T>());
    std::hint::black_box(cells.fold(0, |all, &cell| all | cell.into()));
}

/// Starts to fetch one line, and goes on. WebAssembly has no way to.
#[inline(always)]
pub fn prefetch<T>(_address: *const T) {
    // SAFETY: a prefetch reads nothing, and no address can make it fault.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
    // SAFETY: likewise.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) _address, options(nostack, readonly, preserves_flags));
    }
}
