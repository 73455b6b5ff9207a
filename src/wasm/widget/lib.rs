//! The `widget` module's exports: the calls that need no worker, the element's state and the renderer.

mod renderer;
mod state;

use edge::{Crossing, answer};
use puzzle::{alg, calls};
use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::prelude::*;

/// It is smaller than the default allocator.
#[global_allocator]
static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

#[wasm_bindgen(js_name = applyMoves, unchecked_return_type = "string")]
pub fn apply_moves(moves: &str, cube: Option<String>, size: Option<f64>) -> Crossing {
    answer(calls::apply_moves_at_size(moves, cube.as_deref(), size))
}

#[wasm_bindgen(unchecked_return_type = "string")]
pub fn invert(moves: &str) -> Crossing {
    answer(calls::rewrite_moves(moves, alg::invert))
}

#[wasm_bindgen(unchecked_return_type = "string")]
pub fn mirror(moves: &str) -> Crossing {
    answer(calls::rewrite_moves(moves, alg::mirror))
}

#[wasm_bindgen(unchecked_return_type = "string")]
pub fn simplify(moves: &str) -> Crossing {
    answer(calls::rewrite_moves(moves, alg::simplify))
}

#[wasm_bindgen(unchecked_return_type = "Rust.MoveCounts")]
pub fn count(moves: &str) -> Crossing {
    answer(calls::count_moves(moves))
}

#[wasm_bindgen(unchecked_return_type = "Rust.Report")]
pub fn check(cube: &str, order: Option<String>) -> Crossing {
    answer(calls::check(cube, order.as_deref()))
}

#[wasm_bindgen(js_name = readCube, unchecked_return_type = "Rust.ReadCube")]
pub fn read_cube(cube: &str, order: Option<String>) -> Crossing {
    answer(calls::read_cube(cube, order.as_deref()))
}
