//! A cube that really is twisted, flipped or swapped can be solved but for those pieces, and then mended by hand.

use super::words::kind_of;
use crate::cube::{Cube, Cubelet, Face, Flaw, Scheme};
use crate::geometry::{Coloring, Surface};
use crate::notation::Legend;
use crate::{Puzzle, Text, texts};

pub struct Mending {
    /// A real cube whose solution leaves the user's cube solved but for the mended pieces.
    pub stand_in: Surface<Face>,
    /// What to do by hand afterwards.
    pub advice: Vec<Text>,
}

impl Mending {
    /// `None` unless every piece is there once and the cube still cannot be solved.
    pub fn of(paint: &Coloring, legend: &Legend) -> Option<Self> {
        let (skeleton, scheme) = (paint.skeleton(), paint.likeliest_scheme());
        let (size, mut cube) = (skeleton.size(), skeleton.assembly(scheme)?);
        let mut advice = Vec::new();
        for flaw in cube.broken_laws(size) {
            let cures = fixes(flaw, paint.puzzle())
                .into_iter()
                .filter(|fix| fix.then(&cube).broken_laws(size).all(|left| left != flaw));
            // Of equals, the last is taken: a bottom piece, which the staged method comes to last.
            let fix = cures.max_by_key(|fix| 26 - disturbed(&fix.then(&cube)).count())?;
            cube = fix.then(&cube);
            advice.push(by_hand(flaw, &fix, scheme, legend));
        }
        let stand_in = paint.named(scheme)?.with_skeleton(&cube.facelets(size));
        (!advice.is_empty() && stand_in.is_real()).then_some(Self { stand_in, advice })
    }
}

fn disturbed(cube: &Cube) -> impl Iterator<Item = Cubelet> {
    Cubelet::all().filter(|&piece| !piece.is_solved(cube.rotation(piece)))
}

/// Solved cubes with one piece turned in its place, or with two exchanged.
fn fixes(flaw: Flaw, puzzle: Puzzle) -> Vec<Cube> {
    let rebuilt = |changes: &[(Cubelet, Cubelet, u8)]| {
        Cube::from_fn(|piece| {
            let change = changes.iter().find(|change| change.0 == piece);
            change.and_then(|&(_, place, turn)| piece.rotation_to(place, turn)).unwrap_or_default()
        })
    };
    // DBL names a 2x2x2's colours, so it stays as it is.
    let corners = Cubelet::corners().filter(|&corner| puzzle.width() > 2 || corner != Cubelet::DBL);
    let edges = Cubelet::edges().skip(8).chain(Cubelet::edges().take(8));
    match flaw {
        Flaw::Twist => corners.flat_map(|c| [1, 2].map(|turn| rebuilt(&[(c, c, turn)]))).collect(),
        Flaw::Flip => edges.map(|edge| rebuilt(&[(edge, edge, 1)])).collect(),
        _ => {
            let pieces: Vec<Cubelet> = corners.chain(edges).collect();
            let pairs = pieces.iter().flat_map(|&a| pieces.iter().map(move |&b| (a, b)));
            let alike = pairs.filter(|&(a, b)| a < b && a.is_corner() == b.is_corner());
            alike.map(|(a, b)| rebuilt(&[(a, b, 0), (b, a, 0)])).collect()
        }
    }
}

fn by_hand(flaw: Flaw, fix: &Cube, scheme: Scheme, legend: &Legend) -> Text {
    let name = |piece: Cubelet| {
        let colors = piece.faces().iter().map(|&face| legend.name(scheme.color(face)));
        texts::piece(colors.reduce(texts::color_pair).unwrap_or_default(), kind_of(piece))
    };
    let pieces = Text::list(disturbed(fix).map(name));
    match flaw {
        Flaw::Twist => texts::mend_twist(pieces),
        Flaw::Flip => texts::mend_flip(pieces),
        _ => texts::mend_swap(pieces),
    }
}
