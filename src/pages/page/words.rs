//! Stages and goals, for someone who knows no notation.

use super::goal::Likeness;
use crate::texts;
use puzzle::Text;
use puzzle::mask::WHOLE;

/// How to present a stage.
pub struct Briefing {
    pub title: Text,
    pub aim: Text,
    /// Its work is done from the bottom layer.
    pub is_underneath: bool,
    pub looks_broken: bool,
}

/// A stage of a big cube's solution.
pub struct Phase {
    pub id: &'static str,
    title: fn() -> Text,
    /// What there is to see at its end, without a capital.
    pub outcome: fn() -> Text,
}

const fn phase_of(id: &'static str, title: fn() -> Text, outcome: fn() -> Text) -> Phase {
    Phase { id, title, outcome }
}

/// The stage that follows `finish` if there is a goal, since the way there is by the solved cube.
pub const TO_GOAL: &str = "goal";

/// In order, which links rely on.
pub const PHASES: [Phase; 9] = [
    phase_of("first-centers", texts::phase_first_centers, texts::after_first_centers),
    phase_of("other-centers", texts::phase_other_centers, texts::after_other_centers),
    phase_of("center-blocks", texts::phase_center_blocks, texts::after_center_blocks),
    phase_of("inner-edges", texts::phase_inner_edges, texts::after_inner_edges),
    phase_of("oriented-edges", texts::phase_oriented_edges, texts::after_oriented_edges),
    phase_of("first-edges", texts::phase_first_edges, texts::after_first_edges),
    phase_of("reduction", texts::phase_reduction, texts::after_reduction),
    phase_of("finish", texts::phase_finish, texts::after_finish),
    phase_of(TO_GOAL, texts::phase_goal, texts::after_goal),
];

pub fn phase(id: &str) -> Option<&'static Phase> {
    PHASES.iter().find(|phase| phase.id == id)
}

pub fn speed_briefing(method: methods::Method, id: &str) -> Option<Briefing> {
    let stage = method.stages().iter().find(|stage| stage.id() == id)?;
    Some(Briefing {
        title: stage.title(),
        aim: stage.aim(),
        is_underneath: false,
        looks_broken: false,
    })
}

/// A stage that the page does not know goes by its id. A lesson's go by its `layers`' colours.
pub fn briefing(id: &str, is_to_pattern: bool, layers: Option<&[Text; 2]>) -> Option<Briefing> {
    if let Some((stage, [first, last])) = teach::Stage::named(id).zip(layers) {
        let (title, aim) =
            (stage.title(first.clone(), last.clone()), stage.aim(first.clone(), last.clone()));
        return Some(Briefing { title, aim, is_underneath: false, looks_broken: false });
    }
    if let Some(phase) = phase(id) {
        let (title, aim) = ((phase.title)(), texts::phase_aim((phase.outcome)()));
        return Some(Briefing { title, aim, is_underneath: false, looks_broken: false });
    }
    // Towards a pattern there is no cross, and no piece matches its centres.
    let goal = if is_to_pattern { "pattern" } else { "solved" };
    let (title, aim, is_underneath) = match id {
        WHOLE => return None,
        "top-edges" => (texts::stage_top_edges(), texts::aim_top_edges(goal), false),
        "top-corners" => (texts::stage_top_corners(), texts::aim_top_corners(goal), false),
        "middle-edges" => (texts::stage_middle_edges(), texts::aim_middle_edges(goal), true),
        "bottom-cross" => (texts::stage_bottom_cross(goal), texts::aim_bottom_cross(goal), true),
        "bottom-edges" => (texts::stage_bottom_edges(), texts::aim_bottom_edges(goal), true),
        "bottom-corners-placed" => {
            (texts::stage_bottom_corners_placed(), texts::aim_bottom_corners_placed(goal), true)
        }
        "bottom-corners-twisted" => {
            (texts::stage_bottom_corners_twisted(), texts::aim_bottom_corners_twisted(goal), true)
        }
        _ => (id.into(), Text::default(), false),
    };
    Some(Briefing { title, aim, is_underneath, looks_broken: id == "bottom-corners-twisted" })
}

pub fn likeness(likeness: Likeness) -> Option<Text> {
    match likeness {
        Likeness::Same => None,
        Likeness::HeldAnotherWay => Some(texts::goal_held_another_way()),
        Likeness::OtherColors => Some(texts::goal_other_colors()),
    }
}
