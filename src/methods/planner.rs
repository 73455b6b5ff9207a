//! Plans a solve with a narrow beam, and then with wider and wider ones for as long as it is asked to.

use crate::Method;
use crate::beam::{Beam, Line};
use crate::held::Held;
use crate::starts::starts;
use puzzle::cube::{Cube, Face, Move};
use solve::step::Tables;
use std::rc::Rc;

const WIDENING: usize = 3;
/// Each line has up to three searches under way, of some kilobytes each.
const WIDEST: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Planning,
    /// It is building a table, of which this fraction is done.
    Building(f64),
    /// There is a first plan, or a shorter one.
    Improved,
    /// It will look no further.
    Exhausted,
}

pub struct Planner {
    tables: Rc<Tables>,
    method: Method,
    cube: Held,
    firsts: Vec<Face>,
    /// How many beams have ended. The narrowest is run for each colour apart, so that a choice of
    /// colours is never worse than any one of them.
    pub(crate) passes: usize,
    beam: Option<Beam>,
    best: Option<Line>,
}

impl Planner {
    /// `first` is the colour of the first layer, or none for the best.
    pub fn new(tables: &Rc<Tables>, method: Method, cube: &Cube, first: Option<Face>) -> Self {
        let firsts = first.map_or(Face::ALL.to_vec(), |first| vec![first]);
        let (tables, held) = (tables.clone(), Held::new(cube));
        let mut planner =
            Self { tables, method, cube: held, firsts, passes: 0, beam: None, best: None };
        if cube.is_solved() {
            (planner.best, planner.passes) =
                (Some(Line::new(Vec::new(), held)), planner.firsts.len());
        } else {
            planner.beam = planner.next_beam();
        }
        planner
    }

    /// The moves depend only on how far it has been advanced, and not on the tables.
    pub fn best(&self) -> Option<&[Move]> {
        self.best.as_ref().filter(|_| self.passes >= self.firsts.len()).map(|best| &*best.moves)
    }

    /// Does a fraction of a millisecond's work.
    pub fn advance(&mut self) -> Outcome {
        let Some(beam) = &mut self.beam else { return Outcome::Exhausted };
        let outcome = beam.advance();
        if outcome != Outcome::Exhausted {
            return outcome;
        }
        let is_shorter =
            |line: &&Line| self.best.as_ref().is_none_or(|it| line.length() < it.length());
        let shorter = beam.best().filter(is_shorter).cloned();
        self.passes += 1;
        let is_news = self.passes == self.firsts.len() || shorter.is_some();
        self.best = shorter.or(self.best.take());
        self.beam = self.next_beam();
        if is_news && self.best().is_some() { Outcome::Improved } else { Outcome::Planning }
    }

    fn next_beam(&self) -> Option<Beam> {
        let narrowest = self.method.width();
        let (firsts, width) = match self.passes.checked_sub(self.firsts.len()) {
            None => (&self.firsts[self.passes..=self.passes], narrowest),
            Some(wider) => {
                (&*self.firsts, narrowest * self.firsts.len() * WIDENING.pow(wider as u32 + 1))
            }
        };
        let lines = || {
            let all = firsts.iter().flat_map(|&first| starts(self.method, self.cube, first));
            all.map(|(hold, cube)| Line::new(hold, cube)).collect()
        };
        (width <= WIDEST).then(|| Beam::new(&self.tables, self.method.tasks(), width, lines()))
    }
}
