//! Undoes each slip that people make when they enter a cube, and keeps those that give a real one.

use super::recolor::Parts;
use super::slip::Slip;
use crate::Text;
use crate::cube::{Color, Cubelet, Face, Sticker};
use crate::geometry::Coloring;
use crate::notation::Legend;

/// More than this is a list of guesses, not an answer.
const MOST: usize = 12;

/// A real cube that the user may have meant.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    pub description: Text,
    pub paint: Coloring,
    /// What the paint's colours stand for, which depends on the order that the text was read in.
    pub legend: Legend,
    /// Faces were turned or exchanged, which hardly ever fits by chance.
    pub is_of_whole_faces: bool,
    /// How many of its kind fit, if several do. A big cube has pieces that look the same, so nothing
    /// tells which of them was misread.
    pub one_of: Option<usize>,
}

struct Candidate {
    slip: Slip,
    repaired: Coloring,
    /// It is no likelier than others of its kind: it neither solves a big cube nor is a natural slip.
    is_plain: bool,
    rank: (usize, bool, usize),
}

/// Likeliest first. Empty for a real cube.
pub fn repairs(paint: &Coloring, legend: &Legend) -> Vec<Repair> {
    if paint.cube().is_some() {
        return Vec::new();
    }
    let mut found: Vec<_> = slips(paint).into_iter().map(|it| Candidate::of(it, paint)).collect();
    let mut ranked = Vec::new();
    while let Some(best) = (0..found.len()).min_by_key(|&at| found[at].rank) {
        let best = found.remove(best);
        found.retain(|other| other.repaired != best.repaired);
        ranked.push(best);
    }
    let of_faces = ranked.iter().filter(|it| it.slip.is_of_whole_faces()).count();
    let of_stickers = ranked.len() - of_faces;
    let mut repairs = Vec::new();
    for Candidate { slip, repaired, is_plain, .. } in ranked {
        let is_of_whole_faces = slip.is_of_whole_faces();
        let alike = if is_of_whole_faces { of_faces } else { of_stickers };
        if repairs.len() == MOST || (is_plain && alike > MOST) {
            continue;
        }
        let (description, legend) = (slip.describe(paint, legend), legend.clone());
        let one_of = (paint.puzzle().is_big() && alike > 1).then_some(alike);
        repairs.push(Repair { description, paint: repaired, legend, is_of_whole_faces, one_of });
    }
    repairs
}

impl Candidate {
    fn of(slip: Slip, paint: &Coloring) -> Self {
        let puzzle = paint.puzzle();
        let repaired = Coloring::from_fn(puzzle, |sticker| slip.undone(paint, sticker));
        let disorder = match repaired.small().and_then(|small| small.cube()) {
            Some(cube) => Cubelet::all().filter(|&it| !it.is_solved(cube.rotation(it))).count(),
            None => {
                let differs = |&at: &usize| repaired[at] != repaired[at - 1];
                puzzle.stickers().filter(|at| at % puzzle.per_face() != 0).filter(differs).count()
            }
        };
        let is_plain = puzzle.is_big() && disorder > 0 && !slip.is_natural(paint);
        Self { rank: (slip.rarity(paint), is_plain, disorder), slip, repaired, is_plain }
    }
}

/// Those that give a real cube when they are undone.
fn slips(paint: &Coloring) -> Vec<Slip> {
    let (puzzle, parts) = (paint.puzzle(), Parts::of(paint));
    let mut found: Vec<Slip> = parts.recolorings(paint).into_iter().map(Slip::Misread).collect();
    // Returns whether any fits.
    let mut consider = |slips: &mut dyn Iterator<Item = Slip>| {
        let before = found.len();
        found.extend(slips.filter(|slip| parts.are_real(&|sticker| slip.undone(paint, sticker))));
        found.len() > before
    };
    // Only a misreading changes the colour counts, so they decide what is worth trying.
    if parts.are_balanced(paint) {
        consider(&mut pairs(Face::ALL).map(|[a, b]| Slip::Exchanged(a, b)));
        for faces in 1..=6 {
            // With its edges paired, a big cube's other faces would fit any way round.
            if consider(&mut turnings(faces)) && puzzle.is_big() {
                break;
            }
        }
        let twists = Cubelet::corners().flat_map(|corner| {
            let on = |side: usize| puzzle.enlarged(Sticker::on(corner, corner.faces()[side]));
            [[0, 1, 2], [0, 2, 1]].map(|sides| Slip::Twisted(sides.map(on)))
        });
        consider(&mut { twists });
    }
    if puzzle.is_big() {
        (1..=3).any(|faces| consider(&mut confusions(faces)));
    }
    found
}

fn pairs<T: Copy>(all: [T; 6]) -> impl Iterator<Item = [T; 2]> {
    (0..6).flat_map(move |a| (a + 1..6).map(move |b| [all[a], all[b]]))
}

/// Each way to turn just so many faces.
fn turnings(faces: usize) -> impl Iterator<Item = Slip> {
    let all = (1..4096).map(|ways| std::array::from_fn(|face| (ways >> (2 * face) & 3) as u8));
    let turned = |turns: &[u8; 6]| turns.iter().filter(|&&quarters| quarters != 0).count();
    all.filter(move |turns| turned(turns) == faces).map(Slip::Turned)
}

/// Confusing two colours on the other faces instead would give the same cube, so no more than half count.
fn confusions(faces: u32) -> impl Iterator<Item = Slip> {
    let sets =
        (1..64u32).filter(move |set| set.count_ones() == faces && (faces < 3 || set & 1 == 0));
    sets.flat_map(|set| {
        let faces =
            Vec::from_iter(Face::ALL.into_iter().filter(|face| set >> face.index() & 1 == 1));
        pairs(Color::PALETTE).map(move |colors| Slip::Confused(colors, faces.clone()))
    })
}
