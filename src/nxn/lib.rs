//! The solvers of cubes from 4x4x4 up. `docs/big.md` explains them.

#![cfg_attr(test, allow(clippy::unwrap_used))]

pub mod insertion;
mod near;
mod pause;
pub mod reduction;
mod scramble;
mod shuffle;
mod solution;
mod solver;
mod track;
mod twist;

pub use pause::Work;
pub use reduction::tables;
pub use scramble::scramble;
pub use solution::{Solution, Stage};
pub use solver::{Activity, Solver};

pub type Cube = puzzle::geometry::Surface<puzzle::cube::Face>;

/// The same on every machine, since stored tables carry it.
fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(1, |hash, word| {
        let product = (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        product ^ product >> 29
    })
}

pub fn knob(name: &str, default: f32) -> f32 {
    std::env::var(name).ok().and_then(|it| it.parse().ok()).unwrap_or(default)
}
#[cfg(not(target_arch = "wasm32"))]
pub fn cpu() -> f64 {
    unsafe extern "C" {
        fn clock() -> i64;
    }
    unsafe { clock() as f64 / 1e6 }
}
#[cfg(target_arch = "wasm32")]
pub fn cpu() -> f64 {
    0.0
}
pub static STATS: std::sync::Mutex<Vec<[f64; 5]>> = std::sync::Mutex::new(Vec::new());
pub fn stat(at: usize, length: usize, first: usize, all: usize, time: f64) {
    let mut s = STATS.lock().unwrap();
    if s.len() <= at {
        s.push([0.0; 5]);
    }
    for (a, b) in s[at].iter_mut().zip([1.0, length as f64, first as f64, all as f64, time]) {
        *a += b;
    }
}
