//! What Rust programs use: a cube that parses, turns and solves itself on the calling thread.

use crate::Solution;
use jobs::optimal::{self, Shared, Solve, table_within};
use jobs::{Answer, Basic, DEFAULT_MAX_LENGTH, Deadline, Job, Request, Step, big};
use puzzle::calls;
use puzzle::cube::{Facelets, Size};
use puzzle::geometry::Surface;
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

/// A real cube, from 2x2x2 to 40x40x40.
///
/// It parses from 6n² stickers in any six symbols, and prints in the letters URFDLB.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    facelets: String,
}

/// A way of solving the 3x3x3. A 2x2x2 is always solved optimally. For a bigger cube,
/// `Staged` and `Short` are one solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Layer by layer in seven named stages: about 110 moves that a person can follow.
    Staged,
    /// At most 20 moves, in milliseconds.
    Short,
    /// Provably the fewest moves. A random cube takes seconds, or minutes with the smallest table.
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
    static SHARED: Rc<Shared> = Rc::default();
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
        calls::apply_moves(moves, Some(&self.facelets)).map_err(Error::new)?.parse()
    }

    /// Finds moves that solve the cube. Each thread builds a method's tables once, and keeps them.
    ///
    /// # Errors
    /// If the optimal method's table is too small to use, or too large for the memory there is,
    /// or if that method is asked to solve a cube bigger than the 3x3x3.
    pub fn solve(&self, method: Method) -> Result<Solution, Error> {
        let mut job = self.start(method).map_err(Error::new)?;
        loop {
            if let Step::Done(Answer::Solution(solution)) =
                job.step(&Deadline::NEVER).map_err(Error::new)?
            {
                return Ok(Solution::new(solution));
            }
        }
    }

    fn start(&self, method: Method) -> Result<Box<dyn Job>, puzzle::Error> {
        let cube = Surface::from_letters(&self.facelets).expect("the reader wrote them");
        match (cube.small(), method) {
            (Some(stickers), _) => {
                SHARED.with(|shared| Self::request(&stickers, method)?.start(shared))
            }
            (None, Method::Optimal { .. }) => Err(puzzle::Error::bad_option(big::no_such_method())),
            (None, _) => {
                let goal = Surface::solved(cube.puzzle());
                Ok(big::Request::Solve { cube, goal, time_ms: 0.0 }.start())
            }
        }
    }

    fn request(stickers: &Facelets, method: Method) -> Result<Request, puzzle::Error> {
        let cube = puzzle::cube::Cube::from_facelets(stickers).expect("the reader checked them");
        let max_length = DEFAULT_MAX_LENGTH;
        Ok(match method {
            _ if stickers.size() == Size::Two => Request::Basic(Basic::Pocket { cube, max_length }),
            Method::Staged => Request::Basic(Basic::Staged { cube, macros: true }),
            Method::Short => Request::Basic(Basic::Short { cube, max_length, time_ms: 0.0 }),
            Method::Optimal { table_mb } => {
                Request::Optimal(optimal::Request::Solve(Solve::new(cube, table_within(table_mb)?)))
            }
        })
    }
}

impl FromStr for Cube {
    type Err = Error;

    fn from_str(stickers: &str) -> Result<Self, Error> {
        Ok(Self { facelets: calls::read_cube(stickers, None).map_err(Error::new)?.facelets })
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.facelets)
    }
}

impl Error {
    /// Not `From`, which would be public.
    fn new(error: puzzle::Error) -> Self {
        Self { code: error.code.name(), message: error.to_string() }
    }

    /// The `code` that the JavaScript module gives, such as `invalid-cube` or `bad-notation`.
    pub fn code(&self) -> &'static str {
        self.code
    }
}
