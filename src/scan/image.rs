//! A picture, as JavaScript sends it.

use serde::Deserialize;
use sight::Picture;
use ts_rs::TS;

/// Width, height and RGBA.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(rename = "Pixels")]
pub struct Image(
    pub usize,
    pub usize,
    #[serde(with = "serde_bytes")]
    #[ts(type = "Uint8Array")]
    pub Vec<u8>,
);

impl Image {
    pub fn picture(&self) -> Option<Picture<'_>> {
        let Self(width, height, rgba) = self;
        Picture::new(*width, *height, rgba)
    }
}
