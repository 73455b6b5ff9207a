//! Writes a lesson down while the rules turn the cube.

use crate::held::{Held, spins, top_turns};
use crate::{Case, Lesson, Sequence, Step, Task, texts};
use puzzle::Text;
use puzzle::cube::{Cubelet, Face, Move};

/// What to do and why, and what will come of it.
pub type Words = (Text, Text);

pub struct Teacher<'a> {
    pub cube: Held,
    colors: &'a [Text; 6],
    tasks: Vec<Task>,
    /// What there is to see at the next step.
    look: Text,
}

impl<'a> Teacher<'a> {
    pub fn new(cube: Held, colors: &'a [Text; 6]) -> Self {
        Self { cube, colors, tasks: Vec::new(), look: Text::default() }
    }

    pub fn finish(mut self) -> Lesson {
        self.tasks.retain(|task| !task.steps.is_empty());
        Lesson { tasks: self.tasks }
    }

    pub fn color(&self, color: Face) -> Text {
        self.colors[color.index()].clone()
    }

    pub fn first(&self) -> Text {
        self.color(self.cube.first)
    }

    pub fn last(&self) -> Text {
        self.color(self.cube.last())
    }

    pub fn list(&self, colors: impl IntoIterator<Item = Face>) -> Text {
        Text::list(colors.into_iter().map(|color| self.color(color)))
    }

    /// Such as "white, red and green corner".
    pub fn name(&self, piece: Cubelet) -> Text {
        let layer = [self.cube.first, self.cube.last()].into_iter().filter(|&at| piece.is_on(at));
        let colors = self.list(layer.chain(self.cube.side_colors(piece)));
        if piece.is_corner() { texts::corner(colors) } else { texts::edge(colors) }
    }

    pub fn begin(&mut self, case: Case, pieces: Vec<Cubelet>, find: Text, look: Text) {
        self.tasks.push(Task { case, find, steps: Vec::new(), pieces, before: self.cube });
        self.look = look;
    }

    pub fn begin_with(&mut self, case: Case, piece: Cubelet, look: Text) {
        self.begin(case, vec![piece], texts::find_piece(self.name(piece)), look);
    }

    /// What the task began with is no longer what there is to see.
    pub fn look_again(&mut self, look: Text) {
        self.look = look;
    }

    fn add(&mut self, moves: Vec<Move>, sequence: Option<Sequence>, (action, after): Words) {
        self.cube = self.cube.after(&moves);
        if let Some(task) = self.tasks.last_mut().filter(|_| !moves.is_empty()) {
            task.steps.push(Step { moves, sequence, look: self.look.clone(), action, after });
        }
    }

    pub fn perform(&mut self, sequence: Sequence, words: Words) {
        self.add(sequence.moves(), Some(sequence), words);
    }

    /// Takes the first of the `ways` that does it, which may be to do nothing.
    pub fn turn(
        &mut self,
        mut ways: impl Iterator<Item = Vec<Move>>,
        until: impl Fn(&Held) -> bool,
        words: Words,
    ) {
        let way = ways.find(|way| until(&self.cube.after(way)));
        debug_assert!(way.is_some(), "{}", words.0);
        self.add(way.unwrap_or_default(), None, words);
    }

    pub fn spin(&mut self, until: impl Fn(&Held) -> bool, words: Words) {
        self.turn(spins(), until, words);
    }

    pub fn turn_top(&mut self, until: impl Fn(&Held) -> bool, words: Words) {
        self.turn(top_turns(), until, words);
    }

    /// Turns the whole cube until a centre is in front.
    pub fn face(&mut self, color: Face) {
        let words = (texts::face_center(self.color(color)), texts::faced_center(self.color(color)));
        self.spin(|cube| cube.side_of(color) == Face::F, words);
    }

    /// Brings home the one of these pieces that needs the fewest moves, a task of `rule` at a time.
    /// Returns whether any was still to do.
    pub fn solve_easiest(
        &mut self,
        pieces: impl Iterator<Item = Cubelet>,
        rule: fn(&mut Teacher, Cubelet),
    ) -> bool {
        let attempt = |piece| {
            let mut trial = Teacher::new(self.cube, self.colors);
            while !trial.cube.is_solved(piece) {
                rule(&mut trial, piece);
            }
            (trial.cube, trial.finish())
        };
        let attempts = pieces.filter(|&piece| !self.cube.is_solved(piece)).map(attempt);
        let easiest = attempts.min_by_key(|(_, lesson)| (lesson.length(), lesson.moves().len()));
        let Some((cube, lesson)) = easiest else { return false };
        self.cube = cube;
        self.tasks.extend(lesson.tasks);
        true
    }
}
