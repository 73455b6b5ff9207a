//! A solution: any moves, in any stages.

use puzzle::Puzzle;
use puzzle::cube::{Face, Turn, spell};
use puzzle::geometry::{Arrangement, Surface, WrittenMove};
use puzzle::mask::{Mask, WHOLE};
use puzzle::notation::read_moves_on;

const LONGEST_ID: usize = 40;
const MOST_MILESTONES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub id: String,
    pub moves: Vec<WrittenMove>,
    /// The stickers that matter in it, as the element's `highlight` names them. Empty for all.
    pub mask: String,
}

impl Stage {
    /// It has the mask that its id names, if any.
    pub fn new(id: &str, moves: Vec<WrittenMove>) -> Self {
        let is_mask = id != WHOLE && Mask::read(id, Puzzle::THREE).is_ok();
        Self { id: id.into(), moves, mask: if is_mask { id.into() } else { String::new() } }
    }

    /// The moves must be spelt plainly.
    pub fn read(puzzle: Puzzle, id: &str, moves: &str, mask: Option<&str>) -> Option<Self> {
        let is_mask = |text: &&str| Mask::read(text, Puzzle::THREE).is_ok();
        let is_id = (1..=LONGEST_ID).contains(&id.len())
            && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let read = read_moves_on(moves, Some(puzzle)).ok()?.moves;
        let is_plain = spell(&read).split_whitespace().eq(moves.split_whitespace());
        let mut stage = (is_id && is_plain).then(|| Self::new(id, read))?;
        if let Some(mask) = mask {
            stage.mask = Some(mask).filter(is_mask)?.into();
        }
        Some(stage)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    stages: Vec<Stage>,
    moves: Vec<WrittenMove>,
    spelt: String,
    /// Where the stickers are at every stride, so that no cube on the way takes long to find.
    milestones: Vec<Arrangement>,
    /// In what is left of a method for people, the moves that came before. Its words depend on them.
    pub earlier: Vec<WrittenMove>,
}

fn stride(moves: &[WrittenMove]) -> usize {
    moves.len().div_ceil(MOST_MILESTONES).max(16)
}

impl Solution {
    /// A big cube's phases differ from cube to cube, so one without moves is nothing to tell of.
    pub fn new(puzzle: Puzzle, mut stages: Vec<Stage>) -> Self {
        stages.retain(|stage| !(puzzle.is_big() && stage.moves.is_empty()));
        let moves: Vec<_> = stages.iter().flat_map(|stage| stage.moves.clone()).collect();
        let mut milestones = vec![Arrangement::new(puzzle)];
        for (last, stretch) in moves.chunks_exact(stride(&moves)).enumerate() {
            milestones.push(milestones[last].clone().after(stretch));
        }
        Self { stages, spelt: spell(&moves), moves, milestones, earlier: Vec::new() }
    }

    pub fn of(puzzle: Puzzle, turns: &[Turn]) -> Self {
        let moves = turns.iter().map(|&turn| turn.into()).collect();
        Self::new(puzzle, vec![Stage::new(WHOLE, moves)])
    }

    pub fn puzzle(&self) -> Puzzle {
        self.milestones[0].puzzle()
    }

    pub fn moves(&self) -> &[WrittenMove] {
        &self.moves
    }

    pub fn spelt(&self) -> &str {
        &self.spelt
    }

    /// Only a solution in face turns can bear on a proof.
    pub fn face_turns(&self) -> Option<Vec<Turn>> {
        let turn = |&next: &WrittenMove| Turn::all().find(|&turn| next == turn.into());
        self.moves.iter().map(turn).collect()
    }

    /// What so many of its moves make of a cube of its size.
    pub fn after<T: Copy>(&self, start: &Surface<T>, made: usize) -> Surface<T> {
        let stride = stride(&self.moves);
        let since = &self.moves[made - made % stride..made];
        let arrangement = self.milestones[made / stride].clone().after(since);
        Surface::from_fn(start.puzzle(), |place| start[arrangement.at(place)])
    }

    /// It may end with the cube held any way.
    pub fn leads(&self, from: &Surface<Face>, to: &Surface<Face>) -> bool {
        from.puzzle() == self.puzzle()
            && self.after(from, self.moves.len()).holds().any(|end| end == *to)
    }

    /// Each with the index of its first move.
    pub fn stages(&self) -> impl Iterator<Item = (usize, &Stage)> {
        self.stages.iter().scan(0, |end, stage| {
            *end += stage.moves.len();
            Some((*end - stage.moves.len(), stage))
        })
    }

    pub fn stage_at(&self, index: usize) -> Option<&Stage> {
        Some(self.stages().find(|(first, stage)| index < first + stage.moves.len())?.1)
    }

    /// What is left when so many moves have been made.
    pub fn rest(&self, made: usize) -> Self {
        let left = |(first, stage): (usize, &Stage)| Stage {
            moves: stage.moves.iter().skip(made.saturating_sub(first)).copied().collect(),
            ..stage.clone()
        };
        Self::new(self.puzzle(), self.stages().map(left).collect())
    }
}
