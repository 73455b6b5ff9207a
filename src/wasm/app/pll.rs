//! The sections of the PLL page, as its script holds them. Each has `update` and `view`.

use edge::{Crossing, from_js, to_js};
use pages::cube_input::CubeInput;
use pages::pll::{atlas::Atlas, derivation::Derivation, drill::Drill, identifier, pbl::Pbl};
use puzzle::cube::Size;
use wasm_bindgen::prelude::*;

/// Exports a section whose `update` takes nothing but its message.
macro_rules! section {
    ($export:ident, $state:ty, $new:expr, $view:path) => {
        #[wasm_bindgen]
        pub struct $export($state);

        #[wasm_bindgen]
        impl $export {
            pub fn start() -> Self {
                Self($new)
            }

            pub fn update(&mut self, message: JsValue) -> Crossing<()> {
                self.0.update(from_js(message)?);
                Ok(())
            }

            pub fn view(&self) -> Crossing {
                to_js(&$view(&self.0))
            }
        }
    };
}

section!(AtlasState, Atlas, Atlas::new(), Atlas::view);
section!(DerivationState, Derivation, Derivation::new(), Derivation::view);
section!(PblState, Pbl, Pbl::new(), Pbl::view);
section!(IdentifierState, CubeInput, CubeInput::new(Size::Three), identifier::view);

#[wasm_bindgen]
impl IdentifierState {
    pub fn press(&mut self, key: &str) -> bool {
        self.0.press(key)
    }
}

#[wasm_bindgen]
pub struct DrillState(Drill);

#[wasm_bindgen]
impl DrillState {
    pub fn start() -> Self {
        Self(Drill::new(js_sys::Math::random().to_bits()))
    }

    pub fn update(&mut self, message: JsValue) -> Crossing<()> {
        self.0.update(from_js(message)?, js_sys::Date::now());
        Ok(())
    }

    pub fn view(&self) -> Crossing {
        to_js(&self.0.view())
    }
}
