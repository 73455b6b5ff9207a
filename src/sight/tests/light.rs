use crate::testing::{COLORS, Look, draw, draw_pattern};
use crate::{BadLight, Rgb, bad_light, find_face};

/// With the face as it is found in good light, so that only its colours change.
fn judged(colors: &[Rgb], exposure: f32) -> Option<BadLight> {
    let drawing = draw(&[COLORS[1]; 9], &Look::default());
    let mut face = find_face(drawing.picture(), None).unwrap();
    face.colors = colors
        .iter()
        .map(|color| color.map(|channel| (f32::from(channel) * exposure) as u8))
        .collect();
    bad_light(drawing.picture(), Some(&face))
}

#[test]
fn a_face_is_dark_or_overexposed_only_at_the_extremes() {
    assert_eq!(judged(&COLORS, 0.12), Some(BadLight::Dark));
    for exposure in [0.3, 1.0, 1.5] {
        assert_eq!(judged(&COLORS, exposure), None, "{exposure}");
    }
    assert_eq!(
        judged(&[COLORS[0], COLORS[1], COLORS[3], COLORS[5]], 7.0),
        Some(BadLight::Overexposed)
    );
}

#[test]
fn a_white_face_is_not_overexposed() {
    assert_eq!(judged(&[COLORS[0]; 9], 1.5), None);
}

#[test]
fn with_no_face_the_picture_is_judged() {
    let room = |exposure, clutter| {
        let wall = |[x, _]: [f32; 2]| (x < 0.5 || clutter == 0).then_some([235; 3]);
        bad_light(
            draw_pattern(wall, &Look { tint: [exposure; 3], clutter, ..Look::default() }).picture(),
            None,
        )
    };
    assert_eq!(room(0.1, 30), Some(BadLight::Dark));
    assert_eq!(room(1.0, 0), None);
    assert_eq!(room(1.1, 30), None);
    assert_eq!(room(2.5, 30), Some(BadLight::Overexposed));
    assert_eq!(room(2.5, 0), Some(BadLight::Overexposed));
}
