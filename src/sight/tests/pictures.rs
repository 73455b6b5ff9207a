use super::distance;
use crate::testing::{Look, draw, scrambled};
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
    let look = Look { center: [0.6, 0.45], roll: 10.0, ..Look::default() };
    let small = draw(&scrambled(3, 0), &look);
    for times in [4, 7] {
        let (width, height) = (small.width * times, small.height * times);
        let source =
            |index: usize| (index / width / times * small.width + index % width / times) * 4;
        let rgba: Vec<u8> = (0..width * height)
            .flat_map(|index| &small.rgba[source(index)..][..4])
            .copied()
            .collect();
        let face = find_face(Picture::new(width, height, &rgba).unwrap(), None).unwrap();
        for (found, drawn) in face.corners.into_iter().zip(look.corners()) {
            assert!(
                distance(found.map(|at| at / times as f32), drawn) < 3.0,
                "{found:?} for {drawn:?}"
            );
        }
    }
}
