//! The staged method: layer by layer, a piece at a time, as a person would. See docs/staged.md.

mod actions;
mod endgame;
mod goal;
mod pieces;
mod search;
mod tally;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use goal::{Goal, Stage};
use puzzle::cube::{Cube, Turn, cancel};
use search::Search;

/// The seven named stages in order, each with its turns.
pub type Stages = Vec<(&'static str, Vec<Turn>)>;

pub fn stage_names() -> impl Iterator<Item = &'static str> {
    Stage::ALL.into_iter().map(Stage::name).chain([endgame::NAME])
}

/// A solve in progress.
pub struct Staged {
    /// The cube after the turns found so far.
    cube: Cube,
    macros: bool,
    /// The search for the first goal not yet reached, until only the endgame is left.
    search: Option<Search>,
    turns: [Vec<Turn>; Stage::ALL.len()],
    nodes: u64,
}

impl Staged {
    pub fn new(cube: Cube, macros: bool) -> Self {
        let search = Some(Search::new(&cube, Goal::FIRST, macros));
        Self { cube, macros, search, turns: Default::default(), nodes: 0 }
    }

    /// Expands up to this many cubes, and gives the solution if that completes it.
    pub fn advance(&mut self, expansions: u32) -> Option<Stages> {
        for _ in 0..expansions {
            let Some(search) = &mut self.search else { return Some(self.finish()) };
            self.nodes += 1;
            if let Some(turns) = search.expand() {
                let goal = search.goal();
                self.cube = self.cube.after(&turns);
                self.turns[goal.stage as usize].extend(turns);
                self.search = goal.next().map(|next| Search::new(&self.cube, next, self.macros));
            }
        }
        None
    }

    /// Frees the cubes found on the way to the present goal. Its search begins again, to the same end.
    pub fn forget(&mut self) {
        if let Some(search) = &mut self.search {
            *search = Search::new(&self.cube, search.goal(), self.macros);
        }
    }

    pub fn has_macros(&self) -> bool {
        self.macros
    }

    /// How many cubes have been expanded.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The share of the goals that have been reached.
    pub fn fraction(&self) -> f64 {
        self.search.as_ref().map_or(1.0, |search| search.goal().fraction())
    }

    /// Turns cancel within a stage but not across two, so that each goal can be seen to hold.
    fn finish(&self) -> Stages {
        let searched = Stage::ALL.iter().zip(&self.turns);
        searched
            .map(|(stage, turns)| (stage.name(), turns.clone()))
            .chain([(endgame::NAME, endgame::twist_corners(self.cube))])
            .map(|(name, turns)| (name, cancel(turns)))
            .collect()
    }
}
