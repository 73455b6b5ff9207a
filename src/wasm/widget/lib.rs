//! The `widget` module's exports: the calls that need no worker, the element's state and the renderer.

mod deferred;
mod renderer;
mod state;

use edge::plain::from_js;
use edge::{Crossing, answer};
use puzzle::calls;
use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::prelude::*;

/// It is smaller than the default allocator.
#[global_allocator]
static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

#[wasm_bindgen(js_name = applyMoves, unchecked_return_type = "string")]
pub fn apply_moves(moves: &str, cube: Option<String>, size: Option<f64>) -> Crossing {
    answer(calls::apply_moves_at_size(moves, cube.as_deref(), size))
}

#[wasm_bindgen(js_name = readRealCube, unchecked_return_type = "Rust.ReadCube | null")]
pub fn read_real_cube(cube: &str, order: Option<String>) -> Crossing {
    answer(calls::read_real_cube(cube, order.as_deref()))
}

#[wasm_bindgen(unchecked_return_type = "string")]
pub fn svg(
    #[wasm_bindgen(unchecked_param_type = "Rust.Source")] source: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rust.Settings")] settings: JsValue,
) -> Crossing {
    answer(ui::widget::svg(from_js(source)?, from_js(settings)?))
}
