//! What the widget and the app's page hold. Each takes messages, asks for effects and gives a view.

pub mod circuit;
pub mod cube_input;
pub mod editor;
mod history;
pub mod page;
mod pasting;
pub mod pll;
pub mod proof;
mod record;
pub mod widget;
