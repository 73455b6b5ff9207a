//! The [`AnalysePage`], as its script holds it.

use edge::{Crossing, from_js, to_js};
use pages::analyse::AnalysePage;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct AnalyseState(AnalysePage);

#[wasm_bindgen]
impl AnalyseState {
    pub fn open(address: &str, others: Vec<String>) -> Self {
        Self(AnalysePage::open(address, &others))
    }

    pub fn update(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.AnalyseMessage")] message: JsValue,
    ) -> Crossing<()> {
        self.0.update(from_js(message)?);
        Ok(())
    }

    pub fn press(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.FinderSide")] side: JsValue,
        key: &str,
    ) -> Crossing<bool> {
        Ok(self.0.press(from_js(side)?, key))
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.AnalyseView")]
    pub fn view(&self) -> Crossing {
        to_js(&self.0.view())
    }

    #[wasm_bindgen(js_name = takeEffects, unchecked_return_type = "Rust.AnalyseEffect[]")]
    pub fn take_effects(&mut self) -> Crossing {
        to_js(&self.0.take_effects())
    }
}
