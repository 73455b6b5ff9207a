//! The [`CircuitPage`], as its script holds it.

use edge::{Crossing, from_js, to_js};
use pages::circuit::{CircuitPage, structure::structure};
use solve::explore::circuit::Circuit;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CircuitState(CircuitPage);

#[wasm_bindgen]
impl CircuitState {
    pub fn start() -> Self {
        Self(CircuitPage::new())
    }

    pub fn update(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.CircuitMessage")] message: JsValue,
    ) -> Crossing<()> {
        self.0.update(from_js(message)?);
        Ok(())
    }

    pub fn press(&mut self, key: &str) -> bool {
        self.0.input.press(key)
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.CircuitView")]
    pub fn view(&self) -> Crossing {
        to_js(&self.0.view())
    }

    /// Apart from the rest, which changes with every move.
    #[wasm_bindgen(js_name = inputView, unchecked_return_type = "Rust.CubeInputView")]
    pub fn input_view(&self) -> Crossing {
        to_js(&self.0.input.view())
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.CircuitStructure")]
    pub fn structure() -> Crossing {
        to_js(&structure(Circuit::published()))
    }

    #[wasm_bindgen(js_name = takeEffects, unchecked_return_type = "Rust.CircuitEffect[]")]
    pub fn take_effects(&mut self) -> Crossing {
        to_js(&self.0.take_effects())
    }
}
