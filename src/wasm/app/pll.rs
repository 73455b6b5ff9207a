//! The sections of the PLL page, as its script holds them. Each has `update` and `view`.

use edge::{Crossing, from_js, to_js};
use pages::cube_input::CubeInput;
use pages::pll::{atlas::Atlas, derivation::Derivation, drill::Drill, identifier, pbl::Pbl};
use puzzle::cube::Size;
use wasm_bindgen::prelude::*;

/// Exports a section whose `update` takes nothing but its message. The last two arguments name
/// its message and its view in TypeScript.
macro_rules! section {
    ($export:ident, $state:ty, $new:expr, $view:path, $message_type:literal, $view_type:literal) => {
        #[wasm_bindgen]
        pub struct $export($state);

        #[wasm_bindgen]
        impl $export {
            pub fn start() -> Self {
                Self($new)
            }

            pub fn update(
                &mut self,
                #[wasm_bindgen(unchecked_param_type = $message_type)] message: JsValue,
            ) -> Crossing<()> {
                self.0.update(from_js(message)?);
                Ok(())
            }

            #[wasm_bindgen(unchecked_return_type = $view_type)]
            pub fn view(&self) -> Crossing {
                to_js(&$view(&self.0))
            }
        }
    };
}

section!(AtlasState, Atlas, Atlas::new(), Atlas::view, "Rust.AtlasMessage", "Rust.AtlasView");
section!(
    DerivationState,
    Derivation,
    Derivation::new(),
    Derivation::view,
    "Rust.ClassMessage",
    "Rust.DerivationView"
);
section!(PblState, Pbl, Pbl::new(), Pbl::view, "Rust.ClassMessage", "Rust.PblView");
section!(
    IdentifierState,
    CubeInput,
    CubeInput::new(Size::Three),
    identifier::view,
    "Rust.CubeInputMessage",
    "Rust.IdentifierView"
);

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

    pub fn update(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.DrillMessage")] message: JsValue,
    ) -> Crossing<()> {
        self.0.update(from_js(message)?, js_sys::Date::now());
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.DrillView")]
    pub fn view(&self) -> Crossing {
        to_js(&self.0.view())
    }
}
