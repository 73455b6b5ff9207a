//! The Analyse page, as its script holds it.
