//! What to look for at each step, and why, in a speedcuber's terms.

use crate::held::Held;
use crate::task::Task;
use crate::{Method, texts};
use cases::{Case, Set};
use puzzle::Text;
use puzzle::cube::Face::{self, B, D, F, L, R, U};
use puzzle::cube::{Cubelet, Sticker};

pub struct Words {
    pub label: Text,
    pub text: Text,
}

fn words(label: Text, text: Text) -> Words {
    Words { label: label.capitalized(), text }
}

/// Speaks of a cube as it is before a step. Pieces are named as it is held then.
pub struct Speaker<'a> {
    pub cube: Held,
    pub colors: &'a [Text; 6],
}

/// Such as UFR, in the order in which cubers say it.
fn place(place: Cubelet) -> Text {
    let faces = [U, D, F, B, R, L].into_iter().filter(|&face| place.is_on(face));
    faces.map(Face::letter).collect::<String>().into()
}

fn case_label(set: Set, case: &Case) -> Text {
    texts::label_case(set.name(), case.name)
}

impl Speaker<'_> {
    fn color(&self, face: Face) -> Text {
        self.colors[self.cube.first_color(face).index()].clone()
    }

    fn colors_on(&self, piece: Cubelet, faces: &[Face]) -> Vec<Text> {
        faces.iter().filter(|&&face| piece.is_on(face)).map(|&face| self.color(face)).collect()
    }

    /// Each piece by its colours on these faces, and where it is.
    fn whereabouts(&self, pieces: impl Iterator<Item = Cubelet>, faces: &[Face]) -> Text {
        Text::list(pieces.map(|piece| {
            let colors = self.colors_on(piece, faces).into_iter().reduce(texts::joined_colors);
            texts::piece_is_at(colors.unwrap_or_default(), place(self.cube.find(piece).place()))
        }))
    }

    fn slot(&self, pair: &[Cubelet]) -> Text {
        Text::list(pair.iter().take(1).flat_map(|&piece| self.colors_on(piece, &[F, B, R, L])))
    }

    /// The cube is held so already.
    pub fn hold(&self, method: Method) -> Words {
        let why = match method {
            Method::Cfop => Text::default(),
            Method::Roux => texts::hold_for_roux(self.color(L), self.color(D)),
            Method::Zz => texts::hold_for_zz(),
        };
        let (first, front) = (self.color(D), self.color(F));
        words(
            texts::label_hold(first.clone(), front.clone()),
            texts::hold_by_centers(first, front).then(why),
        )
    }

    /// The cube has been spun already.
    pub fn spin(&self, pair: &[Cubelet]) -> Words {
        words(texts::label_pair(self.slot(pair)), texts::spin_for_pair(self.slot(pair)))
    }

    /// `pieces` are those that it solves.
    pub fn task(&self, task: Task, pieces: &[Cubelet]) -> Words {
        let all = |faces| self.whereabouts(pieces.iter().copied(), faces);
        let (first, last) = (self.color(D), self.color(U));
        match task {
            Task::Cross => {
                let find = texts::find_cross(first.clone(), all(&[F, B, R, L]));
                words(texts::label_cross(first), find.then(texts::why_cross()))
            }
            Task::Pair(_) => self.pair(pieces, self.pair_plan(pieces)),
            Task::FirstBlock => {
                let find = texts::find_block(self.color(L), all(&[D, F, B, L]));
                words(texts::label_block(self.color(L)), find.then(texts::why_first_block()))
            }
            Task::SecondSquare => self.square(R, pieces, texts::why_roux_square()),
            Task::LeftSquare => self.square(L, pieces, texts::why_left_square()),
            Task::RightSquare => self.square(R, pieces, texts::why_right_square()),
            Task::SecondBlock | Task::LeftBlock | Task::RightBlock => {
                self.pair(pieces, texts::why_last_pair())
            }
            Task::EoLine => {
                let text = self.bad_edges().then(texts::find_line(all(&[D, F, B])));
                words(texts::label_eoline(), text)
            }
            Task::SixOriented => words(texts::label_six_oriented(), texts::orient_six(first, last)),
            Task::SideEdges => {
                let edges = Cubelet::edges().filter(|it| it.is_on(U) && it.home()[0] != 0);
                words(
                    texts::label_side_edges(),
                    texts::side_edges(self.whereabouts(edges, &[U, R, L])),
                )
            }
            Task::MiddleSlice | Task::Algorithm(_) => {
                words(texts::label_middle_slice(), texts::middle_slice())
            }
        }
    }

    fn square(&self, side: Face, pieces: &[Cubelet], why: Text) -> Words {
        let end = if pieces.iter().any(|piece| piece.is_on(F)) { F } else { B };
        let pieces = self.whereabouts(pieces.iter().copied(), &[D, F, B, R, L]);
        let find = texts::find_square(end.letter(), self.color(side), pieces);
        words(texts::label_square(self.color(side)), find.then(why))
    }

    /// A pair's corner comes first, and its first colour is the bottom's.
    fn pair(&self, pair: &[Cubelet], why: Text) -> Words {
        let [corner, edge] = [0, 1].map(|at| self.cube.find(pair[at]));
        let (slot, facing) = (self.slot(pair), corner.face().letter());
        let find = texts::find_pair(
            slot.clone(),
            place(corner.place()),
            self.color(D),
            facing,
            place(edge.place()),
        );
        words(texts::label_pair(slot), find.then(why))
    }

    fn pair_plan(&self, pair: &[Cubelet]) -> Text {
        let [corner, edge] = [0, 1].map(|at| self.cube.find(pair[at]).place());
        let agree = |&face: &Face| {
            let color = |place| self.cube.stickers[Sticker::on(place, face)];
            corner.is_on(face) && color(corner) == color(edge)
        };
        let is_stray = |place: Cubelet, home| !place.is_on(U) && place != home;
        match (corner.is_on(U), edge.is_on(U)) {
            _ if is_stray(corner, pair[0]) || is_stray(edge, pair[1]) => texts::pair_is_elsewhere(),
            (true, true) if edge.faces().iter().all(agree) => texts::pair_is_joined(),
            (true, true) => texts::pair_both_on_top(),
            (false, true) => texts::pair_corner_in_slot(),
            (true, false) => texts::pair_edge_in_slot(),
            (false, false) => texts::pair_both_in_slot(),
        }
    }

    fn bad_edges(&self) -> Text {
        let found = Cubelet::edges().map(|edge| self.cube.find(edge));
        let mut bad: Vec<_> =
            found.filter(|at| at.face() != at.place().faces()[0]).map(Sticker::place).collect();
        bad.sort();
        texts::find_bad_edges(bad.len(), Text::list(bad.into_iter().map(place)))
    }

    pub fn turn_before(set: Set, case: &Case) -> Words {
        words(texts::label_turn(), texts::turn_before(case_label(set, case)))
    }

    pub fn algorithm(&self, set: Set, case: &Case) -> Words {
        let shows = |face, cell| self.cube.stickers[Sticker::new(face, cell)];
        let upright = |cells: [usize; 4]| cells.into_iter().filter(|&at| shows(U, at) == U).count();
        let (edges, corners) = (upright([1, 3, 5, 7]), upright([0, 2, 6, 8]));
        let headlights = [F, R, B, L].into_iter().filter(|&side| shows(side, 0) == shows(side, 2));
        let label = case_label(set, case);
        let text = match set {
            Set::Pll => texts::see_pll(label.clone(), headlights.count()),
            Set::Cmll => texts::see_cmll(label.clone(), corners, self.color(U)),
            Set::Oll | Set::F2l => texts::see_oll(label.clone(), edges, corners, self.color(U)),
        };
        words(label, text)
    }

    pub fn turn_after(is_skip: bool) -> Words {
        words(
            texts::label_turn(),
            if is_skip { texts::turn_after_skip() } else { texts::turn_after() },
        )
    }
}
