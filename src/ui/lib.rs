//! The state of the player, the net editor and the widget. It knows nothing of the browser or the solvers.

pub mod editor;
pub mod history;
pub mod picture;
pub mod player;
pub mod widget;

puzzle::texts!();
