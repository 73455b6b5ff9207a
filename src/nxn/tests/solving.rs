use super::*;
use crate::insertion::Scaffold;
use crate::twist::Block;
use crate::{Work, near};
use puzzle::cube::{Face, spell};
use puzzle::notation::read_moves_on;

fn made_by(width: usize, moves: &str) -> Cube {
    Cube::solved(sized(width)).after(&read_moves_on(moves, Some(sized(width))).unwrap().moves)
}

/// What the pages tell the user to look for at the end of a stage, where that can be told exactly.
fn shows(stage: &str, cube: &Cube) -> bool {
    let (puzzle, last) = (cube.puzzle(), cube.puzzle().width() - 1);
    let colors = |face, is_counted: &dyn Fn(usize, usize) -> bool| {
        let places = (1..last).flat_map(|row| (1..last).map(move |column| (row, column)));
        let counted = places.filter(|&(row, column)| is_counted(row, column));
        counted.fold(0u8, |all, at| all | 1 << cube[puzzle.sticker(face, at.0, at.1)].index())
    };
    let is_of_one_axis = |face| (0..3).any(|axis| colors(face, &|_, _| true) & !(9 << axis) == 0);
    let is_inner = |line| line != 1 && line != last - 1;
    let whole_edges = |from: usize| {
        let is_whole = |place: &_| {
            let colors = |depth| puzzle.wing(depth, *place).map(|sticker| cube[sticker]);
            (from..=last - from).all(|depth| colors(depth) == colors(from))
        };
        puzzle::cube::Rotation::all().filter(is_whole).count() / 2
    };
    let has_plain_centers = |is_counted: &dyn Fn(usize, usize) -> bool| {
        Face::ALL.iter().all(|&face| colors(face, is_counted).is_power_of_two())
    };
    match stage {
        "first-centers" => Face::ALL.iter().any(|&face| {
            let both = colors(face, &|_, _| true) | colors(face.opposite(), &|_, _| true);
            both.count_ones() == 2 && is_of_one_axis(face)
        }),
        "other-centers" | "center-blocks" | "oriented-edges" => {
            Face::ALL.into_iter().all(is_of_one_axis)
        }
        "inner-edges" => {
            whole_edges(2) == 12
                && has_plain_centers(&|row, column| is_inner(row) || is_inner(column))
        }
        "first-edges" => whole_edges(1) >= 4,
        "reduction" => whole_edges(1) == 12 && has_plain_centers(&|_, _| true),
        _ => stage == "finish" && cube.is_solved(),
    }
}

#[test]
fn up_to_the_7x7x7_outer_blocks_solve_in_stages_that_do_what_they_say() {
    for (width, count, most) in [(4, 12, 47), (5, 2, 76), (6, 1, 135), (7, 1, 185)] {
        for seed in 0..count {
            let mut cube = random(width, seed);
            let solution = solve(&cube);
            assert!(solution.length() <= most && !solution.is_shortest, "{}", solution.length());
            assert!(are_outer_blocks(cube.puzzle(), &solution.moves()));
            for stage in &solution.stages {
                cube = cube.after(&stage.moves);
                assert!(shows(stage.name, &cube), "{width}: {} {cube}", stage.name);
            }
        }
    }
}

#[test]
fn the_first_answer_solves_any_size() {
    for (seed, width) in (0..).zip((4..=13).cycle().take(40).chain([40])) {
        let cube = random(width, seed);
        let work = async { Scaffold::of_skeleton(&cube).await.fill_quickly().await };
        assert!(reaches(&cube, &Work::new(work).finish(), &Cube::solved(sized(width))), "{cube}");
    }
}

#[test]
fn a_wider_cube_is_solved_round_its_shell_or_its_skeleton() {
    for (width, most) in [(10, 520), (21, 2600)] {
        let solution = solve(&random(width, 1));
        assert!(solution.length() <= most && solution.stages.len() == 1, "{}", solution.length());
    }
}

#[test]
fn a_near_cube_gets_a_shortest_answer() {
    let mut rng = Rng::with_seed(1);
    for (width, length) in [4, 5, 6, 7].into_iter().flat_map(|it| (0..=5).map(move |n| (it, n))) {
        // Turns of different axes, one after another, cannot merge.
        let (blocks, mut turns) = (Vec::from_iter(Block::all(sized(width))), Vec::<Block>::new());
        while turns.len() < length {
            let next = blocks[rng.usize(..blocks.len())];
            turns.extend(turns.last().is_none_or(|it| !it.is_on(next.face)).then_some(next));
        }
        let moves: Vec<_> = turns.into_iter().filter_map(Block::written).collect();
        let solution = solve(&Cube::solved(sized(width)).after(&moves));
        assert!(solution.is_shortest && solution.length() == length, "{}", spell(&moves));
    }
    for (width, moves, length) in [(4, "Rw Lw' U", 1), (4, "2R", 2), (4, "Lw Dw' Bw2 D", 4)] {
        assert_eq!(solve(&made_by(width, moves)).length(), length, "{moves}");
    }
    let far = made_by(4, "Rw U Fw R Uw F");
    assert!(Work::new(near::solve(&far, &Cube::solved(sized(4)))).finish().is_none());
}

#[test]
fn a_goal_is_reached_from_near_and_far() {
    let (cube, goal) = (made_by(5, "Rw U2 Fw'"), made_by(5, "Rw U2 Fw' Dw R"));
    assert_eq!(spell(&solve_to(&cube, &goal).moves()), "Dw R");
    for seed in 0..4 {
        let mut solution = solve_to(&random(4, seed), &random(4, 100 + seed));
        assert!(solution.length() < 95 && solution.stages.pop().unwrap().name == "goal");
        assert!(random(4, seed).after(&solution.moves()).is_solved());
    }
    assert!(solve_to(&Cube::solved(sized(4)), &random(4, 9)).length() < 48);
}

#[test]
fn a_first_answer_comes_early_and_each_later_one_is_shorter() {
    let (cube, solved) = (random(4, 50), Cube::solved(sized(4)));
    let (mut solver, mut lengths) = (Solver::new(cube.clone(), solved.clone()), Vec::new());
    let mut searched = 0.0;
    loop {
        let activity = solver.step();
        if solver.best_length() != lengths.last().copied() {
            assert!(reaches(&cube, &solver.best().unwrap(), &solved));
            lengths.extend(solver.best_length());
        }
        match activity {
            Activity::Search(done) => assert!(std::mem::replace(&mut searched, done) <= done),
            Activity::Tables(_) => assert_eq!(lengths.len(), 1),
            Activity::Improving | Activity::Done => break,
        }
    }
    assert!(lengths.len() == 2 && lengths[1] < lengths[0] && searched > 0.5, "{lengths:?}");
}
