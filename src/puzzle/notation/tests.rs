use super::*;
use crate::cube::testing::*;
use crate::cube::{Color, Facelets, Size, Sticker, spell};
use proptest::prelude::*;

pub fn means(text: &str) -> String {
    spell(&read_moves(text).unwrap().moves)
}

pub fn fails_at(text: &str) -> Option<usize> {
    match read_moves(text) {
        Err(Unreadable::Notation { position, .. }) => Some(position),
        _ => None,
    }
}

#[test]
fn every_typed_or_pasted_row_means_what_it_should() {
    let typed = rows(include_str!("../../../tests/data/typed-moves.jsonl"));
    for row in typed.chain(rows(include_str!("../../../tests/data/pasted-moves.jsonl"))) {
        let typed = row["typed"].as_str().unwrap();
        match row["means"].as_str() {
            Some(expected) => assert_eq!(means(typed), expected, "{typed}"),
            None => {
                assert_eq!(fails_at(typed).map(|at| at as u64), row["position"].as_u64(), "{typed}")
            }
        }
        assert!(!looks_like_stickers(typed, Size::Three), "{typed}");
        assert!(!looks_like_stickers(typed, Size::Two), "{typed}");
    }
}

#[test]
fn other_spellings_of_the_same_kinds_are_read() {
    for (typed, expected) in [
        ("1) R U\n12. F", "R U F"),
        ("Scramble: R U", "R U"),
        ("F perm: R U", "R U"),
        ("“R U'”", "R U'"),
        ("R U (20f*, 24q) (9 HTM)", "R U"),
        ("(R U) × 2", "R U R U"),
        ("(R U)x", "R U x"),
        ("(R U)²", "R U R U"),
        ("(R)0 U³ F99999999999999999999998", "U' F2"),
        ("2R 3Rw 2-3Uw 3F Rv", "M' x d' B' x"),
        ("[R, U]'", "U R U' R'"),
        ("[R: U: F]'", "R U F' U' R'"),
        ("[R: (U, F)]", "R U F R'"),
    ] {
        assert_eq!(means(typed), expected, "{typed}");
    }
}

#[test]
fn positions_count_as_javascript_does() {
    for (typed, position) in [
        ("/* 🟥 */ Q", 9),
        ("R /* U", 2),
        ("(R]", 2),
        ("[R, U, F]", 5),
        ("4R", 0),
        ("R''", 2),
        ("R\" U", 1),
        ("R [r]", 2),
    ] {
        assert_eq!(fails_at(typed), Some(position), "{typed}");
    }
}

#[test]
fn each_move_keeps_the_place_where_it_is_written() {
    let starts: Vec<u32> =
        read_moves("[R2, U']").unwrap().spans.iter().map(|span| span.start).collect();
    assert_eq!(starts, [1, 5, 1, 5]);
}

#[test]
fn the_limits_are_exact() {
    let too_large = |text: &str| matches!(read_moves(text), Err(Unreadable::TooLarge(_)));
    let nested = |depth: usize| format!("{}R{}", "[U:".repeat(depth), "]".repeat(depth));
    assert!(too_large("((((R U)999)999)999)"));
    assert!(too_large("(R)99999999999999999999999"));
    assert!(too_large(&"R ".repeat(5_000_000)));
    assert!(too_large(&nested(101)) && !too_large(&nested(100)));
    assert!(too_large("(R)1000000 U") && !too_large("(R)1000000"));
    assert_eq!(means(&"((R U)400000)0 ".repeat(50_000)), "");
    assert_eq!(read_moves(&format!("[{}R]", "U:".repeat(100_000))).unwrap().moves.len(), 200_001);
    assert!(matches!(Sheet::read(&"U".repeat(MOST_TEXT + 1)), Err(Unreadable::TooLarge(_))));
}

#[test]
fn a_miscount_says_where_to_look() {
    let complaint = |text: &str| Sheet::read(text).unwrap_err().to_string();
    let faces = ["UUUUUUUUU", "RRRRRRRRR", "FFFFFFFF", "DDDDDDDDD", "LLLLLLLLL", "BBBBBBBBB"];
    assert!(complaint(&faces.join("\n")).ends_with("Line 3 has 8."));
    assert!(complaint(&faces.concat()).ends_with("It has 8 of “F”."));
}

#[test]
fn pasted_colours_keep_their_colours() {
    let top = |text: String| {
        let Reading { paint, legend, .. } = Sheet::read(&text).unwrap().likeliest(None);
        legend.hues()
            [paint.skeleton()[Sticker::center(crate::cube::Face::U)].map_or(9, Color::index)]
        .name
    };
    let solved = |symbols: [&str; 6]| symbols.map(|symbol| symbol.repeat(9)).concat();
    assert_eq!(top(solved(["y", "o", "g", "w", "r", "b"])), "yellow");
    assert_eq!(top(solved(["🟦", "🟥", "⬜", "🟩", "🟧", "🟨"])), "blue");
    assert_eq!(top(solved(["Black ", "red ", "green ", "yellow ", "orange ", "blue "])), "black");
    assert_eq!(top(solved(["K", "R", "G", "Y", "O", "B"])), "black");
    assert_eq!(top(solved(["4", "1", "0", "3", "2", "5"])), "white");
}

#[test]
fn a_miscount_is_taken_as_stickers_and_a_scramble_is_not() {
    let solved = Facelets::solved(Size::Three).to_string();
    assert!(looks_like_stickers(&solved[..45], Size::Three));
    assert!(looks_like_stickers(&format!("{solved}UUUUUU"), Size::Three));
    assert!(looks_like_stickers("wwwwwwwww rrrrrrrrr", Size::Three));
    assert!(!looks_like_stickers(&solved[..44], Size::Three));
    assert!(!looks_like_stickers(&format!("R U F // {}", "word ".repeat(12)), Size::Three));
    assert!(!looks_like_stickers(&"R U' ".repeat(27), Size::Three));
    assert!(!looks_like_stickers(&"R U2 ".repeat(18), Size::Three));
    assert!(!looks_like_stickers(&"R U ".repeat(12), Size::Three));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn written_moves_read_back(moves in any_moves(30)) {
        prop_assert_eq!(means(&spell(&moves)), spell(&moves));
    }

    #[test]
    fn brackets_and_their_inverse_cancel(a in any_moves(5), b in any_moves(5), c in any_moves(5)) {
        let alg = format!("[{}: [{}, ({})3']]", spell(&a), spell(&b), spell(&c));
        let moves = read_moves(&format!("{alg} {alg}'")).unwrap().moves;
        prop_assert_eq!(Facelets::solved(Size::Three).after(&moves), Facelets::solved(Size::Three));
    }

    #[test]
    fn no_text_breaks_a_reader(text in "([RUrxMwi0-9'’()\\[\\]{}:,/*#\"\\-. \n?🟥\u{200d}\u{fe0f}]|\\PC){0,80}") {
        if let Some(position) = fails_at(&text) {
            prop_assert!(position < text.encode_utf16().count());
        }
        if let Ok(report) = crate::diagnosis::check(&text, None) {
            prop_assert_eq!(report.valid, report.problems.is_empty());
        }
        looks_like_stickers(&text, Size::Three);
    }

    #[test]
    fn labelled_faces_are_read_in_any_order(cube in any_cube(Size::Three)) {
        let letters = cube.facelets(Size::Three).to_string();
        let labels = [("front", 2), ("Back", 5), ("U", 0), ("down", 3), ("L", 4), ("right", 1)];
        let text = labels.map(|(label, face)| format!("\"{label}\": \"{}\"", &letters[9 * face..][..9])).join(", ");
        prop_assert_eq!(Sheet::read(&text).unwrap().likeliest(None).paint.skeleton().cube(), Some(cube));
    }

    #[test]
    fn every_order_is_recognised(cube in any_cube(Size::Three), order in prop::sample::select(Order::ALL.to_vec())) {
        let (facelets, mut text) = (cube.facelets(Size::Three), ['?'; 54]);
        for sticker in Size::Three.stickers() {
            text[order.position(Size::Three, sticker.face(), sticker.cell() / 3, sticker.cell() % 3)] = facelets[sticker].letter();
        }
        let reading = Sheet::read(&String::from_iter(text)).unwrap().likeliest(None);
        prop_assert_eq!((reading.order, reading.paint.skeleton().cube()), (order, Some(cube)));
    }
}
