//! The solutions of one search, as they arrive, and the one that is being looked at.

use crate::analyse::calls::{Call, Calls, Effect, News, Query};
use crate::analyse::reading::{moves_in, written};
use crate::texts;
use puzzle::Text;
use puzzle::alg::{MoveCounts, count, mirror};
use puzzle::cube::{Cubelet, Face, Move, Paint, Sticker, undoing};
use puzzle::text::FULL_STOPS;

/// How many solutions are listed at first, and how many more at each request.
pub const PAGE: usize = 50;
pub const SORTS: [&str; 5] = ["found", "htm", "qtm", "stm", "layers"];

pub struct Solution {
    pub moves: Vec<Move>,
    pub counts: MoveCounts,
    /// How many different layers it turns.
    layers: usize,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub index: usize,
    pub is_inverted: bool,
    pub is_mirrored: bool,
    /// Whether the browser took it for the clipboard.
    pub is_copied: Option<bool>,
}

pub enum Status {
    /// At this length, once the search has said.
    Searching(Option<usize>),
    Done {
        is_complete: bool,
    },
    Stopped,
    Failed(Text),
}

pub struct Results {
    pub query: Query,
    pub call: Call,
    pub status: Status,
    /// In the order in which they came.
    pub solutions: Vec<Solution>,
    pub listed: usize,
    pub choice: Option<Choice>,
}

impl Solution {
    fn read(text: &str) -> Self {
        let moves = moves_in(text);
        let bit = |next: &Move| 1u32 << (4 * next.face.index() + next.layers as usize);
        let layers = moves.iter().map(bit).fold(0, |set, bit| set | bit).count_ones() as usize;
        Self { counts: count(&written(&moves)), layers, moves }
    }
}

impl Results {
    pub fn ask(query: Query, calls: &mut Calls) -> Self {
        let mut call = Call::default();
        call.make(calls, |ticket| Effect::Search { ticket, query: query.clone() });
        let status = Status::Searching(None);
        Self { query, call, status, solutions: Vec::new(), listed: PAGE, choice: None }
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Progress(depth) => {
                // The optimal solver counts from nothing again when it takes over.
                if let Status::Searching(reached) = &mut self.status {
                    *reached = Some(depth).max(*reached);
                }
            }
            News::Found(solutions) => self.add(&solutions),
            News::Searched { solutions, complete } => {
                self.add(solutions.get(self.solutions.len()..).unwrap_or_default());
                self.end(Status::Done { is_complete: complete });
            }
            News::Failed(reason) => {
                self.end(Status::Failed(texts::analyse_reason(reason.trim_end_matches(FULL_STOPS))))
            }
            _ => {}
        }
    }

    fn add(&mut self, solutions: &[String]) {
        self.solutions.extend(solutions.iter().map(|text| Solution::read(text)));
    }

    fn end(&mut self, status: Status) {
        self.call.end();
        self.status = status;
    }

    pub fn stop(&mut self, calls: &mut Calls) {
        if self.call.is_open() {
            self.call.cancel(calls);
            self.status = Status::Stopped;
        }
    }

    /// The indices of those that are listed, in one of the [`SORTS`].
    pub fn sorted(&self, sort: &str) -> Vec<usize> {
        let key = |Solution { counts, layers, .. }: &Solution| match sort {
            "htm" => counts.htm,
            "qtm" => counts.qtm,
            "stm" => counts.stm,
            "layers" => *layers,
            _ => 0,
        };
        let mut keys = Vec::from_iter(self.solutions.iter().map(key).zip(0..));
        keys.sort_unstable();
        keys.into_iter().take(self.listed).map(|(_, index)| index).collect()
    }

    /// The chosen moves, as inverted or mirrored, and the cube that they are played on.
    pub fn chosen(&self, case: &Paint) -> Option<(Paint, Vec<Move>)> {
        let Choice { index, is_inverted, is_mirrored, .. } = self.choice?;
        let (mut cube, mut moves) = (*case, self.solutions.get(index)?.moves.clone());
        if is_inverted {
            (cube, moves) = (cube.after(&moves), undoing(&moves));
        }
        if is_mirrored {
            cube = mirrored(&cube);
            moves = mirror(&written(&moves)).into_iter().filter_map(Move::of_written).collect();
        }
        Some((cube, moves))
    }
}

/// Left for right, and so too the colours of those sides, so that it is still a real cube.
fn mirrored(cube: &Paint) -> Paint {
    let across = |face: Face| if face.axis() == Face::R.axis() { face.opposite() } else { face };
    let scheme = cube.likeliest_scheme();
    Paint::from_fn(cube.size(), |at| {
        let [x, y, z] = at.place().home();
        let image = Sticker::on(Cubelet::at([-x, y, z])?, across(at.face()));
        Some(scheme.color(across(scheme.face(cube[image]?)?)))
    })
}
