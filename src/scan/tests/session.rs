use super::hand::{Hand, photo, words};
use super::*;
use crate::Image;
use crate::session::{Message, Purpose, View};
use puzzle::cube::{Color, Face};
use sight::testing::Look;

const AROUND: [&str; 6] = ["", "y", "y2", "y'", "x", "x'"];

fn captured(view: &View) -> usize {
    view.faces.iter().flatten().count()
}

fn warning(view: &View) -> String {
    view.warnings.iter().map(ToString::to_string).collect()
}

fn is_cube(result: &str, cube: &Coloring) -> bool {
    cube.holds().any(|held| words(&held) == result)
}

#[test]
fn five_turns_as_asked_give_the_cube_held_the_usual_way() {
    for seed in 0..9 {
        let cube = random(Puzzle::THREE, seed);
        let mut hand =
            Hand::with(&cube.skeleton().holds().nth(2 * seed as usize + 3).unwrap().into());
        hand.look = Look::random(seed);
        let mut view = hand.hold(3);
        for asked in ["y", "y", "y", "x'", "x2"] {
            assert_eq!(view.turn.as_deref(), Some(asked), "seed {seed}");
            view = hand.turn(asked);
        }
        assert_eq!(view.result, Some(words(&cube)), "seed {seed}");
    }
}

#[test]
fn a_pocket_cube_is_told_apart_and_kept_as_it_was_first_shown() {
    let cube = after(&random(sized(2), 4), "x y");
    let mut hand = Hand::new(&cube, &Coloring::usual(Puzzle::THREE), Purpose::New);
    assert_eq!(hand.obey(), (words(&cube), 0));
}

#[test]
fn a_face_is_taken_only_once_it_is_still() {
    let mut hand = Hand::with(&random(Puzzle::THREE, 1));
    for step in 0..8 {
        hand.look.center[0] = [0.35, 0.65][step % 2];
        let view = hand.hold(1);
        assert!(view.outline.is_some() && captured(&view) == 0);
    }
    assert_eq!(captured(&hand.hold(2)), 1);
    assert_eq!(captured(&hand.hold(10)), 1);
}

#[test]
fn a_face_shown_twice_is_noticed_any_way_up() {
    let mut hand = Hand::with(&random(Puzzle::THREE, 2));
    hand.hold(3);
    hand.turn("y");
    hand.look.tint = [0.8, 0.78, 0.76];
    let view = hand.turn("y' z");
    assert_eq!(
        (captured(&view), warning(&view)),
        (2, "This face has been scanned already.".into())
    );
    assert_eq!(hand.obey().0, words(&random(Puzzle::THREE, 2)));
}

#[test]
fn after_faces_out_of_order_the_turns_asked_for_lead_to_those_missing() {
    let (mut turns, mut wasted) = (0, 0);
    for seed in 0..8 {
        let (cube, mut rng) = (random(Puzzle::THREE, seed), Rng::with_seed(seed));
        let mut hand = Hand::with(&cube);
        let mut view = hand.hold(3);
        for _ in 0..4 {
            view = hand.turn(["x", "y'", "x' z", "y2", "y z2"][rng.usize(..5)]);
        }
        while view.result.is_none() && view.question.is_none() {
            let before = captured(&view);
            view = hand.turn(&view.turn.unwrap());
            (turns, wasted) = (turns + 1, wasted + usize::from(captured(&view) == before));
            assert!(turns < 60, "seed {seed}");
        }
        assert_eq!(hand.obey().0, words(&cube), "seed {seed}");
    }
    assert!(3 * wasted < turns, "{wasted} of {turns} turns led to a face already seen");
}

#[test]
fn twin_faces_of_a_pocket_cube_can_both_be_taken() {
    let cube = after(&Coloring::usual(sized(2)), "R2");
    let mut hand = Hand::with(&cube);
    hand.hold(3);
    for turn in ["y", "y", "y", "x'", "x2"] {
        let before = captured(&hand.session.view());
        if captured(&hand.turn(turn)) == before {
            assert!(hand.hold(13).can_be_twin);
            hand.send(Message::Twin);
        }
    }
    assert!(is_cube(&hand.obey().0, &cube));
}

#[test]
fn a_lightly_turned_cube_needs_no_question_in_the_order_asked() {
    for moves in ["", "R", "R U R' U'", "M2 E2 S2"] {
        let cube = after(&Coloring::usual(Puzzle::THREE), moves);
        assert_eq!(Hand::with(&cube).obey(), (words(&cube), 0), "{moves}");
    }
}

#[test]
fn photographs_that_fit_several_ways_are_settled_by_asking() {
    let superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
    for moves in [superflip, "L R F B U' D' L' R'"] {
        let cube = after(&Coloring::usual(Puzzle::THREE), moves);
        let mut hand = Hand::with(&cube);
        for hold in ["y z", "x z2", "", "x' z'", "y2 z", "y'"] {
            hand.upload(hold);
        }
        let (result, questions) = hand.obey();
        assert_eq!((result, questions > 0), (words(&cube), true), "{moves}");
    }
}

#[test]
fn colours_in_doubt_are_asked_about_or_left_blank() {
    let (mut asked, mut blanks) = (0, 0);
    for seed in 1..4 {
        let cube = random(Puzzle::THREE, seed);
        let mut hands = [(); 2].map(|_| Hand::with(&cube));
        for hand in &mut hands {
            hand.colors[4] = [191, 27, 35];
            AROUND.iter().for_each(|hold| drop(hand.upload(hold)));
        }
        let (result, questions) = hands[0].obey();
        let is_right = |(given, due): (&str, &str)| given == "?" || given == due;
        assert!(result.split(' ').zip(words(&cube).split(' ')).all(is_right), "seed {seed}");
        asked += questions;
        blanks += hands[1].send(Message::CannotTell).result.unwrap().matches('?').count();
    }
    assert!(asked >= 3 && blanks >= 6, "{asked} {blanks}");
}

#[test]
fn a_twisted_corner_comes_through() {
    let cube = twisted(&random(Puzzle::THREE, 8));
    assert_eq!(Hand::with(&cube).obey(), (words(&cube), 0));
}

#[test]
fn one_face_is_scanned_again_any_way_up() {
    for seed in 0..22 {
        let puzzle = if seed < 18 { size_for(seed) } else { big_for(seed) };
        let (cube, face) = (random(puzzle, seed), Face::ALL[seed as usize % 6]);
        let mut entered = cube.clone();
        let wrong = cube.puzzle().sticker(face, 0, cube.puzzle().width() - 1);
        entered[wrong] = cube[wrong].map(|color| Color((color.0 + 3) % 6));
        let is_turned_up =
            |held: &Coloring| held.skeleton()[Sticker::center(Face::F)] == Some(Color::of(face));
        let solved = Coloring::usual(Puzzle::THREE);
        let holds = solved.holds().zip(cube.holds());
        let held =
            holds.filter(|(solved, _)| is_turned_up(solved)).nth(seed as usize % 4).unwrap().1;
        assert_eq!(Hand::new(&held, &entered, Purpose::Face).obey().0, words(&cube), "seed {seed}");
    }
}

#[test]
fn someone_lost_gets_their_cube_held_as_the_steps_have_it() {
    for size in [2, 3, 4, 5].map(sized) {
        let expected = after(&random(size, 6), "x y");
        let real = after(&expected, "R");
        assert_eq!(
            Hand::new(&after(&real, "z y2"), &expected, Purpose::Lost).obey().0,
            words(&real)
        );
    }
}

#[test]
fn bad_light_is_named_and_nothing_is_captured() {
    let mut hand = Hand::with(&random(Puzzle::THREE, 3));
    for (tint, message) in [(0.04, "too dark"), (6.0, "so strong")] {
        hand.look.tint = [tint; 3];
        assert_eq!(warning(&hand.hold(2)), "");
        let view = hand.hold(5);
        assert!(warning(&view).contains(message) && captured(&view) == 0, "{view:?}");
    }
}

#[test]
fn a_cube_of_another_size_is_named_in_mid_scan() {
    let mut hand = Hand::with(&random(sized(2), 1));
    hand.hold(3);
    hand.cube = random(Puzzle::THREE, 1);
    let view = hand.turn("");
    assert_eq!(warning(&view), "This is a 3×3 face, and the cube being scanned is 2×2.");
    assert_eq!(captured(&view), 1);
}

#[test]
fn a_bad_photograph_is_named_and_the_others_are_kept() {
    let cube = random(Puzzle::THREE, 5);
    let mut hand = Hand::with(&cube);
    AROUND[..5].iter().for_each(|hold| drop(hand.upload(hold)));
    let pocket = photo(&random(sized(2), 1), hand.colors, &hand.look);
    let wall = Image(50, 50, vec![140; 10_000]);
    for (image, message) in [(pocket, "“a”: This is a 2×2 face"), (wall, "“a”: No cube was found")]
    {
        let view = hand.send(Message::Photo(image, 99, "a".into()));
        assert!(warning(&view).contains(message) && captured(&view) == 5, "{view:?}");
    }
    assert!(warning(&hand.upload("y")).ends_with("has been read already."));
    assert_eq!(warning(&hand.send(Message::MorePhotos)), "");
    let view = hand.upload("y z");
    assert!(warning(&view).contains("shown twice") && captured(&view) == 5, "{view:?}");
    assert_eq!(hand.upload(AROUND[5]).result, Some(words(&cube)));
}

/// Whatever is done, in whatever order, a scan that ends gives no wrong sticker as certain.
#[test]
fn random_users_end_with_their_own_cube() {
    for seed in 0..12 {
        let (cube, mut rng) = (random(size_for(seed), seed), Rng::with_seed(seed));
        let purpose = [Purpose::New, Purpose::Lost][seed as usize / 3 % 2];
        let mut hand = Hand::new(&cube, &cube, purpose);
        for _ in 0..10 {
            let hold = format!("{} {}", AROUND[rng.usize(..6)], ["", "z", "z2"][rng.usize(..3)]);
            let view = match rng.u8(..12) {
                0 => hand.send(Message::Forget(rng.usize(..7))),
                1 => hand.send(Message::Restart),
                2 => hand.send(Message::Anyway),
                3 => hand.send(Message::OneFace),
                4 => hand.send(Message::NoPicture("notes.txt".into())),
                7 => hand.send(Message::MorePhotos),
                5 => hand.send(Message::Answer(rng.usize(40..))),
                6 => hand.upload(&hold),
                _ => hand.turn(&hold),
            };
            assert!(captured(&view) <= view.faces.len() && view.pictures.len() <= 7);
        }
        while hand.session.view().result.is_none() && hand.session.view().question.is_none() {
            hand.turn(["x", "y", "y'"][rng.usize(..3)]);
        }
        assert!(is_cube(&hand.obey().0, &cube), "seed {seed}");
    }
}

#[test]
fn a_big_cubes_size_is_found_and_the_turns_asked_for_lead_round_it() {
    for seed in 0..4 {
        let cube = random(big_for(seed), seed);
        let mut hand = Hand::new(&cube, &Coloring::usual(Puzzle::THREE), Purpose::New);
        assert_eq!(hand.hold(3).stickers.len(), cube.puzzle().stickers().len());
        assert_eq!(hand.obey(), (words(&cube), 0), "seed {seed}");
    }
}

#[test]
fn a_nearly_solved_big_cube_is_read_from_photographs_in_any_order() {
    // The last leaves the edges solved, so only the user can tell how the faces are turned.
    for (width, moves) in
        [(4, ""), (4, "2R2 U2 2R2 Uw2 2R2 Uw2"), (5, "Rw U"), (6, "3R"), (5, "[3R, 2U] [2R, 3F]")]
    {
        let cube = after(&Coloring::usual(sized(width)), moves);
        let mut hand = Hand::with(&cube);
        for hold in ["y z", "x z2", "", "x' z'", "y2 z", "y'"] {
            hand.upload(hold);
        }
        let (result, questions) = hand.obey();
        assert!(is_cube(&result, &cube), "{moves}, after {questions} questions: {result}");
    }
}

#[test]
fn a_big_cubes_doubts_are_settled_by_asking() {
    let cube = random(sized(4), 1);
    let mut hand = Hand::with(&cube);
    hand.colors[4] = [191, 27, 35];
    AROUND.iter().for_each(|hold| drop(hand.upload(hold)));
    let (result, questions) = hand.obey();
    let is_right = |(given, due): (&str, &str)| given == "?" || given == due;
    let is_held = |held| result.split(' ').zip(words(&held).split(' ')).all(is_right);
    assert!(cube.holds().any(is_held) && questions > 0, "{questions}: {result}");
}

#[test]
fn a_cube_too_big_to_scan_is_no_guide_to_the_one_shown() {
    let cube = random(Puzzle::THREE, 1);
    assert_eq!(Hand::new(&cube, &random(sized(8), 1), Purpose::Lost).obey().0, words(&cube));
}
