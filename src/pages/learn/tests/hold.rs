//! The lessons in the colours of the user's hold.

use super::all_lessons;
use super::tab::Tab;
use puzzle::cube::Size;
use serde_json::{Value, json};
use teach::Stage;

fn held(top: &str, front: &str) -> Value {
    json!({ "hold": format!("v=1&top={top}&front={front}") })
}

/// The view of a hold with white on top, turned back into the default: each colour for its opposite
/// across the front, in words and in pictures.
fn turned_over(view: &Value) -> String {
    let pairs = [("white", "yellow"), ("White", "Yellow"), ("f7f7f4", "ffd91a")];
    let sides = [("red", "orange"), ("d9232e", "ff8614")];
    let swap = |word: &str| {
        let both = pairs.iter().chain(&sides).flat_map(|&(a, b)| [(a, b), (b, a)]);
        let is_it = |&(from, _): &(&str, &str)| word.trim_start_matches("23") == from;
        both.into_iter().find(is_it).map_or(word.into(), |(from, to)| word.replace(from, to))
    };
    let text = view.to_string().replace("\\n", " \\n ");
    let words = text.split_inclusive(|it: char| !it.is_ascii_alphanumeric());
    let swapped = words.map(|word| {
        let (word, end) =
            word.split_at(word.trim_end_matches(|it: char| !it.is_ascii_alphanumeric()).len());
        swap(word) + end
    });
    swapped.collect::<String>().replace(" \\n ", "\\n")
}

#[test]
fn every_word_and_picture_follows_the_hold() {
    for (size, stage) in all_lessons() {
        let (mut usual, mut other) =
            (Tab::practising(size, stage, 1), Tab::practising(size, stage, 1));
        other.send(held("white", "green"));
        let visit = |address| json!({ "visit": address });
        let hints = std::iter::repeat_n(json!("hint"), 3);
        for message in hints.chain([visit(stage.id()), json!({ "example": 0 }), visit("sheet")]) {
            usual.send(message.clone());
            other.send(message);
            assert_ne!(other.view, usual.view);
            assert_eq!(turned_over(&other.view), usual.view.to_string());
        }
    }
}

#[test]
fn a_real_cube_keeps_its_colours_whatever_the_setting_becomes() {
    let mut tab = Tab::practising(Size::Three, Stage::Cross, 1);
    tab.send(held("blue", "red"));
    tab.send(json!("useRealCube"));
    tab.solve();
    assert!(tab.says("/heading/1").ends_with("start with blue on top and red in front."));
    tab.send(json!("scrambled"));
    let before = tab.view.clone();
    tab.send(held("white", "green"));
    assert_eq!([&tab.view, &tab.reloaded().view], [&before; 2]);
    tab.send(json!("restart"));
    assert_eq!(tab.view["layers"], json!(["yellow", "white"]));
}
