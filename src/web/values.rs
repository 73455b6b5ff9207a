//! Rust values as plain JavaScript ones.

use crate::calls::Refusal;
use serde::Serialize;
use wasm_bindgen::JsValue;

pub fn plain(value: &impl Serialize) -> JsValue {
    // Only maps and 64-bit integers can fail, and nothing that is sent has them.
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

pub fn answer(result: Result<impl Serialize, Refusal>) -> Result<JsValue, JsValue> {
    result.map(|value| plain(&value)).map_err(|refusal| plain(&refusal))
}
