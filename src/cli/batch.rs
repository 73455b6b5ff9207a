//! Answers lines on several threads, and prints each answer as soon as those before it are out.

use crate::status::Status;
use puzzle::Error;
use serde::Serialize;
use serde_json::{Value, json};
use std::io::{self, BufRead, BufReader, Write};
use std::sync::mpsc::{Receiver, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

/// How far a thread may run ahead of a slow line.
const BACKLOG: usize = 64;

pub struct Answer {
    pub plain: String,
    pub json: Value,
    /// Otherwise the command ends in failure, as it does for a bad line.
    pub is_good: bool,
}

impl Answer {
    pub fn new(plain: &str, json: impl Serialize) -> Self {
        Self { plain: plain.into(), json: json!(json), is_good: true }
    }
}

pub struct Lines<T = String> {
    /// What to call one of them, before its number.
    pub noun: &'static str,
    pub each: Box<dyn Iterator<Item = io::Result<T>> + Send>,
}

impl Lines {
    /// The arguments, or else standard input.
    pub fn of(arguments: &[String]) -> Self {
        if arguments.is_empty() {
            let lines = BufReader::new(io::stdin()).split(b'\n').flat_map(lines_in);
            return Self { noun: "line", each: Box::new(lines) };
        }
        Self { noun: "cube", each: Box::new(Vec::from(arguments).into_iter().map(Ok)) }
    }
}

/// A carriage return ends a line too.
fn lines_in(read: io::Result<Vec<u8>>) -> Vec<io::Result<String>> {
    let split =
        |text: &str| text.trim_end_matches('\r').split('\r').map(|it| Ok(it.into())).collect();
    read.map_or_else(|error| vec![Err(error)], |bytes| split(&String::from_utf8_lossy(&bytes)))
}

pub struct Batch {
    pub threads: usize,
    pub json: bool,
    /// With an empty line, because an answer may have several.
    pub parts_answers: bool,
    pub status: Status,
}

type Outcome = io::Result<Result<Answer, Error>>;

impl Batch {
    /// Says whether every line was good. The threads are left to end with the program, so that a
    /// closed pipe waits for no search.
    pub fn run<T: 'static>(
        self,
        Lines { noun, each }: Lines<T>,
        answer: impl Fn(&T) -> Result<Answer, Error> + Send + Sync + 'static,
    ) -> io::Result<bool> {
        let (promise, promised) = sync_channel(BACKLOG * self.threads);
        let take = each.fuse().map(move |line| {
            let (keep, kept) = channel();
            Some((promise.send(kept).ok().and(Some(keep))?, line))
        });
        let shared = Arc::new((Mutex::new(take), answer));
        for _ in 0..self.threads {
            let shared = shared.clone();
            thread::Builder::new().spawn(move || {
                let (lines, answer) = &*shared;
                let take = || lines.lock().ok()?.next()?;
                while let Some((keep, line)) = take() {
                    _ = keep.send(line.map(|line| answer(&line)));
                }
            })?;
        }
        drop(shared);
        let printed = self.print(noun, promised);
        self.status.clear();
        printed
    }

    fn print(&self, noun: &str, promised: Receiver<Receiver<Outcome>>) -> io::Result<bool> {
        let mut are_good = true;
        for (number, kept) in (1u64..).zip(promised) {
            let answer = kept.recv().map_err(io::Error::other)??.unwrap_or_else(|error| {
                let cause = error.to_string().replace("maxLength", "--max-length");
                self.status.say(&format!("{noun} {number}: {cause}"));
                Answer {
                    is_good: false,
                    ..Answer::new("", json!({ "line": number, "error": error }))
                }
            });
            are_good &= answer.is_good;
            let parting = if self.parts_answers && number > 1 { "\n" } else { "" };
            self.status.print(number, || match self.json {
                true => writeln!(io::stdout(), "{}", answer.json),
                false => writeln!(io::stdout(), "{parting}{}", answer.plain),
            })?;
        }
        Ok(are_good)
    }
}
