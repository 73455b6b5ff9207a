//! What the page is told, and what it asks of the browser.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A button of the view carries its message, so these cross both ways.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LearnMessage")]
pub enum Message {
    /// An address, without its `#`.
    Visit(String),
    Size(usize),
    /// Lights those parts of the cube, or all again.
    Part(Part),
    /// One of the lesson's cases, or else its goal.
    Example(Option<usize>),
    /// Where the element's playback stands.
    Position {
        index: usize,
        playing: bool,
    },
    /// A button asks for a turn.
    Turn(String),
    /// The element has made a turn, by a drag or a key.
    Turned(String),
    Hint,
    FollowHint,
    Undo,
    GoBack,
    Restart,
    NewCube,
    UseRealCube,
    Solution(String),
    NoSolution(String),
    Scrambled,
    /// The pupil's real cube is at the goal.
    Finished,
    Forget,
    Remember,
    /// The site's setting, as it is saved.
    Hold(Option<String>),
    /// What another tab has saved.
    OtherTab(String),
    /// Whether the browser took what was last to be saved.
    Stored(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LearnPart")]
pub enum Part {
    Centers,
    Edges,
    Corners,
    Layer,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase", tag = "type")]
#[ts(rename = "LearnEffect")]
pub enum Effect {
    /// Gives the element a cube and its moves, and goes to a position among them.
    Load {
        stickers: String,
        alg: String,
        position: usize,
        animated: bool,
    },
    /// Answered by `Solution` or `NoSolution`.
    Solve {
        stickers: String,
    },
    Save {
        text: String,
    },
}
