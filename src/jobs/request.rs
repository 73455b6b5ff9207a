//! What can be asked for. A program links only the jobs of the `start` that it calls.

use crate::{Job, algorithms, circuit, optimal, pll, pocket, scramble, short, staged};
use puzzle::Error;
use puzzle::cube::{Cube, Size};
use solve::optimal::Faces;
use std::rc::Rc;

/// No cube needs more turns.
pub const DEFAULT_MAX_LENGTH: usize = 20;

pub enum Request {
    Basic(Basic),
    /// A shortest solution of a 2x2x2 that turns only these faces.
    PocketInFaces {
        cube: Cube,
        faces: Faces,
        max_length: usize,
    },
    Optimal(optimal::Request),
    Algorithms(algorithms::Request),
    Pll(pll::Request),
    Circuit(circuit::Request),
}

/// The requests that a widget makes, whose code must be a small download.
pub enum Basic {
    Staged {
        cube: Cube,
        macros: bool,
    },
    /// It goes on improving its answer for `time_ms`.
    Short {
        cube: Cube,
        max_length: usize,
        time_ms: f64,
    },
    /// A shortest solution of a 2x2x2.
    Pocket {
        cube: Cube,
        max_length: usize,
    },
    Scramble {
        size: Size,
        seed: u64,
    },
}

impl Request {
    pub fn start(self, shared: &Rc<optimal::Shared>) -> Result<Box<dyn Job>, Error> {
        match self {
            Self::Basic(request) => request.start(),
            Self::PocketInFaces { cube, faces, max_length } => {
                pocket::start_in_faces(&cube, faces, max_length)
            }
            Self::Optimal(request) => Ok(request.start(shared.clone())),
            Self::Algorithms(request) => Ok(request.start()),
            Self::Pll(request) => Ok(request.start()),
            Self::Circuit(request) => request.start(),
        }
    }
}

impl Basic {
    pub fn start(self) -> Result<Box<dyn Job>, Error> {
        match self {
            Self::Staged { cube, macros } => Ok(staged::start(cube, macros)),
            Self::Short { cube, max_length, time_ms } => {
                Ok(short::start(cube, max_length, time_ms))
            }
            Self::Pocket { cube, max_length } => pocket::start(&cube, max_length),
            Self::Scramble { size, seed } => Ok(scramble::start(size, seed)),
        }
    }
}
