//! The stickers of a cube of any size as a person enters them: in any colour scheme, perhaps
//! unfinished, perhaps wrong.

use super::{Puzzle, Surface};
use crate::cube::{Color, Face, Rotation, Scheme};

/// `None` is a sticker not yet known.
pub type Coloring = Surface<Option<Color>>;

impl Coloring {
    pub fn usual(puzzle: Puzzle) -> Self {
        Self::of(&Surface::solved(puzzle), Scheme::USUAL)
    }

    pub fn of(cube: &Surface<Face>, scheme: Scheme) -> Self {
        cube.map(|face| Some(scheme.color(face)))
    }

    pub fn count(&self, color: Color) -> usize {
        self.values().filter(|&shown| shown == Some(color)).count()
    }

    /// The colour of a face's fixed centre, which only an odd cube has.
    pub fn middle(&self, face: Face) -> Option<Color> {
        let (puzzle, half) = (self.puzzle(), self.puzzle().width() / 2);
        self[puzzle.sticker(face, half, half)].filter(|_| puzzle.has_middles())
    }

    pub fn is_finished(&self) -> bool {
        self.values().all(|color| color.is_some())
    }

    /// An odd cube's middles name the colours, and an even cube's DBL corner does.
    pub fn scheme(&self) -> Option<Scheme> {
        self.skeleton().scheme()
    }

    /// The scheme that best explains the stickers, even when those that should name it are wrong.
    pub fn likeliest_scheme(&self) -> Scheme {
        let (skeleton, puzzle) = (self.skeleton(), self.puzzle());
        if !puzzle.is_big() || puzzle.has_middles() {
            return skeleton.likeliest_scheme();
        } else if let Some(scheme) = self.scheme().filter(|_| skeleton.cube().is_some()) {
            return scheme;
        }
        // A cube that is nearly solved shows how it is held, even if the fault is at DBL.
        let mut shown = [[0; 6]; 6];
        for sticker in puzzle.stickers() {
            if let Some(color) = self[sticker].filter(|color| !color.is_stray()) {
                shown[puzzle.face(sticker).index()][color.index()] += 1;
            }
        }
        skeleton.likeliest_scheme_with(&|scheme| {
            let at_home = Face::ALL.map(|face| shown[face.index()][scheme.color(face).index()]);
            let is_nearly_solved = 2 * at_home.iter().sum::<usize>() > puzzle.stickers().len();
            self.real_wings(1, scheme) + u32::from(is_nearly_solved)
        })
    }

    /// How many different real corners and edge pieces the stickers show, with any middles.
    pub fn real_pieces(&self, scheme: Scheme) -> u32 {
        let wings = self.puzzle().wing_depths().map(|depth| self.real_wings(depth, scheme));
        self.skeleton().real_pieces(scheme) + wings.sum::<u32>()
    }

    fn real_wings(&self, depth: usize, scheme: Scheme) -> u32 {
        let wing = |place| scheme.wing(self.puzzle().wing(depth, place).map(|at| self[at]));
        Rotation::all().filter_map(wing).fold(0u64, |seen, wing| seen | 1 << wing).count_ones()
    }

    /// The real cube that these stickers show, if they show one.
    pub fn cube(&self) -> Option<Surface<Face>> {
        self.cube_in(self.scheme()?)
    }

    /// The same, with its colours named by this scheme.
    pub fn cube_in(&self, scheme: Scheme) -> Option<Surface<Face>> {
        self.named(scheme).filter(Surface::is_real)
    }

    /// The face that each sticker belongs on, if the scheme names them all.
    pub fn named(&self, scheme: Scheme) -> Option<Surface<Face>> {
        let mut named = Surface::solved(self.puzzle());
        for sticker in self.puzzle().stickers() {
            named[sticker] = scheme.face(self[sticker]?)?;
        }
        Some(named)
    }

    /// The standard order in the letters URFDLB, with `?` where the scheme names no face.
    pub fn letters(&self, scheme: Scheme) -> String {
        self.values().map(|color| scheme.letter(color)).collect()
    }
}
