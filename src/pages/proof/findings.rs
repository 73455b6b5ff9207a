//! What is known of shortest solutions. Each fact is kept under its cube, goal and faces, so it
//! stays true whatever the user does next.

use crate::record::Record;
use puzzle::cube::{Facelets, Turn, spell};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const ALL_FACES: &str = "URFDLB";
const MOST_FINDINGS: usize = 200;
/// Each takes kilobytes of storage.
const MOST_CHECKPOINTS: usize = 8;

/// What a solver is asked, in the letters that it takes. Its answers come back with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Task {
    pub cube: String,
    pub goal: Option<String>,
    /// Those that may turn, in the standard order.
    pub faces: String,
}

impl Task {
    pub fn is_solved_by(&self, turns: &[Turn]) -> bool {
        let Some(cube) = Facelets::from_letters(&self.cube) else { return false };
        let solved = Some(Facelets::solved(cube.size()));
        Some(cube.after(turns)) == self.goal.as_deref().map_or(solved, Facelets::from_letters)
            && turns.iter().all(|turn| self.faces.contains(turn.face().letter()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    task: Task,
    pub best: Option<Vec<Turn>>,
    /// No solution is shorter.
    pub at_least: usize,
    /// Where an unfinished search stands: empty if it has only begun.
    pub checkpoint: Option<String>,
}

impl Finding {
    /// The length of a shortest solution, once the two bounds have met.
    pub fn proven(&self) -> Option<usize> {
        self.best.as_ref().map(Vec::len).filter(|&length| length == self.at_least)
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings(Vec<Finding>);

impl Findings {
    pub fn of(&self, task: &Task) -> Option<&Finding> {
        self.0.iter().find(|finding| finding.task == *task)
    }

    pub fn best(&self, task: &Task) -> Option<&[Turn]> {
        self.of(task)?.best.as_deref()
    }

    pub fn is_shortest(&self, task: &Task, turns: &[Turn]) -> bool {
        self.of(task).and_then(Finding::proven) == Some(turns.len()) && task.is_solved_by(turns)
    }

    /// Keeps `turns` if they solve the task and are the shortest yet.
    pub fn learn(&mut self, task: &Task, turns: &[Turn], is_shortest: bool) {
        let known = self.best(task).map(<[Turn]>::len);
        if (is_shortest || known.is_none_or(|known| turns.len() < known))
            && task.is_solved_by(turns)
        {
            let finding = self.entry(task);
            if known.is_none_or(|known| turns.len() < known) {
                finding.best = Some(turns.into());
            }
            // A solution can be checked, and a bound cannot.
            if turns.len() < finding.at_least {
                finding.at_least = 0;
            }
            self.rule_out(task, if is_shortest { turns.len() } else { 0 });
        }
    }

    /// Takes a search's word that no solution is shorter than `length`.
    pub fn rule_out(&mut self, task: &Task, length: usize) {
        let finding = self.entry(task);
        if finding.best.as_ref().is_none_or(|best| length <= best.len()) {
            finding.at_least = finding.at_least.max(length);
        }
        if finding.proven().is_some() {
            finding.checkpoint = None;
        }
    }

    /// Notes where a search stands. With no checkpoint, notes only that it has begun.
    pub fn mark(&mut self, task: &Task, checkpoint: Option<String>) {
        let finding = self.entry(task);
        if finding.proven().is_none() {
            finding.checkpoint = checkpoint.or(finding.checkpoint.take()).or(Some(String::new()));
        }
        let others = self.0.iter_mut().filter(|other| other.task != *task);
        let unfinished = others.filter(|other| other.checkpoint.is_some());
        unfinished.rev().skip(MOST_CHECKPOINTS - 1).for_each(|old| old.checkpoint = None);
    }

    /// When there are too many, the cheapest to find again makes room.
    fn entry(&mut self, task: &Task) -> &mut Finding {
        let at = self.0.iter().position(|finding| finding.task == *task).unwrap_or_else(|| {
            if self.0.len() >= MOST_FINDINGS {
                let cheapest = (0..self.0.len()).min_by_key(|&at| self.0[at].at_least);
                self.0.remove(cheapest.unwrap_or(0));
            }
            self.0.push(Finding { task: task.clone(), best: None, at_least: 0, checkpoint: None });
            self.0.len() - 1
        });
        &mut self.0[at]
    }

    pub fn write(&self, saved: &mut Record) {
        for Finding { task, best, at_least, checkpoint } in &self.0 {
            let mut record = Record::default();
            record.put("cube", &task.cube);
            record.put_some("goal", task.goal.as_ref());
            record.put("faces", &task.faces);
            record.put_some("best", best.as_deref().map(spell));
            record.put("at-least", at_least);
            record.put_some("checkpoint", checkpoint.as_ref());
            saved.put("proof", record);
        }
    }

    /// Adds those of a saved page.
    pub fn read(&mut self, saved: &Record) {
        for record in saved.all("proof").map(Record::parse) {
            let text = |name| record.get(name).map(String::from);
            let Some((cube, faces)) = text("cube").zip(text("faces")) else { continue };
            let task = Task { cube, goal: text("goal"), faces };
            if let Some(best) = record.get("best").and_then(Turn::sequence) {
                self.learn(&task, &best, false);
            }
            self.rule_out(&task, record.number("at-least").unwrap_or(0));
            if record.has("checkpoint") {
                self.mark(&task, text("checkpoint"));
            }
        }
    }
}
