//! What the page asks of the browser.

use super::camera::ScanPurpose;
use super::solutions::Method;
use crate::proof::{Resources, Task};
use puzzle::Text;
use serde::Serialize;
use ts_rs::TS;

/// Carried out in order, after the view has been written.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", tag = "type")]
#[ts(rename = "PageEffect")]
pub enum Effect {
    Scramble {
        size: usize,
    },
    Solve {
        task: Task,
        #[ts(type = r#""staged" | "short""#)]
        method: Method,
        macros: bool,
        max_length: usize,
        time_ms: u32,
    },
    /// Only the last answer is wanted.
    SolveBig {
        task: Task,
    },
    /// It takes the first solve, since a longer look wins mostly by skips that nobody could foresee.
    Plan {
        task: Task,
        #[ts(type = r#""cfop" | "roux" | "zz""#)]
        method: Method,
        /// With none, the colour that takes the fewest moves.
        #[ts(type = r#""U" | "R" | "F" | "D" | "L" | "B" | null"#)]
        first: Option<char>,
    },
    /// Stops every `Solve`, `SolveBig` and `Plan`.
    Abort,
    Prove {
        task: Task,
        resources: Resources,
        resume: Option<String>,
    },
    StopProof,
    StopScan,
    DeleteTables,
    /// Offers the ways to enter a cube.
    AskForCube,
    /// Stops the cube after so many moves.
    Cue {
        index: usize,
        animated: bool,
    },
    Play,
    Preview,
    /// Looks at the cube as the words assume it.
    FaceFront,
    /// Opens the camera scanner. `stickers` is the net, in colour words.
    Scan {
        stickers: String,
        purpose: ScanPurpose,
    },
    Speak {
        text: Text,
        ticket: u32,
    },
    Hush,
    /// Asks for a tick. Any earlier wait is of no more use.
    Wait {
        ms: u32,
        ticket: u32,
    },
    Write {
        text: String,
    },
    Select {
        position: usize,
    },
    /// Scrolls a part of the page into view, by its id.
    Reveal {
        id: &'static str,
    },
    Focus {
        id: &'static str,
    },
    Toast {
        text: Text,
    },
    Copy {
        text: String,
        confirmation: Text,
    },
    Share {
        fields: String,
        confirmation: Text,
    },
    Embed {
        fields: String,
    },
}
