use super::assert_read;
use crate::testing::{Look, scrambled};
use crate::{Picture, bad_light, find_face};
use fastrand::Rng;

#[test]
fn the_bytes_must_fit_the_size() {
    assert!(Picture::new(2, 1, &[0; 8]).is_some());
    assert!(Picture::new(2, 1, &[0; 7]).is_none());
    assert!(Picture::new(usize::MAX, 2, &[]).is_none());
}

#[test]
fn noise_of_any_shape_has_no_face_and_fair_light() {
    let mut rng = Rng::with_seed(0);
    let empty = [(0, 0), (usize::MAX, 0), (0, usize::MAX)];
    let shapes = [
        (3, 3),
        (15, 300),
        (16, 16),
        (65, 17),
        (129, 64),
        (1, 500_000),
        (26_000, 16),
        (33, 20_000),
    ];
    for (width, height) in empty.into_iter().chain(shapes) {
        let rgba: Vec<u8> = (0..width * height * 4).map(|_| rng.u8(..)).collect();
        let picture = Picture::new(width, height, &rgba).unwrap();
        assert_eq!(
            (find_face(picture, None), bad_light(picture, None)),
            (None, None),
            "{width}x{height}"
        );
    }
    assert_eq!(find_face(Picture::new(1, 1, &[0; 4]).unwrap(), Some(3)), None);
}

#[test]
fn corners_are_in_the_pixels_of_a_picture_that_was_shrunk() {
    for (width, height) in [(1280, 720), (1201, 1601)] {
        assert_read(
            &scrambled(3, 0),
            &Look { width, height, span: 0.3, center: [0.7, 0.6], ..Look::default() },
        );
    }
}
