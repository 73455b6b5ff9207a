//! The `app` module's exports: the state of each page.

mod circuit;
mod learn;
mod page;
mod pll;
mod proof;
