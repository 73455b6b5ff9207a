//! The proof [`Panel`] and the [`Performance`] test, as their scripts hold them.

use crate::app::proof::{Setup, panel::Panel, performance::Performance};
use crate::web::values::plain;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct ProofState(Panel);

#[wasm_bindgen]
impl ProofState {
    #[wasm_bindgen(constructor)]
    pub fn new(cores: u32, memory_gb: Option<f64>) -> Self {
        Self(Panel::new(Setup::new(cores, memory_gb)))
    }

    /// Gives the effects of the message.
    pub fn update(&mut self, message: JsValue) -> Result<JsValue, JsValue> {
        self.0.update(from_value(message)?);
        Ok(plain(&self.0.take_effects()))
    }

    pub fn view(&self) -> JsValue {
        plain(&self.0.view())
    }
}

#[wasm_bindgen]
pub struct PerformanceState(Performance);

#[wasm_bindgen]
impl PerformanceState {
    #[wasm_bindgen(constructor)]
    pub fn new(cores: u32, memory_gb: Option<f64>, seed: u32) -> Self {
        Self(Performance::new(Setup::new(cores, memory_gb), seed.into()))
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
