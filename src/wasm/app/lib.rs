//! The `app` module's exports: the state of each page.

mod analyse;
mod circuit;
mod hold;
mod learn;
mod page;
mod pll;
mod proof;
