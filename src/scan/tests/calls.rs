use super::hand::photo;
use super::*;
use crate::Image;
use crate::calls::{colors, cube, face};
use sight::testing::{COLORS, Look};

const NET: [&str; 6] = ["x'", "y", "", "x", "y'", "y2"];

fn photos(paint: &Coloring, seed: u64) -> Vec<Image> {
    NET.map(|hold| photo(&after(paint, hold), COLORS, &Look::random(seed))).into()
}

#[test]
fn six_photographs_give_the_cube_and_its_size() {
    for seed in 0..12 {
        let paint = random(if seed < 8 { size_for(seed / 2) } else { big_for(seed) }, seed);
        let scan = cube(&photos(&paint, seed), None, true).unwrap();
        assert_eq!(scan.facelets, paint.letters(Scheme::USUAL), "seed {seed}");
        assert!(scan.valid && scan.unsure.is_empty() && scan.alternatives.is_empty());
        assert_eq!(scan.palette, ["white", "red", "green", "yellow", "orange", "blue"]);
    }
}

#[test]
fn a_photograph_that_is_not_upright_as_promised_gives_no_certain_cube() {
    for seed in 1..4 {
        let paint = random(Puzzle::THREE, seed);
        let mut images = photos(&paint, 0);
        images[2] = photo(&after(&paint, "z"), COLORS, &Look::random(0));
        let scan = cube(&images, None, true).unwrap();
        assert!(!scan.valid || !scan.unsure.is_empty(), "seed {seed}");
    }
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    let mut images = photos(&random(Puzzle::THREE, 1), 0);
    let refusal = |images: &[Image], size| cube(images, size, false).unwrap_err().to_string();
    assert!(refusal(&images[1..], None).ends_with("there are 5"));
    assert_eq!(refusal(&images, Some(2.5)), "The option size must be a whole number from 2 to 7");
    images[3].2.fill(120);
    assert_eq!(refusal(&images, None), "No 3×3 face was found in image 4 of 6");
    assert!(face(&images[3], None).unwrap().is_none());
    images[4].0 = usize::MAX;
    assert!(refusal(&images, None).starts_with("Image 5 has 307200 bytes"));

    let mut readings = vec![vec![9.0; 3]; 384];
    assert!(colors(&readings).unwrap_err().to_string().starts_with("A cube from 2x2x2 to 7x7x7"));
    assert!(colors(&readings[..53]).unwrap_err().to_string().ends_with("53 readings"));
    readings[7][1] = f64::NAN;
    assert!(colors(&readings[..54]).unwrap_err().to_string().contains("at index 7"));
}
