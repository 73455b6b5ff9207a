//! The `widget` module's exports: the calls that need no worker, the element's state and the renderer.

mod renderer;
mod state;

use super::values::answer;
use crate::calls;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = applyMoves, unchecked_return_type = "string")]
pub fn apply_moves(moves: &str, cube: Option<String>) -> Result<JsValue, JsValue> {
    answer(calls::apply_moves(moves, cube.as_deref()))
}

#[wasm_bindgen]
pub fn check(cube: &str, order: Option<String>) -> Result<JsValue, JsValue> {
    answer(calls::check(cube, order.as_deref()))
}

#[wasm_bindgen(js_name = readCube, unchecked_return_type = "{ facelets: string, order: string }")]
pub fn read_cube(cube: &str, order: Option<String>) -> Result<JsValue, JsValue> {
    answer(calls::read_cube(cube, order.as_deref()))
}
