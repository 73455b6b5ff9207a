use super::*;
use proptest::prelude::*;
use puzzle::Puzzle;
use puzzle::cube::spell;
use puzzle::cube::testing::*;
use puzzle::geometry::{Arrangement, WrittenMove};
use puzzle::notation::{Alg, read_moves_on};

fn solved() -> Arrangement {
    Arrangement::new(Puzzle::THREE)
}

fn read(text: &str) -> Alg<WrittenMove> {
    read_moves_on(text, None).unwrap()
}

fn timeline(alg: &str) -> Timeline {
    Timeline::new(solved(), read(alg).moves)
}

/// Lets time pass, through any cues.
fn pass(timeline: &mut Timeline, mut quarters: f64) {
    while let Some(left) = timeline.advance(quarters) {
        quarters = left;
    }
}

#[test]
fn playback_takes_its_time_from_the_quarter_turns() {
    let mut timeline = timeline("R U2");
    timeline.play();
    pass(&mut timeline, 2.0);
    assert_eq!((timeline.index(), timeline.current()), (1, Some(1)));
    assert_eq!(
        timeline.turning().map(|(turning, done)| (turning.to_string(), done)),
        Some(("U2".into(), 0.5))
    );
    pass(&mut timeline, 1.0);
    let after = |alg| solved().after(&turns(alg));
    let expected = [
        Cue::Began(0),
        Cue::Finished(0, after("R")),
        Cue::Began(1),
        Cue::Finished(1, after("R U2")),
        Cue::Ended { played: true },
    ];
    assert_eq!(timeline.cues, expected);
    assert!(!timeline.is_playing() && timeline.remaining().is_none());
}

#[test]
fn pausing_finishes_the_turn_and_a_preview_changes_nothing() {
    let mut timeline = timeline("R U F");
    timeline.play();
    pass(&mut timeline, 0.3);
    timeline.pause();
    timeline.preview();
    pass(&mut timeline, 1.2);
    assert_eq!(timeline.turning().unwrap().0.to_string(), "U");
    pass(&mut timeline, 5.0);
    assert_eq!((timeline.index(), timeline.pictured()), (1, &solved().after(&turns("R"))));
}

#[test]
fn dragging_a_sticker_turns_its_layer_and_dragging_beside_the_cube_orbits() {
    let mut camera = Camera::at([0.0, 0.0]);
    let lens = camera.lens(Scene::radius(false));
    let mut dragged =
        |from, to| Drag::start(from, &lens, true).move_to(to, &lens, Puzzle::THREE, &mut camera);
    let drags = [
        ([0.4, 0.0], [0.4, 0.3]),
        ([0.0, 0.4], [0.3, 0.4]),
        ([0.0, 0.0], [0.0, -0.3]),
        ([-0.4, 0.0], [-0.4, 0.3]),
    ];
    assert_eq!(spell(&drags.map(|(from, to)| dragged(from, to).unwrap())), "R U' M L'");
    assert_eq!(dragged([0.95, 0.95], [0.5, 0.95]), None);
    assert!(camera.lens(2.0).sees(puzzle::cube::Face::R) > 0.0);
}

#[test]
fn the_arrow_points_the_way_the_layer_goes() {
    let lens = Camera::at([0.0, 0.0]).lens(Scene::radius(false));
    let scene = Scene { cube: &solved(), colors: &[0; 54], turning: None, lens, hints: false };
    let arrow = |alg| {
        let mut overlay = Overlay::default();
        overlay.add_arrow(&scene, read(alg).moves[0]);
        (overlay.arrow[0][0], overlay.arrow[0][2])
    };
    assert!(matches!(arrow("R"), ([x, tail], [_, tip]) if x > 0.0 && tip > tail));
    assert!(matches!(arrow("U"), ([tail, y], [tip, _]) if y > 0.0 && tip < tail));
}

#[test]
fn every_move_has_a_long_arrow_from_above_and_below_and_a_half_turn_has_two_heads() {
    let apart = |[a, b]: [f32; 2], [c, d]: [f32; 2]| (a - c).hypot(b - d);
    for angles in [Camera::USUAL, [32.0, -26.0]] {
        let lens = Camera::at(angles).lens(Scene::radius(false));
        let scene = Scene { cube: &solved(), colors: &[0; 54], turning: None, lens, hints: false };
        for letter in "URFDLBMESxyzr".chars() {
            for (suffix, heads) in [("", 1), ("'", 1), ("2", 2), ("2'", 2)] {
                let next = read(&format!("{letter}{suffix}")).moves[0];
                let mut overlay = Overlay::default();
                overlay.add_arrow(&scene, next);
                let arrows = if "xyz".contains(letter) { 2 } else { 1 };
                assert_eq!(overlay.arrow.len(), arrows * (1 + heads), "{next}");
                assert_eq!(overlay.twice.is_some(), heads == 2, "{next}");
                for arrow in overlay.arrow.chunks(1 + heads) {
                    let shaft = &arrow[0];
                    assert!(
                        apart(shaft[0], shaft[shaft.len() - 1]) > 0.6,
                        "{next} from {angles:?}"
                    );
                    for head in &arrow[1..] {
                        let (width, length) = (apart(head[0], head[2]), apart(head[0], head[1]));
                        assert!(width > 0.18 && length > 0.12, "{next} from {angles:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_big_cubes_wide_turn_has_an_arrow_on_each_layer_or_at_each_end() {
    let tails = |width, alg| {
        let cube = &Arrangement::new(Puzzle::new(width).unwrap());
        let lens = Camera::at(Camera::USUAL).lens(Scene::radius(false));
        let scene = Scene { cube, colors: &[], turning: None, lens, hints: false };
        let mut overlay = Overlay::default();
        read(alg).moves.into_iter().for_each(|next| overlay.add_arrow(&scene, next));
        let tail = |arrow: &[Vec<[f32; 2]>]| arrow[0][0].map(|at| (at * 1000.0).round());
        Vec::from_iter(overlay.arrow.chunks(2).map(tail))
    };
    assert_eq!(tails(4, "Uw"), tails(4, "2U U"));
    assert_eq!(tails(7, "3Rw"), tails(7, "3R 2R R"));
    assert_eq!(tails(17, "6Rw"), tails(17, "6R R"));
    assert_eq!(tails(40, "3Rw"), tails(40, "2R"), "two would lie on each other");
}

#[test]
fn the_camera_gives_its_angles_within_one_lap() {
    let mut camera = Camera::at(Camera::USUAL);
    camera.glide_by([900.4, -200.0]);
    assert_eq!(camera.degrees(), [-148.0, -90.0]);
}

#[test]
fn any_layer_of_a_big_cube_can_be_dragged() {
    let mut camera = Camera::at([0.0, 0.0]);
    let lens = camera.lens(Scene::radius(false));
    let dragged = |column: i8| {
        let [x, y] = lens.project(space::Point([f32::from(column) * 0.6, 0.0, 1.5]));
        let mut drag = Drag::start([x, y], &lens, true);
        drag.move_to([x, y + 0.3], &lens, Puzzle::new(5).unwrap(), &mut camera).unwrap()
    };
    assert_eq!(spell(&[-2, -1, 0, 1, 2].map(dragged)), "L' 2L' 3R 2R R");
}

#[test]
fn only_the_surface_and_the_cut_are_drawn() {
    let (cube, colors) = (Arrangement::new(Puzzle::new(17).unwrap()), [0; 6 * 17 * 17]);
    let lens = Camera::at(Camera::USUAL).lens(Scene::radius(false));
    for (alg, caps) in [("", 0), ("x", 0), ("3Rw", 2), ("5U", 4)] {
        let turning = read(alg).moves.first().map(|&next| (next, 0.5));
        let mut sides = Scene { cube: &cube, colors: &colors, turning, lens, hints: false }.tiles();
        sides.retain(|tile| tile.shape == Shape::Side);
        assert_eq!(sides.iter().filter(|tile| tile.sticker.is_some()).count(), colors.len());
        assert_eq!(sides.len(), (6 + caps) * 17 * 17, "{alg}");
    }
}

#[test]
fn our_sine_and_cosine_are_the_usual_ones() {
    for radians in (-200..200i16).map(|step| f32::from(step) / 10.0) {
        let (sin, cos) = space::sin_cos(radians);
        assert!((sin - radians.sin()).hypot(cos - radians.cos()) < 1e-5, "{radians}");
    }
}

#[test]
fn the_script_marks_a_repeated_move_where_it_is_written() {
    let text = "(R U')2 // twice";
    let tokens = Script::new(text, &read(text)).tokens(Some(3), false);
    assert_eq!(tokens.iter().map(|token| &*token.text).collect::<String>(), text);
    assert_eq!(
        tokens.iter().find(|token| token.current),
        Some(&Token { text: "U'".into(), seek: Some(2), current: true })
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn whatever_is_pressed_the_cube_is_the_start_after_its_moves(
        moves in any_moves(1200),
        presses in prop::collection::vec((0..6, -1500..1500i64), 0..30),
    ) {
        let mut timeline = Timeline::new(solved(), moves.iter().map(|&next| next.into()).collect());
        for (button, amount) in presses {
            match button {
                0 => timeline.play(),
                1 => timeline.pause(),
                2 => timeline.step(amount),
                3 => timeline.seek(amount.unsigned_abs() as usize),
                4 => timeline.preview(),
                _ => pass(&mut timeline, amount.abs() as f64 / 500.0),
            }
            prop_assert_eq!(timeline.cube(), &solved().after(&moves[..timeline.index()]));
        }
        timeline.pause();
        pass(&mut timeline, 1000.0);
        prop_assert_eq!(timeline.pictured(), timeline.cube());
        for cue in timeline.cues {
            if let Cue::Finished(index, cube) = cue {
                prop_assert_eq!(cube, solved().after(&moves[..=index]));
            }
        }
    }
}
