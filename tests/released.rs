//! A program written against release b760451, which uses each of the crate's public items.

use quarterturn::{Cube, Error, Method, Solution, Stage};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

const POCKET: &str = "UUUURRRRFFFFDDDDLLLLBBBB";

#[test]
fn the_types_have_their_traits() {
    fn value<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {
    }
    fn cube<T: Display + FromStr<Err = Error> + Hash>() {}
    fn copy<T: Copy>() {}
    fn error<T: std::error::Error>() {}
    let _ = [value::<Cube>, value::<Error>, value::<Method>, value::<Solution>, value::<Stage>];
    let _ = [cube::<Cube>, copy::<Method>, error::<Error>];
}

#[test]
fn each_method_solves() -> Result<(), Error> {
    let cube = Cube::solved().after("R U F")?;
    for method in [Method::Staged, Method::Short, Method::Optimal { table_mb: 32u32 }] {
        let solution: Solution = cube.solve(method)?;
        let (moves, length, optimal): (String, usize, bool) =
            (solution.moves, solution.length, solution.optimal);
        assert_eq!(cube.after(&moves)?, Cube::solved());
        assert_eq!((length, optimal), (moves.split(' ').count(), method != Method::Staged));

        let stages: Vec<Stage> = solution.stages;
        let (name, _): (&'static str, &String) = (stages[0].name, &stages[0].moves);
        assert_eq!(name, if method == Method::Staged { "top-edges" } else { "solution" });
    }
    Ok(())
}

#[test]
fn a_2x2x2_needs_no_table_and_its_solution_serializes() -> Result<(), Error> {
    let cube: Cube = POCKET.parse()?;
    assert_eq!(cube.to_string(), POCKET);
    let solution = cube.after("R U")?.solve(Method::Optimal { table_mb: 0 })?;
    assert_eq!(
        serde_json::to_string(&solution).unwrap(),
        r#"{"moves":"U' R'","length":2,"optimal":true,"stages":[{"name":"solution","moves":"U' R'"}]}"#
    );
    Ok(())
}

#[test]
fn an_error_has_its_code_and_message() {
    let told = |error: Error| -> (&'static str, String) { (error.code(), error.to_string()) };
    assert_eq!(
        told("UUU".parse::<Cube>().unwrap_err()),
        ("invalid-cube", "Found 3 stickers, but a cube has 54 (a 2x2x2 has 24).".into())
    );
    assert_eq!(
        told(Cube::solved().after("Q").unwrap_err()),
        ("bad-notation", "“Q” is not a move (character 1).".into())
    );
    assert_eq!(
        told(Cube::solved().solve(Method::Optimal { table_mb: 31 }).unwrap_err()),
        ("bad-option", "The option tableMB must be 32 or more".into())
    );
}
