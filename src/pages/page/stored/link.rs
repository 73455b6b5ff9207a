//! A link: what someone else needs to see the same cube, solution and move.

use super::{read_legend, read_paint, write_legend, write_paint};
use crate::page::goal::{Goal, Likeness};
use crate::page::solution::{Solution, Stage};
use crate::page::solutions::Method;
use crate::page::words::{PHASES, TO_GOAL};
use crate::page::work::{Doubt, Work};
use crate::record::{Damage, Record};
use puzzle::Puzzle;
use puzzle::cube::{Face, spell};
use puzzle::geometry::Surface;
use puzzle::mask::{STAGES, WHOLE};
use puzzle::notation::Legend;
use ui::editor::Draft;

const VERSION: u32 = 1;
const MOST_STAGES: usize = 100;

/// Several times the longest solution that a solver gives.
fn most_moves(puzzle: Puzzle) -> usize {
    (25 * puzzle.width().pow(2)).max(2000)
}

impl Work {
    pub fn link(&self) -> Record {
        let mut record = Record::default();
        record.put("v", VERSION);
        let chosen = Some(self.method).filter(|_| !self.puzzle().is_big());
        self.write_cube(&mut record, chosen, &[self.method_in_use()]);
        record
    }

    pub(super) fn write_cube(
        &self,
        record: &mut Record,
        chosen: Option<Method>,
        methods: &[Method],
    ) {
        record.put("cube", write_paint(&self.start));
        record.put_some("colors", write_legend(&self.entry.draft.legend));
        record.put_some("goal", self.goal.as_ref().map(|goal| &goal.facelets));
        record.put_some("method", chosen.map(Method::name));
        for &method in methods {
            self.solution_by(method).inspect(|solution| write_solution(record, method, solution));
        }
        record.put_some("at", Some(self.shown).filter(|&shown| shown > 0));
        record.put_some("followed", Some(self.followed).filter(|&followed| followed > 0));
    }

    /// A link's word that a solution is shortest is not taken.
    pub fn read_link(&mut self, link: &Record) -> Result<(), Damage> {
        link.version(VERSION)?;
        let (own, outcome) = (self.method, self.read_cube(link));
        // A big cube has no method to choose, so the visitor's stays for their next cube.
        if self.puzzle().is_big() {
            self.method = own;
        }
        outcome?;
        let shown = self.shown;
        self.follow_to(self.read_place(link, "followed")?);
        (self.shown, self.doubt) = (shown, (self.followed > 0).then_some(Doubt::Linked));
        Ok(())
    }

    /// Whatever precedes a damaged field is kept.
    pub(super) fn read_cube(&mut self, record: &Record) -> Result<(), Damage> {
        let paint = record.read("cube", read_paint)?.ok_or(Damage::NoCube)?;
        let (puzzle, most) = (paint.puzzle(), most_moves(paint.puzzle()));
        *self = Self { method: self.method, ..Self::new(Draft::new(paint, Legend::default())) };
        self.entry.draft.legend = record.read("colors", read_legend)?.unwrap_or_default();
        let is_goal = |goal: &Surface<Face>| goal.puzzle() == puzzle && goal.is_real();
        let goal = record.read("goal", |text| Surface::from_letters(text).filter(is_goal))?;
        self.goal = goal.and_then(|goal| Goal::new(goal, Likeness::Same));
        self.method = record.read("method", Method::named)?.unwrap_or(self.method);

        for method in Method::ALL.into_iter().filter(|method| record.has(method.name())) {
            let text = record.get(method.name()).unwrap_or_default();
            if text.split([' ', '.']).filter(|turn| !turn.is_empty()).nth(most).is_some() {
                return Err(Damage::TooLong(method.name(), most));
            }
            let solutions = self.solutions.clone();
            if solutions.is_none() {
                self.solutions = Some(self.sought().ok_or(Damage::UnrealCube)?);
            }
            if !read_solution(record, method, puzzle).is_some_and(|read| self.list(method, read)) {
                self.solutions = solutions;
                return Err(Damage::Field(method.name().into()));
            }
        }
        // Until a proof finds better, the shortest solution known is the short one.
        if self.method_in_use() == Method::Optimal
            && self.solution().is_none()
            && let Some(short) = self.solution_by(Method::Short).cloned()
        {
            self.list(Method::Optimal, short);
        }
        self.shown = self.read_place(record, "at")?;
        Ok(())
    }

    pub(super) fn read_place(&self, record: &Record, name: &str) -> Result<usize, Damage> {
        let within = |text: &str| text.parse().ok().filter(|&at| at <= self.moves().len());
        Ok(record.read(name, within)?.unwrap_or(0))
    }
}

fn stages_field(method: Method) -> String {
    format!("{}-stages", method.name())
}

/// What that field says when it is left out.
fn usual_stages(record: &Record, method: Method, puzzle: Puzzle) -> Vec<&'static str> {
    let is_possible = |&id: &&str| id != TO_GOAL || record.has("goal");
    match (method, methods::Method::of(method)) {
        _ if puzzle.is_big() => PHASES.iter().map(|phase| phase.id).filter(is_possible).collect(),
        (_, Some(speed)) => speed.stages().iter().map(|at| at.id()).collect(),
        (Method::Staged, _) => STAGES.into(),
        (Method::Beginner, _) => teach::Stage::ALL.map(teach::Stage::id).into(),
        _ => vec![WHOLE],
    }
}

/// A big cube's solution has only some of the usual stages. The others are written too, empty,
/// which is far shorter than naming those that it has.
fn with_gaps(solution: &Solution, usual: &[&str]) -> Option<Vec<Stage>> {
    let mut own = solution.stages().map(|(_, stage)| stage).peekable();
    let next = |&id: &&str| {
        own.next_if(|stage| stage.id == id).cloned().unwrap_or_else(|| Stage::new(id, Vec::new()))
    };
    let stages = usual.iter().map(next).collect();
    own.next().is_none().then_some(stages)
}

fn earlier_field(method: Method) -> String {
    format!("{}-earlier", method.name())
}

fn write_solution(record: &mut Record, method: Method, solution: &Solution) {
    let usual = usual_stages(record, method, solution.puzzle());
    let spaced = solution.puzzle().is_big().then(|| with_gaps(solution, &usual)).flatten();
    let stages =
        spaced.unwrap_or_else(|| solution.stages().map(|(_, stage)| stage.clone()).collect());
    let joined =
        |part: &dyn Fn(&Stage) -> String| stages.iter().map(part).collect::<Vec<_>>().join(".");
    record.put(method.name(), joined(&|stage| spell(&stage.moves)));
    let names = joined(&|Stage { id, mask, .. }| {
        if *mask == Stage::new(id, Vec::new()).mask { id.clone() } else { format!("{id}:{mask}") }
    });
    record.put_some(&stages_field(method), Some(names).filter(|names| *names != usual.join(".")));
    let earlier = Some(&solution.earlier).filter(|earlier| !earlier.is_empty());
    record.put_some(&earlier_field(method), earlier.map(|earlier| spell(earlier)));
}

fn read_solution(record: &Record, method: Method, puzzle: Puzzle) -> Option<Solution> {
    let usual = usual_stages(record, method, puzzle).join(".");
    let names = record.get(&stages_field(method)).unwrap_or(&usual).split('.');
    let (moves, count) = (record.get(method.name())?.split('.'), names.clone().count());
    if count > MOST_STAGES || count != moves.clone().count() {
        return None;
    }
    let stage = |(name, moves): (&str, &str)| match name.split_once(':') {
        Some((id, mask)) => Stage::read(puzzle, id, moves, Some(mask)),
        None => Stage::read(puzzle, name, moves, None),
    };
    let mut solution = Solution::new(puzzle, names.zip(moves).map(stage).collect::<Option<_>>()?);
    solution.earlier =
        Stage::read(puzzle, WHOLE, record.get(&earlier_field(method)).unwrap_or(""), None)?.moves;
    (solution.earlier.len() <= most_moves(puzzle)).then_some(solution)
}
