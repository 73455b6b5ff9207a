//! The [`Performance`] test, as its script holds it.

use crate::app::proof::{Setup, performance::Performance};
use crate::web::values::plain;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct PerformanceState(Performance);

#[wasm_bindgen]
impl PerformanceState {
    #[wasm_bindgen(constructor)]
    pub fn new(device: JsValue, seed: u32) -> Result<Self, JsValue> {
        Ok(Self(Performance::new(Setup::new(from_value(device)?), seed.into())))
    }

    /// Gives the effects of the message.
    pub fn update(&mut self, message: JsValue, now_ms: f64) -> Result<JsValue, JsValue> {
        self.0.update(from_value(message)?, now_ms);
        Ok(plain(&self.0.take_effects()))
    }

    pub fn view(&self) -> JsValue {
        plain(&self.0.view())
    }
}
