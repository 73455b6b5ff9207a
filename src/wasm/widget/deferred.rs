//! The exports that a player has no use for. The build knows them by their names, and moves them out of
//! the first download, with all the code that only they reach: see scripts/lib/widget/split.js.

use super::state::WidgetState;
use edge::plain::from_js;
use edge::{Crossing, answer, to_js};
use puzzle::{alg, calls};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = deferredCheck, unchecked_return_type = "Rust.Report")]
pub fn check(cube: &str, order: Option<String>) -> Crossing {
    answer(calls::check(cube, order.as_deref()))
}

#[wasm_bindgen(js_name = deferredReadCube, unchecked_return_type = "Rust.ReadCube")]
pub fn read_cube(cube: &str, order: Option<String>) -> Crossing {
    answer(calls::read_cube(cube, order.as_deref()))
}

#[wasm_bindgen(js_name = deferredReadGoal, unchecked_return_type = "Rust.ReadCube")]
pub fn read_goal(
    goal: &str,
    order: Option<String>,
    cube: &str,
    cube_order: Option<String>,
) -> Crossing {
    answer(calls::read_goal(goal, order.as_deref(), cube, cube_order.as_deref()))
}

#[wasm_bindgen(js_name = deferredInvert, unchecked_return_type = "string")]
pub fn invert(moves: &str) -> Crossing {
    answer(calls::rewrite_moves(moves, alg::invert))
}

#[wasm_bindgen(js_name = deferredMirror, unchecked_return_type = "string")]
pub fn mirror(moves: &str) -> Crossing {
    answer(calls::rewrite_moves(moves, alg::mirror))
}

#[wasm_bindgen(js_name = deferredSimplify, unchecked_return_type = "string")]
pub fn simplify(moves: &str) -> Crossing {
    answer(calls::rewrite_moves(moves, alg::simplify))
}

#[wasm_bindgen(js_name = deferredCount, unchecked_return_type = "Rust.MoveCounts")]
pub fn count(moves: &str) -> Crossing {
    answer(calls::count_moves(moves))
}

#[wasm_bindgen]
impl WidgetState {
    #[wasm_bindgen(js_name = deferredEdit)]
    pub fn edit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.SolverMessage")] message: JsValue,
    ) -> Crossing<()> {
        self.0.edit(from_js(message)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = deferredPress)]
    pub fn press_in_net(&mut self, key: &str) -> bool {
        self.0.press_in_net(key)
    }

    #[wasm_bindgen(js_name = deferredSolver, unchecked_return_type = "Rust.SolverView | null")]
    pub fn solver_view(&mut self) -> Crossing {
        to_js(&self.0.solver_view())
    }
}
