//! The cube that a search starts from, of which some stickers may be unknown.

use super::set_of;
use puzzle::cube::{Face, Move, Size, Sticker, Stickers};
use std::sync::LazyLock;

/// Stickers of the solved cube, with a bit for each.
pub type StickerSet = u64;

pub const ANY: StickerSet = (1 << 54) - 1;

pub fn sticker(index: usize) -> Sticker {
    Sticker::new(Face::ALL[index / 9], index % 9)
}

/// All 54. It is quicker than asking a size, which looks up each one's piece.
pub fn stickers() -> impl Iterator<Item = Sticker> {
    (0..54).map(sticker)
}

pub fn of_color(color: Face) -> StickerSet {
    0x1ff << Sticker::new(color, 0).index()
}

static ROUNDS: LazyLock<Vec<Vec<Sticker>>> = LazyLock::new(|| {
    let round = |first: Sticker| {
        let endless = Sticker::all_on(first.place()).cycle();
        endless.skip_while(|&sticker| sticker != first).take(first.place().faces().len()).collect()
    };
    stickers().map(round).collect()
});

/// The stickers of a piece, clockwise from this one.
pub fn round(first: Sticker) -> &'static [Sticker] {
    &ROUNDS[first.index()]
}

/// For each place, the stickers of the solved cube that may be the one there.
#[derive(Clone, Copy, Debug)]
pub struct Position(pub(super) Stickers<StickerSet>);

impl Position {
    /// Colours are named by the faces that they belong on. The centres may be anywhere.
    pub fn new(colors: &Stickers<Option<Face>>) -> Self {
        let size = colors.size();
        let may_be = |sticker: Sticker, home: Sticker| {
            let (here, there) = (round(sticker), round(home));
            let agree = |(&on, at): (&Sticker, &Sticker)| colors[on].is_none_or(|c| c == at.face());
            here.len() == there.len() && here.iter().zip(there).all(agree)
        };
        Self(Stickers::from_fn(Size::Three, |sticker| {
            let Some(color) = colors[sticker].filter(|_| size.has(sticker.place())) else {
                return ANY;
            };
            let homes = (0..9).map(|cell| Sticker::new(color, cell));
            match set_of(homes.filter(|&home| may_be(sticker, home)).map(Sticker::index)) {
                // No piece looks so, if the colours' names had to be guessed.
                0 => of_color(color),
                homes => homes,
            }
        }))
    }

    pub fn after(self, moves: &[Move]) -> Self {
        Self(self.0.after(moves))
    }
}
