//! Stickers as a person enters them: in any colour scheme, perhaps unfinished, perhaps wrong.

use super::{Cube, Cubelet, Face, Facelets, Size, Sticker, Stickers};

/// A colour of the palette (0–5), or a stray symbol beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Color(pub u8);

impl Color {
    pub const PALETTE: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The colour that `face` has in the usual scheme.
    pub const fn of(face: Face) -> Self {
        Self(face as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn is_stray(self) -> bool {
        self.0 >= 6
    }
}

/// `None` is a sticker not yet known.
pub type Paint = Stickers<Option<Color>>;

/// The colour of each face when the cube is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scheme([Color; 6]);

impl Scheme {
    pub const USUAL: Self = Self(Color::PALETTE);

    fn new(colors: [Option<Color>; 6]) -> Option<Self> {
        let whole = Color::PALETTE.iter().all(|&color| colors.contains(&Some(color)));
        whole.then(|| Self(colors.map(|color| color.unwrap_or(Color(0)))))
    }

    /// All 720, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..720).map(|mut rank| {
            let mut colors = Color::PALETTE;
            for face in 0..6 {
                colors.swap(face, face + rank % (6 - face));
                rank /= 6 - face;
            }
            Self(colors)
        })
    }

    pub fn color(self, face: Face) -> Color {
        self.0[face.index()]
    }

    pub fn face(self, color: Color) -> Option<Face> {
        Face::ALL.into_iter().find(|&face| self.color(face) == color)
    }

    /// The letter of the colour's face, or `?`.
    pub fn letter(self, color: Option<Color>) -> char {
        color.and_then(|color| self.face(color)).map_or('?', Face::letter)
    }

    /// A number below 36 for the wing that shows these colours, in this order, if there is one.
    pub fn wing(self, [first, second]: [Option<Color>; 2]) -> Option<usize> {
        let (first, second) = (self.face(first?)?, self.face(second?)?);
        (first.axis() != second.axis()).then_some(6 * first.index() + second.index())
    }

    /// The same scheme, with its colours renumbered one to one.
    pub fn map(self, renumber: impl Fn(Color) -> Color) -> Self {
        Self(self.0.map(renumber))
    }

    pub fn paint(self, facelets: &Facelets) -> Paint {
        facelets.map(|face| Some(self.color(face)))
    }
}

impl Paint {
    pub fn usual(size: Size) -> Self {
        Scheme::USUAL.paint(&Facelets::solved(size))
    }

    pub fn count(&self, color: Color) -> usize {
        self.values().filter(|&shown| shown == Some(color)).count()
    }

    pub fn is_finished(&self) -> bool {
        self.values().all(|color| color.is_some())
    }

    /// The centres name the colours. On a 2x2x2 the DBL corner names three, and their opposites follow.
    pub fn scheme(&self) -> Option<Scheme> {
        let color_of = |face: Face| match self.size() {
            Size::Three => self[Sticker::center(face)],
            Size::Two if Cubelet::DBL.is_on(face) => self[Sticker::on(Cubelet::DBL, face)],
            Size::Two => self.never_beside(self[Sticker::on(Cubelet::DBL, face.opposite())]?),
        };
        Scheme::new(Face::ALL.map(color_of))
    }

    fn never_beside(&self, color: Color) -> Option<Color> {
        let shows = |place, color| Sticker::all_on(place).any(|s| self[s] == Some(color));
        let meets = |other| Cubelet::corners().any(|c| shows(c, color) && shows(c, other));
        Color::PALETTE.into_iter().find(|&other| !meets(other))
    }

    /// The scheme that best explains the stickers, even when those that should name it are wrong.
    pub fn likeliest_scheme(&self) -> Scheme {
        self.likeliest_scheme_with(&|_| 0)
    }

    /// `support` is what a big cube's other pieces say for a scheme, each as much as a piece here.
    pub(crate) fn likeliest_scheme_with(&self, support: &dyn Fn(Scheme) -> u32) -> Scheme {
        if let (Size::Three, Some(scheme)) = (self.size(), self.scheme()) {
            return scheme;
        }
        let anchors: Vec<Sticker> = match self.size() {
            Size::Three => Face::ALL.map(Sticker::center).to_vec(),
            Size::Two => Sticker::all_on(Cubelet::DBL).collect(),
        };
        let agreement = |scheme: Scheme| {
            anchors.iter().filter(|&&s| self[s] == Some(scheme.color(s.face()))).count()
        };
        // Centres are rarely all wrong, but any corner of a 2x2x2 may be.
        let least = match self.size() {
            Size::Three => Scheme::all().map(agreement).max().unwrap_or(0),
            Size::Two => 0,
        };
        let candidates = Scheme::all().filter(|&scheme| agreement(scheme) >= least);
        let misfit = |&scheme: &Scheme| {
            std::cmp::Reverse((self.real_pieces(scheme) + support(scheme), agreement(scheme)))
        };
        candidates.min_by_key(misfit).unwrap_or(Scheme::USUAL)
    }

    /// The piece at `place`, and its twist or flip.
    pub fn piece(&self, place: Cubelet, scheme: Scheme) -> Option<(Cubelet, u8)> {
        Cubelet::seen_at(place, &|sticker| scheme.face(self[sticker]?))
    }

    /// How many different real pieces the stickers show.
    pub fn real_pieces(&self, scheme: Scheme) -> u32 {
        let pieces = self.size().cubelets().filter_map(|place| self.piece(place, scheme));
        pieces.fold(0u32, |seen, (piece, _)| seen | 1 << piece.index()).count_ones()
    }

    /// The cube, if every piece is there once. It may still be twisted, flipped or swapped.
    pub fn assembly(&self, scheme: Scheme) -> Option<Cube> {
        Cube::assemble(self.size(), &|sticker| scheme.face(self[sticker]?)).ok()
    }

    /// The real cube that these stickers show, if they show one.
    pub fn cube(&self) -> Option<Cube> {
        let cube = self.assembly(self.scheme()?)?;
        cube.broken_laws(self.size()).next().is_none().then_some(cube)
    }

    /// The standard order in the letters URFDLB, with `?` where the scheme names no face.
    pub fn letters(&self, scheme: Scheme) -> String {
        self.values().map(|color| scheme.letter(color)).collect()
    }
}
