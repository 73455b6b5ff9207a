//! How much work moves are for the hands. It is a judgement, by which plans are ranked.

use puzzle::cube::{Face, Layers, Move};

/// That of the easiest turns, and so the least that any takes.
pub const TURN: usize = 10;
const SPIN: usize = 5;
/// Such as `R' R`, where one task ends and the next begins.
const UNDOING: usize = 60;
const CHANGE_OF_HANDS: usize = 4;
/// Such as `R M`, or `R L`.
const PARALLEL: usize = 4;
/// In a pair, people take a slot out and put it back by one face at a time, as in `R U R'`.
const TANGLE: usize = 6;

/// Of one task's moves, which come after `last`.
pub fn effort(last: Option<Move>, moves: &[Move]) -> usize {
    let are_alike = |(a, b): (Move, &Move)| (a.face, a.layers) == (b.face, b.layers);
    let undoes = last.zip(moves.first()).is_some_and(are_alike);
    let hands: Vec<Face> = moves.iter().filter(|it| is_side(it)).map(|it| it.face).collect();
    let changes = hands.windows(2).filter(|two| two[0] != two[1]).count();
    let parallel = moves.windows(2).filter(|two| two[0].face.axis() == two[1].face.axis()).count();
    moves.iter().map(of_move).sum::<usize>()
        + UNDOING * usize::from(undoes)
        + CHANGE_OF_HANDS * changes
        + PARALLEL * parallel
}

/// What a pair's moves take besides, for being hard to follow.
pub fn tangle(has_spun: bool, moves: &[Move]) -> usize {
    let is_slot_turn = |next: &Move| next.face != Face::U;
    let crossed = moves.windows(2).filter(|two| two.iter().all(is_slot_turn)).count();
    let halves = moves.iter().filter(|next| is_slot_turn(next) && next.quarters % 2 == 0).count();
    // People turn the cube to be spared F.
    let in_vain = has_spun && moves.iter().any(|next| next.face == Face::F);
    TANGLE * (crossed + halves + usize::from(in_vain))
}

fn is_side(next: &Move) -> bool {
    matches!(next.layers, Layers::Outer | Layers::Wide) && matches!(next.face, Face::R | Face::L)
}

fn of_move(&Move { face, layers, quarters }: &Move) -> usize {
    let is_half = quarters % 2 == 0;
    match (layers, face) {
        (Layers::Whole, _) => SPIN,
        (Layers::Outer, Face::R | Face::U) => TURN,
        (_, Face::F) => TURN + if is_half { 9 } else { 3 },
        (_, Face::B) => TURN + if is_half { 9 } else { 5 },
        _ => TURN + 1,
    }
}
