//! Carries values between Rust and JavaScript. One that cannot cross is an error.

pub mod plain;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// A value on its way to JavaScript, or what is thrown in its place.
pub type Crossing<T = JsValue> = Result<T, JsValue>;

// Lets an export's signature name the generated types.
#[wasm_bindgen(typescript_custom_section)]
const BOUNDARY: &str = r##"import type * as Rust from "#boundary";"##;

#[wasm_bindgen(raw_module = "#words")]
extern "C" {
    fn worded(value: JsValue) -> JsValue;
}

/// Its texts become words, in the language that the page's thread is speaking.
pub fn to_js(value: &impl Serialize) -> Crossing {
    unworded(value).map(worded)
}

/// For a worker, whose callers each have a language. `None` becomes `null`, as the generated types say.
pub fn unworded(value: &impl Serialize) -> Crossing {
    Ok(value.serialize(&Serializer::new().serialize_missing_as_null(true))?)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Crossing<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// Throws the error as a plain object, which www/lib/errors.js makes an `Error`.
pub fn answer(result: Result<impl Serialize, puzzle::Error>) -> Crossing {
    result.map_or_else(|error| Err(to_js(&error)?), |value| to_js(&value))
}
