//! What to look for at each step, and why, in a speedcuber's terms.

use crate::held::Held;
use crate::task::Task;
use crate::{Method, texts};
use cases::{Case, Set};
use puzzle::Text;
use puzzle::cube::Face::{self, B, D, F, L, R, U};
use puzzle::cube::{Cubelet, Move, Sticker};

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
        let [down, front] =
            [D, F].map(|face| self.color(self.cube.stickers[Sticker::center(face)]));
        let label = texts::label_hold(down.clone(), front.clone());
        words(label, texts::hold_by_centers(down, front).then(why))
    }

    /// The cube has been spun already.
    pub fn spin(&self, pair: &[Cubelet]) -> Words {
        let side = if pair.iter().any(|piece| piece.is_on(R)) { R } else { L };
        words(
            texts::label_pair(self.slot(pair)),
            texts::spin_for_pair(self.slot(pair), side.letter()),
        )
    }

    /// `pieces` are those that the moves solve.
    pub fn task(&self, task: Task, pieces: &[Cubelet], moves: &[Move]) -> Words {
        let all = |faces| self.whereabouts(pieces.iter().copied(), faces);
        let first = self.color(D);
        match task {
            Task::Cross => {
                let edges = Text::list(pieces.iter().map(|&edge| self.cross_edge(edge)));
                let aligns = moves.len() > 1 && moves.last().is_some_and(|last| last.face == D);
                let why = texts::why_cross(usize::from(aligns));
                words(texts::label_cross(first.clone()), texts::find_cross(first, edges).then(why))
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
            Task::SixOriented => words(texts::label_six_oriented(), self.six_edges()),
            Task::SideEdges => {
                let edges = Cubelet::edges().filter(|it| it.is_on(U) && it.home()[0] != 0);
                words(
                    texts::label_side_edges(),
                    texts::side_edges(self.whereabouts(edges, &[U, R, L])),
                )
            }
            _ if moves.iter().all(|next| next.face == U) => Self::turn_after(false),
            Task::MiddleSlice | Task::Algorithm(_) => {
                words(texts::label_middle_slice(), texts::middle_slice())
            }
        }
    }

    /// Its place is named with the first colour's face first.
    fn cross_edge(&self, edge: Cubelet) -> Text {
        let at = self.cube.find(edge);
        let others = at.place().faces().iter().copied().filter(|&face| face != at.face());
        let place: String = [at.face()].into_iter().chain(others).map(Face::letter).collect();
        texts::piece_is_at(self.color(edge.faces()[1]), place)
    }

    /// The places among these that show on top or underneath a colour for which `is_meant` holds.
    fn showing(
        &self,
        places: impl Iterator<Item = Cubelet>,
        is_meant: fn(Face) -> bool,
    ) -> Vec<Text> {
        let shows = |at: &Cubelet| is_meant(self.cube.stickers[Sticker::on(*at, at.faces()[0])]);
        places.filter(shows).map(place).collect()
    }

    fn six_edges(&self) -> Text {
        let six = Cubelet::edges().filter(|edge| edge.is_on(U) || edge.home()[0] == 0);
        let bad = self.showing(six, |color| color.axis() != U.axis());
        let (first, last) = (self.color(D), self.color(U));
        texts::find_six(bad.len(), first.clone(), last.clone(), Text::list(bad))
            .then(texts::why_six(first, last))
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
        words(texts::label_turn(), texts::turn_before(set.title(case)))
    }

    pub fn algorithm(&self, set: Set, case: &Case) -> Words {
        let label = set.title(case);
        let text = if set == Set::Pll {
            texts::see_pll(label.clone()).then(self.sides())
        } else {
            let is_seen = |it: &Cubelet| it.is_corner() || (it.is_edge() && set != Set::Cmll);
            let top = Cubelet::all().filter(|it| it.is_on(U) && is_seen(it));
            let upright = self.showing(top, |color| color == U);
            let see = if set == Set::Cmll { texts::see_cmll } else { texts::see_oll };
            see(label.clone(), upright.len(), self.color(U), Text::list(upright))
        };
        words(label, text)
    }

    /// What a PLL is recognised by.
    fn sides(&self) -> Text {
        let with = |matching: usize| {
            let has = |&side: &Face| {
                let [left, edge, right] =
                    [0, 1, 2].map(|at| self.cube.stickers[Sticker::new(side, at)]);
                left == right && matching == 2 + usize::from(edge == left)
            };
            [F, R, B, L]
                .into_iter()
                .filter(has)
                .map(|side| side.letter().into())
                .collect::<Vec<Text>>()
        };
        let (bars, headlights) = (with(3), with(2));
        let none = if bars.is_empty() && headlights.is_empty() {
            texts::no_headlights()
        } else {
            Text::default()
        };
        let sentence = |say: fn(Text) -> Text, sides: Vec<Text>| {
            if sides.is_empty() { Text::default() } else { say(Text::list(sides)) }
        };
        none.then(sentence(texts::bar_on, bars)).then(sentence(texts::headlights_on, headlights))
    }

    pub fn turn_after(is_skip: bool) -> Words {
        words(
            texts::label_turn(),
            if is_skip { texts::turn_after_skip() } else { texts::turn_after() },
        )
    }
}
