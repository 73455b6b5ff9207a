//! The `app` module's exports: the state of each page.

mod algorithms;
mod analyse;
mod circuit;
mod hold;
mod learn;
mod page;
mod proof;
