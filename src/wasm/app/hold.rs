//! The setting of how the cube is held.
