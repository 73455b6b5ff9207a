//! Each stage is checked on the stickers, by what it means and not by the methods' own masks.

use crate::{Method, Outcome, Planner, Stage, Step, explain};
use cases::Set;
use puzzle::Text;
use puzzle::cube::Face::{B, D, F, L, R, U};
use puzzle::cube::{
    Cube, Cubelet, Face, Facelets, Layers, Move, Size, Sticker, Turn, spell, undoing,
};
use puzzle::notation::read_moves;
use solve::step::{self, Bounds, Goal, Metric, MoveSet, Position, Search, Tables};
use std::rc::Rc;

fn colors() -> [Text; 6] {
    ["white", "red", "green", "yellow", "orange", "blue"].map(Text::from)
}

fn moves(text: &str) -> Vec<Move> {
    read_moves(text).unwrap().moves
}

fn cubes(count: usize) -> impl Iterator<Item = Cube> {
    let mut rng = fastrand::Rng::with_seed(15);
    (0..count).map(move |_| Cube::random(Size::Three, &mut rng))
}

fn plan(tables: &Rc<Tables>, method: Method, cube: &Cube, first: Option<Face>) -> Vec<Move> {
    let mut planner = Planner::new(tables, method, cube, first);
    while planner.best().is_none() {
        assert_ne!(planner.advance(), Outcome::Exhausted);
    }
    planner.best().unwrap().to_vec()
}

fn length(moves: &[Move]) -> usize {
    Metric::Stm.length(moves)
}

fn of_stage(steps: &[Step], stage: Stage) -> Vec<Move> {
    steps.iter().filter(|it| it.stage == stage).flat_map(|it| it.moves.clone()).collect()
}

/// Whether these pieces agree with each other on every face.
fn agree(cube: &Facelets, is_part: impl Fn(Cubelet) -> bool) -> bool {
    Face::ALL.into_iter().all(|face| {
        let places = Cubelet::all().filter(|&place| is_part(place) && place.is_on(face));
        let shown: Vec<Face> = places.map(|place| cube[Sticker::on(place, face)]).collect();
        shown.windows(2).all(|two| two[0] == two[1])
    })
}

fn is_reached(stage: Stage, cube: &Facelets) -> bool {
    let cross = |it: Cubelet| it.is_center() || (it.is_on(D) && it.is_edge());
    let block = |side| move |it: Cubelet| it.is_on(side) && !it.is_on(U);
    let blocks = |it| block(L)(it) || block(R)(it);
    let line = |it: Cubelet| it.is_center() || (cross(it) && it.home()[0] == 0);
    let has_pair = |&[one, other]: &[Face; 2]| {
        agree(cube, |it| cross(it) || (block(one)(it) && it.is_on(other)))
    };
    let pairs = [[F, R], [F, L], [B, L], [B, R]].iter().filter(|slot| has_pair(slot)).count();
    let center = |face| cube[Sticker::center(face)];
    let is_oriented = |edge: Cubelet| {
        let [first, second] = [0, 1].map(|at| cube[Sticker::on(edge, edge.faces()[at])]);
        ![center(L), center(R)].contains(&first) && ![center(U), center(D)].contains(&second)
    };
    match stage {
        Stage::Hold => true,
        Stage::Cross => agree(cube, cross),
        Stage::Pair1 => pairs >= 1,
        Stage::Pair2 => pairs >= 2,
        Stage::Pair3 => pairs >= 3,
        Stage::Pair4 | Stage::RightBlock => pairs == 4,
        Stage::Oll | Stage::Ocll => {
            pairs == 4 && (0..9).all(|at| cube[Sticker::new(U, at)] == center(U))
        }
        Stage::FirstBlock => agree(cube, block(L)),
        Stage::SecondBlock => agree(cube, blocks),
        Stage::Cmll => (0..4).any(|turns| {
            agree(&cube.after(&vec![Turn::new(U, 1); turns]), |it| blocks(it) || it.is_corner())
        }),
        Stage::EoLine => agree(cube, line) && Cubelet::edges().all(is_oriented),
        Stage::LeftBlock => agree(cube, |it| line(it) || block(L)(it)),
        Stage::Pll | Stage::Lse => agree(cube, |_| true),
    }
}

fn letters_of(stage: Stage) -> &'static str {
    match stage {
        Stage::Hold => "xyz",
        Stage::Cross | Stage::EoLine => "URFDLB",
        Stage::Pair1 | Stage::Pair2 | Stage::Pair3 | Stage::Pair4 => "yRULF",
        Stage::FirstBlock => "URFDBMr",
        Stage::SecondBlock => "RUMr",
        Stage::Lse => "MU",
        Stage::LeftBlock => "RUL",
        Stage::RightBlock => "RU",
        Stage::Oll | Stage::Ocll | Stage::Pll | Stage::Cmll => "URFDLBurfdlbMESxyz",
    }
}

fn check(method: Method, cube: &Cube, first: Face, solution: &[Move]) -> Vec<Step> {
    let steps = explain(method, cube, &colors(), solution);
    let steps = steps.unwrap_or_else(|| panic!("{method:?}: {}", spell(solution)));
    let (mut stickers, mut joined) = (cube.facelets(Size::Three), Vec::new());
    for &stage in method.stages() {
        for step in steps.iter().filter(|step| step.stage == stage) {
            assert!(!step.moves.is_empty() && step.text.to_string().ends_with('.'), "{step:?}");
            if let Some((set, case)) = step.set.filter(|&set| set != Set::F2l).zip(step.case) {
                assert_eq!(set.identify(&stickers).unwrap().name(), case);
                assert!(set.case(case).unwrap().algorithms.iter().any(|it| it.moves == step.moves));
            }
            stickers = stickers.after(&step.moves);
        }
        let made = of_stage(&steps, stage);
        assert!(made.iter().all(|it| letters_of(stage).contains(&it.to_string()[..1])), "{made:?}");
        assert!(is_reached(stage, &stickers), "{stage:?} of {}", spell(solution));
        joined.extend(made);
    }
    assert_eq!(joined, solution);
    assert!(solution.is_empty() || stickers[Sticker::center(D)] == first);
    steps
}

#[test]
fn every_stage_does_what_it_says_in_its_own_moves_and_the_whole_is_short() {
    for (method, most) in [(Method::Cfop, 50), (Method::Roux, 39), (Method::Zz, 47)] {
        let (tables, mut sum) = (Rc::default(), 0);
        for (cube, &first) in cubes(120).zip(Face::ALL.iter().cycle()) {
            let solution = plan(&tables, method, &cube, Some(first));
            check(method, &cube, first, &solution);
            sum += length(&solution);
        }
        assert!(sum <= most * 120, "{method:?}: {sum}");
    }
}

#[test]
fn a_cube_that_is_nearly_solved_skips_what_is_done() {
    let tables = Rc::default();
    let sets = Set::ALL.into_iter().flat_map(Set::cases).step_by(3);
    let by_case = sets.filter_map(|case| Cube::from_facelets(&case.facelets).ok());
    let few =
        ["", "U", "D", "R", "F2", "R U R' U'", "R2 L2 U2 D2 F2 B2", "x R2 D2 R U R' D2 R U' R x'"];
    for cube in few.map(|text| Cube::SOLVED.after(&moves(text))).into_iter().chain(by_case) {
        for (method, first) in Method::ALL.into_iter().flat_map(|it| [(it, D), (it, U)]) {
            check(method, &cube, first, &plan(&tables, method, &cube, Some(first)));
        }
    }
    let t_perm = Cube::from_facelets(&Set::Pll.case("T").unwrap().facelets).unwrap();
    let steps = check(Method::Cfop, &t_perm, D, &plan(&tables, Method::Cfop, &t_perm, Some(D)));
    assert_eq!(steps.iter().map(|step| step.label.to_string()).collect::<Vec<_>>(), ["T perm"]);
}

#[test]
fn the_cross_is_a_shortest_and_a_longer_look_gives_only_shorter_solves() {
    let (tables, mut gain) = (Rc::default(), 0);
    let cross = step::Step {
        moves: MoveSet::faces(),
        metric: Metric::Htm,
        goal: Goal::named("cross").unwrap(),
    };
    for cube in cubes(4) {
        let position = Position::new(&cube.facelets(Size::Three).map(Some));
        let mut search = Search::new(&tables, &cross, position, Bounds::SHORTEST);
        while !matches!(search.advance().unwrap(), step::Outcome::Found(_)) {}
        let (mut planner, mut lengths) =
            (Planner::new(&tables, Method::Cfop, &cube, Some(D)), Vec::new());
        while planner.passes < 3 {
            if planner.advance() == Outcome::Improved {
                let steps = check(Method::Cfop, &cube, D, planner.best().unwrap());
                assert_eq!(of_stage(&steps, Stage::Cross).len(), search.depth());
                lengths.push(length(planner.best().unwrap()));
            }
        }
        assert!(lengths.is_sorted_by(|a, b| a > b));
        gain += lengths[0] - lengths[lengths.len() - 1];
    }
    assert!(gain >= 4 * 3, "{gain}");
}

#[test]
fn any_colour_is_the_best_of_the_six_whatever_the_tables_hold() {
    let tables = Rc::default();
    for (cube, method) in cubes(3).zip(Method::ALL) {
        let each = Face::ALL.map(|first| plan(&tables, method, &cube, Some(first)));
        let best = each.iter().min_by_key(|solution| length(solution)).unwrap();
        assert_eq!(&plan(&Rc::default(), method, &cube, None), best);
    }
}

#[test]
fn moves_that_are_no_solve_by_the_method_get_no_words() {
    let tables = Rc::default();
    for (cube, method) in cubes(3).zip(Method::ALL) {
        let solution = plan(&tables, method, &cube, Some(U));
        for at in 0..solution.len() {
            assert!(explain(method, &cube, &colors(), &solution[..at]).is_none());
            let mut slipped = solution.clone();
            slipped.insert(at, Move::new(B, Layers::Slice, 1));
            assert!(explain(method, &cube, &colors(), &slipped).is_none());
        }
    }
}

#[test]
fn the_words_say_where_the_pieces_are_as_the_cube_is_held() {
    let cube = Cube::SOLVED.after(&moves("B U B' D"));
    let steps = explain(Method::Cfop, &cube, &colors(), &moves("D' y R U' R'")).unwrap();
    assert!(
        steps[0].text.to_string().starts_with("Find the yellow edges: red at DB, green at DR,")
    );
    assert_eq!(
        (steps[1].label.to_string(), steps[2].case),
        ("Red and blue pair".into(), Some("1"))
    );
    assert_eq!(
        steps[2].text,
        "Find the red and blue pair: its corner at UFL, with yellow facing left, and its edge at UF. \
         They are joined already, so keep them together as you put them in."
    );
    assert_eq!((steps[0].lit.len(), steps[2].lit.len()), (10, 18));
}

#[test]
fn roux_goes_on_from_its_blocks_however_the_slice_is_turned() {
    let tables = Rc::default();
    for (scramble, solution) in
        [("M", "M'"), ("M' U M U M", "M' U' M' U' M"), ("R U r'", "r U' R'")]
    {
        // A cube's colours are named by its centres.
        let turned = Facelets::solved(Size::Three).after(&moves(scramble));
        let name = |color| Face::ALL.into_iter().find(|&at| turned[Sticker::center(at)] == color);
        let cube = Cube::from_facelets(&turned.map(|color| name(color).unwrap())).unwrap();
        let planned = plan(&tables, Method::Roux, &cube, name(D));
        check(Method::Roux, &cube, name(D).unwrap(), &planned);
        assert_eq!(spell(&planned), solution);
    }
}

#[test]
fn a_pair_that_is_easy_as_it_is_held_gets_no_rotation() {
    let cube = Cube::SOLVED.after(&moves("L' U' L"));
    assert_eq!(spell(&plan(&Rc::default(), Method::Cfop, &cube, Some(D))), "L' U L");
}

#[test]
fn the_words_for_the_last_layer_say_how_it_is_held() {
    let text = |method, text: &str| {
        let cube = Cube::SOLVED.after(&undoing(&moves(text)));
        explain(method, &cube, &colors(), &moves(text)).unwrap()[0].text.to_string()
    };
    let sune = text(Method::Zz, "R U R' U R U2 R'");
    assert!(sune.starts_with("This is OLL 27, held with white on top at UFL, UR, UF, UL and UB."));
    let u_perm = text(Method::Cfop, "M2 U M U2 M' U M2");
    assert!(u_perm.contains("a solid bar on B.") && u_perm.ends_with("on F, R and L."), "{u_perm}");
    let six = text(Method::Roux, "M' U M U'");
    assert!(six.starts_with("There are 4 edges that show neither yellow nor white"), "{six}");
    assert_eq!(text(Method::Roux, "U"), "Turn the top to line it up with the rest.");
}
