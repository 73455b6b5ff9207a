//! Finds the method and the stages of a solve.

#![cfg_attr(test, allow(clippy::unwrap_used))]
