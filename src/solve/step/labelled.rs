//! A cube of which only what matters to a goal is kept, in two vectors.

use crate::search::Lanes;
use puzzle::cube::{Cubelet, Move, Size, Sticker, Stickers};

/// A byte for each place: 0 if its piece does not matter, or else the piece's label, above three
/// bits that say which of the place's stickers has the piece's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Labelled {
    /// The corners, then the centres.
    pub corners: Lanes,
    pub edges: Lanes,
}

const TWIST_BITS: u8 = 3;
const TWIST: Lanes = Lanes::splat((1 << TWIST_BITS) - 1);

/// A place's lane, in the vector of its kind.
pub fn lane(place: Cubelet) -> usize {
    let (corners, edges) = (8, 12);
    place.index() - [edges, corners, 0][place.faces().len() - 1]
}

/// The byte of a piece whose mark is on this sticker.
pub fn byte(label: usize, mark: Sticker) -> u8 {
    let twist = mark.place().faces().iter().take_while(|&&face| face != mark.face()).count();
    (label as u8 + 1) << TWIST_BITS | twist as u8
}

impl Labelled {
    pub fn from_fn(byte: impl Fn(Cubelet) -> u8) -> Self {
        Self::filled(0, byte)
    }

    fn filled(spare: u8, byte: impl Fn(Cubelet) -> u8) -> Self {
        let mut bytes = [[spare; 16]; 2];
        for place in Cubelet::all() {
            bytes[usize::from(place.is_edge())][lane(place)] = byte(place);
        }
        Self { corners: Lanes::new(bytes[0]), edges: Lanes::new(bytes[1]) }
    }

    #[inline]
    pub fn after(self, Shuffle { sources, twists }: &Shuffle) -> Self {
        let (corners, edges) =
            (self.corners.swizzle(sources.corners), self.edges.swizzle(sources.edges));
        // Any label is more than any twist, so the minimum twists all but the blanks.
        let corners = corners.add(corners.min(twists.corners));
        let twist = corners.and(TWIST);
        Self {
            corners: corners.sub(twist).add(twist.min(twist.sub(Lanes::splat(3)))),
            edges: edges.xor(edges.min(twists.edges)),
        }
    }

    #[inline]
    pub fn words(self) -> [u64; 4] {
        let ([a, b], [c, d]) = (self.corners.halves(), self.edges.halves());
        [a, b, c, d]
    }

    /// All its bits are fit for use.
    #[inline]
    pub fn digest(self) -> u64 {
        const ODD: [u64; 4] = [
            0x9e37_79b9_7f4a_7c15,
            0xbf58_476d_1ce4_e5b9,
            0x94d0_49bb_1331_11eb,
            0xd6e8_feb8_6659_fd93,
        ];
        let [a, b, c, d] = self.words();
        let product = |word: u64, at: usize| word.wrapping_mul(ODD[at]);
        let mixed = product(a, 0) ^ product(b, 1) ^ (product(c, 2) ^ product(d, 3)).rotate_left(32);
        let mixed = product(mixed ^ mixed >> 29, 1);
        mixed ^ mixed >> 32
    }
}

/// A labelled cube without its spare lanes or its alignment, for keeping many.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stored([u8; 26]);

impl From<Labelled> for Stored {
    #[inline]
    fn from(cube: Labelled) -> Self {
        let mut bytes = [0; 26];
        bytes[..14].copy_from_slice(&cube.corners.bytes()[..14]);
        bytes[14..].copy_from_slice(&cube.edges.bytes()[..12]);
        Self(bytes)
    }
}

impl From<Stored> for Labelled {
    #[inline]
    fn from(Stored(bytes): Stored) -> Self {
        let (mut corners, mut edges) = ([0; 16], [0; 16]);
        corners[..14].copy_from_slice(&bytes[..14]);
        edges[..12].copy_from_slice(&bytes[14..]);
        Self { corners: Lanes::new(corners), edges: Lanes::new(edges) }
    }
}

impl std::hash::Hash for Stored {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(Labelled::from(*self).digest() as u32);
    }
}

/// What a move does: where each place's piece comes from, and how far it twists on the way.
pub struct Shuffle {
    sources: Labelled,
    twists: Labelled,
}

impl Shuffle {
    pub fn of(next: Move) -> Self {
        let sources = Stickers::from_fn(Size::Three, |sticker| sticker).after(&[next]);
        let source = |place: Cubelet| sources[Sticker::on(place, place.faces()[0])].place();
        let is_first = |sticker: Sticker| sticker.face() == sticker.place().faces()[0];
        let twist = |place| Sticker::all_on(place).take_while(|&on| !is_first(sources[on])).count();
        Self {
            // The last lane is always spare, and so 0.
            sources: Labelled::filled(15, |place| lane(source(place)) as u8),
            twists: Labelled::from_fn(|place| twist(place) as u8),
        }
    }
}
