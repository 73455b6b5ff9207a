//! The exports of the three wasm modules. Only this part of the crate knows of JavaScript.
