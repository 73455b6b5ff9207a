//! Running a proof of the shortest solution. What it finds goes among the findings.

use super::solutions::Method;
use super::{Activity, Effect, Page};
use crate::proof::{Answer, Change, Panel, PanelView, Progress, Setback, Task};
use puzzle::cube::{Face, Turn};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ProofMessage")]
pub enum Message {
    /// Start, stop or resume.
    Toggle,
    Setup(Change),
    /// The letter of a face to allow or forbid.
    Face(char),
    Delete,
    Progress {
        task: Task,
        progress: Box<Progress>,
    },
    Solved {
        task: Task,
        answer: Answer,
    },
    Failed {
        task: Task,
        message: String,
    },
}

impl Page {
    pub(super) fn on_proof(&mut self, message: Message) {
        match message {
            Message::Toggle if matches!(self.activity, Activity::Proving(..)) => {
                self.turn_to(Activity::Idle)
            }
            Message::Toggle => self.start_proof(),
            Message::Setup(change) => self.setup.change(change),
            Message::Face(letter) => self.toggle_face(letter),
            Message::Delete => self.effects.push(Effect::DeleteTables),
            Message::Progress { task, progress } => self.take_progress(task, *progress),
            Message::Solved { task, answer } => self.take_answer(&task, &answer),
            Message::Failed { task, message } if self.is_proving(&task) => {
                self.turn_to(Activity::Idle);
                self.setback = Some((task, Setback { message, is_failure: true }));
            }
            Message::Failed { .. } => {}
        }
    }

    /// The task that the panel is about, if there is a panel.
    fn proof_task(&self) -> Option<Task> {
        let is_shown = self.work.method_in_use() == Method::Optimal;
        (is_shown && self.work.solution().is_some()).then(|| self.work.task(Method::Optimal))?
    }

    fn is_proving(&self, task: &Task) -> bool {
        matches!(&self.activity, Activity::Proving(running, _) if running == task)
    }

    fn start_proof(&mut self) {
        if self.proof_task().is_some() {
            self.go_on();
        }
        let Some(task) = self.proof_task().filter(|task| !task.faces.is_empty()) else { return };
        self.findings.mark(&task, None);
        let resume = self.findings.of(&task).and_then(|finding| finding.checkpoint.clone());
        let Some(resume) = resume else { return };
        self.setback = None;
        self.turn_to(Activity::Proving(task.clone(), Box::default()));
        let resume = Some(resume).filter(|checkpoint| !checkpoint.is_empty());
        self.effects.push(Effect::Prove { task, resources: self.setup.resources(), resume });
    }

    fn toggle_face(&mut self, toggled: char) {
        if self.proof_task().is_none() {
            return;
        }
        self.go_on();
        let is_allowed = |&letter: &char| self.work.faces.contains(letter) != (letter == toggled);
        self.work.faces = Face::ALL.map(Face::letter).into_iter().filter(is_allowed).collect();
        self.take_offer();
    }

    fn take_progress(&mut self, task: Task, mut progress: Progress) {
        if let Some(message) = progress.notice {
            self.setback = Some((task, Setback { message, is_failure: false }));
            return;
        }
        if let Some(best) = progress.best.take() {
            self.take_answer(&task, &best);
        }
        self.findings.rule_out(&task, progress.depth.unwrap_or_default().into());
        self.findings.mark(&task, progress.checkpoint.take());
        if self.is_proving(&task) {
            self.activity = Activity::Proving(task, Box::new(progress));
        }
    }

    fn take_answer(&mut self, task: &Task, answer: &Answer) {
        let Some(turns) = Turn::sequence(&answer.moves) else { return };
        self.findings.learn(task, &turns, answer.optimal);
        if self.proof_task().as_ref() == Some(task) {
            self.take_offer_unasked(answer.optimal);
        }
    }

    /// A proof runs only for the panel on show, and only until there is nothing left to prove.
    pub(super) fn stop_stale_proof(&mut self) {
        let Activity::Proving(task, _) = &self.activity else { return };
        if self.proof_task().as_ref() != Some(task) {
            self.turn_to(Activity::Idle);
        } else if self.findings.of(task).is_some_and(|finding| finding.proven().is_some()) {
            self.take_offer_unasked(true);
            self.turn_to(Activity::Idle);
        }
    }

    pub(super) fn proof_view(&self) -> Option<PanelView> {
        let task = self.proof_task()?;
        let setback = self.setback.as_ref().filter(|(about, _)| *about == task);
        let panel = Panel {
            is_in_hand: self.work.followed == 0,
            faces: &task.faces,
            finding: self.findings.of(&task),
            progress: match &self.activity {
                Activity::Proving(_, progress) => Some(&**progress),
                _ => None,
            },
            setback: setback.map(|(_, setback)| setback),
            setup: &self.setup,
        };
        Some(panel.view())
    }
}
