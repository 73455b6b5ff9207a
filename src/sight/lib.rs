//! Finds a cube's face in a picture, and reads its stickers.

/// As a camera gives it, in sRGB.
pub type Rgb = [u8; 3];

/// In pixels, from the picture's top left.
pub type Point = [f32; 2];

/// Rows of RGBA pixels.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    width: usize,
    height: usize,
    rgba: &'a [u8],
}

impl<'a> Picture<'a> {
    /// There is none if the bytes are not four for each pixel.
    pub fn new(width: usize, height: usize, rgba: &'a [u8]) -> Option<Self> {
        let bytes = width.checked_mul(height)?.checked_mul(4)?;
        (bytes == rgba.len()).then_some(Self { width, height, rgba })
    }
}

/// A face, as it was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    /// Stickers along one edge.
    pub size: usize,
    /// The face's own corners, clockwise from the top left.
    pub corners: [Point; 4],
    /// Row by row.
    pub colors: Vec<Rgb>,
}

/// Light that no cube can be read in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadLight {
    Dark,
    Overexposed,
}

pub fn find_face(_picture: Picture, _size: Option<usize>) -> Option<Sighting> {
    None
}

pub fn bad_light(_picture: Picture, _face: Option<&Sighting>) -> Option<BadLight> {
    None
}
