//! The options, in the groups that are read together.

use crate::kinds::{
    Amount, AnySize, AnyStickers, CaseName, Checkpoint, FaceLetters, FirstColor, Limit,
    MAX_INTEGER, Seed, Set, Stickers, Turns, Whole,
};
use crate::options::Options;
use jobs::circuit;
use jobs::optimal::Bytes;
use solve::Method;
use solve::optimal::DEEPEST;
use solve::step::Metric;

/// Each name and kind is written once, for both the reader and the TypeScript type.
macro_rules! option_groups {
    ($($(#[$doc:meta])* $group:ident { $($name:literal => $field:ident: $kind:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(ts_rs::TS)]
        #[ts(optional_fields = nullable)]
        pub struct $group {
            $(#[ts(rename = $name, inline)] pub $field: $kind,)*
        }

        impl $group {
            pub fn read(options: &Options) -> Result<Self, puzzle::Error> {
                Ok(Self { $($field: options.get($name)?,)* })
            }
        }
    )*};
}

type Count = Whole<0, MAX_INTEGER>;
type Serial = Whole<0, { u32::MAX as u64 }>;

option_groups! {
    CubeOption { "cube" => cube: Stickers, }
    GoalOption { "goal" => goal: Option<Stickers>, }
    MethodOption { "method" => method: Option<Method>, }
    MacrosOption { "macros" => macros: Option<bool>, }
    LengthOption { "maxLength" => max_length: Option<Count>, }
    TimeOption { "timeMs" => time_ms: Option<Amount>, }
    FacesOption { "faces" => faces: Option<FaceLetters>, }
    DrawOptions {
        "size" => size: Option<AnySize>,
        "seed" => seed: Seed,
    }
    SetOption { "set" => set: Set, }
    CaseOptions {
        "set" => set: Option<Set>,
        "case" => case: Option<CaseName>,
    }
    /// JavaScript acts on `workers` and `cache`, and leaves their checking to Rust.
    TableOptions {
        "workers" => _workers: Option<Whole<1, 64>>,
        "cache" => _cache: Option<bool>,
        "tableMB" => megabytes: Option<Amount>,
    }
    ChunkIndexOption { "index" => index: Serial, }
    ChunkOption { "chunk" => chunk: Option<Bytes>, }
    ResumeOptions {
        "resume" => resume: Option<Checkpoint>,
        "earlierMs" => earlier_ms: Amount,
    }
    ShareOptions {
        "ticket" => ticket: Serial,
        "depth" => depth: Whole<0, { DEEPEST as u64 }>,
        "openings" => openings: Bytes,
    }
    /// A helper has none when it asks for its first share.
    FindingsOptions {
        "ticket" => ticket: Option<Serial>,
        "nodes" => nodes: Option<Amount>,
        "sizes" => sizes: Option<Bytes>,
        "solution" => solution: Option<Turns>,
    }
    MetricOption { "metric" => metric: Option<Metric>, }
    QuestionOptions {
        "cube" => cube: String,
        "order" => order: Option<String>,
        "goal" => goal: Option<String>,
        "moves" => moves: Option<String>,
        "limit" => limit: Option<Limit<1>>,
        "extra" => extra: Option<Limit<0>>,
        "maxLength" => max_length: Option<Limit<0>>,
    }
    LessonOptions {
        "cube" => cube: String,
        "order" => order: Option<String>,
        "first" => first: Option<FirstColor>,
        "goal" => goal: Option<String>,
    }
    ReviewOptions {
        "scramble" => scramble: String,
        "solution" => solution: String,
    }
    /// JavaScript acts on `cache`.
    BigOptions {
        "cube" => cube: AnyStickers,
        "goal" => goal: Option<AnyStickers>,
        "size" => size: Option<AnySize>,
        "cache" => _cache: Option<bool>,
    }
    PartOption { "part" => part: Whole<0, 255>, }
    CircuitIndexOption { "index" => index: Whole<0, { circuit::LENGTH as u64 }>, }
    CountOption { "count" => count: Count, }
}
