use super::*;
use crate::cube::testing::*;
use crate::cube::{Color, Cube, Cubelet, Face, Facelets, Paint, Scheme, Size, Sticker};
use crate::notation::{Legend, looks_like_stickers};
use fastrand::Rng;
use proptest::prelude::*;

#[test]
fn every_pasted_row_is_read_or_diagnosed() {
    let typed = rows(include_str!("../../../tests/data/typed-cubes.jsonl"));
    // The pasted rows do not state their order.
    let pasted = rows(include_str!("../../../tests/data/pasted-cubes.jsonl"));
    for (row, states_order) in typed.map(|row| (row, true)).chain(pasted.map(|row| (row, false))) {
        let (typed, form) = (row["typed"].as_str().unwrap(), &row["form"]);
        let report = serde_json::to_value(check(typed, None).unwrap()).unwrap();
        assert!(looks_like_stickers(typed, Size::Three), "{form}");
        assert_eq!(report["valid"], row["means"].is_string(), "{form}");
        if row["means"].is_string() {
            assert_eq!(report["facelets"], row["means"], "{form}");
            let order = row["order"].as_str().unwrap_or("URFDLB");
            assert!(!states_order || report["order"] == order, "{form}");
        } else {
            let problems = report["problems"].as_array().unwrap();
            assert!(problems.iter().any(|problem| problem["kind"] == row["problem"]), "{form}");
        }
        if row["repair"].is_string() {
            assert_eq!(report["repairs"][0]["facelets"], row["repair"], "{form}");
        }
    }
}

#[test]
fn a_problem_names_its_colours_its_place_and_its_stickers() {
    let mut facelets = Facelets::solved(Size::Three);
    facelets[Sticker::new(Face::R, 0)] = Face::D;
    let report = check(&facelets.to_string(), None).unwrap();
    let messages: Vec<_> = report.problems.iter().map(|p| p.message.to_string()).collect();
    let found: Vec<_> =
        report.problems.iter().zip(&messages).map(|(p, text)| (&**text, &p.stickers[..])).collect();
    assert_eq!(
        found,
        [
            (
                "A cube has 9 stickers of each of six colours, but this one has 10 yellow and 8 red.",
                &[9][..]
            ),
            (
                "No corner has both white and yellow: look at the top front right corner.",
                &[8, 9, 20]
            ),
        ]
    );
    assert_eq!(
        report.repairs[0].description,
        "The right face’s top left sticker is red, not yellow."
    );
}

#[test]
fn text_that_is_two_different_cubes_is_an_order_problem() {
    // Six dots: each face is a ring of one colour round a centre of another.
    let faces = "dcfeab".chars().zip("abcdef".chars());
    let text: String = faces
        .flat_map(|(ring, dot)| [ring, ring, ring, ring, dot, ring, ring, ring, ring])
        .collect();
    let report = check(&text, None).unwrap();
    assert_eq!((report.problems[0].kind, report.repairs.len()), (Kind::Order, 2));
    assert!(report.problems[0].message.to_string().contains("ULFRBD"));
    assert!(check(&text, Some(Order::Ulfrbd)).unwrap().valid);
}

/// How often, in 1,000 random cubes, the true one is among the first `places` repairs.
fn recovered(places: usize, slip: impl Fn(&mut Facelets, &mut Rng)) -> usize {
    let mut rng = Rng::with_seed(7);
    let mut trial = || {
        let truth = Cube::random(Size::Three, &mut rng).facelets(Size::Three);
        let mut entered = truth;
        while entered == truth {
            slip(&mut entered, &mut rng);
        }
        let repairs = check(&entered.to_string(), None).unwrap().repairs;
        repairs.iter().take(places).any(|repair| repair.facelets == truth.to_string())
    };
    let count = (0..1000).filter(|_| trial()).count();
    println!("recovered {count} of 1000");
    count
}

fn any_face(rng: &mut Rng) -> Face {
    Face::ALL[usize::from(rng.u8(..6))]
}

fn any_sticker(rng: &mut Rng) -> Sticker {
    Sticker::new(any_face(rng), usize::from(rng.u8(..9)))
}

fn turn_face(entered: &mut Facelets, face: Face, quarters: u8) {
    for _ in 0..quarters {
        let before = *entered;
        for (cell, source) in [6, 3, 0, 7, 4, 1, 8, 5, 2].into_iter().enumerate() {
            entered[Sticker::new(face, cell)] = before[Sticker::new(face, source)];
        }
    }
}

#[test]
fn a_misread_sticker_is_the_first_repair() {
    assert!(recovered(1, |entered, rng| entered[any_sticker(rng)] = any_face(rng)) >= 990);
}

#[test]
fn a_turned_face_is_the_first_repair() {
    assert!(recovered(1, |entered, rng| turn_face(entered, any_face(rng), rng.u8(1..4))) >= 990);
}

#[test]
fn swapped_stickers_are_among_the_first_three_repairs() {
    let swap = |entered: &mut Facelets, rng: &mut Rng| {
        let (a, b) = (any_sticker(rng), any_sticker(rng));
        (entered[a], entered[b]) = (entered[b], entered[a]);
    };
    assert!(recovered(3, swap) >= 900);
}

#[test]
fn exchanged_faces_and_many_turned_faces_are_repaired() {
    let (_, truth, _) = published().next().unwrap();
    let mut turned = truth;
    Face::ALL
        .into_iter()
        .zip([1, 2, 3, 3, 1, 2])
        .for_each(|(face, quarters)| turn_face(&mut turned, face, quarters));
    let letters = truth.to_string();
    let exchanged = [0, 4, 2, 3, 1, 5].map(|face| &letters[9 * face..][..9]).concat();
    // Face letters would say for themselves which face is which.
    for entered in [turned.to_string(), exchanged.replace('U', "W")] {
        assert_eq!(check(&entered, None).unwrap().repairs[0].facelets, letters);
    }
}

#[test]
fn a_foreign_layout_is_blamed_and_a_few_slips_are_not() {
    let blames_layout = |entered: &Facelets| {
        check(&entered.to_string(), None)
            .unwrap()
            .problems
            .iter()
            .any(|p| p.message == texts::jumbled())
    };
    let mut rng = Rng::with_seed(3);
    let mut blamed = 0;
    for _ in 0..100 {
        let mut cube = Cube::random(Size::Three, &mut rng).facelets(Size::Three);
        let by_columns = Facelets::from_fn(Size::Three, |sticker| {
            cube[Sticker::new(sticker.face(), sticker.cell() % 3 * 3 + sticker.cell() / 3)]
        });
        blamed += usize::from(blames_layout(&by_columns));
        for _ in 0..2 {
            let [a, b] = [0, 1].map(|cell| Sticker::new(any_face(&mut rng), cell));
            (cube[a], cube[b]) = (cube[b], cube[a]);
        }
        assert!(!blames_layout(&cube), "{cube}");
    }
    println!("blamed the layout for {blamed} of 100");
    assert!(blamed >= 95);
}

#[test]
fn a_repair_in_another_order_comes_with_its_own_legend() {
    let mut rng = Rng::with_seed(5);
    let mut from_another_order = 0;
    for _ in 0..60 {
        let truth = Cube::random(Size::Two, &mut rng).facelets(Size::Two);
        let digit = |face: Face| char::from(b'1' + face as u8);
        let mut entered = truth;
        turn_face(&mut entered, any_face(&mut rng), 1);
        let sheet = Sheet::read(&entered.values().map(digit).collect::<String>()).unwrap();
        let Diagnosis { reading, problems, repairs } = diagnose(&sheet, None);
        let is_truth = |Repair { paint, legend, .. }: &Repair| {
            let symbols = paint.values().map(|color| legend.symbol(color.unwrap()));
            symbols.collect::<String>() == truth.values().map(digit).collect::<String>()
        };
        assert!(problems.is_empty() || repairs.iter().any(is_truth));
        from_another_order += usize::from(reading.order != Order::Standard);
    }
    assert!(from_another_order > 0);
}

fn any_size_and_cube() -> impl Strategy<Value = (Size, Cube)> {
    prop::sample::select(vec![Size::Two, Size::Three])
        .prop_flat_map(|size| (Just(size), any_cube(size)))
}

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn a_real_cube_is_valid_however_it_is_held((size, cube) in any_size_and_cube(), moves in any_moves(6)) {
        let report = check(&cube.facelets(size).after(&moves).to_string(), None).unwrap();
        prop_assert!(report.valid && report.repairs.is_empty());
        prop_assert!(Cube::from_facelets(&Facelets::from_letters(&report.facelets.unwrap()).unwrap()).is_ok());
    }

    #[test]
    fn damage_is_always_explained_and_repairs_are_real(
        (size, cube) in any_size_and_cube(),
        damage in prop::collection::vec((0..24usize, prop::sample::select(b"URFDLB?Q".to_vec())), 1..4),
    ) {
        let mut text = cube.facelets(size).to_string().into_bytes();
        damage.into_iter().for_each(|(at, symbol)| text[at] = symbol);
        let text = String::from_utf8(text).unwrap();
        let report = check(&text, Some(Order::Standard)).unwrap();
        prop_assert_eq!(report.valid, Sheet::read(&text).unwrap().in_order(Order::Standard).paint.cube().is_some());
        prop_assert!(report.problems.iter().flat_map(|p| &p.stickers).all(|&at| at < text.len()));
        for repair in report.repairs {
            prop_assert!(Cube::from_facelets(&Facelets::from_letters(&repair.facelets).unwrap()).is_ok());
        }
    }

    #[test]
    fn a_forced_sticker_is_never_wrong((size, cube) in any_size_and_cube(), hidden in any::<u64>()) {
        let truth = Scheme::USUAL.paint(&cube.facelets(size));
        let known = Paint::from_fn(size, |s| truth[s].filter(|_| s.place().is_center() || hidden >> s.index() & 1 == 0));
        let filled = with_forced_stickers(&known.into()).skeleton();
        prop_assert!(size.stickers().all(|s| filled[s].is_none() || filled[s] == truth[s]));
    }

    #[test]
    fn the_last_corner_and_edge_fill_themselves_in((size, cube) in any_size_and_cube()) {
        let truth = Scheme::USUAL.paint(&cube.facelets(size));
        let last = [Cubelet::corner(0), Cubelet::edge(3)];
        let known = Paint::from_fn(size, |s| truth[s].filter(|_| !last.contains(&s.place())));
        prop_assert_eq!(with_forced_stickers(&known.into()), truth.into());
    }

    #[test]
    fn solving_the_stand_in_leaves_only_the_mended_pieces(scramble in any_turns(25)) {
        let mut broken = Paint::usual(Size::Three);
        // A twist at URF, a flip at UF, and UL exchanged with UB.
        for (at, color) in [(8, 1), (9, 2), (20, 0), (7, 2), (19, 0), (37, 5), (46, 4)] {
            broken[Size::Three.stickers().nth(at).unwrap()] = Some(Color(color));
        }
        let real = broken.after(&scramble);
        let kinds: Vec<Kind> = problems(&real.into(), &Legend::default()).iter().map(|p| p.kind).collect();
        prop_assert_eq!(kinds, [Kind::Twist, Kind::Flip, Kind::Parity]);
        let stand_in = Cube::from_facelets(&Mending::of(&real.into(), &Legend::default()).unwrap().stand_in.skeleton()).unwrap();
        let left = real.assembly(Scheme::USUAL).unwrap().then(&stand_in.inverse());
        prop_assert!(Cubelet::all().filter(|&piece| !piece.is_solved(left.rotation(piece))).count() <= 4);
    }
}
