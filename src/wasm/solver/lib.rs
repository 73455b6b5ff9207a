//! The `solver` module: only the calls that a widget makes, to be a small download.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;
use worker::{Solver, read_basic};

#[wasm_bindgen]
pub fn create() -> Solver {
    Solver::new(Box::new(|call, options| read_basic(call, options)?.start()))
        .in_spare_time(jobs::use_spare_time)
}
