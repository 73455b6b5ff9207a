use super::{assert_read, distance};
use crate::testing::{Body, COLORS, Look, draw, scrambled};
use crate::{SIZES, find_face};

const BODIES: [Body; 3] = [Body::Black, Body::White, Body::Stickerless];

#[test]
fn every_size_of_every_body_is_told_apart() {
    for size in SIZES {
        for body in BODIES {
            assert_read(
                &scrambled(size, size as u64),
                &Look { body, span: 0.75, ..Look::default() },
            );
        }
    }
}

#[test]
fn a_cube_held_up_in_a_room_is_read() {
    for seed in 0..18 {
        assert_read(&scrambled(3, seed), &Look::random(seed));
    }
}

#[test]
fn a_face_of_one_color_is_read() {
    for color in COLORS {
        for body in BODIES {
            assert_read(&[color; 9], &Look { body, rounding: 0.3, roll: 8.0, ..Look::default() });
        }
    }
}

#[test]
fn a_stickerless_face_whose_seams_are_blurred_away_is_read() {
    let look = Look {
        body: Body::Stickerless,
        rounding: 0.4,
        blur: 4,
        noise: 4.0,
        span: 0.45,
        ..Look::default()
    };
    assert_read(&[COLORS[4]; 9], &look);
}

#[test]
fn black_purple_and_pink_stickers_are_read() {
    let mut colors = scrambled(3, 1);
    colors[..3].copy_from_slice(&[[120, 40, 160], [20, 20, 22], [240, 130, 180]]);
    for body in BODIES {
        assert_read(&colors, &Look { body, ..Look::default() });
    }
}

#[test]
fn a_logo_and_a_glare_are_ignored_on_a_round_center() {
    for (seed, color) in (0..).zip(COLORS) {
        let mut colors = scrambled(3, seed);
        colors[4] = color;
        assert_read(
            &colors,
            &Look { logo: true, glare: true, rounding: 0.5, seed, ..Look::default() },
        );
    }
}

#[test]
fn dim_warm_noisy_light_is_read() {
    assert_read(
        &scrambled(3, 2),
        &Look { tint: [0.45, 0.35, 0.2], noise: 6.0, blur: 2, ..Look::default() },
    );
}

#[test]
fn a_face_is_found_from_small_to_overflowing() {
    let small =
        Look { width: 640, height: 480, span: 0.12, center: [0.85, 0.2], ..Look::default() };
    assert_read(&scrambled(3, 3), &small);
    assert_read(&scrambled(5, 3), &small);
    assert_read(&scrambled(3, 3), &Look { width: 240, span: 1.04, ..Look::default() });
}

#[test]
fn rows_are_read_from_the_corner_nearest_the_top_left() {
    let colors = scrambled(3, 4);
    for roll in [-40.0, 40.0] {
        assert_read(&colors, &Look { roll, ..Look::default() });
    }
    let turned =
        find_face(draw(&colors, &Look { roll: 50.0, ..Look::default() }).picture(), None).unwrap();
    let bottom_left = colors[6];
    assert!((0..3).all(|channel| turned.colors[0][channel].abs_diff(bottom_left[channel]) < 4));
}

#[test]
fn of_two_or_three_faces_the_most_frontal_is_given() {
    for (seed, tilt) in
        (0..).zip([[30.0, 0.0], [-38.0, 0.0], [0.0, 35.0], [30.0, 25.0], [-32.0, -28.0]])
    {
        for size in [2, 3, 4] {
            assert_read(&scrambled(size, seed), &Look { tilt, span: 0.5, seed, ..Look::default() });
        }
    }
}

#[test]
fn cells_follow_wide_outer_rows() {
    let face = assert_read(&scrambled(7, 5), &Look { rim: 1.35, span: 0.85, ..Look::default() });
    let width = |index| distance(face.cell(index)[0], face.cell(index)[1]);
    assert!((width(0) / width(1) - 1.35).abs() < 0.08, "{}", face.rim);
    for (corner, index) in [0, 6, 48, 42].into_iter().enumerate() {
        assert!(distance(face.cell(index)[corner], face.corners[corner]) < 0.01);
    }
}

#[test]
fn corners_hold_still_through_noise() {
    let (colors, look) = (scrambled(3, 6), Look { roll: 12.0, noise: 5.0, ..Look::default() });
    let first = assert_read(&colors, &look);
    for seed in 1..6 {
        let next = assert_read(&colors, &Look { seed, ..look.clone() });
        for (a, b) in first.corners.into_iter().zip(next.corners) {
            assert!(distance(a, b) < 1.0, "{a:?} then {b:?}");
        }
    }
}

#[test]
fn a_size_that_is_told_finds_no_other() {
    let drawing = draw(&scrambled(4, 7), &Look::default());
    for told in [0, 1, 2, 3, 4, 5, 8, usize::MAX] {
        assert_eq!(
            find_face(drawing.picture(), Some(told)).map(|face| face.size),
            (told == 4).then_some(4)
        );
    }
}

#[test]
fn the_corner_of_a_cube_that_is_cut_off_is_a_smaller_cube_only_if_that_size_is_told() {
    let drawing = draw(&scrambled(3, 8), &Look { center: [0.075, 0.1], ..Look::default() });
    assert_eq!(find_face(drawing.picture(), None), None);
    assert_eq!(find_face(drawing.picture(), Some(2)).map(|face| face.size), Some(2));
}
