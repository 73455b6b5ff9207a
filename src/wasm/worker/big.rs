//! The calls of the module for big cubes, and the request that each becomes.

use crate::calls::no_such;
use crate::groups::*;
use crate::kinds::{AnySize, AnyStickers, Seed};
use crate::options::{Options, refuse};
use crate::texts;
use jobs::big::Request;
use puzzle::geometry::Surface;
use puzzle::{Error, Puzzle};
use solve::Method;
use solve::step::Metric;

pub fn read_big(call: &str, options: &Options) -> Result<Request, Error> {
    let part = || Ok::<_, Error>(PartOption::read(options)?.part.0 as u8);
    Ok(match call {
        "big.solve" => solve(options)?,
        "big.scramble" => {
            let DrawOptions { size, seed: Seed(seed) } = DrawOptions::read(options)?;
            Request::Scramble { puzzle: big(size)?, seed }
        }
        "big.missing" => Request::MissingTables(BigOptions::read(options)?.cube.0.puzzle()),
        "big.read" => Request::ReadTables { part: part()? },
        "big.load" => {
            let bytes = ChunkOption::read(options)?.chunk.map(|bytes| bytes.0).unwrap_or_default();
            Request::LoadTables { part: part()?, bytes }
        }
        _ => return Err(no_such(call)),
    })
}

fn big(size: Option<AnySize>) -> Result<Puzzle, Error> {
    size.map(|size| size.0)
        .filter(|it| it.is_big())
        .ok_or_else(|| refuse("size", texts::must_be_given))
}

fn solve(options: &Options) -> Result<Request, Error> {
    let BigOptions { cube: AnyStickers(cube), goal, size, .. } = BigOptions::read(options)?;
    let (puzzle, method) = (cube.puzzle(), MethodOption::read(options)?.method);
    let goal = goal.map_or_else(|| Surface::solved(puzzle), |goal| goal.0);
    if let Some(AnySize(other)) = size.filter(|size| size.0 != puzzle) {
        return Err(Error::bad_option(puzzle::calls::other_size(other, puzzle)));
    } else if !matches!(method, None | Some(Method::Staged | Method::Short)) {
        return Err(Error::bad_option(jobs::big::no_such_method()));
    } else if !matches!(MetricOption::read(options)?.metric, None | Some(Metric::Htm)) {
        return Err(refuse("metric", texts::must_be_htm_when_big));
    } else if goal.puzzle() != puzzle {
        return Err(refuse("goal", texts::must_be_same_size));
    }
    let time_ms = TimeOption::read(options)?.time_ms.map_or(0.0, |time| time.0);
    Ok(Request::Solve { cube, goal, time_ms })
}
