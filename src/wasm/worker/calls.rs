//! The calls that JavaScript makes, and the request that each becomes. An option that a call or its
//! method has no use for is not read, and so never refused.

use crate::groups::*;
use crate::kinds::{Amount, CaseName, Seed, Stickers};
use crate::options::{Options, refuse};
use crate::texts;
use jobs::{Basic, DEFAULT_MAX_LENGTH, Request, algorithms, circuit, optimal, pll};
use puzzle::cube::{Cube, Size};
use puzzle::{Error, Puzzle, Text};
use solve::Method;
use solve::optimal::{Faces, Findings, Share, TableSize};

const DEFAULT_TABLE_MB: u32 = 256;

/// The calls of the solver module.
pub fn read_basic(call: &str, options: &Options) -> Result<Basic, Error> {
    match call {
        "solve" => solve(options),
        "scramble" => {
            let DrawOptions { size, seed: Seed(seed) } = DrawOptions::read(options)?;
            // JavaScript calls another module for a big cube.
            let size = Size::from_width(size.map_or(3, |size| size.0.width()));
            Ok(Basic::Scramble { size: size.ok_or_else(|| no_such(call))?, seed })
        }
        _ => Err(no_such(call)),
    }
}

/// The calls of the prover module, which has them all.
pub fn read_request(call: &str, options: &Options) -> Result<Request, Error> {
    Ok(match call {
        "pocket.solveInFaces" => Request::PocketInFaces {
            cube: cube_to_solve(options)?.0,
            faces: faces(options)?,
            max_length: max_length(options)?,
        },
        "proof.lead" => Request::Optimal(lead(options)?),
        "proof.exchange" => Request::Optimal(exchange(options)?),
        "proof.search" => Request::Optimal(search(options)?),
        "table.describe" => Request::Optimal(optimal::Request::DescribeTable(table(options)?)),
        "table.build" => Request::Optimal(optimal::Request::BuildTable(table(options)?)),
        "table.chunk" => Request::Optimal(optimal::Request::ReadChunk {
            size: table(options)?,
            index: ChunkIndexOption::read(options)?.index.0,
        }),
        "table.load" => Request::Optimal(optimal::Request::LoadChunk {
            size: table(options)?,
            index: ChunkIndexOption::read(options)?.index.0,
            chunk: ChunkOption::read(options)?.chunk.map(|bytes| bytes.0).unwrap_or_default(),
        }),
        "algorithms.cases" => Request::Algorithms(algorithms::Request::Cases(set(options)?)),
        "algorithms.identify" => {
            let (set, Stickers(cube, size)) = (set(options)?, CubeOption::read(options)?.cube);
            Request::Algorithms(algorithms::Request::Identify(set, cube.facelets(size)))
        }
        "scramble" if asks_for_case(options)? => Request::Algorithms(scramble_with_case(options)?),
        "pll.cases" => Request::Pll(pll::Request::Cases),
        "pll.identify" => {
            let Stickers(cube, size) = CubeOption::read(options)?.cube;
            Request::Pll(pll::Request::Identify { cube, size })
        }
        "circuit.stateAt" => Request::Circuit(circuit::Request::StateAt {
            index: CircuitIndexOption::read(options)?.index.0,
        }),
        "circuit.indexOf" => match CubeOption::read(options)?.cube {
            Stickers(cube, Size::Two) => Request::Circuit(circuit::Request::IndexOf { cube }),
            _ => return Err(refuse("cube", texts::must_be_pocket)),
        },
        "circuit.movesFrom" => Request::Circuit(circuit::Request::MovesFrom {
            index: CircuitIndexOption::read(options)?.index.0,
            count: CountOption::read(options)?.count.0,
        }),
        "circuit.verify" => Request::Circuit(circuit::Request::Verify),
        _ => Request::Basic(read_basic(call, options)?),
    })
}

pub(crate) fn no_such(call: &str) -> Error {
    Error::bad_option(texts::no_such_call(call))
}

fn solve(options: &Options) -> Result<Basic, Error> {
    let method = MethodOption::read(options)?.method.unwrap_or(Method::Staged);
    let (cube, size) = cube_to_solve(options)?;
    Ok(match method {
        _ if size == Size::Two => Basic::Pocket { cube, max_length: max_length(options)? },
        Method::Staged => {
            Basic::Staged { cube, macros: MacrosOption::read(options)?.macros.unwrap_or(true) }
        }
        Method::Short => Basic::Short {
            cube,
            max_length: max_length(options)?,
            time_ms: TimeOption::read(options)?.time_ms.map_or(0.0, |time| time.0),
        },
        // JavaScript calls other modules for these.
        Method::Optimal | Method::Beginner | Method::Cfop | Method::Roux | Method::Zz => {
            return Err(no_such(method.name()));
        }
    })
}

fn set(options: &Options) -> Result<cases::Set, Error> {
    Ok(SetOption::read(options)?.set.0)
}

fn asks_for_case(options: &Options) -> Result<bool, Error> {
    let CaseOptions { set, case } = CaseOptions::read(options)?;
    Ok(set.is_some() || case.is_some())
}

fn scramble_with_case(options: &Options) -> Result<algorithms::Request, Error> {
    let DrawOptions { size, seed: Seed(seed) } = DrawOptions::read(options)?;
    if size.is_some_and(|size| size.0 != Puzzle::THREE) {
        return Err(refuse("size", texts::must_be_three));
    }
    let set = set(options)?;
    let named = |CaseName(name)| {
        let (all, end) = (set.cases(), set.cases().len() - 1);
        let refusal =
            || texts::must_be_case(set.name(), Text::quoted(&name), all[0].name, all[end].name);
        set.case(&name).ok_or_else(|| Error::bad_option(refusal()))
    };
    let case = CaseOptions::read(options)?.case.map(named).transpose()?;
    Ok(algorithms::Request::Scramble { set, case, seed })
}

fn lead(options: &Options) -> Result<optimal::Request, Error> {
    let (cube, faces, largest) = (cube_to_solve(options)?.0, faces(options)?, table(options)?);
    let ResumeOptions { resume, earlier_ms: Amount(earlier_ms) } = ResumeOptions::read(options)?;
    let resume = resume.map(|checkpoint| checkpoint.0);
    Ok(optimal::Request::Solve(optimal::Solve {
        cube,
        faces,
        largest,
        supplied: true,
        resume,
        earlier_ms,
    }))
}

fn exchange(options: &Options) -> Result<optimal::Request, Error> {
    let (cube, faces) = (cube_to_solve(options)?.0, faces(options)?);
    let FindingsOptions { ticket, nodes, sizes, solution } = FindingsOptions::read(options)?;
    let findings = Findings {
        nodes: nodes.map_or(0, |nodes| nodes.0 as u64),
        sizes: sizes.map(|bytes| optimal::read_sizes(&bytes.0)).unwrap_or_default(),
        solution: solution.map(|turns| turns.0),
    };
    let ticket = ticket.map_or(0, |ticket| ticket.0 as u32);
    Ok(optimal::Request::Exchange { cube, faces, ticket, findings })
}

fn search(options: &Options) -> Result<optimal::Request, Error> {
    let (cube, faces) = (cube_to_solve(options)?.0, faces(options)?);
    let ShareOptions { ticket, depth, openings } = ShareOptions::read(options)?;
    let (ticket, depth) = (ticket.0 as u32, depth.0 as u8);
    let openings = optimal::read_openings(&openings.0, depth)
        .ok_or_else(|| refuse("openings", texts::must_be_openings))?;
    Ok(optimal::Request::Search { cube, faces, share: Share { ticket, depth, openings } })
}

/// The cube whose solutions take the option `cube` to the option `goal`.
fn cube_to_solve(options: &Options) -> Result<(Cube, Size), Error> {
    let Stickers(cube, size) = CubeOption::read(options)?.cube;
    match GoalOption::read(options)?.goal {
        None => Ok((cube, size)),
        Some(Stickers(goal, goal_size)) if goal_size == size => Ok((cube.relative_to(&goal), size)),
        Some(_) => Err(refuse("goal", texts::must_be_same_size)),
    }
}

pub(crate) fn max_length(options: &Options) -> Result<usize, Error> {
    Ok(LengthOption::read(options)?.max_length.map_or(DEFAULT_MAX_LENGTH, |length| length.0))
}

fn faces(options: &Options) -> Result<Faces, Error> {
    Ok(FacesOption::read(options)?.faces.map_or(Faces::ALL, |letters| letters.0))
}

fn table(options: &Options) -> Result<TableSize, Error> {
    let megabytes = TableOptions::read(options)?.megabytes;
    optimal::table_within(megabytes.map_or(DEFAULT_TABLE_MB, |amount| amount.0 as u32))
}
