//! The [`LearnPage`], as its script holds it.

use edge::{Crossing, from_js, to_js};
use pages::learn::LearnPage;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct LearnState(LearnPage);

#[wasm_bindgen]
impl LearnState {
    pub fn open(saved: Option<String>, address: &str) -> Self {
        Self(LearnPage::open(js_sys::Math::random().to_bits(), saved.as_deref(), address))
    }

    pub fn update(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.LearnMessage")] message: JsValue,
    ) -> Crossing<()> {
        self.0.update(from_js(message)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.LearnView")]
    pub fn view(&self) -> Crossing {
        to_js(&self.0.view())
    }

    #[wasm_bindgen(js_name = takeEffects, unchecked_return_type = "Rust.LearnEffect[]")]
    pub fn take_effects(&mut self) -> Crossing {
        to_js(&self.0.take_effects())
    }
}
