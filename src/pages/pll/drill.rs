//! The recognition drill: a shuffled deck of the cases, in which a missed one soon comes back.

use super::diagram::last_layer_as_recognized;
use crate::texts;
use puzzle::Text;
use puzzle::cube::Size;
use serde::{Deserialize, Serialize};
use solve::explore::pll::{self, Case};
use solve::search::Packed;
use ts_rs::TS;

/// A missed case returns after this many others.
const RETURNS_AFTER: usize = 3;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DrillMessage")]
pub enum Message {
    Next,
    Guess(String),
    TwoSides(bool),
}

struct Question {
    case: &'static Case,
    cube: Packed,
    asked_ms: f64,
    guess: Option<String>,
}

pub struct Drill {
    rng: fastrand::Rng,
    /// The next case is last.
    deck: Vec<&'static Case>,
    question: Option<Question>,
    two_sides: bool,
    answered: usize,
    right: usize,
    total_ms: f64,
}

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
    /// Once the question is answered.
    mark: Option<Mark>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DrillView")]
pub struct View {
    pub stickers: Option<String>,
    two_sides: bool,
    names: Vec<Name>,
    pub verdict: Text,
    diagram: Option<String>,
    onward: Text,
    /// For a guess.
    waiting: bool,
    pub score: Option<Text>,
}

impl Drill {
    pub fn new(seed: u64) -> Self {
        let rng = fastrand::Rng::with_seed(seed);
        Self {
            rng,
            deck: Vec::new(),
            question: None,
            two_sides: false,
            answered: 0,
            right: 0,
            total_ms: 0.0,
        }
    }

    pub fn update(&mut self, message: Message, now_ms: f64) {
        match message {
            Message::Next => self.question = self.draw(now_ms),
            Message::Guess(name) => self.judge(name, now_ms),
            Message::TwoSides(two_sides) => self.two_sides = two_sides,
        }
    }

    fn draw(&mut self, asked_ms: f64) -> Option<Question> {
        if self.deck.is_empty() {
            self.deck.extend(Case::all());
            self.rng.shuffle(&mut self.deck);
        }
        let case = self.deck.pop()?;
        let cube = self.rng.choice(pll::class(case.cube))?;
        Some(Question { case, cube, asked_ms, guess: None })
    }

    fn judge(&mut self, name: String, now_ms: f64) {
        let Some(question) = self.question.as_mut().filter(|question| question.guess.is_none())
        else {
            return;
        };
        self.answered += 1;
        self.total_ms += now_ms - question.asked_ms;
        if name == question.case.name {
            self.right += 1;
        } else {
            self.deck.insert(self.deck.len().saturating_sub(RETURNS_AFTER), question.case);
        }
        question.guess = Some(name);
    }

    fn score(&self) -> Text {
        let tenths = (self.total_ms / self.answered as f64 / 100.0).round() as usize;
        texts::pll_score(self.right, self.answered, texts::decimal(tenths / 10, tenths % 10))
    }

    pub fn view(&self) -> View {
        let question = self.question.as_ref();
        let outcome =
            question.and_then(|question| Some((question.case.name, question.guess.as_deref()?)));
        let waiting = question.is_some() && outcome.is_none();
        let name = |case: &Case| {
            let mark = outcome.and_then(|(answer, guess)| {
                (case.name == answer)
                    .then_some(Mark::Right)
                    .or((case.name == guess).then_some(Mark::Wrong))
            });
            Name { name: case.name, mark }
        };
        View {
            stickers: question.map(|question| super::stickers(question.cube, Size::Three)),
            two_sides: self.two_sides,
            names: Case::all().iter().map(name).collect(),
            verdict: match outcome {
                Some((answer, guess)) if answer == guess => texts::pll_right(answer),
                Some((answer, guess)) => texts::pll_wrong(answer, guess),
                None if waiting => texts::pll_question(),
                None => texts::pll_drill_rule(),
            },
            diagram: outcome.and(question).map(|question| last_layer_as_recognized(question.cube)),
            onward: if question.is_some() {
                texts::pll_next_case()
            } else {
                texts::pll_start_drill()
            },
            waiting,
            score: (self.answered > 0).then(|| self.score()),
        }
    }
}
