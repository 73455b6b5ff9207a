//! The slips that people make when they enter a cube.

use super::recolor::{Changes, recolored};
use super::words::{face_name, piece_name, sticker_name};
use crate::cube::{Color, Face};
use crate::geometry::Coloring;
use crate::notation::Legend;
use crate::{Text, texts};

#[derive(Clone)]
pub enum Slip {
    /// Some stickers were misread, or two were swapped.
    Misread(Changes),
    /// The clockwise quarter turns that put each face right.
    Turned([u8; 6]),
    Exchanged(Face, Face),
    /// The colours of a corner's stickers were entered one place round.
    Twisted([usize; 3]),
    /// Two colours were taken for each other on some faces.
    Confused([Color; 2], Vec<Face>),
}

impl Slip {
    /// A slip with few variants explains a cube better than one with many, which can fit by chance.
    pub fn rarity(&self, paint: &Coloring) -> usize {
        match self {
            Self::Misread(changes) if changes.len() == 1 => 0,
            Self::Turned(turns) => match turns.iter().filter(|&&quarters| quarters != 0).count() {
                1 => 1,
                faces => 4 + faces,
            },
            Self::Exchanged(..) => 2,
            Self::Misread(_) if self.swapped(paint).is_some() => 3,
            Self::Twisted(..) => 4,
            Self::Misread(changes) => 2 * changes.len(),
            Self::Confused(_, faces) => 4 + faces.len(),
        }
    }

    pub fn is_of_whole_faces(&self) -> bool {
        matches!(self, Self::Turned(_) | Self::Exchanged(..))
    }

    fn swapped(&self, paint: &Coloring) -> Option<(usize, usize)> {
        let Self::Misread(changes) = self else { return None };
        let &[(a, first), (b, second)] = &changes[..] else { return None };
        (paint[a] == Some(second) && paint[b] == Some(first)).then_some((a.min(b), a.max(b)))
    }

    /// Whether it is one slip of the eye: two colours on a face, or two stickers that touch.
    pub fn is_natural(&self, paint: &Coloring) -> bool {
        let puzzle = paint.puzzle();
        matches!(self, Self::Confused(_, faces) if faces.len() == 1)
            || self.swapped(paint).is_some_and(|(a, b)| {
                let (first, second) = (puzzle.row_and_column(a), puzzle.row_and_column(b));
                puzzle.face(a) == puzzle.face(b)
                    && first.0.abs_diff(second.0) + first.1.abs_diff(second.1) == 1
            })
    }

    /// A sticker's colour once the slip is undone.
    pub fn undone(&self, paint: &Coloring, sticker: usize) -> Option<Color> {
        let puzzle = paint.puzzle();
        let (face, (row, column)) = (puzzle.face(sticker), puzzle.row_and_column(sticker));
        match self {
            Self::Misread(changes) => recolored(paint, changes, sticker),
            Self::Turned(turns) => {
                let back = |(row, column), _| (puzzle.width() - 1 - column, row);
                let (row, column) = (0..turns[face.index()]).fold((row, column), back);
                paint[puzzle.sticker(face, row, column)]
            }
            &Self::Exchanged(a, b) => paint[puzzle.sticker(other(face, [a, b]), row, column)],
            Self::Twisted(corner) => {
                let side = corner.iter().position(|&on| on == sticker);
                paint[side.map_or(sticker, |side| corner[(side + 1) % 3])]
            }
            Self::Confused(colors, faces) if faces.contains(&face) => {
                paint[sticker].map(|color| other(color, *colors))
            }
            Self::Confused(..) => paint[sticker],
        }
    }

    pub fn describe(&self, paint: &Coloring, legend: &Legend) -> Text {
        let puzzle = paint.puzzle();
        let name = |sticker| sticker_name(puzzle, sticker);
        let misread = |&(sticker, color): &(usize, Color)| match paint[sticker] {
            Some(wrong) => {
                texts::slip_misread(name(sticker), legend.name(color), legend.name(wrong))
            }
            None => texts::slip_blank(name(sticker), legend.name(color)),
        };
        let description = match (self, self.swapped(paint)) {
            (_, Some((a, b))) if puzzle.is_big() && puzzle.piece(a) == puzzle.piece(b) => {
                texts::slip_flipped(piece_name(puzzle, a))
            }
            (_, Some((a, b))) => texts::slip_swapped(name(a), name(b)),
            (Self::Misread(changes), _) => {
                let each = changes.iter().map(|change| misread(change).capitalized());
                return each.fold(Text::default(), Text::then);
            }
            (&Self::Exchanged(a, b), _) => texts::slip_exchanged(face_name(a), face_name(b)),
            (Self::Twisted(corner), _) => texts::slip_twisted(piece_name(puzzle, corner[0])),
            (Self::Turned(turns), _) => {
                let turned = Face::ALL.into_iter().zip(turns).filter(|(_, turns)| **turns != 0);
                let say = |(face, &quarters): (Face, &u8)| {
                    texts::slip_turned_face(face_name(face), usize::from(quarters))
                };
                texts::slip_turned(Text::list(turned.map(say)))
            }
            (&Self::Confused([a, b], ref faces), _) => {
                let names = Text::list(faces.iter().copied().map(face_name));
                texts::slip_confused(legend.name(a), legend.name(b), faces.len(), names)
            }
        };
        description.capitalized()
    }
}

/// The other of the pair, for one of the pair.
fn other<T: Copy + PartialEq>(own: T, pair: [T; 2]) -> T {
    pair.iter().position(|&it| it == own).map_or(own, |at| pair[1 - at])
}
