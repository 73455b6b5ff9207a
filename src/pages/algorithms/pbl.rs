//! The same sorting for the 2x2x2's two layers.

use super::derivation::Message;
use super::diagram::of_permutation;
use crate::hold::Hold;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Cube, Cubelet, Face, Size, Sticker, Turn, spell};
use serde::Serialize;
use solve::explore::pbl;
use solve::pocket::{self, State};
use solve::search::Packed;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[ts(rename = "PblClass")]
pub struct Class {
    pub name: Text,
    size: usize,
    top: String,
    bottom: String,
    pub stickers: String,
    pub solution: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PblView")]
pub struct View {
    pub permutations: usize,
    pub with_free_turns: usize,
    pub either_way_up: usize,
    colors: String,
    pub classes: Vec<Class>,
    /// The index of the class that is on the cube.
    shown: usize,
}

pub struct Pbl {
    with_free_turns: usize,
    /// The member that is shown for each class, its solution, and the class's size.
    classes: Vec<(Packed, Vec<Turn>, usize)>,
    shown: usize,
}

/// Cubers tell a layer's swap by its bars: the sides whose two stickers match.
fn swap(cube: &Cube, layer: Face) -> Text {
    let facelets = cube.facelets(Size::Two);
    let is_bar = |&side: &Face| {
        let corners = Cubelet::corners().filter(|corner| corner.is_on(layer) && corner.is_on(side));
        let colors: Vec<_> = corners.map(|corner| facelets[Sticker::on(corner, side)]).collect();
        matches!(colors[..], [left, right] if left == right)
    };
    match Face::ALL.into_iter().filter(|side| side.axis() != layer.axis()).filter(is_bar).count() {
        0 => texts::pll_layer_diagonal(),
        1 => texts::pll_layer_adjacent(),
        _ => texts::pll_layer_solved(),
    }
}

/// The member with the fewest corners astray, and of those the one with the shortest solution.
fn tidiest(members: &[Packed]) -> Option<(Packed, Vec<Turn>, usize)> {
    let candidate = |&member: &Packed| {
        let cube = Cube::from(member);
        let astray =
            |layer| Cubelet::corners().filter(|&c| c.is_on(layer) && cube.place(c) != c).count();
        Some(((astray(Face::U) + astray(Face::D), astray(Face::D)), State::of(&cube)?, member))
    };
    let candidates: Vec<_> = members.iter().filter_map(candidate).collect();
    let fewest = candidates.iter().map(|&(astray, ..)| astray).min()?;
    let tidiest = candidates.into_iter().filter(|&(astray, ..)| astray == fewest);
    let solved = tidiest.map(|(_, state, member)| (pocket::solve(state), member));
    let (solution, member) = solved.min_by_key(|(solution, _)| solution.len())?;
    Some((member, solution, members.len()))
}

fn class(member: Packed, solution: &[Turn], size: usize, hold: Hold) -> Class {
    let [top, bottom] = [Face::U, Face::D].map(|layer| swap(&member.into(), layer));
    Class {
        name: texts::pll_layers(top, bottom),
        size,
        top: of_permutation(member, Size::Two, Face::U, hold),
        bottom: of_permutation(member, Size::Two, Face::D, hold),
        stickers: Cube::from(member).facelets(Size::Two).to_string(),
        solution: spell(solution),
    }
}

impl Pbl {
    pub fn new() -> Self {
        let all = pbl::permutations();
        let classes = pbl::classes_either_way_up(&all)
            .iter()
            .filter_map(|members| tidiest(members))
            .collect();
        Self { with_free_turns: pbl::classes_with_free_turns(&all).len(), classes, shown: 1 }
    }

    pub fn update(&mut self, Message::Class(index): Message) {
        self.shown = index.min(self.classes.len() - 1);
    }

    pub fn view(&self, hold: Hold) -> View {
        let classes = self.classes.iter();
        View {
            permutations: self.classes.iter().map(|(.., size)| size).sum(),
            with_free_turns: self.with_free_turns,
            either_way_up: self.classes.len(),
            colors: hold.colors(),
            classes: classes
                .map(|(member, moves, size)| class(*member, moves, *size, hold))
                .collect(),
            shown: self.shown,
        }
    }
}
