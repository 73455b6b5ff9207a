//! Goes through a method's tasks with moves that are given, and says what each part of them is for.

use crate::algorithms::ways;
use crate::held::{Held, is_rotation, rotation};
use crate::task::Task;
use crate::words::{Speaker, Words};
use crate::{Method, Stage};
use cases::Set;
use puzzle::Text;
use puzzle::cube::{Cube, Cubelet, Face, Move, Sticker};

#[derive(Clone, Debug)]
pub struct Step {
    pub stage: Stage,
    /// At least one.
    pub moves: Vec<Move>,
    /// What to look for, and why.
    pub text: Text,
    /// A few words, such as "OLL 27".
    pub label: Text,
    /// The case that it solves, and the set that has it.
    pub case: Option<&'static str>,
    pub set: Option<Set>,
    /// The name of the algorithm that the moves are.
    pub sequence: Option<String>,
    /// The pieces that matter by then, named as the cube was held at the start.
    pub lit: Vec<Cubelet>,
}

/// `None` if the moves are not a solve by that method. `colors` names U R F D L B of the `cube`.
pub fn explain(
    method: Method,
    cube: &Cube,
    colors: &[Text; 6],
    moves: &[Move],
) -> Option<Vec<Step>> {
    method.slice_turns().find_map(|slice_turns| {
        let mut reader = Reader {
            cube: Held::new(cube),
            colors,
            left: moves,
            stage: Stage::Hold,
            lit: Cubelet::all().collect(),
            built: Vec::new(),
            steps: Vec::new(),
        };
        reader.hold(method, slice_turns);
        for &(stage, task) in method.tasks() {
            reader.stage = stage;
            match task {
                Task::Algorithm(set) => reader.algorithm(set)?,
                _ => reader.search(task)?,
            }
        }
        reader.left.is_empty().then_some(reader.steps)
    })
}

struct Reader<'a> {
    cube: Held,
    colors: &'a [Text; 6],
    left: &'a [Move],
    stage: Stage,
    /// These two name pieces as the cube was held at the start.
    lit: Vec<Cubelet>,
    built: Vec<Cubelet>,
    steps: Vec<Step>,
}

impl<'a> Reader<'a> {
    fn speaker(&self) -> Speaker<'a> {
        Speaker { cube: self.cube, colors: self.colors }
    }

    /// Makes a step of the next moves, if there are any.
    fn take(&mut self, count: usize, Words { label, text }: Words) -> Option<&mut Step> {
        let moves;
        (moves, self.left) = self.left.split_at(count);
        let are_rotations = moves.iter().all(is_rotation);
        self.cube = if are_rotations { self.cube.rotated(moves) } else { self.cube.after(moves) };
        let (stage, moves, lit) = (self.stage, moves.to_vec(), self.lit.clone());
        let step = Step { stage, moves, text, label, case: None, set: None, sequence: None, lit };
        self.steps.extend((count > 0).then_some(step));
        self.steps.last_mut().filter(|_| count > 0)
    }

    fn hold(&mut self, method: Method, slice_turns: i8) {
        let mut count = self.left.iter().take_while(|next| is_rotation(next)).count();
        // With nothing to do before the last layer, a rotation may be the start of its algorithm.
        let rest = |count: usize| &self.left[count..];
        let is_algorithm = |count| {
            let cube = self.cube.rotated(&self.left[..count]);
            let mut all =
                [Set::Oll, Set::Pll, Set::Cmll].into_iter().flat_map(|set| ways(set, &cube));
            all.any(|way| way.algorithm.is_some() && rest(count).starts_with(&way.moves()))
        };
        if count > 0 && is_algorithm(count - 1) {
            count -= 1;
        }
        let cube = self.cube.rotated(&self.left[..count]).with_slice_turned(slice_turns);
        self.take(count, Speaker { cube, ..self.speaker() }.hold(method));
        self.cube = cube;
    }

    fn search(&mut self, task: Task) -> Option<()> {
        let is_spin = |next: &&Move| task.may_spin() && is_rotation(next) && next.face == Face::U;
        let spun = self.left.first().filter(is_spin).map(|&spin| self.cube.rotated(&[spin]));
        let spun = spun.and_then(|cube| Some((cube, task.target(&cube, true)?)));
        let spins = usize::from(spun.is_some());
        let (cube, target) = spun.or_else(|| Some((self.cube, task.target(&self.cube, false)?)))?;

        let (mut position, mut count) = (cube.position(), 0);
        while !target.step.goal.is_met(&position) {
            let next = *self.left.get(spins + count)?;
            target.step.moves.iter().find(|&allowed| allowed == next)?;
            (position, count) = (position.after(&[next]), count + 1);
        }

        let end = cube.after(&self.left[spins..spins + count]);
        let mask = target.masks.iter().find(|mask| end.has(mask))?;
        let pieces =
            Cubelet::all().filter(|&it| Sticker::all_on(it).all(|at| mask.has(at.index())));
        let is_new = |&it: &Cubelet| !it.is_center() && !self.built.contains(&cube.first_piece(it));
        let news: Vec<Cubelet> = pieces.clone().filter(is_new).collect();
        self.built = pieces.map(|piece| cube.first_piece(piece)).collect();
        let is_lit = |piece: &Cubelet| {
            piece.is_center() || self.built.contains(piece) || task.looks_at(*piece)
        };
        self.lit = Cubelet::all().filter(is_lit).collect();

        let speaker = Speaker { cube, ..self.speaker() };
        let case = pair_case(&cube, &news).filter(|_| task.may_spin());
        if spins > 0 {
            self.take(spins, speaker.spin(&news));
        }
        if count > 0 {
            let step = self.take(count, speaker.task(task, &news, &self.left[..count]))?;
            (step.case, step.set) = case.zip(Some(Set::F2l)).unzip();
        }
        Some(())
    }

    fn algorithm(&mut self, set: Set) -> Option<()> {
        let way =
            ways(set, &self.cube).into_iter().find(|way| self.left.starts_with(&way.moves()))?;
        let is_lit =
            |piece: &Cubelet| set != Set::Cmll || !piece.is_edge() || self.built.contains(piece);
        self.lit = Cubelet::all().filter(is_lit).collect();
        if let Some((case, at)) = way.algorithm {
            self.take(way.fit.before.iter().count(), Speaker::turn_before(set, case));
            let step = self.take(way.sequence().len(), self.speaker().algorithm(set, case))?;
            (step.case, step.set) = (Some(case.name), Some(set));
            step.sequence =
                Some(format!("{}-{}-{}", set.name(), case.name.replace(' ', "-"), at + 1));
        }
        self.take(way.fit.after.iter().count(), Speaker::turn_after(way.algorithm.is_none()));
        Some(())
    }
}

/// The F2L case that the pair is, as seen with its slot at the front right.
fn pair_case(cube: &Held, pair: &[Cubelet]) -> Option<&'static str> {
    let edge = pair.iter().find(|piece| piece.is_edge())?;
    let is_front_right = |place: Cubelet| place.is_on(Face::F) && place.is_on(Face::R);
    let mut spins = (0..4).map(|quarters| rotation(Face::U, quarters));
    let spin = spins.find(|spin| is_front_right(edge.place(spin.rotation())))?;
    Some(Set::F2l.identify(&cube.rotated(&[spin]).stickers)?.case?.name)
}
