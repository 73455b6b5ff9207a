//! What Rust programs use: a cube that parses, turns and solves itself on the calling thread.

use jobs::{Answer, Failure, Options, Slice, Solution, Step, Tables, Value};
use puzzle::calls;
use puzzle::cube::{Facelets, Size};
use std::cell::RefCell;
use std::fmt;
use std::str::FromStr;

/// A real 3x3x3 or 2x2x2 cube.
///
/// It parses from 54 or 24 stickers in any six symbols, and prints in the letters URFDLB.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    facelets: String,
}

/// A way of solving the 3x3x3. A 2x2x2 is always solved optimally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Layer by layer in seven named stages: about 110 moves that a person can follow.
    Staged,
    /// At most 20 moves, in milliseconds.
    Short,
    /// Provably the fewest moves. A random cube takes minutes.
    Optimal {
        /// The most memory that the solver's table may take, in megabytes: 32 or more.
        table_mb: u32,
    },
}

/// Why some text was refused, or a cube could not be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    code: &'static str,
    message: String,
}

thread_local! {
    static TABLES: RefCell<Tables> = RefCell::default();
}

impl Cube {
    /// The solved 3x3x3.
    pub fn solved() -> Self {
        Self { facelets: Facelets::solved(Size::Three).to_string() }
    }

    /// The cube after some moves in WCA or SiGN notation, such as `R U2 F'` or `[R, U]3`.
    ///
    /// # Errors
    /// If the moves cannot be read.
    pub fn after(&self, moves: &str) -> Result<Self, Error> {
        calls::apply_moves(moves, Some(&self.facelets))?.parse()
    }

    /// Finds face turns that solve the cube. Each thread builds a method's tables once, and keeps them.
    ///
    /// # Errors
    /// If the optimal method's table is too small to use, or too large for the memory there is.
    pub fn solve(&self, method: Method) -> Result<Solution, Error> {
        let (name, table_mb) = match method {
            Method::Staged => ("staged", None),
            Method::Short => ("short", None),
            Method::Optimal { table_mb } => ("optimal", Some(table_mb)),
        };
        let mut options = Options(vec![
            ("cube".into(), Value::Text(self.facelets.clone())),
            ("method".into(), Value::Text(name.into())),
        ]);
        options.0.extend(table_mb.map(|mb| ("tableMB".into(), Value::Number(mb.into()))));

        let mut job = jobs::start("solve", &options)?;
        // Nothing else wants this thread, so the slice never ends and the time does not matter.
        let slice = Slice::new(&|| 0.0, f64::INFINITY);
        loop {
            let step = TABLES.with_borrow_mut(|tables| job.step(tables, &slice))?;
            if let Step::Done(Answer::Solution(solution)) = step {
                return Ok(solution);
            }
        }
    }
}

impl FromStr for Cube {
    type Err = Error;

    fn from_str(stickers: &str) -> Result<Self, Error> {
        Ok(Self { facelets: calls::read_cube(stickers, None)?.facelets })
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.facelets)
    }
}

impl Error {
    /// The `code` that the JavaScript module gives, such as `invalid-cube` or `bad-notation`.
    pub fn code(&self) -> &'static str {
        self.code
    }
}

impl From<puzzle::Error> for Error {
    fn from(error: puzzle::Error) -> Self {
        Self { code: error.code.name(), message: error.to_string() }
    }
}

impl From<Failure> for Error {
    fn from(Failure { code, message }: Failure) -> Self {
        Self { code: code.into(), message }
    }
}
