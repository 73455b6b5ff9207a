//! The export of the solver, prover and coach modules: a queue of jobs, which www/lib/worker.js drives.

use crate::{Options, Report, Value};
use edge::{Crossing, unworded};
use jobs::{Deadline, Job, Queue};
use js_sys::{Array, Object, Uint8Array};
use puzzle::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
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

fn send(report: Option<Report>) -> Crossing {
    report.map_or(Ok(JsValue::UNDEFINED), |report| unworded(&report))
}

/// Makes a call's job. Each module has its own, and so links only the jobs that it can start.
type Start = dyn Fn(&str, &Options) -> Result<Box<dyn Job>, Error>;

/// The jobs of one thread.
#[wasm_bindgen]
pub struct Solver {
    start: Box<Start>,
    queue: Queue,
    chore: Option<fn() -> bool>,
    has_chores: bool,
}

impl Solver {
    pub fn new(start: Box<Start>) -> Self {
        // A panic then says what it was, and a bare trap can only be a failed allocation.
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        Self { start, queue: Queue::default(), chore: None, has_chores: false }
    }

    /// Whenever the jobs run out, `chore` is repeated for as long as it says so.
    pub fn in_spare_time(self, chore: fn() -> bool) -> Self {
        Self { chore: Some(chore), ..self }
    }
}

#[wasm_bindgen]
impl Solver {
    /// Queues a call. If its options are wrong, gives the report of that instead.
    #[wasm_bindgen(unchecked_return_type = "Rust.JobReport | undefined")]
    pub fn start(&mut self, id: u32, call: &str, options: &Object) -> Crossing {
        let started = (self.start)(call, &read_options(options)).map(|job| self.queue.add(id, job));
        send(started.err().map(|failure| Report::Failure { id, failure }))
    }

    pub fn cancel(&mut self, id: u32) {
        self.queue.cancel(id);
    }

    #[wasm_bindgen(getter)]
    pub fn busy(&self) -> bool {
        self.has_chores || !self.queue.is_empty()
    }

    /// Works on one job for about this long, and gives its report if it has one.
    #[wasm_bindgen(unchecked_return_type = "Rust.JobReport | undefined")]
    pub fn step(&mut self, milliseconds: f64) -> Crossing {
        self.has_chores = self.chore.is_some_and(|chore| !self.queue.is_empty() || chore());
        let stepped = self.queue.step(&Deadline::new(&now, milliseconds));
        send(stepped.and_then(|(id, step)| Report::of(id, step)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use js_sys::JSON;
    use wasm_bindgen_test::wasm_bindgen_test;

    const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

    fn solver() -> Solver {
        Solver::new(Box::new(|call, options| crate::read_basic(call, options)?.start()))
    }

    fn start(solver: &mut Solver, id: u32, more: &str) -> JsValue {
        let options = JSON::parse(&format!(r#"{{"cube":"{SOLVED}",{more}}}"#)).unwrap();
        solver.start(id, "solve", options.unchecked_ref()).unwrap()
    }

    fn json(report: &JsValue) -> String {
        JSON::stringify(report).unwrap().into()
    }

    #[wasm_bindgen_test]
    fn an_answer_is_a_plain_object_and_null_options_are_left_out() {
        let mut solver = solver();
        assert!(start(&mut solver, 7, r#""goal":null"#).is_undefined());
        let report = json(&solver.step(f64::INFINITY).unwrap());
        assert!(report.starts_with(r#"{"id":7,"answer":{"moves":"","length":0,"optimal":true,"#));
        assert!(!solver.busy());
    }

    #[wasm_bindgen_test]
    fn a_wrong_option_is_reported_at_once() {
        let mut solver = solver();
        let report = json(&start(&mut solver, 8, r#""macros":[]"#));
        assert!(report.starts_with(r#"{"id":8,"failure":{"code":"bad-option","#));
        assert!(!solver.busy());
    }

    #[wasm_bindgen_test]
    fn a_cancelled_job_reports_nothing() {
        let mut solver = solver();
        start(&mut solver, 9, r#""macros":true"#);
        solver.cancel(9);
        assert!(solver.step(f64::INFINITY).unwrap().is_undefined());
    }
}
