//! A review, a slice of work at a time.

use crate::case::case_of;
use crate::name::Name::{self, Speed};
use crate::pieces::{CROSS, Pieces};
use crate::read::readings;
use crate::reading::{Reading, rotations};
use crate::shorter::Shortcut;
use crate::view::View;
use crate::{Review, Stage};
use methods::Stage::{Cross, Hold};
use puzzle::cube::{Cube, Face, Move, Rotation};
use solve::Method;
use solve::step::Tables;
use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;
use std::task::Poll;

/// Stages are looked for in this many moves after the hold. A slow beginner makes about 200.
const HORIZON: usize = 1000;
/// The moves that are played in one slice.
const SLICE: usize = 4096;

enum Phase {
    Playing,
    /// How many namings of the colours have been tried.
    Reading(usize),
    /// Whether an EOCross took any more turns than a cross needed. If not, it was CFOP's luck.
    Doubting(Box<Shortcut>),
    /// The search for the next stage, if it has one.
    Advising(Option<Box<Shortcut>>),
}

pub struct Reviewer {
    tables: Rc<Tables>,
    /// The scramble, the hold and the rest of the solve.
    moves: Vec<Move>,
    /// Without a last `y`, which a reading may take for its first stage.
    hold: Range<usize>,
    played: usize,
    cube: Cube,
    /// The cube after the hold, and after each move up to the horizon.
    cubes: Vec<Cube>,
    /// The best first, once all are there.
    readings: Vec<Reading>,
    stages: Vec<Stage>,
    phase: Phase,
}

impl Reviewer {
    pub fn new(tables: &Rc<Tables>, scramble: &[Move], solution: &[Move]) -> Self {
        let hold = &solution[..rotations(solution)];
        let spins = usize::from(hold.last().is_some_and(|last| last.face == Face::U));
        Self {
            tables: tables.clone(),
            moves: [scramble, solution].concat(),
            hold: scramble.len()..scramble.len() + hold.len() - spins,
            played: 0,
            cube: Cube::SOLVED,
            cubes: Vec::new(),
            readings: Vec::new(),
            stages: Vec::new(),
            phase: Phase::Playing,
        }
    }

    /// Does about a millisecond's work, and gives the review once it is whole.
    pub fn advance(&mut self) -> Option<Review> {
        match &mut self.phase {
            Phase::Playing => self.play(),
            &mut Phase::Reading(tried) => self.read(tried),
            Phase::Doubting(shortcut) => {
                if let Poll::Ready(shorter) = shortcut.advance() {
                    let (is_luck, first) = (shorter.is_none(), self.readings[0].first);
                    self.readings
                        .retain(|it| !is_luck || it.first == first && it.method != Method::Zz);
                    self.phase = self.next_stage();
                }
            }
            Phase::Advising(shortcut) => {
                let shorter = shortcut.as_mut().map_or(Poll::Ready(None), |it| it.advance());
                let Poll::Ready(shorter) = shorter else { return None };
                let Some(stage) = self.stage(shorter) else { return Some(self.review()) };
                self.stages.push(stage);
                self.phase = self.next_stage();
            }
        }
        None
    }

    /// The moves in which stages are looked for.
    fn solve(&self) -> &[Move] {
        &self.moves[self.hold.end..self.moves.len().min(self.hold.end + HORIZON)]
    }

    fn is_solved(&self) -> bool {
        View::by_centers(&self.cube).cube.is_solved()
    }

    fn play(&mut self) {
        for _ in 0..SLICE {
            let is_kept = (self.hold.end..=self.hold.end + HORIZON).contains(&self.played);
            self.cubes.extend(is_kept.then_some(self.cube));
            let Some(&next) = self.moves.get(self.played) else {
                return self.phase = Phase::Reading(0);
            };
            self.cube.apply(next);
            self.played += 1;
        }
    }

    fn read(&mut self, tried: usize) {
        let Some(naming) = Rotation::all().nth(tried) else { return self.choose() };
        let (moves, is_solved) = (self.solve(), self.is_solved());
        let mut readings = readings(moves, &self.cubes, naming);
        readings.retain(|reading| reading.is_believable(moves, is_solved));
        self.readings.extend(readings);
        self.phase = Phase::Reading(tried + 1);
    }

    fn choose(&mut self) {
        let (mut readings, moves) = (std::mem::take(&mut self.readings), self.solve());
        readings.sort_by_cached_key(|reading| Reverse(reading.score(moves)));
        // ZZ is a stricter reading of the same layers, so it wins wherever it holds.
        let layers = readings.first().filter(|best| best.method != Method::Roux).map(|it| it.first);
        readings.sort_by_key(|it| !(it.method == Method::Zz && Some(it.first) == layers));
        let plain_cross = readings.first().and_then(|best| {
            let mut part = best.parts.first().filter(|part| part.name == Name::EoCross)?.clone();
            (part.name, part.built) = (Speed(Cross), CROSS);
            Shortcut::new(&self.tables, Method::Cfop, &part, moves)
        });
        self.readings = readings;
        self.phase = plain_cross.map_or_else(|| self.next_stage(), |it| Phase::Doubting(it.into()));
    }

    fn next_stage(&self) -> Phase {
        Phase::Advising(self.readings.first().and_then(|Reading { method, parts, .. }| {
            Shortcut::new(&self.tables, *method, parts.get(self.stages.len())?, self.solve())
                .map(Box::new)
        }))
    }

    fn stage(&self, shorter: Option<Vec<Move>>) -> Option<Stage> {
        let (earlier, later) = self.readings.first()?.parts.split_at(self.stages.len());
        let (part, built) =
            (later.first()?, earlier.last().map_or(Pieces::default(), |it| it.built));
        let moves = self.solve()[part.start..part.end].to_vec();
        Some(Stage { name: part.name.id(), moves, case: case_of(part, built), shorter })
    }

    fn review(&self) -> Review {
        let plain = |name: Name, moves: &[Move]| Stage {
            name: name.id(),
            moves: moves.to_vec(),
            case: None,
            shorter: None,
        };
        let (best, mut stages) = (self.readings.first(), self.stages.clone());
        let parts = best.map_or(&[][..], |best| &best.parts);
        let start = parts.first().map_or(rotations(self.solve()), |first| first.start);
        let end = parts.last().map_or(start, |last| last.end);
        let (rest, solved) = (&self.moves[self.hold.end + end..], self.is_solved());
        let was_solved = View::by_centers(&self.cubes[end]).cube.is_solved();
        match stages.last_mut() {
            // Such as a last rotation.
            Some(last) if solved && was_solved => last.moves.extend(rest),
            _ => stages.extend((!rest.is_empty()).then(|| plain(Name::Rest, rest))),
        }
        stages.insert(0, plain(Speed(Hold), &self.moves[self.hold.start..self.hold.end + start]));
        Review { solved, method: best.map(|best| best.method.name()), stages }
    }
}
