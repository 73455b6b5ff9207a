//! The progress bar, which is drawn only if standard error is a terminal.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::{IsTerminal, Write, stderr, stdout};

const STEPS: u64 = 1000;

#[derive(Clone)]
pub struct Status {
    bar: ProgressBar,
    /// Answers go to the terminal too, where they are their own progress.
    shares_terminal: bool,
}

impl Status {
    pub fn new() -> Self {
        let status = Self { bar: ProgressBar::new(STEPS), shares_terminal: stdout().is_terminal() };
        status.set_template("{prefix}");
        status
    }

    /// Starts the bar for one long piece of work.
    pub fn begin(&self, work: String) {
        self.set_template("{prefix}{msg} {wide_bar} {percent:>3}% {elapsed}");
        self.bar.set_message(work);
    }

    pub fn show(&self, fraction: f64) {
        self.bar.set_position((fraction * STEPS as f64) as u64);
    }

    pub fn end(&self) {
        self.set_template("{prefix}");
        self.bar.force_draw();
    }

    pub fn say(&self, words: &str) {
        // The answers matter more than a message that cannot be written.
        _ = self.bar.suspend(|| writeln!(stderr(), "{words}"));
    }

    /// Prints the answer of this number, clear of the bar.
    pub fn print<T>(&self, number: u64, print: impl FnOnce() -> T) -> T {
        if self.shares_terminal {
            return self.bar.suspend(print);
        }
        self.bar.set_prefix(format!("{number} done. "));
        print()
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    fn set_template(&self, template: &str) {
        self.bar.set_style(ProgressStyle::with_template(template).expect("it is well formed"));
    }
}
