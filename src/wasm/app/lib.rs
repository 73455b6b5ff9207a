//! The `app` module's exports: the state of each page.

mod circuit;
mod page;
mod pll;
mod proof;
