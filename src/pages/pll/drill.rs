//! The recognition drill: a shuffled deck of the cases, in which a missed one soon comes back.

use super::diagram::last_layer_as_recognized;
use puzzle::cube::Size;
use serde::{Deserialize, Serialize};
use solve::explore::pll::{self, Case};
use solve::search::Packed;

/// A missed case returns after this many others.
const RETURNS_AFTER: usize = 3;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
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
    answered: u32,
    right: u32,
    total_ms: f64,
}

#[derive(Serialize)]
pub struct Name {
    name: &'static str,
    /// `right` or `wrong`, once the question is answered.
    mark: Option<&'static str>,
    idle: bool,
}

#[derive(Serialize)]
pub struct View {
    pub stickers: Option<String>,
    view: &'static str,
    names: Vec<Name>,
    pub verdict: String,
    diagram: Option<String>,
    onward: &'static str,
    waiting: bool,
    pub score: Option<String>,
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

    fn score(&self) -> String {
        let tenths = (self.total_ms / f64::from(self.answered) / 100.0).round() as u32;
        format!("{} of {} right, {}.{} s each", self.right, self.answered, tenths / 10, tenths % 10)
    }

    pub fn view(&self) -> View {
        let question = self.question.as_ref();
        let outcome =
            question.and_then(|question| Some((question.case.name, question.guess.as_deref()?)));
        let waiting = question.is_some() && outcome.is_none();
        let name = |case: &Case| {
            let mark = outcome.and_then(|(answer, guess)| {
                (case.name == answer).then_some("right").or((case.name == guess).then_some("wrong"))
            });
            Name { name: case.name, mark, idle: !waiting }
        };
        View {
            stickers: question.map(|question| super::stickers(question.cube, Size::Three)),
            view: if self.two_sides { "3d" } else { "top" },
            names: Case::all().iter().map(name).collect(),
            verdict: match outcome {
                Some((answer, guess)) if answer == guess => format!("Right: {answer}."),
                Some((answer, guess)) => format!("That was {answer}, not {guess}."),
                None if waiting => "Which case is this?".into(),
                None => "Name each case as quickly as you can.".into(),
            },
            diagram: outcome.and(question).map(|question| last_layer_as_recognized(question.cube)),
            onward: if question.is_some() { "Next case" } else { "Start the drill" },
            waiting,
            score: (self.answered > 0).then(|| self.score()),
        }
    }
}
