//! Solves that stop, go wrong, have no method, or are no solves at all.

use super::*;

#[test]
fn an_unfinished_solve_has_the_stages_that_it_reached() {
    let scramble = undoing(&moves(&format!("{CFOP} {SUNE} {T_PERM} U")));
    for (solution, stages) in [
        ("x2 y D R' F D2 L B2", "hold cross"),
        ("x2 y D R' F D2 L B2 U R U' R' F B2 D", "hold cross pair-1 rest"),
        (&format!("{CFOP} {SUNE} U R U"), "hold cross pair-1 pair-2 pair-3 pair-4 oll rest"),
        (&format!("{CFOP} {SUNE} {T_PERM}"), "hold cross pair-1 pair-2 pair-3 pair-4 oll pll"),
        (
            &format!("{CFOP} {SUNE} {T_PERM} U R"),
            "hold cross pair-1 pair-2 pair-3 pair-4 oll pll rest",
        ),
    ] {
        let review = reviewed(&scramble, &moves(solution));
        assert_eq!((review.solved, review.method, &*names(&review)), (false, Some("cfop"), stages));
    }
}

#[test]
fn one_algorithm_is_a_solve_of_skips() {
    let review = of_solve(T_PERM);
    let worked: Vec<_> = review.stages.iter().filter(|stage| !stage.moves.is_empty()).collect();
    assert_eq!((review.method, worked.len(), worked[0].case), (Some("cfop"), 1, Some("T")));
}

#[test]
fn a_scramble_undone_has_no_method() {
    for seed in 0..50 {
        let scramble = &scramble(seed)[..30];
        let review = reviewed(scramble, &undoing(scramble));
        assert_eq!((review.solved, review.method, &*names(&review)), (true, None, "hold rest"));
    }
}

#[test]
fn a_two_phase_solution_has_no_method_though_it_passes_an_eoline() {
    let review = of_solve("U2 L' B L2 F L' D' F' U2 R' F2 B2 R U2 L2 D2 L' F2 B2");
    assert_eq!((review.solved, review.method), (true, None));
}

#[test]
fn nothing_done_or_nothing_to_do_has_no_method() {
    for (scramble, solution, solved, stages) in [
        ("", "", true, "hold"),
        ("R U", "", false, "hold"),
        ("x", "z y", true, "hold"),
        ("", "y R R'", true, "hold rest"),
        ("", "M2", false, "hold rest"),
        ("R U F", "F' U' l'", true, "hold rest"),
    ] {
        let review = reviewed(&moves(scramble), &moves(solution));
        let found = (review.solved, review.method, &*names(&review));
        assert_eq!(found, (solved, None, stages), "{solution}");
    }
}

#[test]
fn a_hundred_thousand_moves_are_played_to_the_end() {
    let idle = moves("(R U R' U')24996");
    let solution = moves(&format!("{CFOP} {SUNE} {T_PERM}"));
    let scramble = [idle.clone(), undoing(&solution)].concat();
    let review = reviewed(&scramble, &[solution.clone(), idle.clone()].concat());
    assert_eq!((review.solved, review.method), (true, Some("cfop")));
    let review = reviewed(&scramble, &[idle, solution].concat());
    assert_eq!((review.solved, &*names(&review)), (true, "hold rest"));
    assert_eq!(names(&reviewed(&[], &moves("(x y)50000"))), "hold");
}

#[test]
fn any_moves_come_back_whole() {
    let mut rng = fastrand::Rng::with_seed(1);
    let choices = moves("R R' U U2 D L' F M r x y y' z2");
    let mut draw = |most| (0..rng.u8(..most)).map(|_| choices[usize::from(rng.u8(..13))]).collect();
    for _ in 0..500 {
        let (scramble, detour): (Vec<_>, Vec<_>) = (draw(8), draw(12));
        reviewed(&scramble, &detour);
        assert!(
            reviewed(&scramble, &[detour.clone(), undoing(&detour), undoing(&scramble)].concat())
                .solved
        );
    }
}

#[test]
fn a_slip_in_the_cross_does_not_make_another_method() {
    let solve = moves(&format!("{CFOP} {SUNE} {T_PERM}"));
    for (at, quarters) in (2..8).flat_map(|at| [1, 2, -1].map(|quarters| (at, quarters))) {
        let mut slipped = solve.clone();
        slipped[at].quarters = quarters;
        let method = reviewed(&undoing(&solve), &slipped).method;
        assert!(matches!(method, None | Some("cfop")), "{method:?} {at} {quarters}");
    }
}
