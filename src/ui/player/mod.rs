//! Plays moves on a cube, and works out what to draw. It knows nothing of the browser.

mod camera;
mod drag;
mod overlay;
mod scene;
mod script;
mod space;
#[cfg(test)]
mod tests;
mod timeline;

pub use camera::{Camera, Lens};
pub use drag::Drag;
pub use overlay::Overlay;
pub use scene::{Scene, Shape, Tile};
pub use script::{Script, Token};
pub(crate) use space::Point;
pub use timeline::{Cue, Timeline};
