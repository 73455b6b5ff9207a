//! The module's calls that take text and need no search.

use crate::cube::Size;
use crate::diagnosis::{self, Diagnosis, Report, diagnose};
use crate::notation::{Order, Sheet, is_own_link, read_moves};
use crate::{Error, texts};
use serde::Serialize;
use ts_rs::TS;

/// A real cube in the letters URFDLB, and the order that it was read in.
#[derive(Debug, Serialize, TS)]
pub struct ReadCube {
    pub facelets: String,
    pub order: &'static str,
}

pub fn order_named(name: Option<&str>) -> Result<Option<Order>, Error> {
    let unknown = || Error::bad_option(texts::unknown_order());
    name.map(|name| Order::named(name).ok_or_else(unknown)).transpose()
}

/// One of our own links stands for all the moves that made its cube.
pub fn apply_moves(moves: &str, cube: Option<&str>) -> Result<String, Error> {
    let (moves, cube) =
        if cube.is_none() && is_own_link(moves) { ("", Some(moves)) } else { (moves, cube) };
    let alg = read_moves(moves)?;
    let sheet = cube.map_or(Ok(Sheet::solved(Size::Three)), Sheet::read)?;
    let reading = sheet.as_drawn(None);
    match diagnosis::ambiguity(&reading) {
        Some(problem) => Err(Error::invalid_cube(vec![problem])),
        None => Ok(sheet.write(&sheet.marks(reading.order).after(&alg.moves))),
    }
}

pub fn check(cube: &str, order: Option<&str>) -> Result<Report, Error> {
    Ok(diagnosis::check(cube, order_named(order)?)?)
}

pub fn read_cube(cube: &str, order: Option<&str>) -> Result<ReadCube, Error> {
    let Diagnosis { reading, problems, .. } = diagnose(&Sheet::read(cube)?, order_named(order)?);
    match reading.paint.cube() {
        Some(cube) if problems.is_empty() => Ok(ReadCube {
            facelets: cube.facelets(reading.paint.size()).to_string(),
            order: reading.order.name(),
        }),
        _ => Err(Error::invalid_cube(problems)),
    }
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
