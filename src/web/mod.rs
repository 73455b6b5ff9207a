//! The exports of the three wasm modules. Only this part of the crate knows of JavaScript.

#[cfg(feature = "solver")]
mod solver;

// Links wasm-bindgen's runtime, which its tool needs even in a module without exports.
use wasm_bindgen as _;
#[cfg(any(feature = "widget", feature = "app"))]
mod values;
#[cfg(feature = "widget")]
mod widget;
