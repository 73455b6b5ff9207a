//! The command's flags, which are the module's options. The comments are its help.

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand, value_parser};
use serde::Serialize;
use solve::Method;
use solve::optimal::Faces;
use std::path::PathBuf;

const METRICS: [&str; 3] = ["htm", "qtm", "stm"];

fn face_letters(text: &str) -> Result<String, &'static str> {
    Faces::from_letters(text).map(|_| text.into()).ok_or("expected some of the letters URFDLB")
}

/// Solves, searches, scrambles, checks and draws Rubik's Cubes.
#[derive(Parser)]
#[command(name = "quarterturn", version)]
pub struct Flags {
    #[command(subcommand)]
    pub command: Command,
    /// Print a line of JSON for each cube
    #[arg(long, global = true)]
    pub json: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, alias = "workers", value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the moves that solve each cube
    Solve(Solve),
    /// Print the shortest ways to take each cube to a goal
    Search(Search),
    /// Print the moves that make a random cube
    Scramble(Scramble),
    /// Tell whether each cube is a real one, and if not, why
    Check(Cubes),
    /// Print a picture of each cube
    Svg(Picture),
}

#[derive(Args, Serialize)]
pub struct Cubes {
    /// Stickers, or a scramble in quotes. With none, each line of standard input is one
    #[arg(value_name = "CUBE")]
    #[serde(skip)]
    pub texts: Vec<String>,
    /// The order in which the stickers list the faces, such as URFDLB or net
    #[arg(long)]
    pub order: Option<String>,
    /// The size of the cube that a scramble turns [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=40))]
    pub size: Option<u8>,
}

#[derive(Args, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Solve {
    #[command(flatten)]
    #[serde(flatten)]
    pub cubes: Cubes,
    /// How to solve a 3x3x3. A bigger cube takes staged or short, which are one solver
    #[arg(long, default_value = "short", value_parser = PossibleValuesParser::new(Method::ALL.map(Method::name)))]
    pub method: String,
    /// The cube to reach in place of the solved one: stickers or a scramble
    #[arg(long, value_name = "CUBE")]
    #[serde(skip)]
    pub goal: Option<String>,
    /// How moves are counted, where the method allows a choice
    #[arg(long, value_parser = METRICS)]
    pub metric: Option<String>,
    /// short, or a 2x2x2: the most moves that will do [default: 20]
    #[arg(long, value_name = "N")]
    max_length: Option<u32>,
    /// short, cfop, roux, zz, or a big cube: how long to go on looking for fewer moves
    #[arg(long, value_name = "MS")]
    time_ms: Option<u32>,
    /// optimal: the faces that may turn, such as RUF
    #[arg(long, value_parser = face_letters)]
    pub faces: Option<String>,
    /// staged: whether to use learned sequences [default: true]
    #[arg(long, value_name = "BOOL")]
    macros: Option<bool>,
    /// beginner, cfop, roux, zz: the face whose colour is solved first, or any [default: U]
    #[arg(long, value_name = "FACE")]
    first: Option<String>,
    #[command(flatten)]
    #[serde(skip)]
    pub tables: Tables,
}

#[derive(Args, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Search {
    #[command(flatten)]
    #[serde(flatten)]
    pub cubes: Cubes,
    /// A name such as cross, xcross, f2l, eoline or dr, or stickers with ? for any colour [default: solved]
    #[arg(long)]
    goal: Option<String>,
    /// The moves that may be made, such as "R U" or "M U" [default: the six faces]
    #[arg(long)]
    moves: Option<String>,
    /// How moves are counted [default: htm]
    #[arg(long, value_parser = METRICS)]
    metric: Option<String>,
    /// The most solutions for a cube. With more than 1, an empty line parts the cubes
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub limit: u32,
    /// How many moves beyond the shortest are welcome [default: 0]
    #[arg(long, value_name = "N")]
    extra: Option<u32>,
    /// The most moves that will do
    #[arg(long, value_name = "N")]
    pub max_length: Option<u32>,
    #[command(flatten)]
    #[serde(skip)]
    pub tables: Tables,
}

#[derive(Args, Serialize)]
pub struct Scramble {
    /// How many scrambles to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u32,
    /// The same seed gives the same scramble. Each further one has the next seed
    #[arg(long, allow_negative_numbers = true, value_parser = value_parser!(i64).range(-(1 << 53)..1 << 53))]
    #[serde(skip)]
    pub seed: Option<i64>,
    /// From 2 to 40 [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=40))]
    pub size: Option<u8>,
    /// Leave only a case of this set to solve
    #[arg(long, value_parser = ["f2l", "oll", "pll", "cmll"])]
    pub set: Option<String>,
    /// The case's name, such as T or 27 [default: any]
    #[arg(long, requires = "set")]
    case: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "The optimal solver's table")]
pub struct Tables {
    /// The most memory that it may take: there are tables of 32, 240 and 699 MB
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = value_parser!(u32).range(32..))]
    pub table_mb: u32,
    /// Whether to keep it on disk, and a big cube's tables too
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_value = "true", default_missing_value = "true", action = clap::ArgAction::Set)]
    pub cache: bool,
    /// Where to keep it [default: $QUARTERTURN_CACHE_DIR, or quarterturn/tables in the user's cache folder]
    #[arg(long, value_name = "DIR")]
    pub cache_dir: Option<PathBuf>,
}

#[derive(Args)]
pub struct Picture {
    #[command(flatten)]
    pub cubes: Cubes,
    /// The cube to start from [default: solved]
    #[arg(long, conflicts_with = "texts")]
    pub stickers: Option<String>,
    /// Moves that are made before the picture is drawn
    #[arg(long, value_name = "MOVES", conflicts_with = "texts")]
    pub setup: Option<String>,
    /// Moves that are still to be made
    #[arg(long, value_name = "MOVES")]
    pub alg: Option<String>,
    /// With end, draws the case that --alg solves
    #[arg(long, value_parser = ["start", "end"])]
    pub anchor: Option<String>,
    /// What to draw [default: 3d]
    #[arg(long, value_parser = ["3d", "net", "both", "top", "back"])]
    pub view: Option<String>,
    /// The pieces that keep their colours, such as cross, f2l or oll
    #[arg(long)]
    pub highlight: Option<String>,
    /// A letter for each sticker: - as it is, d dimmed, x grey
    #[arg(long, allow_hyphen_values = true)]
    pub mask: Option<String>,
    /// Whether masks are taken before the set-up or after it
    #[arg(long, value_parser = ["auto", "before", "after"])]
    pub masked: Option<String>,
    /// Six CSS colours, for U R F D L B
    #[arg(long)]
    pub colors: Option<String>,
    /// Two angles in degrees, such as "30 25"
    #[arg(long, allow_hyphen_values = true)]
    pub camera: Option<String>,
    /// auto, or pairs of pieces such as "UF-UB UFR-UBR"
    #[arg(long)]
    pub arrows: Option<String>,
}
