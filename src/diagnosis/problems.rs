//! Finds each reason why some stickers are no real cube, and says it in colour words.

use super::words::{capitalized, face_name, kind_name, listed, place_name};
use crate::cube::{Color, Cube, Cubelet, Face, Flaw, Paint, Scheme, Size, Sticker};
use crate::notation::Legend;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub kind: Kind,
    pub message: String,
    /// The stickers at fault, as indices in the standard order.
    pub stickers: Vec<usize>,
}

impl Problem {
    /// A twist, flip or swap: every piece is there once, and the cube may really be so.
    pub fn breaks_a_law(&self) -> bool {
        matches!(self.kind, Kind::Twist | Kind::Flip | Kind::Parity)
    }

    /// A fault of the whole text, which no sticker is to blame for.
    pub fn of_text(kind: Kind, message: String) -> Self {
        Self { kind, message, stickers: Vec::new() }
    }
}

/// Empty exactly when `paint` is a real cube.
pub fn problems(paint: &Paint, legend: &Legend) -> Vec<Problem> {
    if paint.cube().is_some() {
        return Vec::new();
    }
    let exam = Exam { paint, legend, scheme: paint.likeliest_scheme() };
    let centers = exam.centers();
    let pieces: Vec<Problem> = exam.unreal_pieces().chain(exam.duplicates()).collect();
    let colors = exam.colors(
        &centers.iter().chain(&pieces).flat_map(|p| p.stickers.clone()).collect::<Vec<_>>(),
    );
    let laws = paint.assembly(exam.scheme).map(|cube| exam.laws(&cube)).unwrap_or_default();
    exam.unknown().into_iter().chain(centers).chain(colors).chain(pieces).chain(laws).collect()
}

struct Exam<'a> {
    paint: &'a Paint,
    legend: &'a Legend,
    scheme: Scheme,
}

impl Exam<'_> {
    fn problem(&self, kind: Kind, message: String, at_fault: &dyn Fn(Sticker) -> bool) -> Problem {
        let numbered = self.paint.size().stickers().enumerate();
        let stickers =
            numbered.filter(|&(_, sticker)| at_fault(sticker)).map(|(number, _)| number).collect();
        Problem { kind, message, stickers }
    }

    fn places(&self) -> impl Iterator<Item = Cubelet> + Clone {
        self.paint.size().cubelets().filter(|place| !place.is_center())
    }

    fn names(&self, colors: &[Color]) -> String {
        listed(&colors.iter().map(|&color| self.legend.name(color)).collect::<Vec<_>>())
    }

    fn unknown(&self) -> Option<Problem> {
        let message = match self.paint.values().filter(Option::is_none).count() {
            0 => return None,
            1 => "One sticker has no colour yet.".into(),
            count => format!("{count} stickers have no colour yet."),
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
            let faces: Vec<String> = faces.map(|face| face_name(face).into()).collect();
            let name = self.legend.name(color);
            let message = match faces.len() {
                1 if color.is_stray() => format!(
                    "The {} centre is {name}, which is not one of the cube’s six colours.",
                    faces[0]
                ),
                0 | 1 => continue,
                _ => format!(
                    "The {} centres are {} {name}, but each face has a centre of its own colour.",
                    listed(&faces),
                    if faces.len() == 2 { "both" } else { "all" }
                ),
            };
            found.push(self.problem(Kind::Centers, message, &shows));
        }
        found
    }

    /// Blames the surplus colour's stickers, and among those the `suspects` if there are any.
    fn colors(&self, suspects: &[usize]) -> Option<Problem> {
        let size = self.paint.size();
        let due = |color: Color| if color.is_stray() { 0 } else { size.per_face() };
        let is_surplus = |color| self.paint.count(color) > due(color);
        let is_short = |color| self.paint.is_finished() && self.paint.count(color) < due(color);
        let tally = |color| format!("{} {}", self.paint.count(color), self.legend.name(color));
        let surplus = self.legend.colors().filter(|&color| is_surplus(color)).take(6);
        let tallies: Vec<String> = surplus
            .chain(self.legend.colors().filter(|&color| is_short(color)))
            .map(tally)
            .collect();
        let message = format!(
            "A cube has {} stickers of each of six colours, but this one has {}.",
            size.per_face(),
            listed(&tallies)
        );

        let in_surplus = |sticker: Sticker| self.paint[sticker].is_some_and(is_surplus);
        let is_suspect = |sticker: Sticker| {
            self.paint[sticker].is_some_and(Color::is_stray)
                || (in_surplus(sticker) && suspects.contains(&size.number(sticker)))
        };
        let at_fault: &dyn Fn(Sticker) -> bool =
            if size.stickers().any(is_suspect) { &is_suspect } else { &in_surplus };
        (!tallies.is_empty()).then(|| self.problem(Kind::Colors, message, at_fault))
    }

    fn unreal_pieces(&self) -> impl Iterator<Item = Problem> {
        self.places().filter_map(|place| {
            let colors: Vec<Color> =
                Sticker::all_on(place).filter_map(|sticker| self.paint[sticker]).collect();
            let faces: Vec<Face> =
                colors.iter().map(|&color| self.scheme.face(color)).collect::<Option<_>>()?;
            let kind = kind_name(place);
            let mut pairs =
                (0..faces.len()).flat_map(|a| (a + 1..faces.len()).map(move |b| (a, b)));
            let reason = match pairs.find(|&(a, b)| faces[a].axis() == faces[b].axis()) {
                Some((a, b)) if faces[a] == faces[b] => {
                    format!("No {kind} has {} twice", self.legend.name(colors[a]))
                }
                Some((a, b)) => format!(
                    "No {kind} has both {}",
                    self.names(&[colors[a].min(colors[b]), colors[a].max(colors[b])])
                ),
                None if faces.len() == 3 && Cubelet::showing(&faces).is_none() => {
                    format!(
                        "The {} corner is mirrored, with its colours the wrong way round",
                        self.names(&colors)
                    )
                }
                None => return None,
            };
            let message = format!("{reason}: look at the {}.", place_name(place));
            Some(self.problem(Kind::Piece, message, &|sticker| sticker.place() == place))
        })
    }

    fn duplicates(&self) -> impl Iterator<Item = Problem> {
        self.places().filter_map(|piece| {
            let holds = |place| {
                self.paint.piece(place, self.scheme).is_some_and(|(found, _)| found == piece)
            };
            let places: Vec<String> = self
                .places()
                .filter(|&place| holds(place))
                .map(|place| format!("the {}", place_name(place)))
                .collect();
            let colors: Vec<Color> =
                piece.faces().iter().map(|&face| self.scheme.color(face)).collect();
            let message = || {
                format!(
                    "A cube has only one {} {}, but it is at {}.",
                    self.names(&colors),
                    kind_name(piece),
                    listed(&places)
                )
            };
            (places.len() > 1).then(|| {
                self.problem(Kind::Duplicate, message(), &|sticker| holds(sticker.place()))
            })
        })
    }

    /// Any piece could be the culprit, unless the cube is otherwise nearly solved.
    fn laws(&self, cube: &Cube) -> Vec<Problem> {
        let explain = |flaw| {
            let (kind, finding, pieces, could_be): (_, _, _, fn(Cubelet) -> bool) = match flaw {
                Flaw::Twist => (Kind::Twist, "a corner is twisted", "corners", Cubelet::is_corner),
                Flaw::Flip => (Kind::Flip, "an edge is flipped", "edges", Cubelet::is_edge),
                _ => (Kind::Parity, "two pieces are swapped", "pieces", |piece| !piece.is_center()),
            };
            let is_out = |piece: Cubelet| match kind {
                Kind::Parity => cube.place(piece) != piece,
                _ => !piece.is_solved(cube.rotation(piece)),
            };
            let suspects: Vec<Cubelet> =
                self.places().filter(|&place| could_be(place) && is_out(place)).collect();
            let names: Vec<String> =
                suspects.iter().map(|&place| format!("the {}", place_name(place))).collect();
            let advice = match suspects.len() {
                1 | 2 => format!("Check {}", listed(&names)),
                _ => {
                    format!("It could be any of the {pieces}, so check each against the real cube")
                }
            };
            let message =
                format!("{}, and no turns can undo that. {advice}.", capitalized(finding));
            self.problem(kind, message, &|sticker| suspects.contains(&sticker.place()))
        };
        cube.broken_laws(self.paint.size()).map(explain).collect()
    }
}
