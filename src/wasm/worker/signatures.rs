//! The calls as TypeScript sees them, for `Thread.run` in www/lib/thread.js.

#![expect(dead_code, reason = "only the generator of www/boundary.ts reads these types")]

use crate::groups::*;
use jobs::optimal::{self, Bytes};
use jobs::{Scramble, Solution, algorithms, big, circuit, lesson, pll, review, search};
use ts_rs::TS;

/// Each call's groups of options, and its answer.
#[derive(TS)]
pub struct Calls {
    solve: Call<
        (CubeOption, GoalOption, MethodOption, MacrosOption, LengthOption, TimeOption),
        Solution,
    >,
    scramble: Call<(DrawOptions, CaseOptions), Scramble>,
    #[ts(rename = "pocket.solveInFaces")]
    solve_in_faces: Call<(CubeOption, GoalOption, FacesOption, LengthOption), Solution>,
    #[ts(rename = "proof.lead")]
    lead: Call<(CubeOption, GoalOption, FacesOption, TableOptions, ResumeOptions), LeadAnswer>,
    #[ts(rename = "proof.exchange")]
    exchange: Call<(CubeOption, GoalOption, FacesOption, FindingsOptions), Option<optimal::Share>>,
    #[ts(rename = "proof.search")]
    search: Call<(CubeOption, GoalOption, FacesOption, ShareOptions), optimal::Findings>,
    #[ts(rename = "table.describe")]
    describe: Call<(TableOptions,), optimal::Description>,
    #[ts(rename = "table.build")]
    build: Call<(TableOptions,), ()>,
    #[ts(rename = "table.chunk")]
    chunk: Call<(TableOptions, ChunkIndexOption), Option<Bytes>>,
    #[ts(rename = "table.load")]
    load: Call<(TableOptions, ChunkIndexOption, ChunkOption), ()>,
    #[ts(rename = "algorithms.cases")]
    cases_of_set: Call<(SetOption,), Vec<algorithms::Entry>>,
    #[ts(rename = "algorithms.identify")]
    identify_in_set: Call<(SetOption, CubeOption), Option<algorithms::Identity>>,
    #[ts(rename = "pll.cases")]
    cases: Call<(), Vec<pll::Entry>>,
    #[ts(rename = "pll.identify")]
    identify: Call<(CubeOption,), Option<pll::Identity>>,
    #[ts(rename = "circuit.stateAt")]
    state_at: Call<(CircuitIndexOption,), String>,
    #[ts(rename = "circuit.indexOf")]
    index_of: Call<(CubeOption,), usize>,
    #[ts(rename = "circuit.movesFrom")]
    moves_from: Call<(CircuitIndexOption, CountOption), String>,
    #[ts(rename = "circuit.verify")]
    verify: Call<(), circuit::Count>,
    #[ts(rename = "big.solve")]
    solve_big: Call<(BigOptions, MethodOption, MetricOption, TimeOption), Solution>,
    #[ts(rename = "big.scramble")]
    scramble_big: Call<(DrawOptions,), Scramble>,
    #[ts(rename = "big.missing")]
    missing_tables: Call<(BigOptions,), big::Missing>,
    #[ts(rename = "big.read")]
    read_tables: Call<(PartOption,), Option<Bytes>>,
    #[ts(rename = "big.load")]
    load_tables: Call<(PartOption, ChunkOption), bool>,
    lesson: Call<(LessonOptions, MethodOption, MetricOption, TimeOption), lesson::Lesson>,
    review: Call<(ReviewOptions,), review::Review>,
    #[ts(rename = "search")]
    search_for_goal: Call<(QuestionOptions, MetricOption, LengthOption), search::Found>,
    #[ts(rename = "search.solve")]
    solve_in_metric: Call<
        (CubeOption, GoalOption, MethodOption, MetricOption, FacesOption, LengthOption),
        search::Found,
    >,
}

#[derive(TS)]
struct Call<Groups, Answer> {
    groups: Groups,
    answer: Answer,
}

#[derive(TS)]
#[ts(untagged)]
enum LeadAnswer {
    Solution(Solution),
    NeedsTable(optimal::NeedsTable),
}
