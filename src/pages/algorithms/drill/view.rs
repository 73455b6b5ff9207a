//! The drill as it is shown.

use super::choices::Mode;
use super::{Drill, Question, Score, Step, scrambled};
use crate::algorithms::diagram;
use crate::algorithms::ways::ways;
use crate::hold::Hold;
use crate::texts;
use cases::{Case, Set};
use puzzle::Text;
use puzzle::cube::{Facelets, Size, spell};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DrillMark")]
enum Mark {
    Right,
    Wrong,
}

#[derive(Serialize, TS)]
#[ts(rename = "DrillName")]
struct Name {
    name: &'static str,
    label: Text,
    /// Once the question is answered.
    mark: Option<Mark>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DrillView")]
pub struct View {
    mode: Mode,
    summary: Text,
    /// The chosen cases.
    names: Vec<Name>,
    missed: Vec<&'static str>,
    stickers: String,
    /// Whether the cube is in 3D, where that is the user's to choose. Elsewhere it always is.
    two_sides: Option<bool>,
    verdict: Text,
    /// For a guess.
    waiting: bool,
    /// Of the case that has been named.
    diagram: Option<String>,
    scramble: Option<String>,
    /// Once it has been asked for, or the case has been named.
    algorithm: Option<String>,
    /// The button that asks the next question, if there is one.
    onward: Option<Text>,
    score: Option<Text>,
}

impl Score {
    fn text(&self, mode: Mode) -> Option<Text> {
        let tenths = (self.total_ms / self.answered as f64 / 100.0).round() as usize;
        let seconds = texts::decimal(tenths / 10, tenths % 10);
        (self.answered > 0).then(|| match mode {
            Mode::Name => texts::drill_timed_score(self.right, self.answered, seconds),
            Mode::Solve => texts::drill_score(self.right, self.answered),
        })
    }
}

impl Question {
    fn cube(&self) -> Option<Facelets> {
        match &self.step {
            Step::Naming { cube, .. } | Step::Named { cube, .. } => Some(*cube),
            Step::Solving { scramble, .. } => Some(scrambled(scramble)),
            Step::Scrambling | Step::Failed(_) => None,
        }
    }

    fn verdict(&self, set: Set) -> Text {
        let answer = self.case.long_name();
        match &self.step {
            Step::Naming { .. } => texts::drill_question(),
            Step::Named { guess, .. } if guess.name == self.case.name => texts::drill_right(answer),
            Step::Named { guess, .. } => texts::drill_wrong(answer, guess.long_name()),
            Step::Scrambling => texts::drill_scrambling(),
            Step::Failed(why) => why.clone(),
            Step::Solving { is_revealed: false, .. } => texts::drill_solve(),
            Step::Solving { .. } => texts::identify_named(set.name(), set.title(self.case)),
        }
    }

    fn mark(&self, case: &Case) -> Option<Mark> {
        let Step::Named { guess, .. } = self.step else { return None };
        let wrong = (case.name == guess.name).then_some(Mark::Wrong);
        (case.name == self.case.name).then_some(Mark::Right).or(wrong)
    }
}

impl Drill {
    pub fn view(&self, hold: Hold) -> View {
        let (set, choice, question) = (self.set, self.choice(), self.question.as_ref());
        let step = question.map(|question| &question.step);
        let cube = question.and_then(Question::cube).unwrap_or(Facelets::solved(Size::Three));
        let name = |case: &Case| Name {
            name: case.name,
            label: case.long_name(),
            mark: question.and_then(|question| question.mark(case)),
        };
        let names: Vec<_> = set.cases().iter().filter(|case| choice.has(case)).map(name).collect();
        let is_named = matches!(step, Some(Step::Named { .. }));
        let is_told = is_named || matches!(step, Some(Step::Solving { is_revealed: true, .. }));
        View {
            mode: choice.mode,
            summary: texts::drill_chosen(names.len(), set.cases().len(), choice.missed.len()),
            missed: choice.missed.clone(),
            stickers: diagram::stickers(set, &cube),
            two_sides: (choice.mode == Mode::Name && set != Set::F2l)
                .then_some(self.choices.two_sides),
            verdict: match question {
                Some(question) => question.verdict(set),
                None if names.is_empty() => texts::drill_none_chosen(),
                None => texts::drill_rule(choice.mode.id()),
            },
            waiting: matches!(step, Some(Step::Naming { .. })),
            diagram: is_named.then(|| diagram::of_case(set, &cube, hold)),
            scramble: match step {
                Some(Step::Solving { scramble, .. }) => Some(spell(scramble)),
                _ => None,
            },
            algorithm: question.filter(|_| is_told).and_then(|question| {
                Some(ways(set, question.case, &cube).into_iter().next()?.moves)
            }),
            onward: match step {
                None => (!names.is_empty()).then(texts::drill_start),
                Some(Step::Naming { .. } | Step::Named { .. }) => Some(texts::drill_next()),
                Some(Step::Failed(_)) => Some(texts::drill_again()),
                Some(Step::Scrambling | Step::Solving { .. }) => None,
            },
            score: self.score.text(choice.mode),
            names,
        }
    }
}
