//! The [`Performance`] test, as its script holds it.

use edge::{Crossing, from_js, to_js};
use pages::proof::{Setup, performance::Performance};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct PerformanceState(Performance);

#[wasm_bindgen]
impl PerformanceState {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Rust.Device")] device: JsValue,
        seed: u32,
    ) -> Crossing<Self> {
        Ok(Self(Performance::new(Setup::new(from_js(device)?), seed.into())))
    }

    /// Gives the effects of the message.
    #[wasm_bindgen(unchecked_return_type = "Rust.PerformanceEffect[]")]
    pub fn update(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.PerformanceMessage")] message: JsValue,
    ) -> Crossing {
        self.0.update(from_js(message)?);
        to_js(&self.0.take_effects())
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.PerformanceView")]
    pub fn view(&self) -> Crossing {
        to_js(&self.0.view())
    }
}
