//! What the page shows.

mod checkpoint;
mod confirmation;
mod hands_free;
mod lesson;
mod picture;
mod solution;
mod speed;
mod step;

pub use picture::colors;

use super::big::HeadwayView;
use super::goal::{self, patterns};
use super::preferences::Preferences;
use super::solutions::Solutions;
use super::work::{Confirmation, Purpose};
use super::{Activity, Page, words};
use crate::pasting::Mistake;
use crate::proof::{PanelView, amounts};
use crate::{texts, turning};
use confirmation::ConfirmationView;
use puzzle::cube::Face;
use puzzle::diagnosis::Problem;
use puzzle::geometry::Surface;
use puzzle::{Puzzle, Text};
use serde::Serialize;
use ts_rs::TS;
use ui::editor::{EditorView, WIDEST_PAINTED};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PageView<'a> {
    cube: picture::Attributes<'a>,
    /// Keys turn the cube even where a drag, which may be a slip, does not.
    keys_turn: bool,
    editor: EditorView,
    note: Text,
    mistake: Option<&'a Mistake>,
    /// Other cubes that the moves in the box may be for.
    other_sizes: Vec<SizeOffer>,
    preferences: &'a Preferences,
    alerts: Vec<Text>,
    /// Why the scanner did not open.
    camera_failure: Option<&'a Text>,
    /// For a cube that was read wrongly. A real one has this button in its confirmation.
    can_scan_face: bool,
    /// Until there is a solution to follow, the lesson is on offer instead.
    offers_lesson: bool,
    is_here_to_learn: bool,
    confirmation: Option<ConfirmationView>,
    busy: bool,
    headway: Option<HeadwayView>,
    /// A long solution is too much to save at every move that it plays.
    is_saved_later: bool,
    is_scanning: bool,
    /// The biggest cube that can be chosen.
    widest: usize,
    is_big: bool,
    /// It has a net, and so can be painted and followed.
    is_paintable: bool,
    is_guided: bool,
    is_aside: bool,
    /// The net holds no real cube yet, or one that is still to be corrected.
    can_go_over: bool,
    /// Until there is a solution or a goal, the methods and patterns are folded away.
    shows_methods: bool,
    is_painting_goal: bool,
    lost: Option<Lost>,
    /// The one button that stands out.
    primary: Option<Primary>,
    goal: Text,
    likeness: Option<Text>,
    untaught: Option<Text>,
    patterns: Vec<Pattern>,
    /// What would be left to do by hand, if all but a twist, flip or swap were solved.
    mending: Option<Vec<Text>>,
    advice: &'a [Text],
    methods: Vec<solution::MethodCard>,
    speed_methods: Vec<solution::MethodCard>,
    origin: Option<step::Origin>,
    solution: Option<solution::SolutionView>,
    offer: Option<Text>,
    hard_search: Option<Text>,
    step: Option<step::StepView>,
    proof: Option<PanelView>,
}

#[derive(Serialize, TS)]
struct SizeOffer {
    width: usize,
    name: Text,
}

#[derive(Serialize, TS)]
struct Lost {
    holding: Option<Text>,
    back: Text,
}

#[derive(PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum Primary {
    Enter,
    Scan,
    Confirm,
    Solve,
    Follow,
}

#[derive(Serialize, TS)]
#[ts(rename = "PatternView")]
struct Pattern {
    index: usize,
    name: Text,
    moves: String,
    size: usize,
    colors: Option<String>,
}

/// A cube with the same patterns. On a thumbnail of a bigger one, the layers are too thin to see.
fn thumbnail_of(puzzle: Puzzle) -> Puzzle {
    let widest = WIDEST_PAINTED - usize::from(!puzzle.has_middles());
    Puzzle::new(puzzle.width().min(widest)).unwrap_or(puzzle)
}

impl Page {
    pub fn view(&self) -> PageView<'_> {
        let (work, net) = (&self.work, self.editor.draft());
        let (puzzle, is_aside) = (work.puzzle(), work.purpose().is_some());
        let real = net.paint.cube();
        let thumbnail = thumbnail_of(puzzle);
        let pattern = |(index, (name, moves)): (usize, goal::Pattern)| Pattern {
            index,
            name: name(),
            moves,
            size: thumbnail.width(),
            colors: colors(&work.entry.draft.legend),
        };
        let can_mend = work.purpose() != Some(Purpose::Goal)
            && net.guided.is_none()
            && self.editor.problems().iter().any(Problem::breaks_a_law);
        let remark = work.text_entry().map(|entry| entry.remark());
        let note = remark.and_then(Result::ok).cloned().unwrap_or_default();
        let hold = work.text_entry().and_then(|entry| self.hold_for_moves(entry));
        let offer = |puzzle: &Puzzle| SizeOffer {
            width: puzzle.width(),
            name: texts::box_on_size(puzzle.width()),
        };
        let confirmation = self.confirmation_view();
        let primary = self.primary(real.as_ref(), confirmation.as_ref());
        PageView {
            cube: self.attributes(),
            keys_turn: self.keys_turn(),
            editor: self.editor.view(net.legend.hues().map(|hue| hue.rgb), self.history.ways()),
            note: note.then(hold.unwrap_or_default()),
            mistake: remark.and_then(Result::err),
            other_sizes: work.other_sizes().iter().map(offer).collect(),
            preferences: &self.preferences,
            alerts: self.alert.iter().chain(&self.storage_alert).cloned().collect(),
            camera_failure: self.scanner.failure(),
            can_scan_face: self.can_scan_face()
                && (!self.editor.problems().is_empty()
                    || (work.confirmation == Confirmation::Due && real.is_none())),
            offers_lesson: primary == Some(Primary::Solve)
                && work.solutions.is_none()
                && work.can_be_taught()
                && real.is_some()
                && !is_aside,
            is_here_to_learn: self.is_here_to_learn,
            busy: matches!(self.activity, Activity::Scrambling(_) | Activity::Solving { .. }),
            headway: self.headway_view(),
            is_saved_later: self.has_only_played && work.moves().len() > solution::MOST_LISTED,
            is_scanning: self.scanner.is_open(),
            widest: if net.guided.is_some() { WIDEST_PAINTED } else { Puzzle::WIDEST },
            is_big: puzzle.is_big(),
            is_paintable: net.is_paintable(),
            is_guided: net.guided.is_some(),
            is_aside,
            can_go_over: is_aside || real.is_none(),
            shows_methods: work.solutions.is_some()
                || work.goal.is_some()
                || self.origin().is_some(),
            is_painting_goal: work.purpose() == Some(Purpose::Goal),
            lost: (work.purpose() == Some(Purpose::Lost)).then(|| Lost {
                holding: turning::holding(&net.with_paint(work.on_show())),
                back: if net.paint == work.on_show() {
                    texts::lost_matches()
                } else {
                    texts::lost_matched_after_all()
                },
            }),
            primary,
            confirmation,
            goal: work.goal.as_ref().map_or_else(texts::goal_solved, |goal| goal.name.clone()),
            likeness: work.goal.as_ref().and_then(|goal| words::likeness(goal.likeness)),
            untaught: work.why_untaught(),
            patterns: patterns(thumbnail).into_iter().enumerate().map(pattern).collect(),
            mending: can_mend.then(|| Solutions::sought(net)).flatten().map(|all| all.advice),
            advice: work.solutions.as_ref().map_or(&[], |solutions| &solutions.advice),
            methods: self.cards(),
            speed_methods: self.speed_cards(),
            origin: self.origin().filter(|_| !is_aside),
            solution: self.solution_view().filter(|_| !is_aside),
            offer: self.offer().map(|turns| amounts::moves(turns.len())),
            hard_search: self.hard_search(),
            step: self.step_view(),
            proof: self.proof_view().filter(|_| !is_aside),
        }
    }

    /// `real` is the cube in the net, if that is a real one.
    fn primary(
        &self,
        real: Option<&Surface<Face>>,
        confirmation: Option<&ConfirmationView>,
    ) -> Option<Primary> {
        let (work, net) = (&self.work, self.editor.draft());
        let is_new = work.open_entry().is_pending() || work.solutions.is_none();
        let has_work = work.goal.is_some()
            || work.open_entry().is_pending()
            || matches!(self.activity, Activity::Scrambling(_))
            || !real.is_some_and(Surface::is_solved);
        let is_done = work.solution().is_some()
            && work.followed == work.moves().len()
            && work.caution().is_none();
        Some(match (work.purpose(), confirmation) {
            (_, Some(ConfirmationView { first: Some(_), .. })) => Primary::Confirm,
            (None, None) if is_new && has_work => Primary::Solve,
            (None, _) if is_new || is_done || !net.is_paintable() => Primary::Enter,
            (None, _) => Primary::Follow,
            _ if net.guided.is_some() => return None,
            (Some(Purpose::Lost), _) if net.paint == work.on_show() => Primary::Scan,
            (Some(Purpose::Lost), _) => Primary::Solve,
            (Some(_), _) => return None,
        })
    }
}
