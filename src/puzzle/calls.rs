//! The module's calls that take text and need no search.

use crate::cube::spell;
use crate::diagnosis::{self, Report, diagnose};
use crate::geometry::{Arrangement, WrittenMove};
use crate::notation::{AnyCube, Order, Sheet, is_own_link, read_moves_on};
use crate::{Error, Puzzle, alg, texts};
use serde::Serialize;
use ts_rs::TS;

/// A real cube in the letters URFDLB, and the order that it was read in.
#[derive(Debug, Serialize, TS)]
pub struct ReadCube {
    pub facelets: String,
    #[ts(as = "Order")]
    pub order: &'static str,
}

pub fn order_named(name: Option<&str>) -> Result<Option<Order>, Error> {
    let unknown = || Error::bad_option(texts::unknown_order());
    name.map(|name| Order::named(name).ok_or_else(unknown)).transpose()
}

/// Stickers as they are drawn, real or not, unless it is unclear in which order they come.
pub fn read_any_cube(
    text: &str,
    order: Option<Order>,
    expected: Option<Puzzle>,
) -> Result<AnyCube, Error> {
    let (cube, reading) = AnyCube::read(text, order, expected)?;
    match diagnosis::ambiguity(&reading) {
        Some(problem) => Err(Error::invalid_cube(vec![problem])),
        None => Ok(cube),
    }
}

pub fn apply_moves(moves: &str, cube: Option<&str>) -> Result<String, Error> {
    apply_moves_at_size(moves, cube, None)
}

/// One of our own links stands for all the moves that made its cube.
pub fn apply_moves_at_size(
    moves: &str,
    cube: Option<&str>,
    size: Option<f64>,
) -> Result<String, Error> {
    let puzzle_of =
        |size: f64| Puzzle::new(size as usize).filter(|puzzle| puzzle.width() as f64 == size);
    let expected = size
        .map(|size| puzzle_of(size).ok_or_else(|| Error::bad_option(texts::bad_size())))
        .transpose()?;
    let (moves, cube) =
        if cube.is_none() && is_own_link(moves) { ("", Some(moves)) } else { (moves, cube) };
    let cube = match cube {
        Some(text) => read_any_cube(text, None, expected),
        None => Ok(AnyCube::solved(expected.unwrap_or(Puzzle::THREE))),
    };
    // A mistake in the moves is told before one in the cube.
    let puzzle = expected.or(cube.as_ref().ok().map(|cube| cube.puzzle));
    let (alg, cube) = (read_moves_on(moves, puzzle)?, cube?);
    if let Some(other) = expected.filter(|&expected| expected != cube.puzzle) {
        return Err(Error::bad_option(other_size(other, cube.puzzle)));
    }
    Ok(cube.write(&Arrangement::new(cube.puzzle).after(&alg.moves)))
}

pub fn other_size(option: Puzzle, cube: Puzzle) -> crate::Text {
    texts::other_size(option.width(), cube.width())
}

/// Reads any cube's moves, and spells what `change` makes of them.
pub fn rewrite_moves(
    moves: &str,
    change: impl Fn(&[WrittenMove]) -> Vec<WrittenMove>,
) -> Result<String, Error> {
    Ok(spell(&change(&read_moves_on(moves, None)?.moves)))
}

pub fn count_moves(moves: &str) -> Result<alg::MoveCounts, Error> {
    Ok(alg::count(&read_moves_on(moves, None)?.moves))
}

pub fn check(cube: &str, order: Option<&str>) -> Result<Report, Error> {
    Ok(diagnosis::check(cube, order_named(order)?)?)
}

/// Nothing, if the cube needs a diagnosis. That is much more code, which a real cube does without.
pub fn read_real_cube(cube: &str, order: Option<&str>) -> Result<Option<ReadCube>, Error> {
    let reading = Sheet::read(cube)?.as_drawn(order_named(order)?);
    Ok(reading
        .paint
        .cube()
        .filter(|_| reading.rivals.is_empty())
        .map(|cube| ReadCube { facelets: cube.to_string(), order: reading.order.name() }))
}

pub fn read_cube(cube: &str, order: Option<&str>) -> Result<ReadCube, Error> {
    match read_real_cube(cube, order)? {
        Some(read) => Ok(read),
        None => {
            Err(Error::invalid_cube(diagnose(&Sheet::read(cube)?, order_named(order)?).problems))
        }
    }
}

/// An even big cube can be turned so that any corner is at DBL, so its goal's corner must not rename
/// the colours. A goal in other symbols, or in another scheme, is a pattern that names its own.
pub fn read_goal(
    goal: &str,
    order: Option<&str>,
    cube: &str,
    cube_order: Option<&str>,
) -> Result<ReadCube, Error> {
    let own = read_cube(goal, order)?;
    let goal = Sheet::read(goal)?.as_drawn(order_named(order)?);
    let cube = Sheet::read(cube)?.as_drawn(order_named(cube_order)?);
    let puzzle = goal.paint.puzzle();
    let in_cubes_colors = goal.paint.map(|color| cube.legend.color(goal.legend.symbol(color?)));
    let scheme = cube.paint.scheme().filter(|_| puzzle.is_big() && !puzzle.has_middles());
    Ok(match scheme.and_then(|scheme| in_cubes_colors.cube_in(scheme)) {
        Some(named) => ReadCube { facelets: named.to_string(), ..own },
        None => own,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_carry_the_callers_own_symbols() {
        let all_different: String = ('a'..='z').chain('A'..='Z').chain(['0', '1']).collect();
        assert_eq!(&apply_moves("U", Some(&all_different)).unwrap()[..9], "gdahebifc");
        assert_eq!(
            apply_moves("y", Some("wwww rrrr gggg yyyy oooo ????")).unwrap(),
            "wwww????rrrryyyyggggoooo"
        );
        let words =
            ["white ", "red ", "green ", "yellow ", "orange ", "blue "].map(|word| word.repeat(4));
        assert!(
            apply_moves("x", Some(&words.concat()))
                .unwrap()
                .starts_with("green green green green red")
        );
    }

    #[test]
    fn refusals_carry_their_code() {
        assert_eq!(apply_moves("R Q", None).unwrap_err().position, Some(2));
        assert_eq!(apply_moves("R", Some("UU")).unwrap_err().code.name(), "invalid-cube");
        assert_eq!(apply_moves("(R)2000000", None).unwrap_err().code.name(), "too-large");
        assert_eq!(read_cube(&"U".repeat(54), None).unwrap_err().code.name(), "invalid-cube");
        assert_eq!(check("", Some("sideways")).unwrap_err().code.name(), "bad-option");
    }
}
