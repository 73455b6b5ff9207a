use super::*;
use fastrand::Rng;
use puzzle::cube::testing::published;
use puzzle::cube::{Cube, Cubelet, Layers, Move, Paint, Scheme, Size, Sticker, Turn};
use puzzle::geometry::Surface;

fn editor() -> Editor {
    Editor::new(Draft::solved(Size::Three))
}

fn example() -> Paint {
    Scheme::USUAL.paint(&published().next().unwrap().1)
}

fn puzzles(widths: &[usize]) -> impl Iterator<Item = Puzzle> {
    widths.iter().map(|&width| Puzzle::new(width).unwrap())
}

fn any_cube(puzzle: Puzzle, rng: &mut Rng) -> Coloring {
    let scheme = Scheme::all().nth(rng.usize(..720)).unwrap();
    Coloring::of(&Surface::random(puzzle, rng), scheme)
}

fn view(editor: &Editor) -> serde_json::Value {
    let ways = crate::history::Ways { undo: false, redo: false };
    serde_json::to_value(editor.view([0; 6], ways)).unwrap()
}

/// Turns the whole cube as the guide says. `first` is how it was held for the first face.
fn obeying(words: &str, held: &Coloring, first: &Coloring) -> Coloring {
    let held = if words.contains("Go back to the first face") { first } else { held };
    let (face, quarters) = [
        ("cube to the left", (Face::U, 1)),
        ("cube to the right", (Face::U, -1)),
        ("left twice", (Face::U, 2)),
        ("tip the top towards you", (Face::R, -1)),
        ("tip the bottom towards you", (Face::R, 1)),
        ("away from you twice", (Face::R, 2)),
    ]
    .into_iter()
    .find_map(|(phrase, rotation)| words.contains(phrase).then_some(rotation))
    .unwrap_or((Face::U, 0));
    let held = held.after(&[Move::new(face, Layers::Whole, quarters)]);
    if let Some((_, colors)) = words.split_once("Hold the ").filter(|_| words.contains("centre")) {
        let middle = |face| held.skeleton()[Sticker::center(face)].unwrap();
        let [front, top] = [Face::F, Face::U].map(|face| HUES[middle(face).index()].name);
        assert!(
            colors.starts_with(&format!("{front} centre towards you, with {top} on top")),
            "{words}"
        );
    }
    held
}

/// Enters `real` by the guide's words, going back now and then.
fn guided(real: impl Into<Coloring>, rng: &mut Rng) -> Editor {
    let real = real.into();
    let puzzle = real.puzzle();
    let mut editor = Editor::new(Draft::solved(puzzle));
    editor.update(Edit::Guide);
    let mut held = real.clone();
    while let Some(face) = editor.guided() {
        held = obeying(&editor.holding(face).0.to_string(), &held, &real);
        if face != Face::F && rng.u8(..5) == 0 {
            editor.update(Edit::GuideBack);
            continue;
        }
        for sticker in puzzle.stickers().filter(|&sticker| puzzle.face(sticker) == Face::F) {
            assert!(editor.press(&HUES[held[sticker].unwrap().index()].name[..1]));
        }
    }
    editor
}

#[test]
fn the_guides_words_enter_any_cube_in_any_scheme_however_it_is_held() {
    let mut rng = Rng::with_seed(1);
    for puzzle in puzzles(&[[2, 3].repeat(100), [4, 5, 6, 7].repeat(5)].concat()) {
        let real = any_cube(puzzle, &mut rng);
        let editor = guided(real.clone(), &mut rng);
        assert_eq!((editor.paint(), editor.problems()), (&real, &[][..]));
    }
}

#[test]
fn guided_entry_lets_no_more_slips_through_than_check_does() {
    fn any_sticker(rng: &mut Rng) -> Sticker {
        Sticker::new(Face::ALL[rng.usize(..6)], rng.usize(..9))
    }
    type Slip = fn(&mut Paint, &mut Rng);
    let slips: [(&str, Slip); 5] = [
        ("misread", |cube, rng| cube[any_sticker(rng)] = Some(Color(rng.u8(..6)))),
        ("swapped", |cube, rng| {
            let (a, b) = (any_sticker(rng), any_sticker(rng));
            (cube[a], cube[b]) = (cube[b], cube[a]);
        }),
        ("turned face", |cube, rng| {
            let face = Face::ALL[rng.usize(..6)];
            let turned = cube.after(&[Turn::new(face, rng.u8(1..4))]);
            (0..9).map(|cell| Sticker::new(face, cell)).for_each(|at| cube[at] = turned[at]);
        }),
        ("exchanged faces", |cube, rng| {
            let (a, b) = (Face::ALL[rng.usize(..6)], Face::ALL[rng.usize(..6)]);
            for [a, b] in (0..9).map(|cell| [a, b].map(|face| Sticker::new(face, cell))) {
                (cube[a], cube[b]) = (cube[b], cube[a]);
            }
        }),
        ("twisted corner", |cube, rng| {
            let corner: Vec<_> = Sticker::all_on(Cubelet::corner(rng.usize(..8))).collect();
            let before = *cube;
            (0..3).for_each(|at| cube[corner[at]] = before[corner[(at + 1) % 3]]);
        }),
    ];
    for (name, slip) in slips {
        let (mut rng, mut unwarned, mut unchecked) = (Rng::with_seed(2), 0, 0);
        for _ in 0..1000 {
            let real =
                Scheme::USUAL.paint(&Cube::random(Size::Three, &mut rng).facelets(Size::Three));
            let mut seen = real;
            slip(&mut seen, &mut rng);
            let editor = guided(seen, &mut rng);
            unwarned += usize::from(*editor.paint() != real.into() && !editor.draft.checking);
            let text = puzzle::notation::Sheet::read(&seen.letters(Scheme::USUAL)).unwrap();
            let is_valid = text.in_order(puzzle::notation::Order::Standard).paint.cube().is_some();
            unchecked += usize::from(seen != real && is_valid);
        }
        println!("{name}: {unwarned} wrong cubes with no warning, and {unchecked} by check");
        assert!(unwarned <= unchecked, "{name}");
    }
}

#[test]
fn a_contradiction_is_shown_at_once_and_a_true_sticker_never_gives_one() {
    let mut rng = Rng::with_seed(3);
    for puzzle in puzzles(&[[2, 3].repeat(10), vec![4, 5, 6, 7]].concat()) {
        let real = any_cube(puzzle, &mut rng);
        let mut editor = Editor::new(Draft::new(real.map(|_| None), Legend::default()));
        let mut stickers: Vec<usize> = puzzle.stickers().collect();
        rng.shuffle(&mut stickers);
        for at in stickers {
            editor.stroke(at, real[at]);
            assert_eq!(editor.verdict().contradiction, None);
            assert!(editor.verdict().completed.as_ref().is_none_or(|completed| *completed == real));
        }
    }
    let mut editor = editor();
    editor.update(Edit::Guide);
    "wwwwwwwwww".chars().for_each(|key| assert!(editor.press(&key.to_string())));
    let found = editor.verdict().contradiction.clone().unwrap();
    assert!(
        found.message.to_string().contains("Check the top front right corner"),
        "{}",
        found.message
    );
    assert_eq!(found.stickers, [9, 20]);
}

#[test]
fn stickers_are_filled_in_only_on_request_and_then_stay() {
    let mut editor = Editor::new(Draft::new(example(), Legend::default()));
    [Edit::Brush(6), Edit::Paint(0)].into_iter().for_each(|edit| editor.update(edit));
    assert!(!editor.paint().is_finished());
    editor.update(Edit::Fill);
    assert_eq!((editor.paint(), &editor.draft.filled[..]), (&example().into(), &[0][..]));
    [Edit::Brush(1), Edit::Paint(1)].into_iter().for_each(|edit| editor.update(edit));
    assert!(!editor.check() && editor.verdict().repairs[0].paint == example().into());
}

#[test]
fn a_repair_rights_a_face_that_was_entered_upside_down() {
    let turned = example().after(&[Turn::new(Face::B, 2)]);
    let seen =
        Paint::from_fn(
            Size::Three,
            |at| if at.face() == Face::B { turned[at] } else { example()[at] },
        );
    let mut editor = guided(seen, &mut Rng::with_seed(4));
    assert_eq!(editor.verdict().repairs[0].description, "The back face was entered upside down.");
    editor.update(Edit::Repair(0));
    assert_eq!((editor.paint(), editor.problems()), (&example().into(), &[][..]));
}

#[test]
fn the_palette_keeps_six_different_hues() {
    let mut editor = editor();
    [Edit::Brush(3), Edit::Hue(5), Edit::Brush(0), Edit::Hue(6)]
        .into_iter()
        .for_each(|edit| editor.update(edit));
    assert_eq!(
        editor.legend().hues().map(|hue| hue.name),
        ["black", "red", "green", "blue", "orange", "yellow"]
    );
}

#[test]
fn arrow_keys_cross_from_face_to_face_as_the_net_lies() {
    let mut editor = editor();
    ["ArrowUp", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowLeft"]
        .iter()
        .for_each(|key| assert!(editor.press(key)));
    assert_eq!(editor.cursor, Puzzle::THREE.sticker(Face::L, 0, 2));
}

#[test]
fn tapping_colours_in_order_enters_a_big_cube_and_a_slip_is_taken_back() {
    let mut rng = Rng::with_seed(5);
    for puzzle in puzzles(&[4, 7]) {
        let real = any_cube(puzzle, &mut rng);
        let mut editor = Editor::new(Draft::solved(puzzle));
        let start = [Edit::Blank, Edit::InOrder(true), Edit::Paint(9), Edit::Face(0)];
        let slip = [Edit::Brush(1), Edit::Brush(6)];
        let colors = real.values().flatten().map(|color| Edit::Brush(color.index()));
        start.into_iter().chain(slip).chain(colors).for_each(|edit| editor.update(edit));
        assert_eq!(editor.paint(), &real);
    }
}

#[test]
fn a_big_cube_shows_the_face_that_is_at_fault_and_a_repair_mends_it() {
    for puzzle in puzzles(&[4, 5, 6, 7]) {
        let real = any_cube(puzzle, &mut Rng::with_seed(6));
        let (mut seen, wing) = (real.clone(), puzzle.wing(1, Default::default()));
        seen[wing[1]] = seen[wing[0]];
        let mut editor = Editor::new(Draft::new(seen, Legend::default()));
        editor.update(Edit::Face(Face::B.index()));
        assert!(!editor.check() && wing.contains(&editor.cursor));
        let repairs = &editor.verdict().repairs;
        assert_eq!(view(&editor)["repairs"].as_array().unwrap().len(), repairs.len());
        let index = repairs.iter().position(|repair| repair.paint == real).unwrap();
        editor.update(Edit::Repair(index));
        assert_eq!((editor.paint(), editor.problems()), (&real, &[][..]));
    }
}

#[test]
fn a_cube_above_seven_has_its_problems_told_but_is_not_painted() {
    for puzzle in puzzles(&[8, 40]) {
        let mut seen = Coloring::usual(puzzle);
        seen[0] = Some(Color::of(Face::R));
        let mut editor = Editor::new(Draft::new(seen.clone(), Legend::default()));
        let edits = [Edit::Paint(0), Edit::Blank, Edit::Guide, Edit::InOrder(true), Edit::Brush(2)];
        edits.into_iter().for_each(|edit| editor.update(edit));
        assert!(!editor.press("w") && editor.guided().is_none() && *editor.paint() == seen);
        assert!(!editor.check());
        let view = view(&editor);
        assert!(view["faces"] == serde_json::json!([]) && view["problems"][0].is_object());
    }
}

#[test]
fn that_several_repairs_fit_is_said_once() {
    let mut paint = Coloring::of(
        &Surface::random(Puzzle::new(4).unwrap(), &mut Rng::with_seed(1)),
        Scheme::USUAL,
    );
    paint[5] = Color::PALETTE.into_iter().find(|&color| paint[5] != Some(color));
    let mut editor = Editor::new(Draft::new(paint, Default::default()));
    editor.check();
    let view = view(&editor);
    let repairs = view["repairs"].as_array().unwrap();
    assert!(view["severalFit"] == true && repairs.len() == 5);
    assert!(repairs.iter().all(|repair| repair["text"].as_str().unwrap().starts_with("The ")));
}
