use super::*;
use crate::Puzzle;
use crate::calls::{apply_moves_at_size, read_cube, read_goal};
use crate::cube::testing::seeded;
use crate::cube::{Cubelet, Face, Rotation, Scheme, Sticker};
use crate::geometry::Surface;
use crate::notation::{Legend, looks_like_stickers, other_sizes};
use fastrand::Rng;
use proptest::prelude::*;

type Cube = Surface<Face>;

fn puzzle(width: usize) -> Puzzle {
    Puzzle::new(width).unwrap()
}

fn random(width: usize, seed: u64) -> Cube {
    Cube::random(puzzle(width), &mut Rng::with_seed(seed))
}

fn written_in(order: Order, cube: &Cube, symbols: [&'static str; 6]) -> Vec<&'static str> {
    let puzzle = cube.puzzle();
    let mut written = vec![""; puzzle.stickers().len()];
    for sticker in puzzle.stickers() {
        let (row, column) = puzzle.row_and_column(sticker);
        let at = order.position(puzzle, puzzle.face(sticker), row, column);
        written[at] = symbols[cube[sticker].index()];
    }
    written
}

const COLORS: [&str; 6] = ["W", "R", "G", "Y", "O", "B"];
const DIGITS: [&str; 6] = ["0", "1", "2", "3", "4", "5"];

fn said(entered: &Cube) -> Vec<(Kind, String, Vec<usize>)> {
    let problems = check(&entered.to_string(), None).unwrap().problems;
    problems.into_iter().map(|it| (it.kind, it.message.to_string(), it.stickers)).collect()
}

fn swap(cube: &mut Cube, a: usize, b: usize) {
    (cube[a], cube[b]) = (cube[b], cube[a]);
}

fn twist(cube: &mut Cube, corner: Cubelet) {
    let on: Vec<_> = Sticker::all_on(corner).map(|it| cube.puzzle().enlarged(it)).collect();
    swap(cube, on[0], on[1]);
    swap(cube, on[1], on[2]);
}

#[test]
fn every_size_is_read_in_every_order() {
    for width in [4, 5, 6, 7, 12, 39, 40] {
        let cube = random(width, 1);
        for order in Order::ALL {
            let read = read_cube(&written_in(order, &cube, COLORS).concat(), None).unwrap();
            assert_eq!((read.facelets, read.order), (cube.to_string(), order.name()));
        }
    }
}

#[test]
fn a_big_cube_is_found_among_titles_labels_and_code() {
    for cube in [random(4, 2), random(7, 2), random(20, 2), Cube::solved(puzzle(4))] {
        let width = cube.puzzle().width();
        let in_rows = |symbols, length: usize, row: &dyn Fn(usize, &[&str]) -> String| {
            let written = written_in(Order::Standard, &cube, symbols);
            written.chunks(length).enumerate().map(|(at, it)| row(at, it)).collect::<String>()
        };
        let rows = in_rows(COLORS, width, &|_, row| row.concat() + "\r\n");
        let words = ["blanco", "rojo", "verde", "amarillo", "naranja", "azul"];
        let lists = in_rows(DIGITS, width, &|_, row| format!("[{}],\n", row.join("., ")));
        let faces = ["Up", "Right", "Front", "Down", "Left", "Back"];
        let mut texts = vec![
            format!("My big cube\n{rows}"),
            rows,
            in_rows(words, width, &|_, row| row.join(" ") + "\n"),
            in_rows(COLORS, width, &|_, row| format!("['{}'], ", row.join("', '"))),
            format!("state = array([{lists}], dtype=float32)"),
            in_rows(COLORS, width * width, &|at, row| format!("{}: {}\n", faces[at], row.concat())),
        ];
        if width <= 7 {
            let header: String = (0..width * width).map(|at| format!(",c{at}")).collect();
            let table =
                in_rows(DIGITS, width * width, &|at, it| format!("{at},{}\n", it.join(",")));
            texts.push(format!("{header}\n{table}"));
        }
        for text in texts {
            assert_eq!(
                read_cube(&text, None).map(|it| it.facelets),
                Ok(cube.to_string()),
                "{text}"
            );
            assert!(looks_like_stickers(&text, Puzzle::THREE), "{text}");
        }
    }
}

#[test]
fn a_miscount_is_told_the_nearest_size_and_the_line() {
    let mut rows: Vec<String> =
        written_in(Order::Standard, &random(5, 3), COLORS).chunks(5).map(<[_]>::concat).collect();
    rows[8].pop();
    let report = check(&rows.join("\n"), None).unwrap();
    assert!(report.problems[0].message.to_string().ends_with("5x5x5, has 150. Line 9 has 4."));
    let told = |text: &str| check(text, None).unwrap().problems[0].message.to_string();
    assert_eq!(
        told(&Cube::solved(puzzle(4)).to_string().replacen('F', "", 1)),
        "Found 95 stickers, but the nearest size, the 4x4x4, has 96. The text has 15 of “F”."
    );
    for (count, ending) in [
        (75, "(a 2x2x2 has 24)."),
        (120, "the 4x4x4 has 96 and the 5x5x5 has 150."),
        (124, "the 4x4x4 has 96 and the 5x5x5 has 150."),
        (180, "the 5x5x5 has 150 and the 6x6x6 has 216."),
        (20_000, "the 40x40x40, has 9600."),
    ] {
        assert!(told(&"U".repeat(count)).ends_with(ending), "{count}");
    }
    assert!(looks_like_stickers(&random(4, 3).to_string()[1..], Puzzle::THREE));
    assert!(!looks_like_stickers(&"R U ".repeat(48), Puzzle::THREE));
    assert!(!looks_like_stickers(&"R U' F D L' B ".repeat(16), puzzle(4)));
}

#[test]
fn a_link_for_another_puzzle_offers_its_size_even_if_that_is_smaller() {
    let link = |name| format!("https://alg.cubing.net/?puzzle={name}&setup=Rw_U2_Fw-_2R");
    assert_eq!(other_sizes(&link("4x4x4"), puzzle(7)), [puzzle(4)]);
    assert_eq!(other_sizes(&link("3x3x3"), puzzle(7)), [puzzle(3)]);
    assert_eq!(other_sizes(&link("4x4x4"), puzzle(4)), []);
    assert_eq!(other_sizes(&link("2x2x2"), puzzle(3)), []);
    assert_eq!(other_sizes("3Rw Uw", puzzle(9)), []);
}

#[test]
fn a_link_plays_its_moves_on_its_own_size() {
    let link = format!("https://example.com/#v=1&cube={}&short=Uw+4R&at=2", random(7, 4));
    let moves = crate::notation::read_moves_on("Uw 4R", None).unwrap().moves;
    let expected = read_cube(&random(7, 4).after(&moves).to_string(), None).unwrap();
    assert_eq!(read_cube(&link, None).unwrap().facelets, expected.facelets);
}

#[test]
fn an_even_goal_in_the_cubes_symbols_keeps_its_colours() {
    let after = |moves| apply_moves_at_size(moves, None, Some(4.0)).unwrap();
    let goal = |goal: &str| read_goal(goal, None, &after("R"), None).unwrap().facelets;
    assert_eq!(goal(&after("L")), after("L"));
    assert_eq!(goal(&after("L").to_lowercase()), after("L"));
    assert_eq!(goal(&after("L").replace('U', "1")), read_cube(&after("L"), None).unwrap().facelets);
    assert_ne!(goal(&after("L").replace('U', "1")), after("L"));
}

#[test]
fn wide_turns_tell_a_scrambles_size() {
    let sizes = |text: &str| {
        Vec::from_iter(other_sizes(text, Puzzle::THREE).into_iter().map(Puzzle::width))
    };
    let start = "D2 R' F U2 B L2 D' R2 F' U L B2 D F2 R U' L2 B' D2 R";
    let four = format!("{start} Fw2 U Rw2 B Uw2 L D' Fw2 R Uw F' Rw D2 Fw' L Uw2 B R2");
    assert_eq!(sizes(&four), [4, 5]);
    assert_eq!(sizes(&format!("Lw {four}")), [5, 4]);
    assert_eq!(sizes(&format!("Lw 3Rw2 3Uw {four}")), [6, 7]);
    assert_eq!(sizes(&format!("3Bw {four}")), [7, 6]);
    assert_eq!(sizes("R 5Uw"), [10, 11]);
    assert_eq!(sizes("33R"), [40]);
    assert_eq!(sizes("https://alpha.twizzle.net/edit/?puzzle=5x5x5&alg=R"), [5]);
    for small in [
        &format!("{start} Rw2 Fw'"),
        "r U R' U' r' F R F'",
        "Rw U Rw' U2 Rw U Rw' R U2 R' Rw U' Rw' Rw2 U Rw",
        &format!("{start} r U r' f R f' u R u' M U M' r U r'"),
        "3Rw U",
        "not moves",
    ] {
        assert_eq!(sizes(small), [0; 0], "{small}");
    }
}

#[test]
fn a_misread_centre_blames_all_five_and_each_repair_says_so() {
    let (truth, at) = (random(4, 5), 5);
    let mut entered = truth.clone();
    entered[at] = truth[at].opposite();
    let found = said(&entered);
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.0)), [Kind::Colors, Kind::Centers]);
    assert!(found.iter().all(|(.., stickers)| stickers.len() == 5 && stickers.contains(&at)));
    assert!(found[1].1.starts_with("There should be four centre pieces of each colour, but"));
    let report = check(&entered.to_string(), None).unwrap();
    assert_eq!((report.facelets, report.repairs.len()), (Some(entered.to_string()), 5));
    assert!(report.repairs.iter().all(|it| it.description.to_string().starts_with("One of 5")));
}

#[test]
fn a_bigger_cubes_set_of_centres_is_named_by_one_of_them() {
    let mut entered = Cube::solved(puzzle(5));
    entered[7] = entered[7].opposite();
    assert!(said(&entered)[1].1.ends_with("the centre piece in row 2, column 3 of the top face."));
}

#[test]
fn a_wing_is_named_by_its_row_and_column() {
    let solved = Cube::solved(puzzle(6));
    let [top, front] = puzzle(6).wing(2, Rotation::IDENTITY);
    let with = |colors: [Face; 2]| {
        let mut entered = solved.clone();
        [entered[top], entered[front]] = colors;
        said(&entered).pop().unwrap()
    };
    let there = "the edge piece in row 1, column 3 of the front face";
    let missing = "One white and green edge piece is missing.";
    let impossible = format!("No edge has both white and yellow: look at {there}. {missing}");
    assert_eq!(with([Face::U, Face::D]), (Kind::Piece, impossible, vec![top, front]));
    let (kind, twice, stickers) = with([Face::U, Face::R]);
    assert_eq!((kind, stickers.len()), (Kind::Duplicate, 4));
    assert!(twice.starts_with("There are too many white and red") && twice.ends_with(missing));
    let flipped = with([Face::F, Face::U]).1;
    assert!(flipped.contains("wrong way round") && flipped.contains(there), "{flipped}");
}

#[test]
fn only_an_odd_cube_has_parity_and_any_has_twist() {
    for width in 4..=7 {
        let solved = Cube::solved(puzzle(width));
        let mut exchanged = solved.clone();
        for (a, b) in Sticker::all_on(Cubelet::corner(0)).zip(Sticker::all_on(Cubelet::corner(1))) {
            swap(&mut exchanged, puzzle(width).enlarged(a), puzzle(width).enlarged(b));
        }
        let kinds = Vec::from_iter(said(&exchanged).into_iter().map(|it| it.0));
        assert_eq!(kinds, Vec::from_iter((width % 2 == 1).then_some(Kind::Parity)));

        let mut twisted = solved.clone();
        twist(&mut twisted, Cubelet::DBL);
        assert!(said(&twisted)[0].1.ends_with("Check the bottom back left corner."));
        let report = check(&twisted.to_string(), None).unwrap();
        assert_eq!(report.repairs[0].facelets, solved.to_string());
        let mending = Mending::of(&Coloring::of(&twisted, Scheme::USUAL), &Legend::default());
        assert_eq!(mending.unwrap().stand_in, solved);
    }
}

#[test]
fn a_twist_on_a_mixed_even_cube_may_be_at_any_corner() {
    for width in [2, 4, 6] {
        let mut twisted = random(width, 3);
        twist(&mut twisted, Cubelet::DBL);
        let (kind, _, stickers) = &said(&twisted)[0];
        assert_eq!((*kind, stickers.len()), (Kind::Twist, 24));
    }
}

#[test]
fn the_widest_cube_has_few_problems_however_wrong() {
    let mut rng = Rng::with_seed(6);
    let noise = Cube::from_fn(puzzle(40), |_| Face::ALL[usize::from(rng.u8(..6))]);
    let report = check(&noise.to_string(), None).unwrap();
    assert!((20..50).contains(&report.problems.len()) && report.repairs.is_empty());
    let mut entered = random(40, 6);
    entered[820] = entered[820].opposite();
    assert_eq!(check(&entered.to_string(), None).unwrap().repairs.len(), 5);
}

fn any_sticker(cube: &Cube, rng: &mut Rng) -> usize {
    usize::from(rng.u16(..cube.puzzle().stickers().len() as u16))
}

fn misread(cube: &mut Cube, rng: &mut Rng) {
    let at = any_sticker(cube, rng);
    cube[at] = Face::ALL[(cube[at].index() + usize::from(rng.u8(1..6))) % 6];
}

/// Rewrites a face, from the colour that was at each row and column of each face.
fn rewrite(cube: &mut Cube, face: Face, color: impl Fn(&Cube, usize, usize) -> Face) {
    let (before, puzzle) = (cube.clone(), cube.puzzle());
    for sticker in puzzle.stickers().filter(|&sticker| puzzle.face(sticker) == face) {
        let (row, column) = puzzle.row_and_column(sticker);
        cube[sticker] = color(&before, row, column);
    }
}

#[test]
fn the_true_cube_is_among_the_repairs_of_each_slip() {
    fn any_face(rng: &mut Rng) -> Face {
        Face::ALL[usize::from(rng.u8(..6))]
    }
    type Slip = fn(&mut Cube, &mut Rng);
    let slips: [(&str, usize, Slip); 8] = [
        ("one misread sticker", 200, misread),
        ("two misread stickers", 160, |cube, rng| (0..2).for_each(|_| misread(cube, rng))),
        ("two neighbours swapped", 190, |cube, rng| {
            let at = any_sticker(cube, rng);
            swap(cube, at, if at.is_multiple_of(cube.puzzle().width()) { at + 1 } else { at - 1 });
        }),
        ("a face turned", 200, |cube, rng| {
            let (face, puzzle) = (any_face(rng), cube.puzzle());
            let last = puzzle.width() - 1;
            rewrite(cube, face, |was, row, column| was[puzzle.sticker(face, last - column, row)]);
        }),
        ("two faces exchanged", 200, |cube, rng| {
            let (a, b, was) = (any_face(rng), any_face(rng), cube.clone());
            for (to, from) in [(a, b), (b, a)] {
                rewrite(cube, to, |_, row, column| was[was.puzzle().sticker(from, row, column)]);
            }
        }),
        ("two colours confused on a face", 195, |cube, rng| {
            let face = any_face(rng);
            rewrite(cube, face, |was, row, column| {
                let color = was[was.puzzle().sticker(face, row, column)];
                if color.axis() == Face::R.axis() { color.opposite() } else { color }
            });
        }),
        ("a corner twisted", 200, |cube, rng| twist(cube, Cubelet::corner(rng.u8(..8).into()))),
        ("a wing flipped", 200, |cube, rng| {
            let place = Rotation::all().nth(rng.u8(..24).into()).unwrap();
            let [a, b] = cube.puzzle().wing(1, place);
            swap(cube, a, b);
        }),
    ];
    for (name, least, slip) in slips {
        let (mut rng, mut first, mut among, mut none) = (Rng::with_seed(7), 0, 0, 0);
        for trial in 0..200 {
            let truth = Cube::random(puzzle(4 + trial % 4), &mut rng);
            let mut entered = Coloring::of(&truth, Scheme::USUAL);
            while entered.cube().is_some() {
                let mut cube = truth.clone();
                slip(&mut cube, &mut rng);
                entered = Coloring::of(&cube, Scheme::USUAL);
            }
            let found = repairs(&entered, &Legend::default());
            let rank = found.iter().position(|it| it.paint == Coloring::of(&truth, Scheme::USUAL));
            first += usize::from(rank == Some(0));
            among += usize::from(rank.is_some());
            none += usize::from(found.is_empty());
        }
        println!("{name}: first in {first}, among them in {among}, none given in {none}, of 200");
        assert!(among >= least, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_real_big_cube_is_valid_however_it_is_held(width in 4..10usize, seed: u64, hold in 0..24usize) {
        let held = random(width, seed).holds().nth(hold).unwrap();
        let report = check(&held.to_string(), None).unwrap();
        prop_assert!(report.valid && report.repairs.is_empty());
        prop_assert!(Cube::from_letters(&report.facelets.unwrap()).unwrap().is_real());
    }

    #[test]
    fn damage_to_a_big_cube_is_explained_and_repairs_are_real(
        width in 4..9usize,
        seed: u64,
        damage in prop::collection::vec((any::<usize>(), prop::sample::select(b"URFDLB?Q".to_vec())), 1..6),
    ) {
        let mut text = random(width, seed).to_string().into_bytes();
        damage.into_iter().for_each(|(at, symbol)| text[at % (6 * width * width)] = symbol);
        let text = String::from_utf8(text).unwrap();
        let report = check(&text, Some(Order::Standard)).unwrap();
        prop_assert_eq!(report.valid, read_cube(&text, Some("URFDLB")).is_ok());
        prop_assert!(report.problems.iter().all(|problem| !problem.stickers.is_empty()));
        for repair in report.repairs {
            prop_assert!(Cube::from_letters(&repair.facelets).unwrap().is_real());
        }
    }

    #[test]
    fn a_sticker_is_forced_exactly_when_no_other_colour_fits(width in 4..7usize, seed: u64, one_in in 2..9u8) {
        let (truth, mut rng) = (Coloring::of(&random(width, seed), Scheme::USUAL), Rng::with_seed(seed));
        let puzzle = truth.puzzle();
        let known = Coloring::from_fn(puzzle, |at| truth[at].filter(|_| puzzle.is_middle(at) || rng.u8(..one_in) > 0));
        prop_assert_eq!(contradiction(&known), None);
        let filled = with_forced_stickers(&known);
        for at in puzzle.stickers().filter(|&at| known[at].is_none()) {
            let fits = |&color: &Color| {
                let mut tried = known.clone();
                tried[at] = Some(color);
                fits_a_cube(&tried)
            };
            let is_forced = Color::PALETTE.into_iter().filter(fits).count() == 1;
            prop_assert_eq!(filled[at], truth[at].filter(|_| is_forced));
        }
    }

    #[test]
    fn a_contradiction_blames_the_misread_sticker(width in 4..8usize, seed: u64) {
        let (truth, mut rng) = (random(width, seed), Rng::with_seed(seed));
        let mut entered = truth.clone();
        misread(&mut entered, &mut rng);
        let wrong = truth.puzzle().stickers().find(|&at| entered[at] != truth[at]).unwrap();
        let found = contradiction(&Coloring::of(&entered, Scheme::USUAL));
        prop_assert!(found.unwrap().stickers.contains(&wrong));
    }
}
