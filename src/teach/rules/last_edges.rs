//! The last layer's edges. Some turn of the top always matches two of them, or all four.

use crate::held::{Held, top_turns};
use crate::teacher::Teacher;
use crate::{Case, Sequence, texts};
use puzzle::cube::{Cubelet, Face};

pub fn solve(teacher: &mut Teacher) {
    loop {
        let (cube, last) = (teacher.cube, teacher.last());
        let edges = cube.edges_of(cube.last());
        let count = |cube: &Held| cube.count_solved(edges.clone());
        let best = top_turns().map(|way| cube.after(&way)).min_by_key(|at| 4 - count(at));
        let best = best.unwrap_or(cube);
        let matching: Vec<Cubelet> = edges.clone().filter(|&edge| best.is_solved(edge)).collect();
        let sides: Vec<Face> = matching.iter().flat_map(|&edge| cube.side_colors(edge)).collect();
        let case = match sides[..] {
            [a, b] if a == b.opposite() => Case::OppositesMatch,
            [_, _] => Case::NeighborsMatch,
            _ => Case::AllEdgesMatch,
        };
        let (colors, all_match) = (teacher.list(sides), texts::all_edges_match(last.clone()));
        let look = texts::see_few_match();
        teacher.begin(case, matching.clone(), texts::find_cross_sides(last), look);
        let after = match case {
            Case::AllEdgesMatch => all_match.clone(),
            _ => texts::two_match(colors.clone()),
        };
        teacher.turn_top(|cube| count(cube) == matching.len(), (texts::match_edges(), after));
        match case {
            Case::OppositesMatch => {
                teacher.look_again(texts::see_opposites(colors));
                teacher.perform(Sequence::Swap, (texts::swap_any(), texts::swapped_any()));
            }
            Case::NeighborsMatch => {
                teacher.look_again(texts::see_neighbors(colors));
                let is_away = |place: Cubelet| place.is_on(Face::B) || place.is_on(Face::R);
                let are_away = |cube: &Held| matching.iter().all(|&at| is_away(cube.place(at)));
                teacher.spin(are_away, (texts::hold_neighbors(), texts::held_neighbors()));
                teacher.perform(Sequence::Swap, (texts::swap_two(), all_match));
            }
            _ => return,
        }
    }
}
