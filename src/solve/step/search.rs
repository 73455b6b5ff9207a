//! Iterative deepening from the cube, to meet tables that grow from the goal.

use super::aim::Aim;
use super::cache::Entry;
use super::moves::{carried, numbered, sort_parallel};
use super::starts::Starts;
use super::walk::Walk;
use super::{Position, Step, Tables};
use puzzle::cube::{Cubelet, Move};
use std::rc::Rc;

/// The moves made in one call of `advance`: a fraction of a millisecond.
const SLICE: usize = 4096;

/// Which solutions are welcome.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// How much longer than the shortest.
    pub extra: usize,
    pub max_length: usize,
}

impl Bounds {
    /// No search goes further, so that one in a small group ends whatever it is asked for.
    pub const LONGEST: usize = 100;
    pub const SHORTEST: Self = Self { extra: 0, max_length: Self::LONGEST };
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Searching,
    /// It is building a table, of which this fraction is done.
    Building(f64),
    /// No solution is shorter, unless it has been given already.
    Found(Vec<Move>),
    /// Every solution within the bounds has been given, and there was one at least.
    Exhausted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// No sequence of the moves reaches the goal.
    Unreachable,
    /// None within `max_length` does.
    TooLong,
    /// The goal needs a piece that may be at this place, where a sticker is unknown.
    Unknown(Cubelet),
}

/// A pattern of the goal that the moves can reach.
struct Target {
    pattern: usize,
    entry: Rc<Entry>,
    starts: Starts,
}

pub struct Search {
    tables: Rc<Tables>,
    step: Step,
    position: Position,
    bounds: Bounds,
    aims: Rc<[Aim]>,
    /// How many of the aims have been looked at, and whether the cube has the pieces for any.
    examined: usize,
    has_pieces: bool,
    targets: Vec<Target>,
    depth: usize,
    /// The target being searched at this depth, and how many of its starts have been begun.
    target: usize,
    begun: usize,
    walk: Walk,
    shortest: Option<usize>,
}

impl Search {
    pub fn new(tables: &Rc<Tables>, step: &Step, position: Position, bounds: Bounds) -> Self {
        Self {
            tables: tables.clone(),
            step: step.clone(),
            position,
            bounds,
            aims: tables.aims(step),
            examined: 0,
            has_pieces: false,
            targets: Vec::new(),
            depth: 0,
            target: 0,
            begun: 0,
            walk: Walk::new(),
            shortest: None,
        }
    }

    /// The length being searched. Every shorter solution has been given.
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn nodes(&self) -> u64 {
        self.walk.nodes
    }

    /// Does a little more. Which solutions come, and in what order, does not depend on the tables.
    pub fn advance(&mut self) -> Result<Outcome, Failure> {
        if self.examined < self.aims.len() {
            self.examine();
            return Ok(Outcome::Searching);
        }
        let Some(target) = self.targets.get(self.target) else { return Err(self.hindrance()) };
        if self.depth > self.longest() {
            return self.shortest.map(|_| Outcome::Exhausted).ok_or(Failure::TooLong);
        }
        let entry = target.entry.clone();
        let wish = entry.table.borrow().wish();
        if wish.is_some_and(|bytes| bytes == 0 || self.tables.make_room(bytes)) {
            let mut table = entry.table.borrow_mut();
            table.grow(SLICE);
            return Ok(Outcome::Building(table.fraction()));
        }
        let before = self.nodes();
        let found = self.walk_on(&entry).then(|| self.solution()).flatten();
        entry.table.borrow_mut().count_nodes((self.nodes() - before) as usize);
        Ok(found.map_or(Outcome::Searching, Outcome::Found))
    }

    fn longest(&self) -> usize {
        let welcome = match self.shortest {
            // Any other would pass through the goal at its start.
            Some(0) => 0,
            Some(shortest) => shortest.saturating_add(self.bounds.extra),
            None => usize::MAX,
        };
        welcome.min(self.bounds.max_length).min(Bounds::LONGEST)
    }

    fn examine(&mut self) {
        let (pattern, aim) = (self.examined, &self.aims[self.examined]);
        self.examined += 1;
        let fits = aim.fits(&self.position);
        let starts = Starts::new(&aim.demands, &fits);
        if starts.count() > 0 {
            self.has_pieces = true;
            let entry = self.tables.entry(aim);
            if entry.reach.decide(&fits) != Some(false) {
                self.targets.push(Target { pattern, entry, starts });
            }
        }
    }

    /// Why there is no target.
    fn hindrance(&self) -> Failure {
        let aim = self.aims.first().filter(|_| !self.has_pieces);
        let place = aim.and_then(|aim| aim.hiding_place(&self.position));
        place.map_or(Failure::Unreachable, Failure::Unknown)
    }

    /// Searches a slice of the present target, and says whether it stopped at a path to the goal.
    fn walk_on(&mut self, entry: &Entry) -> bool {
        let (table, until) = (entry.table.borrow(), self.nodes() + SLICE as u64);
        let starts = &self.targets[self.target].starts;
        while self.walk.nodes < until {
            let has_arrived = if !self.walk.is_over() {
                self.walk.go_on(&table, until)
            } else if self.begun < starts.count() {
                self.begun += 1;
                self.walk.begin(&table, starts.nth(self.begun - 1), self.depth)
            } else {
                (self.target, self.begun) = ((self.target + 1) % self.targets.len(), 0);
                self.depth += usize::from(self.target == 0);
                return false;
            };
            if has_arrived {
                return true;
            }
        }
        false
    }

    /// The walk's path, tried on the stickers. One that meets two patterns counts for the first.
    fn solution(&mut self) -> Option<Vec<Move>> {
        let pattern = self.targets[self.target].pattern;
        let rotation = self.aims[pattern].rotation;
        let mut moves: Vec<_> =
            self.walk.path().map(|it| carried(numbered(it), rotation)).collect();
        sort_parallel(&mut moves);
        let (goal, position) = (&self.step.goal, self.position);
        let is_new = goal.first_met(&position.after(&moves)) == Some(pattern);
        (is_new && !goal.is_passed(position, &moves)).then(|| {
            self.shortest.get_or_insert(self.depth);
            moves
        })
    }
}
