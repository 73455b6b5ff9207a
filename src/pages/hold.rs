//! How the user holds the cube.

use ts_rs::TS;

#[derive(TS)]
#[ts(rename = "HoldView")]
pub struct View;
