//! CFOP, Roux and ZZ, as lists of steps.

#![cfg_attr(test, allow(clippy::unwrap_used))]
