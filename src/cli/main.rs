//! The `quarterturn` command. `docs/command.md` is its manual.

mod batch;
mod big;
mod calls;
mod cubes;
mod flags;
mod picture;
mod proof;
mod status;
mod tables;

use batch::{Batch, Lines};
use clap::Parser;
use flags::{Command, Flags};
use proof::Team;
use status::Status;
use std::io::ErrorKind;
use std::process::ExitCode;
use std::thread::available_parallelism;

/// Says whether every line was good.
fn run(Flags { command, json, threads }: Flags) -> std::io::Result<bool> {
    let threads =
        threads.map_or_else(|| available_parallelism().map_or(1, usize::from), usize::from);
    let status = Status::new();
    let batch = Batch { threads, json, parts_answers: false, status: status.clone() };
    match command {
        Command::Solve(flags) => {
            let team = Team::new(&flags.tables, threads, status);
            // A proof takes all the threads, and so the cubes take turns.
            let threads = if flags.is_proof() { 1 } else { threads };
            let lines = Lines::of(&flags.cubes.texts);
            Batch { threads, ..batch }.run(lines, move |text| flags.answer(text, &team))
        }
        Command::Search(flags) => {
            let (team, lines) =
                (Team::new(&flags.tables, threads, status), Lines::of(&flags.cubes.texts));
            Batch { parts_answers: flags.limit > 1, ..batch }
                .run(lines, move |text| flags.answer(text, &team))
        }
        Command::Scramble(flags) => batch.run(flags.seeds(), move |&seed| flags.answer(seed)),
        Command::Check(flags) => batch.run(Lines::of(&flags.texts), move |text| flags.check(text)),
        Command::Svg(flags) => batch.run(flags.lines(), move |text| flags.draw(text)),
    }
}

fn main() -> ExitCode {
    match run(Flags::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The reader has had enough, as `head` does.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
