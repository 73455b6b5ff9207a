//! The finder's question, in the address.

use super::net::{Net, read_letters};
use super::{Finder, Goal, Settings, goal};
use crate::analyse::address::put_text;
use crate::analyse::calls::Calls;
use crate::record::{Damage, Record};
use puzzle::cube::{Paint, Size};

/// The fields for a net's stickers, for a text that makes them, and for one that solves them.
const CASE: [&str; 3] = ["case", "setup", "alg"];
const GOAL: [&str; 3] = ["stickers", "pattern", "pattern"];

impl Finder {
    pub fn write(&self, record: &mut Record) {
        write_net(&self.case, CASE, record);
        record.put("goal", self.goal.id());
        if self.goal == Goal::Painted {
            write_net(&self.painted, GOAL, record);
        }
        put_text(record, "moves", &self.moves);
        self.settings.write(record);
    }

    /// A damaged address changes nothing. None starts a search, which may have no end.
    pub fn restore(&mut self, record: &Record, calls: &mut Calls) -> Result<(), Damage> {
        let (case, painted) =
            (record.read(CASE[0], read_letters)?, record.read(GOAL[0], read_letters)?);
        let goal = record.read("goal", Goal::with_id)?.unwrap_or(Goal::Named(goal::SOLVED));
        (self.settings, self.goal) = (Settings::read(record)?, goal);
        self.moves = record.get("moves").unwrap_or_default().into();
        restore_net(&mut self.case, case, CASE, record);
        if goal == Goal::Painted {
            restore_net(&mut self.painted, painted, GOAL, record);
        }
        self.settle(calls);
        Ok(())
    }
}

fn write_net(net: &Net, [stickers, setup, solution]: [&str; 3], record: &mut Record) {
    if net.text.is_empty() {
        record.put(stickers, net.letters());
    } else {
        put_text(record, if net.is_solution { solution } else { setup }, &net.text);
    }
}

fn restore_net(
    net: &mut Net,
    paint: Option<Paint>,
    [_, setup, solution]: [&str; 3],
    record: &Record,
) {
    net.replace(paint.unwrap_or(Paint::usual(Size::Three)));
    if let Some(text) = record.get(setup).or(record.get(solution)) {
        net.enter(text.into(), !record.has(setup));
    }
}
