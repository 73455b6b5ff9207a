//! The `app` module's exports: the state of each page.

mod page;
mod proof;
