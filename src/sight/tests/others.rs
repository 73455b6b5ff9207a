//! Things that have rows and columns, and are not cubes.

use crate::testing::{COLORS, Look, draw_pattern};
use crate::{Rgb, find_face};

const DARK: Rgb = [30, 28, 25];
const LIGHT: Rgb = [230, 228, 220];

/// A place in a pattern whose cells are the size of a 3x3x3's stickers.
struct Place {
    column: i32,
    row: i32,
    /// From the cell's middle: 0.5 on its sides.
    out: f32,
    /// On a scribble in the cell's middle.
    is_inked: bool,
}

impl Place {
    fn at(x: f32, y: f32) -> Self {
        let (across, down) = (x - x.floor() - 0.5, y - y.floor() - 0.5);
        let out = across.abs().max(down.abs());
        let is_inked = out < 0.2 && (across * 25.0).sin() + (down * 20.0).sin() > 0.3;
        Self { column: x.floor() as i32, row: y.floor() as i32, out, is_inked }
    }

    fn is_within(&self, columns: i32, rows: i32) -> bool {
        (0..columns).contains(&self.column) && (0..rows).contains(&self.row)
    }

    fn color(&self) -> Rgb {
        COLORS[(self.column * self.column + 5 * self.row + self.column * self.row).rem_euclid(6)
            as usize]
    }

    /// A cell in its frame, with the scribble in this ink.
    fn framed(&self, frame: Rgb, cell: Rgb, ink: Rgb) -> Rgb {
        match (self.out > 0.45, self.is_inked) {
            (true, _) => frame,
            (false, true) => ink,
            (false, false) => cell,
        }
    }
}

#[track_caller]
fn assert_no_face(pattern: impl Fn(f32, f32) -> Option<Rgb>) {
    assert_no_face_in(Look::random, pattern);
}

#[track_caller]
fn assert_no_face_in(look: fn(u64) -> Look, pattern: impl Fn(f32, f32) -> Option<Rgb>) {
    for seed in 0..3 {
        let drawing =
            draw_pattern(|[x, y]| pattern(3.0 * x, 3.0 * y), &Look { clutter: 8, ..look(seed) });
        for size in [None, Some(2), Some(3)] {
            assert_eq!(find_face(drawing.picture(), size), None, "seed {seed}, told {size:?}");
        }
    }
}

#[test]
fn a_wall_of_tiles_in_a_cubes_colors() {
    assert_no_face(|x, y| {
        let place = Place::at(1.5 * x, 1.5 * y);
        Some(place.framed(DARK, place.color(), place.color()))
    });
}

#[test]
fn a_brick_wall() {
    const BRICK: Rgb = [165, 70, 45];
    assert_no_face(|x, y| {
        Some(Place::at(0.6 * x + 0.5 * y.floor(), y).framed(LIGHT, BRICK, BRICK))
    });
}

#[test]
fn a_chessboard() {
    assert_no_face(|x, y| {
        let place = Place::at(2.0 * x, 2.0 * y);
        place.is_within(6, 6).then_some(if (place.column + place.row) % 2 == 0 {
            LIGHT
        } else {
            [120, 50, 20]
        })
    });
}

#[test]
fn a_flag_of_four_colors() {
    assert_no_face(|x, y| {
        let place = Place::at(x / 1.5, y / 1.5);
        place.is_within(2, 2).then(|| COLORS[(2 * place.row + place.column) as usize])
    });
}

#[test]
fn a_window_of_nine_panes() {
    const SKY: Rgb = [165, 195, 230];
    // No lamp tints the sky.
    let daylight = |seed| Look { tint: [0.8; 3], ..Look::random(seed) };
    for frame in [DARK, LIGHT] {
        assert_no_face_in(daylight, |x, y| {
            Some(Place::at(x, y))
                .filter(|place| place.is_within(3, 3))
                .map(|place| place.framed(frame, SKY, SKY))
        });
    }
}

#[test]
fn a_keypad() {
    assert_no_face(|x, y| {
        Some(Place::at(x, y))
            .filter(|place| place.is_within(3, 3))
            .map(|place| place.framed(DARK, LIGHT, DARK))
    });
}

#[test]
fn nine_icons() {
    assert_no_face(|x, y| {
        let place = Place::at(x, y);
        place.is_within(3, 3).then(|| place.framed(DARK, place.color(), [0, 0, 0]))
    });
}

#[test]
fn clutter_noise_and_a_bare_wall() {
    for (seed, (clutter, noise)) in (0..).zip([(60, 2.0), (30, 2.0), (0, 60.0), (0, 0.0)]) {
        let drawing = draw_pattern(|_| None, &Look { clutter, noise, seed, ..Look::default() });
        assert_eq!(find_face(drawing.picture(), None), None, "seed {seed}");
    }
}
