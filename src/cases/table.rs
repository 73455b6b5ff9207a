//! A set's cases, and every pattern of each. All of it follows from the algorithms in `data/`.

use crate::{Algorithm, Case, Fit, Match, Pattern, Set};
use puzzle::cube::{Face, Facelets, Layers, Move, Size, undoing};
use std::sync::OnceLock;

/// A line for each case: its name, its group, and the algorithms that speedcubers use. A turn in
/// brackets comes before the first if the case is drawn with its top turned.
const POPULAR: [&str; 4] = [
    include_str!("data/f2l.tsv"),
    include_str!("data/oll.tsv"),
    include_str!("data/pll.tsv"),
    include_str!("data/cmll.tsv"),
];

/// A line for each case: its set, its name and a shortest algorithm.
const SHORTEST: &str = include_str!("data/shortest.tsv");

pub(crate) struct Table {
    pub cases: Vec<Case>,
    /// In the order of their stickers.
    pub members: Vec<Member>,
}

pub(crate) struct Member {
    stickers: Vec<Option<Face>>,
    /// An index of the cases, or one past them for the skip.
    case: usize,
    fit: Fit,
}

impl Set {
    pub(crate) fn table(self) -> &'static Table {
        static TABLES: [OnceLock<Table>; 4] = [const { OnceLock::new() }; 4];
        TABLES[self as usize].get_or_init(|| Table::new(self))
    }
}

impl Table {
    fn new(set: Set) -> Self {
        let cases = POPULAR[set as usize].lines().map(|line| read_case(set, line)).collect();
        let mut table = Self { cases, members: Vec::new() };
        let goal = set.goal();
        for case in 0..=table.cases.len() {
            let moves = table.cases.get(case).map(|case| case.algorithms[0].moves.clone());
            for fit in Fit::all() {
                let pattern = goal.after(&undoing(&fit.around(moves.as_deref().unwrap_or(&[]))));
                if let Err(at) = table.place(&pattern) {
                    let stickers = pattern.values().collect();
                    table.members.insert(at, Member { stickers, case, fit });
                }
            }
        }
        for (index, case) in table.cases.iter_mut().enumerate() {
            case.patterns = table.members.iter().filter(|member| member.case == index).count();
            case.probability = case.patterns as f64 / table.members.len() as f64;
        }
        table
    }

    fn place(&self, pattern: &Pattern) -> Result<usize, usize> {
        let stickers: Vec<_> = pattern.values().collect();
        self.members.binary_search_by(|member| member.stickers.cmp(&stickers))
    }

    pub fn find(&'static self, pattern: &Pattern) -> Option<Match> {
        Some(self.matched(&self.members[self.place(pattern).ok()?]))
    }

    pub fn matched(&'static self, member: &Member) -> Match {
        Match { case: self.cases.get(member.case), fit: member.fit }
    }
}

fn read_case(set: Set, line: &'static str) -> Case {
    let cells: Vec<_> = line.split('\t').collect();
    let turn = cells[2].strip_prefix('(').and_then(|turn| turn.strip_suffix(')'));
    let (name, group, popular) = (cells[0], cells[1], &cells[2 + usize::from(turn.is_some())..]);
    let setup = undoing(&moves(popular[0]));
    let facelets = Facelets::solved(Size::Three).after(&setup);
    let goal = set.goal();
    let pattern = goal.after(&setup);
    let algorithm = |text: &str, is_popular| {
        let moves = moves(text);
        let fit = Fit::between(&pattern, &moves, &goal).unwrap_or_default();
        Algorithm { moves, fit, is_popular }
    };
    // The script that finds a new case's shortest algorithm needs the case first.
    let key = format!("{}\t{name}\t", set.name());
    let shortest = SHORTEST.lines().filter_map(|line| line.strip_prefix(&key));
    let algorithms = popular.iter().map(|text| algorithm(text, true));
    Case {
        name,
        group,
        facelets,
        drawn: facelets.after(&undoing(&moves(turn.unwrap_or_default()))),
        patterns: 0,
        probability: 0.0,
        algorithms: algorithms.chain(shortest.map(|text| algorithm(text, false))).collect(),
    }
}

/// The data is plain, and the reader of what people type would add to every module's download.
fn moves(text: &str) -> Vec<Move> {
    let read = |word: &str| {
        let (letter, suffix) = word.split_at_checked(1)?;
        // For each choice of layers, the letters that follow U, R, F, D, L and B.
        let at = "URFDLB urfdlb yxz--- --SEM-".find(letter)?;
        let layers = [Layers::Outer, Layers::Wide, Layers::Whole, Layers::Slice][at / 7];
        let quarters = match suffix {
            "2" => 2,
            "'" => -1,
            _ => 1,
        };
        Some(Move::new(Face::ALL[at % 7], layers, quarters))
    };
    text.split(' ').filter_map(read).collect()
}
