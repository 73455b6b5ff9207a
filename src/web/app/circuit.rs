//! The [`CircuitPage`], as its script holds it.

use crate::app::circuit::{CircuitPage, structure::structure};
use crate::explore::circuit::Circuit;
use crate::web::values::plain;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CircuitState(CircuitPage);

#[wasm_bindgen]
impl CircuitState {
    pub fn start() -> Self {
        Self(CircuitPage::new())
    }

    pub fn update(&mut self, message: JsValue) -> Result<(), JsValue> {
        self.0.update(from_value(message)?);
        Ok(())
    }

    pub fn press(&mut self, key: &str) -> bool {
        self.0.input.press(key)
    }

    pub fn view(&self) -> JsValue {
        plain(&self.0.view())
    }

    /// Apart from the rest, which changes with every move.
    #[wasm_bindgen(js_name = inputView)]
    pub fn input_view(&self) -> JsValue {
        plain(&self.0.input.view())
    }

    pub fn structure() -> JsValue {
        plain(&structure(Circuit::published()))
    }

    #[wasm_bindgen(js_name = takeEffects)]
    pub fn take_effects(&mut self) -> JsValue {
        plain(&self.0.take_effects())
    }
}
