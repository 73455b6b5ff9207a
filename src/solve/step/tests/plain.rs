//! The engine beside a plain search, which turns stickers and tries every order of every move.

use super::*;
use puzzle::Puzzle;
use puzzle::cube::{Cubelet, Sticker};
use puzzle::mask::Mask;
use std::collections::BTreeMap;

/// The same for solutions that differ only in the order of parallel moves.
fn spelling(moves: &[Move]) -> String {
    let runs = moves.chunk_by(|a, b| a.face.axis() == b.face.axis()).map(|run| {
        let mut words: Vec<_> = run.iter().map(Move::to_string).collect();
        words.sort();
        words.join(" ")
    });
    runs.collect::<Vec<_>>().join(" ")
}

type IsGoal<'a> = &'a dyn Fn(&Colors) -> bool;

struct Plain<'a> {
    moves: Vec<(Move, usize)>,
    is_goal: IsGoal<'a>,
    /// Each way to the goal: its length, and whether it meets the goal earlier in any order.
    found: BTreeMap<String, (usize, bool)>,
}

impl Plain<'_> {
    fn visit(&mut self, cube: Colors, path: &mut Vec<Move>, length: usize, left: usize, met: bool) {
        let is_goal = (self.is_goal)(&cube);
        if is_goal {
            self.found.entry(spelling(path)).or_insert((length, false)).1 |= met;
        }
        for (next, cost) in self.moves.clone().into_iter().filter(|&(_, cost)| cost <= left) {
            let mut run = path.iter().rev().take_while(|it| it.face.axis() == next.face.axis());
            if !run.any(|it| (it.face, it.layers) == (next.face, next.layers)) {
                path.push(next);
                self.visit(cube.after(&[next]), path, length + cost, left - cost, met || is_goal);
                path.pop();
            }
        }
    }
}

/// Asserts that both find the same solutions within a length, and counts them.
#[track_caller]
fn compare(
    tables: &Rc<Tables>,
    step: &Step,
    cube: &Colors,
    max_length: usize,
    is_goal: IsGoal,
) -> usize {
    let moves = step.moves.iter().map(|next| (next, step.metric.length(&[next]))).collect();
    let mut plain = Plain { moves, is_goal, found: BTreeMap::new() };
    plain.visit(*cube, &mut Vec::new(), 0, max_length, false);
    let direct = plain.found.into_iter().filter(|(_, (_, met))| !met);
    let mut expected: Vec<_> = direct.map(|(moves, (length, _))| (length, moves)).collect();
    expected.sort();

    let bounds = Bounds { extra: usize::MAX, max_length };
    let found = solutions(tables, step, cube, bounds, usize::MAX).unwrap_or_default();
    let mut found: Vec<_> = found.iter().map(|it| (step.metric.length(it), spelling(it))).collect();
    assert!(found.is_sorted_by_key(|&(length, _)| length));
    found.sort();
    assert_eq!(
        found,
        expected,
        "{} in {:?}",
        spell(&step.moves.iter().collect::<Vec<_>>()),
        step.metric
    );
    found.len()
}

fn is_solved(cube: &Colors) -> bool {
    cube.size().stickers().all(|at| cube[at] == cube[Sticker::new(at.face(), 0)])
}

#[test]
fn any_stickers_in_any_moves_and_metric() {
    let (mut rng, tables) = (fastrand::Rng::with_seed(1), Rc::default());
    let mut total = 0;
    for round in 0..150 {
        let (moves, metric) =
            (random_set(4, &mut rng), [Metric::Htm, Metric::Qtm, Metric::Stm][round % 3]);
        let size = if round % 5 == 0 { Size::Two } else { Size::Three };
        let mixing = random_moves(MoveSet::faces(), 20, &mut rng);
        let cube = Facelets::solved(size).after(&mixing).map(Some);
        let end = cube.after(&random_moves(moves, 3, &mut rng));
        let goal = thinned(&end, [1, 2, 6, 12][round % 4], &mut rng);
        let step = Step { goal: Goal::showing(&goal), moves, metric };
        let max_length = if metric == Metric::Qtm { 5 } else { 4 };
        total += compare(&tables, &step, &cube, max_length, &|cube| shows(cube, &goal));
    }
    assert!(total > 500, "{total}");
}

#[test]
fn solved_is_any_way_up() {
    let tables = Rc::default();
    for (allowed, metric, scramble, max_length) in [
        ("U R F D L B M E S", Metric::Stm, "R L' U", 3),
        ("R L r l U", Metric::Htm, "R U", 4),
        ("M U", Metric::Htm, "M U2 M'", 11),
        ("M2 E2 S2", Metric::Qtm, "M2 E2", 24),
    ] {
        let step = step(solved(), allowed, metric);
        assert!(compare(&tables, &step, &scrambled(scramble), max_length, &is_solved) > 0);
    }
    let pocket = Facelets::solved(Size::Two).after(&moves("R U")).map(Some);
    let step = step(Goal::solved(Size::Two), FACES, Metric::Htm);
    assert!(compare(&tables, &step, &pocket, 3, &is_solved) > 4);
}

fn has(cube: &Colors, pieces: &str) -> bool {
    let stickers =
        pieces.split(' ').flat_map(|name| Sticker::all_on(Cubelet::named(name).unwrap()));
    stickers.into_iter().all(|at| cube[at] == Some(at.face()))
}

/// The rule that ZZ's users learn.
fn are_edges_oriented(cube: &Colors) -> bool {
    Cubelet::edges().all(|edge| {
        let [first, second] = [0, 1].map(|at| cube[Sticker::on(edge, edge.faces()[at])].unwrap());
        first.axis() != Face::R.axis() && second.axis() != Face::U.axis()
    })
}

fn has_axis(cube: &Colors, axis: Face) -> bool {
    let mut stickers = Size::Three.stickers().filter(|at| at.face().axis() == axis.axis());
    stickers.all(|at| cube[at].unwrap().axis() == axis.axis())
}

#[test]
fn named_goals_mean_what_cubers_say() {
    let cross = |cube: &Colors| has(cube, "DF DR DB DL");
    let pairs = |cube: &Colors| {
        ["FR DFR", "FL DFL", "BL DBL", "BR DBR"].iter().filter(|pair| has(cube, pair)).count()
    };
    let blocks = ["DFR DF DR FR", "DFL DF DL FL", "DBL DB DL BL", "DBR DB DR BR"];
    let is_top_done =
        |cube: &Colors| (0..9).all(|at| cube[Sticker::new(Face::U, at)] == Some(Face::U));
    let meanings: [(&str, IsGoal); 11] = [
        ("cross", &cross),
        ("xcross", &|cube| cross(cube) && pairs(cube) >= 1),
        ("xxcross", &|cube| cross(cube) && pairs(cube) >= 2),
        ("f2l", &|cube| cross(cube) && pairs(cube) == 4),
        ("oll", &|cube| cross(cube) && pairs(cube) == 4 && is_top_done(cube)),
        ("eo", &are_edges_oriented),
        ("eoline", &|cube| are_edges_oriented(cube) && has(cube, "DF DB")),
        ("eocross", &|cube| are_edges_oriented(cube) && cross(cube)),
        ("2x2x2", &|cube| blocks.iter().any(|block| has(cube, block))),
        ("first-block", &|cube| has(cube, "DL FL BL DFL DBL")),
        ("dr", &|cube| are_edges_oriented(cube) && has_axis(cube, Face::U)),
    ];
    let tables = Rc::default();
    for (name, is_goal) in meanings {
        let step = step(named(name), FACES, Metric::Htm);
        let scrambles = ["D F L", "R U R' F", "R U R' U R U2 R' B'", "L U' L' R U R' D"];
        let counts = scrambles.map(|it| compare(&tables, &step, &scrambled(it), 3, is_goal));
        assert!(counts.iter().sum::<usize>() > 0, "{name}");
    }
}

#[test]
fn htr_is_what_half_turns_can_solve() {
    let (mut rng, tables) = (fastrand::Rng::with_seed(2), Rc::default());
    let reduction = step(named("htr"), "U D R2 L2 F2 B2", Metric::Htm);
    let finish = step(solved(), "U2 D2 R2 L2 F2 B2", Metric::Htm);
    for _ in 0..5 {
        let cube = scrambled("").after(&random_moves(reduction.moves, 12, &mut rng));
        let reduced = solutions(&tables, &reduction, &cube, Bounds::SHORTEST, 1).unwrap();
        assert!(solutions(&tables, &finish, &cube.after(&reduced[0]), Bounds::SHORTEST, 1).is_ok());
    }
    // Most cubes with only opposite colours on each face are no such thing.
    let mut verdicts = Vec::new();
    while verdicts.len() < 30 {
        let cube = scrambled("").after(&random_moves(reduction.moves, 100, &mut rng));
        let is_even = |cube: &Colors| Face::ALL.iter().all(|&face| has_axis(cube, face));
        let faces = [Face::U, Face::R, Face::F].map(|face| {
            Goal::gathering(
                &(Mask::face(Puzzle::THREE, face) | Mask::face(Puzzle::THREE, face.opposite())),
            )
        });
        let goal = faces.into_iter().reduce(|a, b| a & b).unwrap();
        let even = Step { goal, ..reduction.clone() };
        let cube = cube.after(&solutions(&tables, &even, &cube, Bounds::SHORTEST, 1).unwrap()[0]);
        assert!(is_even(&cube));
        let is_reduced = reduction.goal.is_met(&Position::new(&cube));
        assert_eq!(is_reduced, solutions(&tables, &finish, &cube, Bounds::SHORTEST, 1).is_ok());
        verdicts.push(is_reduced);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}
