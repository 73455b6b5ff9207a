//! Every phase. Those of the 4x4x4 and 5x5x5 also serve layers of the two larger cubes.

use super::phase::Phase;
use super::shelf::Shelf;
use super::split::Endings;
use super::turns::*;
use super::wings::{between, edge_number, high_places};
use crate::Cube;
use crate::shuffle::{naming_by_centers, renamed};
use crate::track::{EVERYWHERE, Labels, PLACES, Track, is_odd};
use crate::twist::{Block, bits};
use puzzle::Puzzle;
use puzzle::cube::{Face, Rotation};
use puzzle::geometry::Orbit;
use std::array::from_fn;
use std::convert::identity;
use std::sync::OnceLock;

/// The number is the width of the cube that the phase sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    FirstCenters(usize),
    OtherCenters(usize),
    /// The other centres of a 4x4x4, with one wing of each edge high and one low.
    Split,
    /// The same, when the centres are already on their axes.
    SplitOnly,
    Pairing,
    OrientEdges,
    FirstEdges,
    LastEdges,
    FirstBars(usize),
    OtherBars(usize),
    Blocks(usize),
    FirstBlocks,
}

static BUILT: [OnceLock<Box<Phase>>; 96] = [const { OnceLock::new() }; 96];

/// The phase with this number, if it is ready.
pub fn built(number: u8) -> Option<&'static Phase> {
    Some(BUILT.get(usize::from(number))?.get()?)
}

impl Kind {
    pub async fn phase(self) -> &'static Phase {
        if let Some(phase) = built(self.number()) {
            return phase;
        }
        let phase = self.build().await;
        BUILT[usize::from(self.number())].get_or_init(|| phase.into())
    }

    /// Stored tables go by it.
    pub fn number(self) -> u8 {
        let (kind, width) = match self {
            Self::FirstCenters(width) => (0, width),
            Self::OtherCenters(width) => (1, width),
            Self::Split => (2, 4),
            Self::SplitOnly => (3, 4),
            Self::Pairing => (4, 4),
            Self::OrientEdges => (5, 5),
            Self::FirstEdges => (6, 5),
            Self::LastEdges => (7, 5),
            Self::FirstBars(width) => (8, width),
            Self::OtherBars(width) => (9, width),
            Self::Blocks(width) => (10, width),
            Self::FirstBlocks => (11, 7),
        };
        8 * kind + width as u8
    }

    async fn build(self) -> Phase {
        let shelf = Shelf::of_phase(self.number());
        let new = |width, group, next| Phase::new(width, group, next, shelf);
        match self {
            Self::FirstCenters(width) => first_centers(new(width, ANY, ONE_AXIS_SORTED)).await,
            Self::OtherCenters(width) => other_centers(new(width, ONE_AXIS_SORTED, SORTED)).await,
            Self::Split => split(new(4, ONE_AXIS_SORTED, ORIENTED)).await,
            Self::SplitOnly => split(new(4, SORTED, ORIENTED)).await,
            Self::Pairing => pairing(new(4, ORIENTED, FACES)).await,
            Self::OrientEdges => orient_edges(new(5, SORTED, ORIENTED)).await,
            Self::FirstEdges => first_edges(new(5, FIRST_EDGES, LAST_EDGES)).await,
            Self::LastEdges => last_edges(new(5, LAST_EDGES, FACES)).await,
            Self::FirstBars(width) => bars(
                new(width, |it| it.layers < 3 || ONE_AXIS_SORTED(it), |it| it.layers < 3),
                |color, _| color % 3 == 0,
            ),
            Self::OtherBars(width) => {
                let group =
                    |it: Block| if it.layers < 3 { ONE_AXIS_SORTED(it) } else { SORTED(it) };
                bars(new(width, group, |it| it.layers < 3), |color, _| color % 3 == 1)
            }
            Self::Blocks(6) => {
                blocks(new(6, SORTED, |it| it.layers != 2), &[Face::U, Face::R, Face::F]).await
            }
            Self::FirstBlocks => {
                blocks(new(7, SORTED, |it| it.layers != 2 || it.is_on(Face::R)), &[Face::R]).await
            }
            Self::Blocks(_) => {
                let group = |it: Block| SORTED(it) && (it.layers != 2 || it.is_on(Face::R));
                blocks(new(7, group, |it| it.layers != 2), &[Face::U, Face::F]).await
            }
        }
    }
}

fn centers(puzzle: Puzzle) -> Vec<Track> {
    let orbits = puzzle.orbits().filter(|orbit| matches!(orbit, Orbit::Centers { .. }));
    orbits.map(|orbit| Track::of(puzzle, orbit)).collect()
}

/// Follows where the centres of one colour are.
async fn color(phase: &mut Phase, track: Track, face: Face) -> usize {
    let label = move |color, _: &_| u8::from(color == face.index());
    phase.pattern([(track, EVERYWHERE)], label, identity).await
}

/// The same for both kinds of centre of a 5x5x5.
async fn whole_color(phase: &mut Phase, face: Face) -> usize {
    let tracks = [1, 2].map(|column| (Track::centers(phase.puzzle, 1, column), EVERYWHERE));
    phase.pattern(tracks, move |color, _| u8::from(color == face.index()), identity).await
}

async fn wing_parity(phase: &mut Phase) -> usize {
    let wings = Track::edges(phase.puzzle, 1);
    phase.parity(move |cube| is_odd(wings.read(cube).map(usize::from))).await
}

async fn first_centers(mut phase: Phase) -> Phase {
    for track in centers(phase.puzzle) {
        let slot = phase.subset(track, |color, _| color % 3 == Face::U.axis());
        phase.gauge(&[slot], 1.0).await;
    }
    phase
}

async fn other_centers(mut phase: Phase) -> Phase {
    let parity = wing_parity(&mut phase).await;
    for track in centers(phase.puzzle) {
        let label = |color, _: &_| u8::from(color % 3 == Face::R.axis());
        let slot = phase.pattern([(track, EVERYWHERE)], label, identity).await;
        phase.gauge(&[slot, parity], 1.0).await;
    }
    phase
}

async fn split(mut phase: Phase) -> Phase {
    let (centers, wings) = (Track::centers(phase.puzzle, 1, 1), Track::edges(phase.puzzle, 1));
    let right = color(&mut phase, centers, Face::R).await;
    let left = color(&mut phase, centers, Face::L).await;
    let parity = wing_parity(&mut phase).await;
    phase.gauge(&[right, left, parity], 1.0).await;
    phase.endings = Some(Endings::new(&phase, wings).await);
    phase
}

async fn pairing(mut phase: Phase) -> Phase {
    let puzzle = phase.puzzle;
    // Nothing fixes an even cube's centres, so they may end in any way that these turns can hold it.
    let other_holds = [Face::U, Face::R, Face::F].map(|face| Rotation::about(face, 2));
    phase.solved.extend(other_holds.map(|hold| renamed(&Cube::solved(puzzle), hold)));
    phase.naming = Some(naming_by_centers);
    let mut slots = Vec::new();
    for face in [Face::U, Face::R, Face::F] {
        slots.push(color(&mut phase, Track::centers(puzzle, 1, 1), face).await);
    }
    // The corners and the paired edges must be both even or both odd, as on a 3x3x3.
    let (corners, wings) = (Track::edges(puzzle, 0), Track::edges(puzzle, 1));
    let corner_numbers: [usize; PLACES] = from_fn(|at| {
        corners.piece(at).iter().fold(0, |number, &it| 2 * number + usize::from(it > 0))
    });
    let is_unlike = move |cube: &Cube| {
        let (corner_homes, wing_homes) = (corners.read(cube), wings.read(cube));
        let (mut corners, mut edges) = ([0; 8], [0; 12]);
        for (at, home) in corner_homes.into_iter().enumerate() {
            corners[corner_numbers[at]] = corner_numbers[usize::from(home)];
        }
        for at in bits(high_places().into()) {
            edges[usize::from(edge_number(at))] = edge_number(wing_homes[at].into()).into();
        }
        is_odd(corners) != is_odd(edges)
    };
    slots.push(phase.parity(is_unlike).await);
    phase.gauge(&slots, 1.0).await;
    phase.pairing(wings).await;
    phase
}

/// Either wing of an edge may be made the high one, if its middle edge is flipped to match.
async fn orient_edges(mut phase: Phase) -> Phase {
    phase.choices = |_| {
        let flips = (0..1_u32 << 12).filter(|flips| flips.count_ones().is_multiple_of(2));
        let high = high_places();
        flips
            .map(|flips| from_fn(|home| (high >> home ^ flips >> edge_number(home)) as u8 & 1))
            .collect()
    };
    phase.ends_idly = phase.turns.iter().map(|&turn| FIRST_EDGES(turn)).collect();
    let wings = phase.subset(Track::edges(phase.puzzle, 1), |home, is_high| is_high[home] == 1);
    let middles = [(Track::edges(phase.puzzle, 2), EVERYWHERE)];
    let middles = phase.pattern(middles, |home, is_high| is_high[home], identity).await;
    for track in centers(phase.puzzle) {
        let centers = color(&mut phase, track, Face::R).await;
        phase.gauge(&[centers, middles], 0.5).await;
    }
    phase.gauge(&[wings], 1.0).await;
    phase
}

/// Any four edges whose pieces are all on F and B may be the ones that are paired.
async fn first_edges(mut phase: Phase) -> Phase {
    phase.choices = |cube| {
        if cube.is_solved() {
            return vec![numbered(
                bits(between(Face::U).into()).map(|at| 1 << edge_number(at)).fold(0, |a, b| a | b),
            )];
        }
        static TRACKS: OnceLock<[Track; 2]> = OnceLock::new();
        let tracks = TRACKS.get_or_init(|| [1, 2].map(|depth| Track::edges(cube.puzzle(), depth)));
        let pieces = tracks.each_ref().map(|track| track.read(cube));
        let stranded = bits(between(Face::F).into()).flat_map(|at| pieces.map(|homes| homes[at]));
        let stranded = stranded.fold(0, |edges, home| edges | 1 << edge_number(home.into()));
        let fours =
            (0..1_u32 << 12).filter(|edges| edges & stranded == 0 && edges.count_ones() == 4);
        fours.map(numbered).collect()
    };
    let (wings, middles) = (Track::edges(phase.puzzle, 1), Track::edges(phase.puzzle, 2));
    let mut edges = Vec::new();
    for pieces in [(middles, EVERYWHERE), (wings, high_places()), (wings, !high_places())] {
        edges.push(phase.pattern([pieces], |home, numbers| numbers[home], identity).await);
    }
    let sides = [whole_color(&mut phase, Face::R).await, whole_color(&mut phase, Face::F).await];
    phase.gauge(&sides, 1.5).await;
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        phase.gauge(&[edges[a], edges[b]], 0.6).await;
    }
    phase
}

/// Labels the pieces of these edges 1, 2 and so on, by their edge.
fn numbered(edges: u32) -> Labels {
    from_fn(|home| {
        let own = 1 << edge_number(home);
        if edges & own == 0 { 0 } else { (edges & (own - 1)).count_ones() as u8 + 1 }
    })
}

async fn last_edges(mut phase: Phase) -> Phase {
    let (wings, middles) = (Track::edges(phase.puzzle, 1), Track::edges(phase.puzzle, 2));
    let [high, low] = [high_places(), !high_places()].map(|half| half & !between(Face::U));
    let mut matchings = Vec::new();
    for tracks in [
        [(middles, high), (wings, high)],
        [(middles, low), (wings, low)],
        [(wings, high), (wings, low)],
    ] {
        matchings.push(phase.pattern(tracks, |home, _| edge_number(home) + 1, anonymous).await);
    }
    let tracks = centers(phase.puzzle);
    let corners = color(&mut phase, tracks[0], Face::U).await;
    let sides = color(&mut phase, tracks[1], Face::U).await;
    let columns = [whole_color(&mut phase, Face::R).await, whole_color(&mut phase, Face::F).await];
    phase.gauge(&[corners, sides, columns[0], columns[1]], 1.0).await;
    for (matching, with) in matchings.into_iter().zip([sides, sides, corners]) {
        phase.gauge(&[matching, with], 0.6).await;
    }
    phase
}

/// Renumbers the labels as they come, so that only which pieces belong together is left.
fn anonymous(tracks: [Labels; 2]) -> [Labels; 2] {
    let (mut numbers, mut count) = ([0; 16], 0);
    for &label in tracks[0].iter().filter(|&&label| label != 0) {
        count += 1;
        numbers[usize::from(label)] = count;
    }
    tracks.map(|labels| labels.map(|label| numbers[usize::from(label) % 16]))
}

/// The centres between the outermost centres' corners, which lie side by side at each place.
fn bar(puzzle: Puzzle) -> Vec<Track> {
    (2..puzzle.width() - 2).map(|column| Track::centers(puzzle, 1, column)).collect()
}

/// Each bar is wholly of two opposite colours, or not at all.
fn bars(mut phase: Phase, is_in: fn(usize, &Labels) -> bool) -> Phase {
    let slots: Vec<_> = bar(phase.puzzle).into_iter().map(|it| phase.subset(it, is_in)).collect();
    slots.windows(2).for_each(|pair| phase.match_up([pair[0], pair[1]], 8));
    phase
}

/// On these axes, each piece of a bar has the colour of the inner centre beside it.
async fn blocks(mut phase: Phase, axes: &[Face]) -> Phase {
    let (puzzle, width) = (phase.puzzle, phase.puzzle.width());
    for &face in axes {
        let mut slots = Vec::new();
        for (row, column) in
            [(2, 2), (1, 2), (1, width - 3), (2, 3), (1, 3)].into_iter().take(2 * width - 9)
        {
            slots.push(color(&mut phase, Track::centers(puzzle, row, column), face).await);
        }
        phase.gauge(&slots[..3], 1.0).await;
        if width == 7 {
            phase.gauge(&slots[3..], 1.0).await;
        }
    }
    phase
}
