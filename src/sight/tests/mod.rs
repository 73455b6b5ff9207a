mod faces;
mod light;
mod others;
mod pictures;

use crate::geometry::Vector;
use crate::testing::{Look, draw};
use crate::{Point, Rgb, Sighting, find_face};

fn distance(a: Point, b: Point) -> f32 {
    (Vector::from(a) - Vector::from(b)).length()
}

/// Draws a face, and checks that it is found in its place and read in its colours, without being told its size.
#[track_caller]
fn assert_read(colors: &[Rgb], look: &Look) -> Sighting {
    let face = find_face(draw(colors, look).picture(), None)
        .unwrap_or_else(|| panic!("no face in {look:?}"));
    assert_eq!(face.colors.len(), colors.len(), "{look:?}");
    let sticker = distance(face.corners[0], face.corners[1]) / face.size as f32;
    for (found, drawn) in face.corners.into_iter().zip(look.corners()) {
        assert!(distance(found, drawn) < 0.25 * sticker, "{found:?} for {drawn:?} in {look:?}");
    }
    for (read, drawn) in face.colors.iter().zip(colors) {
        let error = |channel: usize| {
            f32::from(read[channel]) - f32::from(drawn[channel]) * look.tint[channel]
        };
        assert!(
            (0..3).all(|channel| error(channel).abs() < 16.0),
            "{read:?} for {drawn:?} in {look:?}"
        );
    }
    face
}
