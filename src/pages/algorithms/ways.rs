//! The ways to solve a case, fitted to a cube with the U turns that they need.

use crate::texts;
use cases::{Algorithm, Case, Fit, Set};
use puzzle::Text;
use puzzle::cube::{Face, Facelets, Layers, Move, Turn, spell};
use serde::Serialize;
use solve::explore::pll;
use ts_rs::TS;

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AlgorithmKind")]
enum Kind {
    Popular,
    PopularAndShortest,
    Shortest,
    InRuf,
}

#[derive(Serialize, TS)]
#[ts(rename = "CaseAlgorithm")]
pub struct Way {
    kind: Kind,
    /// Its kind and its length, in which neither rotations nor turns in brackets count.
    caption: Text,
    /// The U turns that fit it to the cube stand in brackets.
    pub moves: String,
    #[serde(skip)]
    pub fit: Fit,
}

pub fn bracketed(Fit { before, after }: Fit, moves: &[Move]) -> String {
    let [before, after] =
        [before, after].map(|turn| turn.map(|turn| format!("({turn})")).unwrap_or_default());
    format!("{before} {} {after}", spell(moves)).trim().into()
}

fn without_outer_u_turns(moves: &[Move]) -> &[Move] {
    let is_u = |turn: &Move| turn.face == Face::U && turn.layers == Layers::Outer;
    let moves = &moves[usize::from(moves.first().is_some_and(is_u))..];
    &moves[..moves.len() - usize::from(moves.last().is_some_and(is_u))]
}

/// For `cube`, which has that case. The popular ones are first, and none comes twice.
pub fn ways(set: Set, case: &Case, cube: &Facelets) -> Vec<Way> {
    let way = |kind: Kind, moves: &[Move]| {
        let moves = without_outer_u_turns(moves);
        let fit = set.fit(cube, moves)?;
        let length = moves.iter().filter(|next| next.layers != Layers::Whole).count();
        let words = [
            texts::cases_popular,
            texts::cases_popular_and_shortest,
            texts::cases_shortest,
            texts::cases_in_ruf,
        ];
        let caption = texts::cases_algorithm(words[kind as usize](), length);
        Some(Way { kind, caption, moves: bracketed(fit, moves), fit })
    };
    let is_shortest = |moves: &[Move]| {
        let mut shortest = case.algorithms.iter().filter(|listed| !listed.is_popular);
        shortest.any(|listed| without_outer_u_turns(&listed.moves) == without_outer_u_turns(moves))
    };
    let kind = |listed: &Algorithm| match (listed.is_popular, is_shortest(&listed.moves)) {
        (true, true) => Kind::PopularAndShortest,
        (true, false) => Kind::Popular,
        (false, _) => Kind::Shortest,
    };
    let listed = case.algorithms.iter().map(|listed| way(kind(listed), &listed.moves));
    let in_ruf = (set == Set::Pll).then(|| {
        let turns = Turn::sequence(pll::Case::named(case.name).shortest_ruf)?;
        way(Kind::InRuf, &turns.into_iter().map(Move::from).collect::<Vec<_>>())
    });
    let mut ways = Vec::<Way>::new();
    for way in listed.chain(in_ruf).flatten() {
        if ways.iter().all(|earlier| earlier.moves != way.moves) {
            ways.push(way);
        }
    }
    ways
}
