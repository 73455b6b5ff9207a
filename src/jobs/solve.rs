//! The `solve` call: checks its options, and hands the cube to a method.

use super::{Failure, HAS_EVERY_CALL, Job, Options, no_such};
use puzzle::cube::{Cube, Size};

/// A way of solving the 3x3x3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Staged,
    Short,
    Optimal,
}

impl Method {
    fn named(name: &str) -> Option<Self> {
        match name {
            "staged" => Some(Self::Staged),
            "short" => Some(Self::Short),
            "optimal" => Some(Self::Optimal),
            _ => None,
        }
    }
}

/// The cube whose solutions take the option `cube` to the option `goal`.
pub fn cube_to_solve(options: &Options) -> Result<(Cube, Size), Failure> {
    let (cube, size) = options.cube("cube")?.ok_or_else(|| Failure::bad_option("cube", "given"))?;
    match options.cube("goal")? {
        None => Ok((cube, size)),
        Some((goal, goal_size)) if goal_size == size => Ok((cube.relative_to(&goal), size)),
        Some(_) => Err(Failure::bad_option("goal", "a cube of the same size")),
    }
}

pub fn start(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let method = options.text("method", r#""staged", "short" or "optimal""#, Method::named)?;
    let (cube, size) = cube_to_solve(options)?;
    match (size, method.unwrap_or(Method::Staged)) {
        // JavaScript sends the option `faces` only to the module that has every call.
        (Size::Two, Method::Optimal) if HAS_EVERY_CALL => {
            super::pocket::start_in_faces(&cube, options)
        }
        (Size::Two, _) => super::pocket::start(&cube, options),
        (Size::Three, Method::Short) => super::short::start(&cube, options),
        (Size::Three, Method::Optimal) if !HAS_EVERY_CALL => Err(no_such("optimal")),
        (Size::Three, Method::Optimal) => super::optimal::solve(cube, options),
        (Size::Three, Method::Staged) => super::staged::start(cube, options),
    }
}
