//! A solution: any moves, in any stages.

use puzzle::Puzzle;
use puzzle::cube::{Facelets, Move, Turn, spell};
use puzzle::mask::{Mask, WHOLE};
use puzzle::notation::read_moves;

const LONGEST_ID: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub id: String,
    pub moves: Vec<Move>,
    /// The stickers that matter in it, as the element's `highlight` names them. Empty for all.
    pub mask: String,
}

impl Stage {
    /// It has the mask that its id names, if any.
    pub fn new(id: &str, moves: Vec<Move>) -> Self {
        let is_mask = id != WHOLE && Mask::read(id, Puzzle::THREE).is_ok();
        Self { id: id.into(), moves, mask: if is_mask { id.into() } else { String::new() } }
    }

    /// The moves must be spelt plainly.
    pub fn read(id: &str, moves: &str, mask: Option<&str>) -> Option<Self> {
        let is_mask = |text: &&str| Mask::read(text, Puzzle::THREE).is_ok();
        let is_id = (1..=LONGEST_ID).contains(&id.len())
            && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let read = read_moves(moves).ok()?.moves;
        let is_plain = spell(&read).split_whitespace().eq(moves.split_whitespace());
        let mut stage = (is_id && is_plain).then(|| Self::new(id, read))?;
        if let Some(mask) = mask {
            stage.mask = Some(mask).filter(is_mask)?.into();
        }
        Some(stage)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    stages: Vec<Stage>,
    moves: Vec<Move>,
    /// In what is left of a method for people, the moves that came before. Its words depend on them.
    pub earlier: Vec<Move>,
}

impl Solution {
    pub fn new(stages: Vec<Stage>) -> Self {
        let moves = stages.iter().flat_map(|stage| stage.moves.clone()).collect();
        Self { stages, moves, earlier: Vec::new() }
    }

    pub fn of(turns: &[Turn]) -> Self {
        let moves = turns.iter().map(|&turn| turn.into()).collect();
        Self::new(vec![Stage::new(WHOLE, moves)])
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Only a solution in face turns can bear on a proof.
    pub fn face_turns(&self) -> Option<Vec<Turn>> {
        let turn = |&next: &Move| Turn::all().find(|&turn| next == turn.into());
        self.moves.iter().map(turn).collect()
    }

    /// It may end with the cube held any way.
    pub fn leads(&self, from: Facelets, to: Facelets) -> bool {
        from.after(&self.moves).holds().any(|end| end == to)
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
        Self::new(self.stages().map(left).collect())
    }
}
