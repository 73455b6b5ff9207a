//! The exports of the wasm modules. Only this part of the crate knows of JavaScript.

#[cfg(feature = "solver")]
mod solver;

#[cfg(feature = "app")]
mod app;
#[cfg(any(feature = "widget", feature = "app"))]
mod values;
#[cfg(feature = "widget")]
mod widget;
