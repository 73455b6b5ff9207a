use super::testing::*;
use super::*;
use proptest::prelude::*;

#[test]
fn every_published_solution_solves_its_cube() {
    assert_eq!(published().count(), 13);
    for (name, facelets, solution) in published() {
        assert!(solves(facelets, &solution), "{name}");
        assert!(Cube::from_facelets(&facelets).unwrap().after(&solution).is_solved(), "{name}");
    }
}

#[test]
fn the_rotations_form_a_group() {
    for a in Rotation::all() {
        assert_eq!(a.then(a.inverse()), Rotation::IDENTITY);
        for b in Rotation::all() {
            assert_eq!(a.then(b).apply([1, 1, 0]), b.apply(a.apply([1, 1, 0])));
            assert!(Rotation::all().all(|c| a.then(b).then(c) == a.then(b.then(c))));
        }
    }
}

#[test]
fn r_u_has_order_105() {
    let cubes = std::iter::successors(Some(Cube::SOLVED), |cube| Some(cube.after(&turns("R U"))));
    assert_eq!(cubes.skip(1).position(|cube| cube.is_solved()), Some(104));
}

#[test]
fn a_rotation_is_a_face_a_slice_and_the_opposite_face() {
    for face in Face::ALL {
        let after = |moves: &[Move]| Stickers::from_fn(Size::Three, Sticker::index).after(moves);
        let [outer, wide, slice, whole] =
            [Layers::Outer, Layers::Wide, Layers::Slice, Layers::Whole]
                .map(|layers| Move::new(face, layers, 1));
        assert_eq!(after(&[outer, slice]), after(&[wide]));
        assert_eq!(after(&[wide, Move::new(face.opposite(), Layers::Outer, -1)]), after(&[whole]));
    }
}

#[test]
fn impossible_cubes_are_refused_with_the_reason() {
    let place = |name: &str| Cubelet::named(name).unwrap();
    let flaw = |repainted: &[(&str, &str)]| {
        let mut facelets = Facelets::solved(Size::Three);
        for &(name, colors) in repainted {
            for (sticker, color) in Sticker::all_on(place(name)).zip(colors.chars()) {
                facelets[sticker] = Face::from_letter(color).unwrap();
            }
        }
        Cube::from_facelets(&facelets).unwrap_err()
    };
    assert_eq!(flaw(&[("U", "D")]), Flaw::Centers);
    assert_eq!(flaw(&[("URF", "UFR")]), Flaw::Piece(place("URF")));
    assert_eq!(flaw(&[("UR", "UF")]), Flaw::Duplicate(place("UF")));
    assert_eq!(flaw(&[("URF", "RFU")]), Flaw::Twist);
    assert_eq!(flaw(&[("UF", "FU")]), Flaw::Flip);
    assert_eq!(flaw(&[("UR", "UF"), ("UF", "UR")]), Flaw::Parity);
}

#[test]
fn turns_cancel_across_the_opposite_face() {
    assert_eq!(spell(&cancel(turns("R L R'"))), "L");
    assert_eq!(spell(&cancel(turns("F U D U2 D' U F"))), "F2");
    assert_eq!(spell(&cancel(turns("R U R'"))), "R U R'");
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn cubes_form_a_group(a in any_cube(Size::Three), b in any_cube(Size::Three), c in any_cube(Size::Three)) {
        let look = |cube: Cube| cube.facelets(Size::Three);
        prop_assert_eq!(look(a.then(&b).then(&c)), look(a.then(&b.then(&c))));
        prop_assert_eq!(look(a.then(&a.inverse())), Facelets::solved(Size::Three));
        prop_assert_eq!(look(Cube::SOLVED.then(&a)), look(a));
    }

    #[test]
    fn composing_cubes_is_joining_their_moves(a in any_moves(20), b in any_moves(20)) {
        let composed = Cube::SOLVED.after(&a).then(&Cube::SOLVED.after(&b));
        prop_assert_eq!(composed.facelets(Size::Three), Facelets::solved(Size::Three).after(&a).after(&b));
    }

    #[test]
    fn stickers_go_there_and_back(three in any_cube(Size::Three), two in any_cube(Size::Two)) {
        prop_assert_eq!(Cube::from_facelets(&three.facelets(Size::Three)), Ok(three));
        let text = two.facelets(Size::Two).to_string();
        prop_assert_eq!(Cube::from_facelets(&Facelets::from_letters(&text).unwrap()), Ok(two));
    }

    #[test]
    fn cancelling_keeps_the_cube_and_leaves_nothing_to_cancel(turns in any_turns(60)) {
        let short = cancel(turns.clone());
        prop_assert!(solves(Facelets::solved(Size::Three).after(&turns), &invert(&short)));
        prop_assert!(short.windows(2).all(|w| w[0].face() != w[1].face()));
        prop_assert!(short.windows(3).all(|w| w.iter().any(|t| t.face().axis() != w[0].face().axis())));
    }
}
