//! The sets of cases that speedcubers learn, and their algorithms.

#![cfg_attr(test, allow(clippy::unwrap_used))]
