//! The `coach` module: the search for any goal, and the methods for people.

#![cfg(target_arch = "wasm32")]

use std::rc::Rc;
use wasm_bindgen::prelude::*;
use worker::{Solver, read_coach};

#[wasm_bindgen]
pub fn create() -> Solver {
    let tables = Rc::default();
    Solver::new(Box::new(move |call, options| read_coach(call, options)?.start(&tables)))
}
