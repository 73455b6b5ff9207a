//! The `scanner` module, which www/lib/worker.js drives as it does the solvers.

#![cfg(target_arch = "wasm32")]

use edge::plain::from_js;
use edge::{Crossing, unworded};
use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::prelude::*;

/// It is smaller than the default allocator.
#[global_allocator]
static ALLOCATOR: WasmDynamicTalc = new_wasm_dynamic_allocator();

#[wasm_bindgen]
pub struct Scanner(scan::Scanner);

#[wasm_bindgen]
impl Scanner {
    /// Every request is quick, so it is answered at once, and there is nothing to step or cancel.
    pub fn start(&mut self, id: u32, _call: &str, request: JsValue) -> Crossing {
        unworded(&self.0.report(id, from_js(request)?))
    }
}

#[wasm_bindgen]
pub fn create() -> Scanner {
    Scanner(scan::Scanner::default())
}
