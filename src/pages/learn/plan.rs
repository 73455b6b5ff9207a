//! A lesson together with its cube. A position in it is the number of moves made.

use super::cubes::{FIRST, Palette, scheme};
use super::marks::Marks;
use puzzle::cube::{Color, Facelets, Move, Scheme};
use teach::{Lesson, Pupil, Stage, Step, Task};

#[derive(Debug)]
pub struct Plan {
    start: Facelets,
    pub palette: Palette,
    pub lesson: Lesson,
    pub moves: Vec<Move>,
}

/// The step that the next move belongs to.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub task: &'a Task,
    pub step: &'a Step,
    /// How many of the step's moves have been made.
    pub made: usize,
}

impl Plan {
    /// What is no real cube has nothing to teach.
    pub fn new(start: Facelets, palette: Palette) -> Self {
        let pupil = Pupil::with(&Scheme::USUAL.paint(&start), &palette.legend());
        let lesson = match pupil.zip(scheme(&start).face(Color::of(FIRST))) {
            Some((pupil, first)) => pupil.lesson(first),
            None => Lesson { tasks: Vec::new() },
        };
        Self { start, palette, moves: lesson.moves(), lesson }
    }

    pub fn cube_at(&self, position: usize) -> Facelets {
        self.start.after(&self.moves[..position])
    }

    pub fn cube_before(&self, stage: Stage) -> Facelets {
        let earlier = self.lesson.tasks.iter().take_while(|task| task.case.stage() < stage);
        self.cube_at(earlier.flat_map(Task::moves).count())
    }

    pub fn place(&self, position: usize) -> Option<Place<'_>> {
        let (first, task, step) =
            self.lesson.steps().find(|(first, _, step)| position < first + step.moves.len())?;
        Some(Place { task, step, made: position - first })
    }

    pub fn marks(&self, position: usize) -> Marks {
        let picture = self.lesson.picture(position);
        picture.map_or_else(Marks::default, |picture| Marks::of(picture, &self.start))
    }
}
