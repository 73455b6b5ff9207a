//! Links the `prover` wasm module, whose exports are in the library's `web`.

use quarterturn as _;

fn main() {}
