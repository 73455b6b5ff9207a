//! The export of the solver and prover modules: a queue of jobs, which www/lib/worker.js drives.

use jobs::{self, Answer, Failure, Options, Progress, Queue, Slice, Step, Value};
use js_sys::{Array, Object, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A message for the caller of a job.
#[derive(Serialize)]
#[serde(untagged)]
enum Report {
    Progress { id: u32, progress: Progress },
    Answer { id: u32, answer: Answer },
    Failure { id: u32, failure: Failure },
}

impl From<Report> for JsValue {
    fn from(report: Report) -> Self {
        let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
        report.serialize(&serializer).unwrap_throw()
    }
}

fn read_value(value: &JsValue) -> Value {
    (value.as_bool().map(Value::Flag))
        .or_else(|| value.as_f64().map(Value::Number))
        .or_else(|| value.as_string().map(Value::Text))
        .or_else(|| value.dyn_ref().map(Uint8Array::to_vec).map(Value::Bytes))
        .unwrap_or(Value::Other)
}

fn read_options(options: &Object) -> Options {
    let read_entry = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        let (name, value) = (entry.get(0).as_string()?, entry.get(1));
        (!value.is_null_or_undefined()).then(|| (name, read_value(&value)))
    };
    Options(Object::entries(options).iter().filter_map(read_entry).collect())
}

/// The jobs and tables of one thread.
#[wasm_bindgen]
#[derive(Default)]
pub struct Solver {
    queue: Queue,
}

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        // A panic then says what it was, and a bare trap can only be a failed allocation.
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        Self::default()
    }

    /// Queues a call. If its options are wrong, gives the report of that instead.
    pub fn start(&mut self, id: u32, call: &str, options: &Object) -> JsValue {
        match jobs::start(call, &read_options(options)) {
            Ok(job) => {
                self.queue.add(id, job);
                JsValue::UNDEFINED
            }
            Err(failure) => Report::Failure { id, failure }.into(),
        }
    }

    pub fn cancel(&mut self, id: u32) {
        self.queue.cancel(id);
    }

    #[wasm_bindgen(getter)]
    pub fn busy(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Works on one job for about this long, and gives its report if it has one.
    pub fn step(&mut self, milliseconds: f64) -> JsValue {
        match self.queue.step(&Slice::new(&now, milliseconds)) {
            None | Some((_, Ok(Step::Working(None)))) => JsValue::UNDEFINED,
            Some((id, Ok(Step::Working(Some(progress))))) => {
                Report::Progress { id, progress }.into()
            }
            Some((id, Ok(Step::Done(answer)))) => Report::Answer { id, answer }.into(),
            Some((id, Err(failure))) => Report::Failure { id, failure }.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use js_sys::JSON;
    use wasm_bindgen_test::wasm_bindgen_test;

    const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

    fn start(solver: &mut Solver, id: u32, more: &str) -> JsValue {
        let options = JSON::parse(&format!(r#"{{"cube":"{SOLVED}",{more}}}"#)).unwrap();
        solver.start(id, "solve", options.unchecked_ref())
    }

    fn json(report: &JsValue) -> String {
        JSON::stringify(report).unwrap().into()
    }

    #[wasm_bindgen_test]
    fn an_answer_is_a_plain_object_and_null_options_are_left_out() {
        let mut solver = Solver::new();
        assert!(start(&mut solver, 7, r#""goal":null"#).is_undefined());
        let report = json(&solver.step(f64::INFINITY));
        assert!(report.starts_with(r#"{"id":7,"answer":{"moves":"","length":0,"optimal":true,"#));
        assert!(!solver.busy());
    }

    #[wasm_bindgen_test]
    fn a_wrong_option_is_reported_at_once() {
        let mut solver = Solver::new();
        let report = json(&start(&mut solver, 8, r#""macros":[]"#));
        assert!(report.starts_with(r#"{"id":8,"failure":{"code":"bad-option","#));
        assert!(!solver.busy());
    }

    #[wasm_bindgen_test]
    fn a_cancelled_job_reports_nothing() {
        let mut solver = Solver::new();
        start(&mut solver, 9, r#""macros":true"#);
        solver.cancel(9);
        assert!(solver.step(f64::INFINITY).is_undefined());
    }
}
