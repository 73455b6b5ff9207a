//! The `prover` module: every call.

#![cfg(target_arch = "wasm32")]

mod shared_table;

use jobs::optimal::Shared;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use worker::{Solver, read_request};

#[wasm_bindgen]
pub fn create() -> Solver {
    let shared = Rc::new(Shared::new(shared_table::allocate));
    Solver::new(Box::new(move |call, options| read_request(call, options)?.start(&shared)))
}
