//! The [`AlgorithmsPage`] and its two derivations, as its script holds them.

use edge::{Crossing, from_js, to_js};
use pages::algorithms::{AlgorithmsPage, derivation::Derivation, hold, pbl::Pbl};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct AlgorithmsState(AlgorithmsPage);

#[wasm_bindgen]
impl AlgorithmsState {
    pub fn open(saved: Option<String>, address: &str) -> Self {
        Self(AlgorithmsPage::open(js_sys::Math::random().to_bits(), saved.as_deref(), address))
    }

    pub fn update(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.AlgorithmsMessage")] message: JsValue,
    ) -> Crossing<()> {
        self.0.update(from_js(message)?, js_sys::Date::now());
        Ok(())
    }

    pub fn press(&mut self, key: &str) -> bool {
        self.0.press(key)
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.Atlas")]
    pub fn atlas(&self) -> Crossing {
        to_js(&self.0.atlas())
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.AlgorithmsView")]
    pub fn view(&self) -> Crossing {
        to_js(&self.0.view())
    }

    #[wasm_bindgen(js_name = takeEffects, unchecked_return_type = "Rust.AlgorithmsEffect[]")]
    pub fn take_effects(&mut self) -> Crossing {
        to_js(&self.0.take_effects())
    }
}

/// Exports a derivation. The last argument names its view in TypeScript.
macro_rules! derivation {
    ($export:ident, $state:ty, $view_type:literal) => {
        #[wasm_bindgen]
        pub struct $export($state);

        #[wasm_bindgen]
        impl $export {
            pub fn start() -> Self {
                Self(<$state>::new())
            }

            pub fn update(
                &mut self,
                #[wasm_bindgen(unchecked_param_type = "Rust.ClassMessage")] message: JsValue,
            ) -> Crossing<()> {
                self.0.update(from_js(message)?);
                Ok(())
            }

            #[wasm_bindgen(unchecked_return_type = $view_type)]
            pub fn view(&self, saved_hold: Option<String>) -> Crossing {
                to_js(&self.0.view(hold(saved_hold.as_deref())))
            }
        }
    };
}

derivation!(DerivationState, Derivation, "Rust.DerivationView");
derivation!(PblState, Pbl, "Rust.PblView");
