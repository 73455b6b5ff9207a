use super::hand::{Hand, photo, words};
use super::*;
use crate::Image;
use crate::session::{Message, Purpose, View};
use puzzle::cube::{Color, Face};
use sight::testing::{Look, draw, scrambled};

const AROUND: [&str; 6] = ["", "y", "y2", "y'", "x", "x'"];

fn captured(view: &View) -> usize {
    view.faces.iter().flatten().count()
}

fn warning(view: &View) -> String {
    view.warnings.iter().map(ToString::to_string).collect()
}

fn is_cube(result: &str, cube: Paint) -> bool {
    cube.holds().any(|held| words(held) == result)
}

#[test]
fn five_turns_as_asked_give_the_cube_held_the_usual_way() {
    for seed in 0..9 {
        let cube = random(Size::Three, seed);
        let mut hand = Hand::with(cube.holds().nth(2 * seed as usize + 3).unwrap());
        hand.look = Look::random(seed);
        let mut view = hand.hold(3);
        for asked in ["y", "y", "y", "x'", "x2"] {
            assert_eq!(view.turn.as_deref(), Some(asked), "seed {seed}");
            view = hand.turn(asked);
        }
        assert_eq!(view.result, Some(words(cube)), "seed {seed}");
    }
}

#[test]
fn a_pocket_cube_is_told_apart_and_kept_as_it_was_first_shown() {
    let cube = after(random(Size::Two, 4), "x y");
    let mut hand = Hand::new(cube, Paint::usual(Size::Three), Purpose::New);
    assert_eq!(hand.obey(), (words(cube), 0));
}

#[test]
fn a_face_is_taken_only_once_it_is_still() {
    let mut hand = Hand::with(random(Size::Three, 1));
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
    let mut hand = Hand::with(random(Size::Three, 2));
    hand.hold(3);
    hand.turn("y");
    hand.look.tint = [0.8, 0.78, 0.76];
    let view = hand.turn("y' z");
    assert_eq!(
        (captured(&view), warning(&view)),
        (2, "This face has been scanned already.".into())
    );
    assert_eq!(hand.obey().0, words(random(Size::Three, 2)));
}

#[test]
fn after_faces_out_of_order_the_turns_asked_for_lead_to_those_missing() {
    let (mut turns, mut wasted) = (0, 0);
    for seed in 0..8 {
        let (cube, mut rng) = (random(Size::Three, seed), Rng::with_seed(seed));
        let mut hand = Hand::with(cube);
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
        assert_eq!(hand.obey().0, words(cube), "seed {seed}");
    }
    assert!(3 * wasted < turns, "{wasted} of {turns} turns led to a face already seen");
}

#[test]
fn twin_faces_of_a_pocket_cube_can_both_be_taken() {
    let cube = after(Paint::usual(Size::Two), "R2");
    let mut hand = Hand::with(cube);
    hand.hold(3);
    for turn in ["y", "y", "y", "x'", "x2"] {
        let before = captured(&hand.session.view());
        if captured(&hand.turn(turn)) == before {
            assert!(hand.hold(13).can_be_twin);
            hand.send(Message::Twin);
        }
    }
    assert!(is_cube(&hand.obey().0, cube));
}

#[test]
fn a_lightly_turned_cube_needs_no_question_in_the_order_asked() {
    for moves in ["", "R", "R U R' U'", "M2 E2 S2"] {
        let cube = after(Paint::usual(Size::Three), moves);
        assert_eq!(Hand::with(cube).obey(), (words(cube), 0), "{moves}");
    }
}

#[test]
fn photographs_that_fit_several_ways_are_settled_by_asking() {
    let superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
    for moves in [superflip, "L R F B U' D' L' R'"] {
        let cube = after(Paint::usual(Size::Three), moves);
        let mut hand = Hand::with(cube);
        for hold in ["y z", "x z2", "", "x' z'", "y2 z", "y'"] {
            hand.upload(hold);
        }
        let (result, questions) = hand.obey();
        assert_eq!((result, questions > 0), (words(cube), true), "{moves}");
    }
}

#[test]
fn colours_in_doubt_are_asked_about_or_left_blank() {
    let (mut asked, mut blanks) = (0, 0);
    for seed in 1..4 {
        let cube = random(Size::Three, seed);
        let mut hands = [(); 2].map(|_| Hand::with(cube));
        for hand in &mut hands {
            hand.colors[4] = [191, 27, 35];
            AROUND.iter().for_each(|hold| drop(hand.upload(hold)));
        }
        let (result, questions) = hands[0].obey();
        let is_right = |(given, due): (&str, &str)| given == "?" || given == due;
        assert!(result.split(' ').zip(words(cube).split(' ')).all(is_right), "seed {seed}");
        asked += questions;
        blanks += hands[1].send(Message::CannotTell).result.unwrap().matches('?').count();
    }
    assert!(asked >= 3 && blanks >= 6, "{asked} {blanks}");
}

#[test]
fn a_twisted_corner_comes_through() {
    let cube = twisted(random(Size::Three, 8));
    assert_eq!(Hand::with(cube).obey(), (words(cube), 0));
}

#[test]
fn one_face_is_scanned_again_any_way_up() {
    for seed in 0..18 {
        let (cube, face) = (random(size_for(seed), seed), Face::ALL[seed as usize % 6]);
        let mut entered = cube;
        let wrong = Sticker::new(face, 2);
        entered[wrong] = cube[wrong].map(|color| Color((color.0 + 3) % 6));
        let is_turned_up = |held: &Paint| held[Sticker::center(Face::F)] == Some(Color::of(face));
        let holds = Paint::usual(Size::Three).holds().zip(cube.holds());
        let held =
            holds.filter(|(solved, _)| is_turned_up(solved)).nth(seed as usize % 4).unwrap().1;
        assert_eq!(Hand::new(held, entered, Purpose::Face).obey().0, words(cube), "seed {seed}");
    }
}

#[test]
fn someone_lost_gets_their_cube_held_as_the_steps_have_it() {
    for size in [Size::Two, Size::Three] {
        let expected = after(random(size, 6), "x y");
        let real = after(expected, "R");
        assert_eq!(Hand::new(after(real, "z y2"), expected, Purpose::Lost).obey().0, words(real));
    }
}

#[test]
fn bad_light_and_big_cubes_are_named_and_not_captured() {
    let mut hand = Hand::with(random(Size::Three, 3));
    for (tint, message) in [(0.04, "too dark"), (6.0, "so strong")] {
        hand.look.tint = [tint; 3];
        assert_eq!(warning(&hand.hold(2)), "");
        let view = hand.hold(5);
        assert!(warning(&view).contains(message) && captured(&view) == 0, "{view:?}");
    }
    let big = draw(&scrambled(5, 1), &Look::default());
    let view = hand.frames(3, &Image(big.width, big.height, big.rgba));
    assert!(warning(&view).starts_with("This is a 5x5x5.") && captured(&view) == 0);
}

#[test]
fn a_cube_of_another_size_is_named_in_mid_scan() {
    let mut hand = Hand::with(random(Size::Two, 1));
    hand.hold(3);
    hand.cube = random(Size::Three, 1);
    let view = hand.turn("");
    assert_eq!(warning(&view), "This is a 3×3 face, and the cube being scanned is 2×2.");
    assert_eq!(captured(&view), 1);
}

#[test]
fn a_bad_photograph_is_named_and_the_others_are_kept() {
    let cube = random(Size::Three, 5);
    let mut hand = Hand::with(cube);
    AROUND[..5].iter().for_each(|hold| drop(hand.upload(hold)));
    let pocket = photo(random(Size::Two, 1), hand.colors, &hand.look);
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
    assert_eq!(hand.upload(AROUND[5]).result, Some(words(cube)));
}

/// Whatever is done, in whatever order, a scan that ends gives no wrong sticker as certain.
#[test]
fn random_users_end_with_their_own_cube() {
    for seed in 0..12 {
        let (cube, mut rng) = (random(size_for(seed), seed), Rng::with_seed(seed));
        let purpose = [Purpose::New, Purpose::Lost][seed as usize / 3 % 2];
        let mut hand = Hand::new(cube, cube, purpose);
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
        assert!(is_cube(&hand.obey().0, cube), "seed {seed}");
    }
}
