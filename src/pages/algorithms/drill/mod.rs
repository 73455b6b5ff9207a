//! The drill: any choice of a set's cases, to be named on sight or solved on a real cube.

mod choices;
mod deck;
mod view;

pub use view::View;

use crate::record::Damage;
use crate::texts;
use cases::{Case, Set};
use choices::{Choice, Choices, Mode};
use deck::Deck;
use puzzle::Text;
use puzzle::cube::{Facelets, Move, Size};
use puzzle::notation::read_moves;
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DrillMessage")]
pub enum Message {
    Mode(Mode),
    Choose {
        names: Vec<String>,
        chosen: bool,
    },
    OnlyMissed,
    TwoSides(bool),
    Next,
    Guess(String),
    /// An answer carries the case that it was asked for, so that a late one is known.
    Scrambled {
        case: String,
        moves: String,
    },
    NoScramble {
        case: String,
        message: String,
    },
    Reveal,
    /// Whether the user solved the scramble.
    Solved(bool),
}

struct Question {
    case: &'static Case,
    step: Step,
}

enum Step {
    Naming { cube: Facelets, asked_ms: f64 },
    Named { cube: Facelets, guess: &'static Case },
    Scrambling,
    Failed(Text),
    Solving { scramble: Vec<Move>, is_revealed: bool },
}

#[derive(Default)]
struct Score {
    answered: usize,
    right: usize,
    total_ms: f64,
}

pub struct Drill {
    rng: fastrand::Rng,
    set: Set,
    pub choices: Choices,
    deck: Deck,
    question: Option<Question>,
    score: Score,
}

fn scrambled(moves: &[Move]) -> Facelets {
    Facelets::solved(Size::Three).after(moves)
}

impl Drill {
    pub fn new(seed: u64, set: Set) -> Self {
        let (rng, choices) = (fastrand::Rng::with_seed(seed), Choices::new());
        Self { rng, set, choices, deck: Deck::default(), question: None, score: Score::default() }
    }

    pub fn turn_to(&mut self, set: Set) {
        (self.set, self.deck, self.question) = (set, Deck::default(), None);
        self.score = Score::default();
    }

    pub fn load(&mut self, saved: &str) -> Result<(), Damage> {
        let before = std::mem::replace(&mut self.choices, Choices::read(saved)?);
        let (before, now) = (&before.sets[self.set as usize], self.choice());
        if before.mode != now.mode {
            self.turn_to(self.set);
        } else if before.left_out != now.left_out {
            self.follow_the_choice();
        }
        Ok(())
    }

    fn choice(&self) -> &Choice {
        &self.choices.sets[self.set as usize]
    }

    fn choice_mut(&mut self) -> &mut Choice {
        &mut self.choices.sets[self.set as usize]
    }

    /// Returns a case that needs a scramble.
    pub fn update(&mut self, message: Message, now_ms: f64) -> Option<&'static Case> {
        match message {
            Message::Mode(mode) => {
                self.choice_mut().mode = mode;
                self.turn_to(self.set);
            }
            Message::Choose { names, chosen } => self.choose(|choice, case| {
                if names.iter().any(|name| name == case.name) { chosen } else { choice.has(case) }
            }),
            Message::OnlyMissed if self.choice().missed.is_empty() => {}
            Message::OnlyMissed => self.choose(|choice, case| choice.missed.contains(&case.name)),
            Message::TwoSides(two_sides) => self.choices.two_sides = two_sides,
            Message::Next => return self.ask(now_ms),
            Message::Guess(name) => self.judge(self.set.case(&name)?, now_ms),
            Message::Scrambled { case, moves } => self.answer(&case, self.solving(&case, &moves)),
            Message::NoScramble { case, message } => {
                self.answer(&case, Step::Failed(message.into()))
            }
            Message::Reveal => {
                if let Step::Solving { is_revealed, .. } = &mut self.question.as_mut()?.step {
                    *is_revealed = true;
                }
            }
            Message::Solved(is_right) => {
                if let Some(Question { case, step: Step::Solving { .. } }) = self.question {
                    self.mark(case, is_right);
                    return self.ask(now_ms);
                }
            }
        }
        None
    }

    fn choose(&mut self, is_chosen: impl Fn(&Choice, &Case) -> bool) {
        let left_out = self.set.cases().iter().filter(|case| !is_chosen(self.choice(), case));
        self.choice_mut().left_out = left_out.map(|case| case.name).collect();
        self.follow_the_choice();
    }

    fn follow_the_choice(&mut self) {
        self.deck = Deck::default();
        self.question = self.question.take().filter(|question| self.choice().has(question.case));
    }

    fn ask(&mut self, asked_ms: f64) -> Option<&'static Case> {
        if let Some(Question { case, step: step @ Step::Failed(_) }) = &mut self.question {
            *step = Step::Scrambling;
            return Some(case);
        }
        let choice = &self.choices.sets[self.set as usize];
        let (case, mode) = (self.deck.draw(self.set, choice, &mut self.rng)?, choice.mode);
        let step = match (mode, self.set) {
            (Mode::Solve, _) => Step::Scrambling,
            // With the top turned, the pair could be out of sight.
            (Mode::Name, Set::F2l) => Step::Naming { cube: case.facelets, asked_ms },
            (Mode::Name, set) => {
                let cube = set.random(Some(case), &mut self.rng).facelets(Size::Three);
                Step::Naming { cube, asked_ms }
            }
        };
        self.question = Some(Question { case, step });
        (mode == Mode::Solve).then_some(case)
    }

    fn judge(&mut self, guess: &'static Case, now_ms: f64) {
        if let Some(Question { case, step: Step::Naming { cube, asked_ms } }) = self.question {
            self.score.total_ms += now_ms - asked_ms;
            self.question = Some(Question { case, step: Step::Named { cube, guess } });
            self.mark(case, guess.name == case.name);
        }
    }

    fn mark(&mut self, case: &'static Case, is_right: bool) {
        self.score.answered += 1;
        self.score.right += usize::from(is_right);
        self.choice_mut().missed.retain(|&name| name != case.name);
        if !is_right {
            self.choice_mut().missed.push(case.name);
            self.deck.put_back(case);
        }
    }

    /// A scramble is believed only once it has made its case on the stickers.
    fn solving(&self, case: &str, moves: &str) -> Step {
        let scramble = read_moves(moves).map(|alg| alg.moves).unwrap_or_default();
        match self.set.identify(&scrambled(&scramble)) {
            Some(found) if found.name() == case => Step::Solving { scramble, is_revealed: false },
            _ => Step::Failed(texts::drill_wrong_scramble()),
        }
    }

    fn answer(&mut self, name: &str, next: Step) {
        if let Some(Question { case, step: step @ Step::Scrambling }) = &mut self.question
            && case.name == name
        {
            *step = next;
        }
    }
}
