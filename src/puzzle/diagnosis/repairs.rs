//! Undoes each slip that people make when they enter a cube, and keeps those that give a real one.

use super::words::{face_name, place_name, sticker_name};
use crate::cube::{Color, Cubelet, Face, Paint, Rotation, Sticker};
use crate::notation::Legend;
use crate::{Text, texts};

/// More than this is a list of guesses, not an answer.
const MOST: usize = 12;

/// A real cube that the user may have meant.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    pub description: Text,
    pub paint: Paint,
    /// What the paint's colours stand for, which depends on the order that the text was read in.
    pub legend: Legend,
    /// Faces were turned or exchanged, which hardly ever fits by chance.
    pub is_of_whole_faces: bool,
}

#[derive(Clone, Copy)]
enum Slip {
    Misread(Sticker, Color),
    Swapped(Sticker, Sticker),
    /// The clockwise quarter turns that put each face right.
    Turned([i8; 6]),
    Exchanged(Face, Face),
    /// A corner's colours were entered one or two places round.
    Twisted(Cubelet, usize),
}

/// Likeliest first. Empty for a real cube.
pub fn repairs(paint: &Paint, legend: &Legend) -> Vec<Repair> {
    if paint.cube().is_some() {
        return Vec::new();
    }
    let mut found = Vec::new();
    each_slip(paint, &mut |slip| {
        let repaired = slip.undo(paint);
        if let Some(cube) = repaired.cube() {
            let is_out = |&piece: &Cubelet| !piece.is_solved(cube.rotation(piece));
            found.push((
                32 * slip.rarity() + Cubelet::all().filter(is_out).count(),
                slip,
                repaired,
            ));
        }
    });
    let mut repairs = Vec::new();
    while let Some(&(_, slip, repaired)) = found.iter().min_by_key(|(rank, ..)| *rank)
        && repairs.len() < MOST
    {
        let is_of_whole_faces = matches!(slip, Slip::Turned(_) | Slip::Exchanged(..));
        repairs.push(Repair {
            description: slip.describe(paint, legend),
            paint: repaired,
            legend: legend.clone(),
            is_of_whole_faces,
        });
        found.retain(|(.., other)| *other != repaired);
    }
    repairs
}

/// Only a misreading changes the colour counts, so they decide what is worth trying.
fn each_slip(paint: &Paint, consider: &mut dyn FnMut(Slip)) {
    let size = paint.size();
    let mut short =
        Color::PALETTE.into_iter().filter(|&color| paint.count(color) < size.per_face());
    if let Some(color) = short.next() {
        if short.next().is_none() {
            size.stickers().for_each(|sticker| consider(Slip::Misread(sticker, color)));
        }
        return;
    }
    for a in size.stickers() {
        for b in size.stickers().filter(|&b| a < b && paint[a] != paint[b]) {
            consider(Slip::Swapped(a, b));
        }
    }
    for a in Face::ALL {
        Face::ALL[a.index() + 1..].iter().for_each(|&b| consider(Slip::Exchanged(a, b)));
    }
    for ways in 1..4096 {
        consider(Slip::Turned(std::array::from_fn(|face| (ways >> (2 * face) & 3) as i8)));
    }
    for corner in Cubelet::corners() {
        consider(Slip::Twisted(corner, 1));
        consider(Slip::Twisted(corner, 2));
    }
}

impl Slip {
    /// A slip with few variants explains a cube better than one with many, which can fit by chance.
    fn rarity(self) -> usize {
        match self {
            Self::Misread(..) => 0,
            Self::Turned(turns) => match turns.iter().filter(|&&quarters| quarters != 0).count() {
                1 => 1,
                faces => 4 + faces,
            },
            Self::Exchanged(..) => 2,
            Self::Swapped(..) => 3,
            Self::Twisted(..) => 4,
        }
    }

    fn undo(self, paint: &Paint) -> Paint {
        let mut repaired = *paint;
        let mut exchange = |a, b| (repaired[a], repaired[b]) = (paint[b], paint[a]);
        match self {
            Self::Misread(sticker, color) => repaired[sticker] = Some(color),
            Self::Swapped(a, b) => exchange(a, b),
            Self::Exchanged(a, b) => {
                (0..9).for_each(|cell| exchange(Sticker::new(a, cell), Sticker::new(b, cell)))
            }
            Self::Turned(turns) => {
                for (face, quarters) in
                    Face::ALL.into_iter().zip(turns).filter(|&(_, quarters)| quarters != 0)
                {
                    let rotation = Rotation::about(face, quarters);
                    for sticker in (0..9).map(|cell| Sticker::new(face, cell)) {
                        repaired[Sticker::on(sticker.place().place(rotation), face)] =
                            paint[sticker];
                    }
                }
            }
            Self::Twisted(corner, steps) => {
                let on = |side: usize| Sticker::on(corner, corner.faces()[side % 3]);
                (0..3).for_each(|side| repaired[on(side)] = paint[on(side + steps)]);
            }
        }
        repaired
    }

    fn describe(self, paint: &Paint, legend: &Legend) -> Text {
        let description = match self {
            Self::Misread(sticker, color) => match paint[sticker] {
                Some(wrong) => texts::slip_misread(
                    sticker_name(sticker),
                    legend.name(color),
                    legend.name(wrong),
                ),
                None => texts::slip_blank(sticker_name(sticker), legend.name(color)),
            },
            Self::Swapped(a, b) => texts::slip_swapped(sticker_name(a), sticker_name(b)),
            Self::Exchanged(a, b) => texts::slip_exchanged(face_name(a), face_name(b)),
            Self::Twisted(corner, _) => texts::slip_twisted(place_name(corner)),
            Self::Turned(turns) => {
                let turned =
                    Face::ALL.into_iter().zip(turns).filter(|&(_, quarters)| quarters != 0);
                let say =
                    |(face, quarters)| texts::slip_turned_face(face_name(face), quarters as usize);
                texts::slip_turned(Text::list(turned.map(say)))
            }
        };
        description.capitalized()
    }
}
