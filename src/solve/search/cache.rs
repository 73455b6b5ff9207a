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

const HUGE_PAGE: usize = if cfg!(target_os = "linux") { 2 << 20 } else { 1 };

/// With small pages, nearly every read of a large table also misses the cache of addresses.
pub fn ask_for_huge_pages<T>(_untouched: &[T]) {
    #[cfg(target_os = "linux")]
    if let Some(aligned) = _untouched.get(_untouched.as_ptr().align_offset(HUGE_PAGE)..) {
        let start = aligned.as_ptr().cast_mut().cast();
        // SAFETY: the range is ours, and this advice leaves its contents alone. It may be refused.
        unsafe { libc::madvise(start, size_of_val(aligned), libc::MADV_HUGEPAGE) };
    }
}

/// Zeros that are never freed. If they would fill a huge page, they are all on such pages.
pub fn on_huge_pages<T: bytemuck::Zeroable>(length: usize) -> &'static mut [T] {
    let page = HUGE_PAGE / size_of::<T>();
    let spare = if length < page { 0 } else { 2 * page };
    let all: &mut [T] = Box::leak(bytemuck::zeroed_slice_box(length + spare));
    ask_for_huge_pages(all);
    let first = all.as_ptr().align_offset(HUGE_PAGE).min(spare);
    &mut all[first..first + length]
}
