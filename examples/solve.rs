//! Solves a cube natively: `cargo run --release --example solve -- "R U R' F2 D"`.
//! The argument is a scramble, or the cube's stickers.

use quarterturn::{Cube, Error, Method};
use std::process::ExitCode;

fn solve(text: &str) -> Result<(), Error> {
    let is_stickers = text.chars().all(char::is_alphabetic) && text.len() >= 24;
    let cube = if is_stickers { text.parse()? } else { Cube::solved().after(text)? };
    for stage in cube.solve(Method::Staged)?.stages {
        println!("{:<23} {}", stage.name, stage.moves);
    }
    let short = cube.solve(Method::Short)?;
    println!("\nOr in {} moves: {}", short.length, short.moves);
    Ok(())
}

fn main() -> ExitCode {
    let text = std::env::args().nth(1).unwrap_or_else(|| "R U R' F2 D L B' U2 R2 F".into());
    match solve(&text) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
