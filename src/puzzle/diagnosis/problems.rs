//! Finds each reason why some stickers are no real cube, and says it in colour words.

use super::words::{face_name, kind_of, place_name};
use crate::cube::{Color, Cube, Cubelet, Face, Flaw, Paint, Scheme, Size, Sticker};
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

/// Empty exactly when `paint` is a real cube.
pub fn problems(paint: &Paint, legend: &Legend) -> Vec<Problem> {
    if paint.cube().is_some() {
        return Vec::new();
    }
    let exam = Exam { paint, legend, scheme: paint.likeliest_scheme() };
    let mut found = exam.centers();
    let after_centers = found.len();
    exam.places().for_each(|place| found.extend(exam.unreal_piece(place)));
    exam.places().for_each(|piece| found.extend(exam.duplicate(piece)));
    if let Some(colors) = exam.colors(&found) {
        found.insert(after_centers, colors);
    }
    if let Some(unknown) = exam.unknown() {
        found.insert(0, unknown);
    }
    if let Some(cube) = paint.assembly(exam.scheme) {
        cube.broken_laws(paint.size()).for_each(|flaw| found.push(exam.broken_law(&cube, flaw)));
    }
    found
}

struct Exam<'a> {
    paint: &'a Paint,
    legend: &'a Legend,
    scheme: Scheme,
}

impl Exam<'_> {
    fn problem(&self, kind: Kind, message: Text, at_fault: &dyn Fn(Sticker) -> bool) -> Problem {
        let mut stickers = Vec::new();
        for (number, sticker) in self.paint.size().stickers().enumerate() {
            if at_fault(sticker) {
                stickers.push(number);
            }
        }
        Problem { kind, message, stickers }
    }

    fn places(&self) -> impl Iterator<Item = Cubelet> + Clone {
        self.paint.size().cubelets().filter(|place| !place.is_center())
    }

    fn names(&self, colors: &[Color]) -> Text {
        Text::list(colors.iter().map(|&color| self.legend.name(color)))
    }

    fn place_names(&self, is_named: &dyn Fn(Cubelet) -> bool) -> Vec<Text> {
        self.places().filter(|&place| is_named(place)).map(place_name).collect()
    }

    fn unknown(&self) -> Option<Problem> {
        let message = match self.paint.values().filter(Option::is_none).count() {
            0 => return None,
            count => texts::blanks(count),
        };
        Some(self.problem(Kind::Unknown, message, &|sticker| self.paint[sticker].is_none()))
    }

    fn centers(&self) -> Vec<Problem> {
        let mut found = Vec::new();
        for color in self.legend.colors().filter(|_| self.paint.size() == Size::Three) {
            let shows = |sticker: Sticker| {
                sticker.place().is_center() && self.paint[sticker] == Some(color)
            };
            let faces = Face::ALL.into_iter().filter(|&face| shows(Sticker::center(face)));
            let faces: Vec<Text> = faces.map(face_name).collect();
            let (count, faces, name) = (faces.len(), Text::list(faces), self.legend.name(color));
            let message = match count {
                1 if color.is_stray() => texts::stray_center(faces, name),
                0 | 1 => continue,
                _ => texts::like_centers(faces, count, name),
            };
            found.push(self.problem(Kind::Centers, message, &shows));
        }
        found
    }

    /// Blames the surplus colour's stickers, and among those the ones that `others` blame, if any.
    fn colors(&self, others: &[Problem]) -> Option<Problem> {
        let size = self.paint.size();
        let due = |color: Color| if color.is_stray() { 0 } else { size.per_face() };
        let is_surplus = |color| self.paint.count(color) > due(color);
        let is_short = |color| self.paint.is_finished() && self.paint.count(color) < due(color);
        let tally = |color| texts::tally(self.paint.count(color), self.legend.name(color));
        let mut tallies = Vec::new();
        for color in self.legend.colors() {
            if is_surplus(color) && tallies.len() < 6 {
                tallies.push(tally(color));
            }
        }
        self.legend.colors().filter(|&color| is_short(color)).for_each(|c| tallies.push(tally(c)));
        let is_wrong = !tallies.is_empty();
        let message = texts::wrong_tallies(size.per_face(), Text::list(tallies));

        let in_surplus = |sticker: Sticker| self.paint[sticker].is_some_and(is_surplus);
        let is_suspect = |sticker: Sticker| {
            self.paint[sticker].is_some_and(Color::is_stray)
                || (in_surplus(sticker)
                    && others.iter().any(|other| other.stickers.contains(&size.number(sticker))))
        };
        let at_fault: &dyn Fn(Sticker) -> bool =
            if size.stickers().any(is_suspect) { &is_suspect } else { &in_surplus };
        is_wrong.then(|| self.problem(Kind::Colors, message, at_fault))
    }

    fn unreal_piece(&self, place: Cubelet) -> Option<Problem> {
        let (mut colors, mut faces, mut count) = ([Color(0); 3], [Face::U; 3], 0);
        for color in Sticker::all_on(place).filter_map(|sticker| self.paint[sticker]) {
            (colors[count], faces[count]) = (color, self.scheme.face(color)?);
            count += 1;
        }
        let (kind, there) = (kind_of(place), place_name(place));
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
        Some(self.problem(Kind::Piece, message, &|sticker| sticker.place() == place))
    }

    fn duplicate(&self, piece: Cubelet) -> Option<Problem> {
        let holds =
            |place| self.paint.piece(place, self.scheme).is_some_and(|(found, _)| found == piece);
        let places = self.place_names(&holds);
        if places.len() < 2 {
            return None;
        }
        let colors: Vec<Color> =
            piece.faces().iter().map(|&face| self.scheme.color(face)).collect();
        let message = texts::duplicate(self.names(&colors), kind_of(piece), Text::list(places));
        Some(self.problem(Kind::Duplicate, message, &|sticker| holds(sticker.place())))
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
        let advice = match names.len() {
            1 | 2 => texts::check_places(Text::list(names)),
            _ => texts::check_all(pieces),
        };
        let message = finding.then(advice);
        self.problem(kind, message, &|sticker| is_suspect(sticker.place()))
    }
}
