//! Makes sense of a net on which only part of a cube has been painted.

use cases::{Match, Set};
use puzzle::cube::{Color, Cubelet, Face, Facelets, Paint, Size, Sticker};
use std::cmp::Reverse;

fn is_top_row(sticker: Sticker) -> bool {
    sticker.place().is_on(Face::U) && sticker.face() != Face::U
}

/// The whole cube that the top layer implies, if the rest of the net was left in plain colours.
/// Its corners tell which colour is on top, so nobody has to repaint 33 stickers to say "white".
pub fn completed(paint: &Paint) -> Option<Paint> {
    let stickers = || Size::Three.stickers();
    let is_plain = |face: Face| {
        let rest = stickers().filter(|&sticker| sticker.face() == face && !is_top_row(sticker));
        // A blank net keeps its centres, and a painted top may have been painted round one.
        let mut colors = rest.filter(|s| !s.place().is_center()).filter_map(|s| paint[s]);
        colors.next().is_none_or(|first| colors.all(|color| color == first))
    };
    let has_top = !is_plain(Face::U);
    let is_read =
        |s: Sticker| is_top_row(s) || (has_top && s.face() == Face::U && !s.place().is_center());
    let is_painted = stickers().filter(|&s| is_read(s)).all(|sticker| paint[sticker].is_some());
    if !is_painted || !Face::ALL[1..].iter().all(|&face| is_plain(face)) {
        return None;
    }
    let with_top = |solved: Paint| {
        Paint::from_fn(Size::Three, |s| if is_read(s) { paint[s] } else { solved[s] })
    };
    let own = paint.scheme().map(|scheme| scheme.paint(&Facelets::solved(Size::Three)));
    own.into_iter().chain(Paint::usual(Size::Three).holds()).map(with_top).min_by_key(|whole| {
        let agreement = stickers().filter(|&sticker| whole[sticker] == paint[sticker]).count();
        let is_front_kept = center(whole, Face::F) == center(paint, Face::F);
        Reverse((whole.real_pieces(whole.likeliest_scheme()), is_front_kept, agreement))
    })
}

/// A real cube with the case that has been painted over a solved or blank net, where only the
/// stickers that matter to `set` need be right.
pub fn sketched(paint: &Paint, set: Set) -> Option<Paint> {
    let (scheme, goal) = (paint.scheme()?, set.goal());
    let shown = paint.map(|color| scheme.face(color?));
    let slot = ["FR", "DFR"].map(Cubelet::named);
    let is_asked =
        |place: Cubelet| place.is_on(Face::U) || (set == Set::F2l && slot.contains(&Some(place)));
    let with_evidence = |found: Match| {
        let pattern = goal.after(&found.setup());
        let agrees = |at: Sticker| match (pattern[at], shown[at]) {
            (Some(_), None) => !is_asked(at.place()),
            (Some(wanted), Some(color)) => wanted == color,
            // OLL has one colour to look at, and a solved net shows it only on top.
            (None, color) => set != Set::Oll || at.face() == Face::U || color != Some(Face::U),
        };
        let is_evidence = |&at: &Sticker| pattern[at].is_some() && pattern[at] != goal[at];
        let stickers = Size::Three.stickers();
        stickers.clone().all(agrees).then(|| (stickers.filter(is_evidence).count(), found))
    };
    let cases = set.matches().filter(|found| found.case.is_some());
    let (_, found) = cases.filter_map(with_evidence).max_by_key(|&(evidence, _)| evidence)?;
    Some(scheme.paint(&Facelets::solved(Size::Three).after(&found.setup())))
}

pub fn center(paint: &Paint, face: Face) -> Option<Color> {
    paint[Sticker::center(face)]
}
