//! What is kept in the browser: the stages that are done, the place, and the practice under way.

use super::address::{Address, stages};
use super::cubes::Palette;
use super::practice::{Hands, Practice};
use crate::hold::Hold;
use crate::record::{Damage, Record};
use puzzle::cube::{Facelets, Move, Scheme, Size, spell, undoing};
use puzzle::notation::read_moves;
use teach::Stage;

const VERSION: u32 = 1;
/// Later acts of a practice are not kept, since each is judged again on loading.
const MOST_ACTS: usize = 300;

/// The stages whose practice has reached its goal.
pub type Done = Vec<(Size, Stage)>;

pub struct Saved {
    pub done: Done,
    pub size: Size,
    pub address: Address,
    pub practice: Option<Practice>,
}

impl Default for Saved {
    fn default() -> Self {
        Self { done: Done::new(), size: Size::Three, address: Address::Notation, practice: None }
    }
}

pub fn moves_in(text: &str) -> Option<Vec<Move>> {
    read_moves(text).ok().map(|alg| alg.moves).filter(|moves| !moves.is_empty())
}

fn key((size, stage): (Size, Stage)) -> String {
    format!("{}.{}", size.width(), stage.id())
}

fn open(text: &str) -> Result<Record, Damage> {
    let record = Record::parse(text);
    record.version(VERSION).map(|_| record)
}

fn done_in(record: &Record) -> Done {
    let all = [Size::Three, Size::Two].map(|size| stages(size).map(move |stage| (size, stage)));
    let is_done = |&lesson: &(Size, Stage)| record.all("done").any(|done| done == key(lesson));
    all.into_iter().flatten().filter(is_done).collect()
}

pub fn read_done(text: &str) -> Result<Done, Damage> {
    open(text).map(|record| done_in(&record))
}

impl Saved {
    /// A field that cannot be read is lost, and the others are kept.
    pub fn read(text: &str) -> Result<Self, Damage> {
        let record = open(text)?;
        let size = record.number("size").and_then(Size::from_width).unwrap_or_default();
        let address = record.get("at").and_then(Address::read).unwrap_or(Address::Notation);
        let practice = read_practice(&record);
        Ok(Self { done: done_in(&record), size, address: address.on(size), practice })
    }

    pub fn write(&self) -> String {
        let mut record = Record::default();
        record.put("v", VERSION);
        self.done.iter().for_each(|&lesson| record.put("done", key(lesson)));
        record.put("size", self.size.width());
        record.put("at", self.address);
        if let Some(practice) = &self.practice {
            write_practice(practice, &mut record);
        }
        record.to_string()
    }
}

fn read_practice(record: &Record) -> Option<Practice> {
    let cube = Facelets::from_letters(record.get("cube")?)?;
    Scheme::USUAL.paint(&cube).cube()?;
    let stage = stages(cube.size()).find(|stage| record.get("stage") == Some(stage.id()))?;
    let palette = Palette(record.get("hold").and_then(Hold::read));
    let mut practice =
        Some(Practice::new(stage, cube, palette)).filter(|at| at.now().standing.is_intact())?;
    record.all("act").take(MOST_ACTS).map_while(moves_in).for_each(|moves| practice.turn(moves));
    if let Some(solution) = record.get("solution").and_then(moves_in) {
        practice.scramble_by(&solution, record.number("scrambled").unwrap_or_default());
    } else if record.has("real") {
        practice.hands = Hands::Real;
    }
    Some(practice)
}

fn write_practice(practice: &Practice, record: &mut Record) {
    record.put("stage", practice.stage.id());
    record.put("cube", practice.start());
    record.put_some("hold", practice.palette().0.map(Hold::write));
    practice.acts().take(MOST_ACTS).for_each(|moves| record.put("act", spell(moves)));
    record.flag("real", practice.hands == Hands::Real);
    if let Hands::Scrambling { moves, made } = &practice.hands {
        record.put("solution", spell(&undoing(moves)));
        record.put("scrambled", made);
    }
}
