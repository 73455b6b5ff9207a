//! Someone with a real cube, who knows no notation and does just what the words on screen say.

use super::tab::Tab;
use puzzle::cube::{Color, Cubelet, Face, Layers, Move, Paint, Rotation, Sticker};

fn color_named(tab: &Tab, name: &str) -> Option<Color> {
    let is_named = |color: &Color| {
        tab.says(&format!("/editor/palette/{}/name", color.index())).eq_ignore_ascii_case(name)
    };
    Some(Color::PALETTE.into_iter().find(is_named).unwrap())
}

fn between<'a>(words: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(words.split_once(before)?.1.split_once(after)?.0)
}

/// Picks the cube up as the step says, which must leave no choice.
pub fn held_as_told(real: Paint, tab: &Tab) -> Paint {
    let words = tab.says("/step/holding");
    let said = |before, after| between(words, before, after).unwrap();
    let on = |face| Sticker::on(Cubelet::named("UFR").unwrap(), face);
    let wanted: Vec<(Sticker, &str)> = if words.starts_with("Hold the ") {
        let (top, front) = (said("with ", " on top"), said("on top and ", " towards you"));
        let mut colors = said("Hold the ", " corner at the top front right").split('–');
        let third = colors.find(|&color| color != top && color != front).unwrap();
        vec![(on(Face::U), top), (on(Face::F), front), (on(Face::R), third)]
    } else if words.starts_with("The top front right corner") {
        vec![
            (on(Face::U), said("has ", " on top")),
            (on(Face::F), said("on top, ", " towards you")),
            (on(Face::R), said("you and ", " on the right")),
        ]
    } else {
        vec![
            (Sticker::center(Face::U), said(" the ", " centre on top")),
            (Sticker::center(Face::F), said("and the ", " centre towards")),
        ]
    };
    let fits = |held: &Paint| wanted.iter().all(|&(at, name)| held[at] == color_named(tab, name));
    let holds: Vec<Paint> = real.holds().filter(fits).collect();
    assert_eq!(holds.len(), 1, "{words}");
    holds[0]
}

/// Makes the turn that `words` describe.
pub fn turned_as_told(real: Paint, words: &str, tab: &Tab) -> Paint {
    if let Some((_, how)) = words.split_once("the whole cube ") {
        return turned_whole(real, how);
    }
    let (layers, side) = match between(words, "urn the ", " layer").unwrap() {
        "middle" => (Layers::Slice, between(words, "next to the ", " one").unwrap()),
        named => {
            named.strip_prefix("two ").map_or((Layers::Outer, named), |side| (Layers::Wide, side))
        }
    };
    let (face, clockwise) = match side {
        "top" => (Face::U, "to the left"),
        "bottom" => (Face::D, "to the right"),
        "right" => (Face::R, " up,"),
        "left" => (Face::L, " down,"),
        "front" => (Face::F, " clockwise"),
        _ => (Face::B, "top goes left"),
    };
    if let Some(name) = between(words, "(", ")") {
        assert_eq!(real[Sticker::center(face)], color_named(tab, name), "{words}");
    }
    let quarters = match () {
        () if words.contains("twice") => 2,
        () if words.contains(clockwise) => 1,
        () => -1,
    };
    real.after(&[Move::new(face, layers, quarters)])
}

/// Finds the hold that the words describe: each says where two faces end up.
fn turned_whole(real: Paint, how: &str) -> Paint {
    use Face::{B, D, F, L, R, U};
    let ends = [
        ("right side faces you", [(R, F), (U, U)]),
        ("left side faces you", [(L, F), (U, U)]),
        ("round, so that its back faces you", [(B, F), (U, U)]),
        ("front is on top", [(F, U), (R, R)]),
        ("top faces you", [(U, F), (R, R)]),
        ("upside down, so that its back faces you", [(B, F), (U, D)]),
        ("onto its right side", [(R, D), (F, F)]),
        ("onto its left side", [(L, D), (F, F)]),
        ("upside down, with the same side", [(U, D), (F, F)]),
    ];
    let (_, ends) = ends.into_iter().find(|(words, _)| how.contains(words)).unwrap();
    let way = Rotation::all().find(|way| ends.iter().all(|&(from, to)| way.carry(from) == to));
    Paint::from_fn(real.size(), |sticker| real[sticker.carried(way.unwrap().inverse())])
}

pub fn is_same_cube(a: Paint, b: Paint) -> bool {
    a.holds().any(|held| held == b)
}
