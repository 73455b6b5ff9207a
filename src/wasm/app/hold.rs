//! The setting of how the cube is held.

use edge::{Crossing, to_js};
use pages::hold::{Hold, View};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = holdView, unchecked_return_type = "Rust.HoldView")]
pub fn hold_view(saved: Option<String>) -> Crossing {
    to_js(&View::new(saved.as_deref().and_then(Hold::read)))
}
