//! Infers from an unfinished cube: whether any real cube fits it, and what all those that do agree on.
//! Only the colour scheme ties its skeleton and its orbits together.

use super::placings::{EITHER_PARITY, Placings};
use super::wings::Wings;
use super::words::{piece_name, place_of};
use super::{Kind, Problem};
use crate::cube::{Color, Cubelet, Face, Paint, Scheme, Size, Sticker, Stickers};
use crate::geometry::{Coloring, Orbit};
use crate::{Text, texts};

/// `paint` with its forced stickers filled in. Stickers that fit no real cube force nothing.
pub fn with_forced_stickers(paint: &Coloring) -> Coloring {
    let (puzzle, skeleton, wings) = (paint.puzzle(), paint.skeleton(), Wings::all(paint));
    if paint.is_finished()
        || (puzzle.has_middles() && !is_held(&skeleton))
        || surplus_centers(paint).is_some()
    {
        return paint.clone();
    }
    // A bit for each colour that a sticker can have.
    let mut possible = paint.map(|_| 0u8);
    let mut in_skeleton = skeleton.map(|_| 0u8);
    for scheme in schemes(&skeleton, &wings) {
        if mark_skeleton(&skeleton, scheme, &mut in_skeleton) {
            wings.iter().for_each(|orbit| orbit.mark(scheme, &mut possible));
        }
    }
    for centers in center_orbits(paint).filter(|_| in_skeleton.values().any(|bits| bits != 0)) {
        let short = Color::PALETTE.into_iter().filter(|&color| count(paint, &centers, color) < 4);
        let bits = short.fold(0, |bits, color| bits | 1 << color.0);
        centers.iter().for_each(|&sticker| possible[sticker] = bits);
    }
    let possible = possible.with_skeleton(&in_skeleton);
    let only = |bits: u8| bits.is_power_of_two().then(|| Color(bits.trailing_zeros() as u8));
    Coloring::from_fn(puzzle, |sticker| paint[sticker].or(only(possible[sticker])))
}

/// Why no real cube has these stickers, if none has. It blames each one without which some cube would.
pub fn contradiction(paint: &Coloring) -> Option<Problem> {
    if fits_a_cube(paint) {
        return None;
    }
    let puzzle = paint.puzzle();
    let stickers = surplus_centers(paint).unwrap_or_else(|| blamed_pieces(paint));
    let (mut pieces, mut places) = (Vec::new(), Vec::new());
    for place in Cubelet::all() {
        for &sticker in stickers.iter().filter(|&&sticker| place_of(puzzle, sticker) == place) {
            if !pieces.contains(&puzzle.piece(sticker)) {
                pieces.push(puzzle.piece(sticker));
                places.push(piece_name(puzzle, sticker));
            }
        }
    }
    let message = texts::contradiction(places.len(), Text::list(places));
    Some(Problem { kind: Kind::Piece, message, stickers })
}

/// In any colour scheme.
pub fn fits_a_cube(paint: &Coloring) -> bool {
    surplus_centers(paint).is_none() && pieces_fit(&paint.skeleton(), &Wings::all(paint))
}

fn blamed_pieces(paint: &Coloring) -> Vec<usize> {
    let (puzzle, skeleton, mut wings) = (paint.puzzle(), paint.skeleton(), Wings::all(paint));
    let mut is_blamed = paint.map(|_| false);
    for sticker in skeleton.size().stickers() {
        let mut without = skeleton;
        is_blamed[puzzle.enlarged(sticker)] =
            without[sticker].take().is_some() && pieces_fit(&without, &wings);
    }
    for _ in 0..wings.len() {
        let orbit = wings.remove(0);
        let mut allowed = schemes(&skeleton, &wings);
        allowed.retain(|&scheme| skeleton_fits(&skeleton, scheme));
        orbit.blame(&allowed, &mut is_blamed);
        wings.push(orbit);
    }
    puzzle.stickers().filter(|&sticker| is_blamed[sticker]).collect()
}

fn center_orbits(paint: &Coloring) -> impl Iterator<Item = Vec<usize>> {
    let orbits = paint.puzzle().orbits().filter(|orbit| matches!(orbit, Orbit::Centers { .. }));
    orbits.map(|orbit| orbit.all_stickers(paint.puzzle()))
}

fn count(paint: &Coloring, stickers: &[usize], color: Color) -> usize {
    stickers.iter().filter(|&&sticker| paint[sticker] == Some(color)).count()
}

/// The centres of the first orbit that has too many of their colour.
fn surplus_centers(paint: &Coloring) -> Option<Vec<usize>> {
    center_orbits(paint).find_map(|centers| {
        let is_surplus = |color: Color| color.is_stray() || count(paint, &centers, color) > 4;
        let is_blamed = |&at: &usize| centers.contains(&at) && paint[at].is_some_and(is_surplus);
        centers.iter().any(is_blamed).then(|| paint.puzzle().stickers().filter(is_blamed).collect())
    })
}

fn pieces_fit(skeleton: &Paint, wings: &[Wings]) -> bool {
    schemes(skeleton, wings).into_iter().any(|scheme| skeleton_fits(skeleton, scheme))
}

fn skeleton_fits(paint: &Paint, scheme: Scheme) -> bool {
    let parities = |places| Placings::new(places, paint, scheme).finishes();
    let corners = parities(Cubelet::corners().collect());
    if corners == 0 || paint.size() == Size::Two {
        return corners != 0;
    }
    // Turning the centres about changes the parity, so only known centres tie the two together.
    let allowed = if is_held(paint) { corners } else { EITHER_PARITY };
    parities(Cubelet::edges().collect()) & allowed != 0
}

/// Marks the colours that the stickers can have in this scheme. Returns whether it fits them.
fn mark_skeleton(paint: &Paint, scheme: Scheme, possible: &mut Stickers<u8>) -> bool {
    let corners = Placings::new(Cubelet::corners().collect(), paint, scheme);
    if corners.finishes() == 0 {
        return false;
    } else if paint.size() == Size::Two {
        corners.mark(EITHER_PARITY, possible);
        return true;
    }
    let edges = Placings::new(Cubelet::edges().collect(), paint, scheme);
    corners.mark(edges.finishes(), possible);
    edges.mark(corners.finishes(), possible);
    let fits = edges.finishes() & corners.finishes() != 0;
    for face in Face::ALL.into_iter().filter(|_| fits) {
        possible[Sticker::center(face)] |= 1 << scheme.color(face).0;
    }
    fits
}

/// Whether two centres are known. One alone fits every cube, held somehow.
fn is_held(paint: &Paint) -> bool {
    let known = Face::ALL.into_iter().filter_map(|face| paint[Sticker::center(face)]);
    paint.size() == Size::Three && known.count() >= 2
}

/// Of those that the middles allow, or else of the 30 that are not rotations of each other, the
/// ones that the wings allow.
fn schemes(paint: &Paint, wings: &[Wings]) -> Vec<Scheme> {
    let is_upright = |scheme: &Scheme| {
        let sides = [Face::F, Face::L, Face::B];
        scheme.color(Face::U) == Color(0)
            && sides.iter().all(|&side| scheme.color(Face::R) < scheme.color(side))
    };
    let has_the_centers = |scheme: &Scheme| {
        let agrees = |face| paint[Sticker::center(face)].is_none_or(|c| c == scheme.color(face));
        Face::ALL.into_iter().all(agrees)
    };
    let is_allowed: &dyn Fn(&Scheme) -> bool =
        if is_held(paint) { &has_the_centers } else { &is_upright };
    let schemes = Scheme::all().filter(is_allowed);
    schemes.filter(|&scheme| wings.iter().all(|orbit| orbit.fit(scheme))).collect()
}
