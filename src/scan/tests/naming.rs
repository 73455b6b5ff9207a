use super::*;
use crate::naming::{Order, Readings, Verdict};
use crate::session::likeness::{gap, spins, spun};
use puzzle::cube::{Color, Face};
use puzzle::geometry::Orbit;
use sight::Rgb;
use sight::testing::COLORS;

/// Warm light, an exposure for each face, and shade, glare and noise on each sticker by `roughness`.
fn readings(paint: &Coloring, colors: [Rgb; 6], roughness: f32, seed: u64) -> Readings {
    let (mut rng, puzzle) = (Rng::with_seed(seed), paint.puzzle());
    let exposures = [(); 6].map(|_| 0.6 + 0.45 * rng.f32());
    let read = |sticker: usize| {
        let shade = exposures[puzzle.face(sticker).index()] * (1.0 - roughness * rng.f32());
        let (glare, color) =
            (roughness * rng.f32().powi(4), colors[paint[sticker].unwrap().index()]);
        std::array::from_fn(|c| {
            let lit = f32::from(color[c]) * shade * [1.05, 0.95, 0.8][c];
            (lit + (255.0 - lit) * glare + 40.0 * roughness * (rng.f32() - 0.5)) as u8
        })
    };
    Readings { puzzle, colors: puzzle.stickers().map(read).collect() }
}

fn shuffled(Readings { puzzle, colors }: Readings, seed: u64) -> Readings {
    let mut rng = Rng::with_seed(seed);
    let turn = |face| spun(puzzle, face, spins().nth(rng.usize(..4)).unwrap());
    let mut faces: Vec<_> = colors.chunks(puzzle.per_face()).map(turn).collect();
    rng.shuffle(&mut faces);
    Readings { puzzle, colors: faces.concat() }
}

#[test]
fn fair_readings_are_named_without_doubt() {
    for seed in 0..40 {
        let cube = random(size_for(seed), seed);
        let verdict = Verdict::of(&readings(&cube, COLORS, 0.2, seed), &Order::NET);
        assert_eq!((verdict.best.paint(), verdict.rivals.len()), (cube, 0), "seed {seed}");
    }
}

#[test]
fn where_red_is_all_but_orange_a_wrong_cube_is_doubted() {
    let mut colors = COLORS;
    colors[4] = [200, 36, 35];
    let (mut wrong, mut unwarned) = (0, 0);
    for seed in 0..60 {
        let cube = random(size_for(seed), seed);
        let verdict = Verdict::of(&readings(&cube, colors, 0.4, seed), &Order::NET);
        let is_wrong = verdict.best.paint().letters(verdict.best.paint().likeliest_scheme())
            != cube.letters(cube.likeliest_scheme());
        wrong += usize::from(is_wrong);
        unwarned += usize::from(is_wrong && verdict.rivals.is_empty());
    }
    assert!(wrong >= 10, "only {wrong} cubes were hard enough to get wrong");
    assert_eq!(unwarned, 0);
}

#[test]
fn a_twisted_corner_and_moved_stickers_are_reported_as_they_are() {
    for seed in 0..24 {
        let cube = random(if seed < 20 { size_for(seed) } else { big_for(seed) }, seed);
        let verdict = Verdict::of(&readings(&twisted(&cube), COLORS, 0.15, seed), &Order::NET);
        assert_eq!(verdict.best.paint(), twisted(&cube), "seed {seed}");

        let (mut peeled, first) = (cube.clone(), 0);
        let is_other = |at: &usize| cube.puzzle().face(*at) == Face::D && cube[*at] != cube[first];
        let second = cube.puzzle().stickers().find(is_other).unwrap();
        (peeled[first], peeled[second]) = (cube[second], cube[first]);
        let verdict = Verdict::of(&readings(&peeled, COLORS, 0.1, seed), &Order::NET);
        let mut offered = [&verdict.best].into_iter().chain(&verdict.rivals);
        assert!(offered.any(|it| it.paint() == peeled), "seed {seed}");
    }
}

#[test]
fn a_logo_on_the_white_centre_is_outvoted() {
    for seed in 1..10 {
        let cube = random(Puzzle::THREE, seed);
        let mut read = readings(&cube, COLORS, 0.15, seed);
        read.colors[4] = [40, 70, 160];
        assert_eq!(Verdict::of(&read, &Order::NET).best.paint(), cube, "seed {seed}");
    }
}

#[test]
fn any_scheme_is_read_and_its_colours_are_named() {
    let mut colors = COLORS;
    (colors[0], colors[4]) = ([28, 28, 30], [125, 50, 190]);
    let scheme = Scheme::all().nth(333).unwrap();
    for seed in 0..12 {
        let cube =
            random(size_for(seed), seed).map(|it| Some(scheme.color(Face::ALL[it?.index()])));
        let best = Verdict::of(&readings(&cube, colors, 0.1, seed), &Order::NET).best;
        let names = best.palette.map(|hue| hue.name);
        assert_eq!(names, ["black", "red", "green", "yellow", "purple", "blue"]);
        assert_eq!(best.paint(), cube, "seed {seed}");
    }
}

#[test]
fn a_cube_with_red_and_orange_exchanged_keeps_their_names() {
    let exchange = |color: Color| Color([0, 4, 2, 3, 1, 5][color.index()]);
    let cube = random(Puzzle::THREE, 1).map(|color| color.map(exchange));
    let best = Verdict::of(&readings(&cube, COLORS, 0.1, 1), &Order::NET).best;
    assert_eq!((best.paint(), best.palette), (cube, crate::naming::hues::usual()));
}

#[test]
fn faces_in_any_order_and_rotation_are_put_together() {
    let mut sure = 0;
    for seed in 0..24 {
        let cube = random(size_for(seed), seed);
        let verdict =
            Verdict::of(&shuffled(readings(&cube, COLORS, 0.15, seed), seed), &Order::ANY);
        let mut offered = [&verdict.best].into_iter().chain(&verdict.rivals);
        assert!(offered.any(|it| is_held_any_way(&it.paint(), &cube)), "seed {seed}");
        sure += usize::from(verdict.rivals.is_empty());
    }
    assert!(sure >= 18, "{sure}");
}

#[test]
fn readings_of_nothing_are_never_a_certain_cube() {
    let mut rng = Rng::with_seed(5);
    for puzzle in [2, 3, 4].map(sized) {
        let count = puzzle.stickers().len();
        let noise = (0..count).map(|_| [(); 3].map(|_| rng.u8(..))).collect();
        for colors in [vec![[0; 3]; count], vec![[255; 3]; count], noise] {
            let verdict = Verdict::of(&Readings { puzzle, colors }, &Order::NET);
            assert!(verdict.best.paint().cube().is_none() || !verdict.rivals.is_empty());
        }
    }
}

#[test]
fn a_face_is_known_again_in_other_light_but_red_is_not_orange() {
    let face = |color: Color, seed| {
        readings(&Coloring::usual(Puzzle::THREE), COLORS, 0.1, seed).colors[9 * color.index()..]
            [..9]
            .to_vec()
    };
    for a in Color::PALETTE {
        for b in Color::PALETTE {
            assert_eq!(gap(&face(a, 1), &face(b, 2)) < 1.0, a == b, "{a:?} {b:?}");
        }
    }
}

#[test]
fn a_big_cube_is_named_in_order_or_not() {
    for seed in 0..12 {
        let cube = random(big_for(seed), seed);
        let read = readings(&cube, COLORS, 0.2, seed);
        let verdict = Verdict::of(&read, &Order::NET);
        assert_eq!((verdict.best.paint(), verdict.rivals.len()), (cube.clone(), 0), "seed {seed}");
        let verdict = Verdict::of(&shuffled(read, seed), &Order::ANY);
        assert!(is_held_any_way(&verdict.best.paint(), &cube), "seed {seed}");
        assert!(verdict.rivals.is_empty(), "seed {seed}");
    }
}

#[test]
fn two_centres_that_could_be_each_other_are_both_in_doubt() {
    for seed in 0..4 {
        let (cube, puzzle) = (random(big_for(seed), seed), big_for(seed));
        let centers = Orbit::Centers { row: 1, column: 1 }.all_stickers(puzzle);
        let showing = |face| centers.iter().copied().find(|&at| cube[at] == Some(Color::of(face)));
        let mut pair = [Face::R, Face::L].map(|face| showing(face).unwrap());
        pair.sort();
        let mut read = readings(&cube, COLORS, 0.1, seed);
        pair.iter().for_each(|&at| read.colors[at] = [90, 20, 110]);
        let verdict = Verdict::of(&read, &Order::NET);
        assert_eq!(Vec::from_iter(verdict.disputed()), pair, "seed {seed}");
    }
}

#[test]
fn a_logo_on_a_big_cubes_centre_is_outvoted_or_doubted() {
    for seed in 0..8 {
        let (cube, puzzle) = (random(big_for(seed), seed), big_for(seed));
        let centers = Orbit::Centers { row: 1, column: 1 }.all_stickers(puzzle);
        let white = centers.into_iter().find(|&at| cube[at] == Some(Color(0))).unwrap();
        let mut read = readings(&cube, COLORS, 0.15, seed);
        read.colors[white] = [110, 130, 170];
        let verdict = Verdict::of(&read, &Order::NET);
        assert!(verdict.best.paint() == cube || verdict.disputed().any(|at| at == white));
    }
}

#[test]
fn on_a_big_cube_whose_red_is_all_but_orange_wrong_stickers_are_doubted() {
    let mut colors = COLORS;
    colors[4] = [205, 42, 35];
    let (mut wrong, mut unwarned) = (0, 0);
    for seed in 0..12 {
        let cube = random(big_for(seed), seed);
        let verdict = Verdict::of(&readings(&cube, colors, 0.4, seed), &Order::NET);
        let (best, unsure) = (verdict.best.paint(), Vec::from_iter(verdict.disputed()));
        for at in cube.puzzle().stickers().filter(|&at| best[at] != cube[at]) {
            wrong += 1;
            unwarned += usize::from(!unsure.contains(&at));
        }
    }
    println!("{wrong} stickers wrong, and {unwarned} of them not doubted");
    assert!(wrong >= 10 && 20 * unwarned <= wrong);
}
