//! A picture, as JavaScript sends it.

use serde::Deserialize;
use sight::Picture;
use ts_rs::TS;

#[derive(Clone, Debug, Deserialize, TS)]
#[ts(rename = "Pixels")]
pub struct Image {
    pub width: usize,
    pub height: usize,
    #[serde(with = "serde_bytes")]
    #[ts(type = "Uint8Array")]
    pub data: Vec<u8>,
}

impl Image {
    pub fn picture(&self) -> Option<Picture<'_>> {
        Picture::new(self.width, self.height, &self.data)
    }
}
