//! Someone with a real cube, who knows no notation and does just what the words on screen say.

use super::tab::Tab;
use puzzle::cube::{Color, Face, Rotation};
use puzzle::geometry::{Coloring, Family, WrittenMove};

fn color_named(tab: &Tab, name: &str) -> Option<Color> {
    let is_named = |color: &Color| {
        tab.says(&format!("/editor/palette/{}/name", color.index())).eq_ignore_ascii_case(name)
    };
    Some(Color::PALETTE.into_iter().find(is_named).unwrap())
}

fn between<'a>(words: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(words.split_once(before)?.1.split_once(after)?.0)
}

fn middle(cube: &Coloring, face: Face) -> usize {
    let half = cube.puzzle().width() / 2;
    assert_eq!(cube.puzzle().width() % 2, 1, "an even cube has no middle");
    cube.puzzle().sticker(face, half, half)
}

/// Picks the cube up as the step says, which must leave no choice.
pub fn held_as_told(real: &Coloring, tab: &Tab) -> Coloring {
    let (words, puzzle) = (tab.says("/step/holding"), real.puzzle());
    let said = |before, after| between(words, before, after).unwrap();
    let on = |face| puzzle.sticker_on([puzzle.width() as i8 - 1; 3], face);
    let wanted: Vec<(usize, &str)> = if words.starts_with("Hold the ") {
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
        let noun = if puzzle.is_big() { " middle sticker" } else { " centre" };
        vec![
            (middle(real, Face::U), said(" the ", noun)),
            (middle(real, Face::F), said("on top and the ", noun)),
        ]
    };
    let fits =
        |held: &Coloring| wanted.iter().all(|&(at, name)| held[at] == color_named(tab, name));
    let mut holds: Vec<Coloring> = real.holds().filter(fits).collect();
    assert_eq!(holds.len(), 1, "{words}");
    holds.remove(0)
}

/// The first and last of the layers that the words name, and the side that they count from.
fn layers_named(words: &str) -> (usize, usize, &str) {
    let number = |word: &str| {
        let spelt = ["two", "three", "four"].iter().position(|&name| name == word);
        spelt.map_or_else(|| word.parse().unwrap(), |at| at + 2)
    };
    if let Some(side) = between(words, "counting from the ", " one") {
        let (_, numbers) = between(words, "only layer", ",").unwrap().split_once(' ').unwrap();
        let (first, last) = numbers.split_once(" to ").unwrap_or((numbers, numbers));
        return (number(first), number(last), side);
    }
    match between(words, "urn the ", " layer").unwrap() {
        "middle" => (2, 2, between(words, "next to the ", " one").unwrap()),
        named => {
            named.split_once(' ').map_or((1, 1, named), |(count, side)| (1, number(count), side))
        }
    }
}

/// Makes the turn that `words` describe.
pub fn turned_as_told(real: &Coloring, words: &str, tab: &Tab) -> Coloring {
    if let Some((_, how)) = words.split_once("the whole cube ") {
        return turned_whole(real, how);
    }
    let (first, last, side) = layers_named(words);
    let (face, clockwise) = match side {
        "top" => (Face::U, "to the left"),
        "bottom" => (Face::D, "to the right"),
        "right" => (Face::R, " up,"),
        "left" => (Face::L, " down,"),
        "front" => (Face::F, " clockwise"),
        _ => (Face::B, "top goes left"),
    };
    if let Some(name) = between(words, "(", ")") {
        assert_eq!(real[middle(real, face)], color_named(tab, name), "{words}");
    }
    let quarters = match () {
        () if words.contains("twice") => 2,
        () if words.contains(clockwise) => 1,
        () => -1,
    };
    real.after(&[WrittenMove::new(face, Family::Face, quarters)
        .numbered(first, Some(last))
        .unwrap()])
}

/// Finds the hold that the words describe: each says where two faces end up.
fn turned_whole(real: &Coloring, how: &str) -> Coloring {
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
    real.rotated(way.unwrap())
}

pub fn is_same_cube(a: impl Into<Coloring>, b: impl Into<Coloring>) -> bool {
    let (a, b) = (a.into(), b.into());
    a.holds().any(|held| held == b)
}
