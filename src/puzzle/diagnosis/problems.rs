//! Finds each reason why some stickers are no real cube, and says it in colour words.

use super::words::{face_name, kind_of, piece_name, place_of};
use crate::cube::{Color, Cube, Cubelet, Face, Flaw, Paint, Scheme, Sticker};
use crate::geometry::Coloring;
use crate::notation::Legend;
use crate::{Text, texts};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ProblemKind")]
pub enum Kind {
    Length,
    Unknown,
    Colors,
    Centers,
    Order,
    Piece,
    Duplicate,
    Twist,
    Flip,
    Parity,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Problem {
    pub kind: Kind,
    pub message: Text,
    /// The stickers at fault, as indices in the standard order.
    pub stickers: Vec<usize>,
}

impl Problem {
    /// A twist, flip or swap: every piece is there once, and the cube may really be so.
    pub fn breaks_a_law(&self) -> bool {
        matches!(self.kind, Kind::Twist | Kind::Flip | Kind::Parity)
    }

    /// A fault of the whole text, which no sticker is to blame for.
    pub fn of_text(kind: Kind, message: Text) -> Self {
        Self { kind, message, stickers: Vec::new() }
    }
}

/// A big cube that is far from real has thousands.
const MOST_IN_ORBITS: usize = 24;

/// Empty exactly when `paint` is a real cube.
pub fn problems(paint: &Coloring, legend: &Legend) -> Vec<Problem> {
    if paint.cube().is_some() {
        return Vec::new();
    }
    let exam = Exam { paint, legend, skeleton: paint.skeleton(), scheme: paint.likeliest_scheme() };
    let mut found = exam.middles();
    let after_middles = found.len();
    exam.places().for_each(|place| found.extend(exam.unreal_place(place)));
    exam.places().for_each(|piece| found.extend(exam.duplicate(piece)));
    let in_orbits = paint.puzzle().orbits().flat_map(|orbit| exam.orbit(orbit));
    found.extend(in_orbits.take(MOST_IN_ORBITS));
    if let Some(colors) = exam.colors(&found) {
        found.insert(after_middles, colors);
    }
    if let Some(unknown) = exam.unknown() {
        found.insert(0, unknown);
    }
    if let Some(cube) = exam.skeleton.assembly(exam.scheme) {
        let flaws = cube.broken_laws(exam.skeleton.size());
        flaws.for_each(|flaw| found.push(exam.broken_law(&cube, flaw)));
    }
    found
}

/// The whole cube and its skeleton are examined here, and a big cube's orbits in `orbits.rs`.
pub(super) struct Exam<'a> {
    pub paint: &'a Coloring,
    pub legend: &'a Legend,
    pub scheme: Scheme,
    skeleton: Paint,
}

impl Exam<'_> {
    pub fn problem(&self, kind: Kind, message: Text, at_fault: &dyn Fn(usize) -> bool) -> Problem {
        let stickers = self.paint.puzzle().stickers().filter(|&at| at_fault(at)).collect();
        Problem { kind, message, stickers }
    }

    /// The number on the whole cube of a sticker of the skeleton.
    fn number(&self, sticker: Sticker) -> usize {
        self.paint.puzzle().enlarged(sticker)
    }

    fn in_skeleton(&self, kind: Kind, message: Text, blames: &dyn Fn(Sticker) -> bool) -> Problem {
        let at_fault = self.skeleton.size().stickers().filter(|&sticker| blames(sticker));
        Problem { kind, message, stickers: at_fault.map(|sticker| self.number(sticker)).collect() }
    }

    fn places(&self) -> impl Iterator<Item = Cubelet> + Clone {
        self.skeleton.size().cubelets().filter(|place| !place.is_center())
    }

    pub fn names(&self, colors: &[Color]) -> Text {
        Text::list(colors.iter().map(|&color| self.legend.name(color)))
    }

    fn place_names(&self, is_named: &dyn Fn(Cubelet) -> bool) -> Vec<Text> {
        let name = |place: Cubelet| {
            piece_name(self.paint.puzzle(), self.number(Sticker::on(place, place.faces()[0])))
        };
        self.places().filter(|&place| is_named(place)).map(name).collect()
    }

    fn unknown(&self) -> Option<Problem> {
        let message = match self.paint.values().filter(Option::is_none).count() {
            0 => return None,
            count => texts::blanks(count),
        };
        Some(self.problem(Kind::Unknown, message, &|sticker| self.paint[sticker].is_none()))
    }

    fn middles(&self) -> Vec<Problem> {
        let mut found = Vec::new();
        for color in self.legend.colors().filter(|_| self.paint.puzzle().has_middles()) {
            let shows = |sticker: Sticker| {
                sticker.place().is_center() && self.skeleton[sticker] == Some(color)
            };
            let faces = Face::ALL.into_iter().filter(|&face| shows(Sticker::center(face)));
            let faces: Vec<Text> = faces.map(face_name).collect();
            let (count, faces, name) = (faces.len(), Text::list(faces), self.legend.name(color));
            let message = match count {
                1 if color.is_stray() => texts::stray_center(faces, name),
                0 | 1 => continue,
                _ => texts::like_centers(faces, count, name),
            };
            found.push(self.in_skeleton(Kind::Centers, message, &shows));
        }
        found
    }

    /// The colours of which some stickers have more than their sixth, and all their wrong counts in words.
    pub fn tallies(&self, shown: &[Option<Color>]) -> (Vec<Color>, Text) {
        let count = |color| shown.iter().filter(|&&other| other == Some(color)).count();
        let due = |color: Color| if color.is_stray() { 0 } else { shown.len() / 6 };
        let surplus: Vec<_> = self.legend.colors().filter(|&it| count(it) > due(it)).collect();
        let is_finished = !shown.contains(&None);
        let short = self.legend.colors().filter(|&it| is_finished && count(it) < due(it));
        let tally = |color| texts::tally(count(color), self.legend.name(color));
        let words = Text::list(surplus.iter().copied().take(6).chain(short).map(tally));
        (surplus, words)
    }

    /// Blames the surplus colour's stickers, and among those the ones that `others` blame, if any.
    fn colors(&self, others: &[Problem]) -> Option<Problem> {
        let puzzle = self.paint.puzzle();
        let (surplus, tallies) = self.tallies(&Vec::from_iter(self.paint.values()));
        let message = texts::wrong_tallies(puzzle.per_face(), tallies);
        let in_surplus =
            |sticker: usize| self.paint[sticker].is_some_and(|it| surplus.contains(&it));
        let is_suspect = |sticker: usize| {
            self.paint[sticker].is_some_and(Color::is_stray)
                || (in_surplus(sticker) && others.iter().any(|it| it.stickers.contains(&sticker)))
        };
        let at_fault: &dyn Fn(usize) -> bool =
            if puzzle.stickers().any(is_suspect) { &is_suspect } else { &in_surplus };
        (!surplus.is_empty()).then(|| self.problem(Kind::Colors, message, at_fault))
    }

    fn unreal_place(&self, place: Cubelet) -> Option<Problem> {
        self.unreal_piece(&Vec::from_iter(Sticker::all_on(place).map(|it| self.number(it))))
    }

    /// The stickers are those of one corner, clockwise, or of one edge piece.
    pub fn unreal_piece(&self, stickers: &[usize]) -> Option<Problem> {
        let (mut colors, mut faces, mut count) = ([Color(0); 3], [Face::U; 3], 0);
        for color in stickers.iter().filter_map(|&sticker| self.paint[sticker]) {
            (colors[count], faces[count]) = (color, self.scheme.face(color)?);
            count += 1;
        }
        let puzzle = self.paint.puzzle();
        let (kind, there) =
            (kind_of(place_of(puzzle, stickers[0])), piece_name(puzzle, stickers[0]));
        let is_clash = |&&(a, b): &&(usize, usize)| b < count && faces[a].axis() == faces[b].axis();
        let message = match [(0, 1), (0, 2), (1, 2)].iter().find(is_clash) {
            Some(&(a, b)) if faces[a] == faces[b] => {
                texts::color_twice(kind, self.legend.name(colors[a]), there)
            }
            Some(&(a, b)) => {
                let both = self.names(&[colors[a].min(colors[b]), colors[a].max(colors[b])]);
                texts::opposite_colors(kind, both, there)
            }
            None if count == 3 && Cubelet::showing(&faces).is_none() => {
                texts::mirrored(self.names(&colors), there)
            }
            None => return None,
        };
        Some(self.problem(Kind::Piece, message, &|sticker| stickers.contains(&sticker)))
    }

    fn duplicate(&self, piece: Cubelet) -> Option<Problem> {
        let holds = |place| {
            self.skeleton.piece(place, self.scheme).is_some_and(|(found, _)| found == piece)
        };
        let places = self.place_names(&holds);
        if places.len() < 2 {
            return None;
        }
        let colors: Vec<Color> =
            piece.faces().iter().map(|&face| self.scheme.color(face)).collect();
        let (colors, places) = (self.names(&colors), Text::list(places));
        let message = if piece.is_edge() && self.paint.puzzle().is_big() {
            texts::surplus_edge_pieces(colors, places)
        } else {
            texts::duplicate(colors, kind_of(piece), places)
        };
        Some(self.in_skeleton(Kind::Duplicate, message, &|sticker| holds(sticker.place())))
    }

    /// Any piece could be the culprit, unless the cube is otherwise nearly solved.
    fn broken_law(&self, cube: &Cube, flaw: Flaw) -> Problem {
        let (kind, finding, pieces, could_be): (_, _, _, fn(Cubelet) -> bool) = match flaw {
            Flaw::Twist => (Kind::Twist, texts::twist(), "corner", Cubelet::is_corner),
            Flaw::Flip => (Kind::Flip, texts::flip(), "edge", Cubelet::is_edge),
            _ => (Kind::Parity, texts::swap(), "any", |piece| !piece.is_center()),
        };
        let is_suspect = |piece: Cubelet| match kind {
            Kind::Parity => could_be(piece) && cube.place(piece) != piece,
            _ => could_be(piece) && !piece.is_solved(cube.rotation(piece)),
        };
        let names = self.place_names(&is_suspect);
        // Without middles, one corner is solved only because the others are measured from it.
        let is_anywhere = names.len() > 2 && !self.paint.puzzle().has_middles();
        let is_blamed = |piece| if is_anywhere { could_be(piece) } else { is_suspect(piece) };
        let advice = match names.len() {
            1 | 2 => texts::check_places(Text::list(names)),
            _ if kind != Kind::Twist && self.paint.puzzle().is_big() => {
                texts::check_middles(pieces)
            }
            _ => texts::check_all(pieces),
        };
        let message = finding.then(advice);
        self.in_skeleton(kind, message, &|sticker| is_blamed(sticker.place()))
    }
}
