//! Finds the last layer in what the user has painted: on any face, and in any colour.

use puzzle::cube::{Color, Cube, Cubelet, Face, Layers, Move, Paint, Size, Sticker};
use std::cmp::Reverse;

/// The cube held with each face on top. The way that it was entered comes first, then upside down.
pub fn holds(paint: &Paint) -> [Paint; 6] {
    [(Face::F, 0), (Face::F, 2), (Face::R, 1), (Face::R, -1), (Face::F, 1), (Face::F, -1)]
        .map(|(axis, quarters)| paint.after(&[Move::new(axis, Layers::Whole, quarters)]))
}

pub fn has_lower_layers(cube: &Cube) -> bool {
    let mut lower = Cubelet::all().filter(|piece| !piece.is_on(Face::U));
    lower.all(|piece| piece.is_solved(cube.rotation(piece)))
}

fn is_top_row(sticker: Sticker) -> bool {
    sticker.place().is_on(Face::U) && sticker.face() != Face::U
}

/// The whole cube that the sides' top rows imply, if the rest of the net was left in plain colours.
/// Those rows tell which colour is on top, so nobody has to repaint 42 stickers to say "yellow".
pub fn completed(paint: &Paint) -> Option<Paint> {
    let stickers = || Size::Three.stickers();
    let is_plain = |face: Face| {
        let rest = stickers().filter(|&sticker| sticker.face() == face && !is_top_row(sticker));
        // A blank net keeps its centres, and a painted top may have been painted round one.
        let mut colors = rest.filter(|s| !s.place().is_center()).filter_map(|s| paint[s]);
        colors.next().is_none_or(|first| colors.all(|color| color == first))
    };
    let has_rows = stickers().filter(|&s| is_top_row(s)).all(|sticker| paint[sticker].is_some());
    if !has_rows || !Face::ALL.into_iter().all(is_plain) {
        return None;
    }
    let turned = |hold: Paint| {
        [0, 1, 2, -1].map(|quarters| hold.after(&[Move::new(Face::U, Layers::Whole, quarters)]))
    };
    let with_rows = |solved: Paint| {
        Paint::from_fn(Size::Three, |s| if is_top_row(s) { paint[s] } else { solved[s] })
    };
    let own =
        paint.scheme().map(|scheme| Paint::from_fn(Size::Three, |s| Some(scheme.color(s.face()))));
    let usual = holds(&Paint::usual(Size::Three)).into_iter().flat_map(turned);
    own.into_iter().chain(usual).map(with_rows).min_by_key(|whole| {
        let agreement = stickers().filter(|&sticker| whole[sticker] == paint[sticker]).count();
        let is_front_kept = center(whole, Face::F) == center(paint, Face::F);
        Reverse((whole.real_pieces(whole.likeliest_scheme()), is_front_kept, agreement))
    })
}

pub fn center(paint: &Paint, face: Face) -> Option<Color> {
    paint[Sticker::center(face)]
}
