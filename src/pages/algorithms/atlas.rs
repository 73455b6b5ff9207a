//! A set's cases in their groups, and one of them in full.

use super::ways::{Way, ways};
use super::{diagram, permutation, words};
use crate::hold::Hold;
use crate::texts;
use cases::{Case, Set};
use puzzle::Text;
use puzzle::cube::{Face, spell, undoing};
use serde::Serialize;
use ts_rs::TS;

/// Groups that are learned first. The rest follow in the order of their cases.
const FIRST_GROUPS: [&str; 2] = ["cross", "edges"];

#[derive(Serialize, TS)]
pub struct Atlas {
    title: Text,
    about: Text,
    /// How to hold a cube for a set-up or a scramble.
    held: Text,
    groups: Vec<Group>,
}

#[derive(Serialize, TS)]
#[ts(rename = "AtlasGroup")]
struct Group {
    title: Text,
    cases: Vec<Entry>,
}

#[derive(Serialize, TS)]
#[ts(rename = "AtlasEntry")]
struct Entry {
    name: &'static str,
    /// Within its group.
    label: Text,
    /// Within its set.
    title: Text,
    nickname: Option<Text>,
    diagram: String,
    chance: Text,
    algorithms: Vec<Way>,
}

#[derive(Serialize, TS)]
#[ts(rename = "ShownCase")]
pub struct Shown {
    name: &'static str,
    title: Text,
    nickname: Option<Text>,
    stickers: String,
    algorithms: Vec<Way>,
    /// The index of the one that plays.
    algorithm: usize,
    setup: String,
    cycles: Option<Text>,
    frequency: Text,
}

fn groups(set: Set) -> Vec<Vec<&'static Case>> {
    let mut ids = FIRST_GROUPS.to_vec();
    for case in set.cases() {
        if !ids.contains(&case.group) {
            ids.push(case.group);
        }
    }
    let members = |id| set.cases().iter().filter(|case| case.group == id).collect::<Vec<_>>();
    ids.into_iter().map(members).filter(|group| !group.is_empty()).collect()
}

pub fn first_case(set: Set) -> &'static Case {
    groups(set)[0][0]
}

impl Atlas {
    pub fn new(set: Set, hold: Hold) -> Self {
        let entry = |case: &Case| Entry {
            name: case.name,
            label: words::label(case),
            title: case.long_name(),
            nickname: words::nickname(set, case),
            diagram: diagram::of_case(set, &case.drawn, hold),
            chance: texts::cases_chance(words::odds(set, case)),
            algorithms: ways(set, case, &case.drawn),
        };
        let group = |cases: Vec<&Case>| Group {
            title: cases[0].group_title(),
            cases: cases.into_iter().map(entry).collect(),
        };
        Self {
            title: texts::cases_sheet(set.cases().len(), words::set(set)),
            about: texts::cases_about(set.name()),
            held: texts::cases_held(hold.hue(Face::U).text(), hold.hue(Face::F).text()),
            groups: groups(set).into_iter().map(group).collect(),
        }
    }
}

impl Shown {
    pub fn new(set: Set, case: &'static Case, algorithm: usize) -> Self {
        let algorithms = ways(set, case, &case.drawn);
        let shortest = &case.algorithms[case.algorithms.len() - 1].moves;
        let fit = set.fit(&case.drawn, shortest).unwrap_or_default();
        let cycles = || permutation::cycles(permutation::as_recognized(&case.drawn));
        Self {
            name: case.name,
            title: set.title(case),
            nickname: words::nickname(set, case),
            stickers: diagram::stickers(set, &case.drawn),
            algorithm: algorithm.min(algorithms.len() - 1),
            algorithms,
            setup: spell(&undoing(&fit.around(shortest))),
            cycles: (set == Set::Pll).then(cycles),
            frequency: texts::cases_frequency(
                words::odds(set, case),
                case.patterns,
                set.patterns(),
            ),
        }
    }
}
