//! Makes a cube of six faces' colours, and leads someone with a camera to show them.

pub mod calls;
mod image;
pub mod naming;
mod scanner;
pub mod session;
#[cfg(test)]
mod tests;

pub use image::Image;
pub use scanner::{Answer, Request, Scanner};

puzzle::texts!();
