//! The twelve edges, and the two halves of their 24 places that only quarter turns of R, L or an
//! inner layer mix. Each edge has a high place and a low one.

use crate::track::{PLACES, faces, places_where, twin};
use puzzle::cube::Face;
use std::array::from_fn;
use std::sync::LazyLock;

/// Those of the sticker by which an edge's flip is told: that on U or D, or else that on R or L.
pub fn high_places() -> u32 {
    static HIGH: LazyLock<u32> =
        LazyLock::new(|| places_where(|place| faces(place)[0].axis() < faces(place)[1].axis()));
    *HIGH
}

/// The places of the four edges between `face` and its opposite.
pub fn between(face: Face) -> u32 {
    places_where(|place| faces(place).iter().all(|own| own.axis() != face.axis()))
}

/// Those between R and L come first.
#[inline]
pub fn edge_number(place: usize) -> u8 {
    static NUMBERS: LazyLock<[u8; PLACES]> = LazyLock::new(|| {
        let mut firsts: Vec<_> = (0..PLACES).filter(|&place| place < twin(place)).collect();
        firsts.sort_by_key(|place| between(Face::R) >> place & 1 == 0);
        from_fn(|place| firsts.iter().take_while(|&&it| it != place.min(twin(place))).count() as u8)
    });
    NUMBERS[place]
}
