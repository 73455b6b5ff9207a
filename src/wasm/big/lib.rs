//! The `big` module: solving and scrambling from the 4x4x4 up.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;
use worker::{Solver, read_big};

#[wasm_bindgen]
pub fn create() -> Solver {
    Solver::new(Box::new(|call, options| Ok(read_big(call, options)?.start())))
}
