//! The `pll` calls.

use super::{Answer, Failure, Job, Options, answered};
use puzzle::cube::{Cube, Size, spell};
use serde::Serialize;
use solve::explore::pll::{self, Case};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    name: &'static str,
    facelets: String,
    cycles: Vec<Vec<&'static str>>,
    class_size: usize,
    solution: &'static str,
    #[serde(rename = "solutionRUF")]
    solution_ruf: &'static str,
}

#[derive(Clone, Debug, Serialize)]
pub struct Identity {
    name: &'static str,
    before: String,
    after: String,
}

pub fn cases() -> Box<dyn Job> {
    let entry = |case: &Case| Entry {
        name: case.name,
        facelets: Cube::from(case.cube).facelets(Size::Three).to_string(),
        cycles: pll::cycles(case.cube),
        class_size: pll::class(case.cube).len(),
        solution: case.shortest,
        solution_ruf: case.shortest_ruf,
    };
    answered(Answer::Cases(Case::all().iter().map(entry).collect()))
}

pub fn identify(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let (cube, size) = options.cube("cube")?.ok_or_else(|| Failure::bad_option("cube", "given"))?;
    let found = pll::identify((&cube).into()).filter(|_| size == Size::Three);
    Ok(answered(Answer::Identity(found.map(|(name, fit)| Identity {
        name,
        before: spell(fit.before.as_slice()),
        after: spell(fit.after.as_slice()),
    }))))
}
