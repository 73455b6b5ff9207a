use super::tab::{SCRAMBLE, Tab, YELLOW_ON_TOP};
use crate::analyse::reading::moves_in;
use puzzle::cube::{Color, Cubelet, Face, Paint, Size, Sticker};
use puzzle::notation::{HUES, Hue, Legend};
use serde_json::{Value, json};

fn typed(tab: &mut Tab, text: &str) {
    tab.send(json!({ "starts": { "text": text } }));
}

fn column(tab: &Tab, column: usize) -> Vec<Value> {
    tab.list("/starts/rows").iter().map(|row| row["cells"][column].clone()).collect()
}

/// Every colour's lengths, by its name.
fn lengths(tab: &Tab) -> Vec<(String, [Value; 4])> {
    let row = |row: &Value| {
        (row["name"].to_string(), [0, 1, 2, 3].map(|at| row["cells"][at]["length"].clone()))
    };
    let mut rows = Vec::from_iter(tab.list("/starts/rows").iter().map(row));
    rows.sort_by_key(|(name, _)| name.clone());
    rows
}

/// The places at which the highlighted pieces end, if they end solved.
fn lit_and_solved(tab: &Tab) -> Vec<String> {
    let (scheme, end) = (tab.start().scheme().unwrap(), tab.end());
    let lit = Vec::from_iter(tab.says("/cube/highlight").split(' ').filter_map(Cubelet::named));
    // A first block leaves the centres of the middle slice anywhere.
    let held =
        tab.start().after(&moves_in(tab.says("/starts/revealed/rotation"))).scheme().unwrap();
    let is_solved =
        |&place: &Cubelet| Sticker::all_on(place).all(|at| end[at] == Some(held.color(at.face())));
    let is_lit = |&place: &Cubelet| lit.contains(&end.piece(place, scheme).unwrap().0);
    let places = Cubelet::corners().chain(Cubelet::edges());
    places.filter(is_lit).filter(is_solved).map(Cubelet::name).collect()
}

#[test]
fn each_start_makes_its_goal_on_its_colour_and_lights_its_pieces() {
    let mut tab = Tab::open("");
    tab.send(json!({ "hold": YELLOW_ON_TOP }));
    tab.answer_all();
    assert_eq!(tab.says("/starts/text"), SCRAMBLE);
    assert_eq!(tab.start()[Sticker::center(Face::U)], Some(Color::of(Face::D)));
    assert_eq!(tab.says("/cube/alg"), "", "no moves until they are asked for");
    for row in tab.list("/starts/rows").to_vec() {
        let pieces = ["DF DR DB DL", "DF DR DB DL", "DL FL BL DFL DBL", "DF DB"];
        for (cell, pieces) in row["cells"].as_array().unwrap().iter().zip(pieces) {
            tab.send(json!({ "starts": { "reveal": [cell["opening"], row["index"]] } }));
            let solved = lit_and_solved(&tab);
            let has = |name| solved.contains(&Cubelet::named(name).unwrap().name());
            assert!(pieces.split(' ').all(has), "{cell}: {solved:?}");
            assert!(cell["opening"] != "xcross" || solved.len() >= 6, "{cell}: {solved:?}");
            let bottom =
                tab.end()[Sticker::new(Face::D, if pieces.contains("DL") { 3 } else { 1 })];
            assert_eq!(
                HUES[bottom.unwrap().index()].name,
                row["name"].as_str().unwrap().to_lowercase()
            );
            assert_eq!(cell["length"], moves_in(tab.says("/starts/revealed/moves")).len());
        }
    }
}

#[test]
fn the_lengths_are_the_cubes_however_it_is_held_or_written() {
    let of = |text: &str| {
        let mut tab = Tab::open("");
        typed(&mut tab, text);
        tab.answer_all();
        lengths(&tab)
    };
    let turned = Paint::usual(Size::Three).after(&moves_in(&format!("{SCRAMBLE} x y")));
    assert_eq!(of(SCRAMBLE), of(&Hue::words(&turned.into(), Legend::default().hues())));
    let white = of("https://alg.cubing.net/?setup=R_F&alg=F-_R-").remove(4);
    assert_eq!((white.0.as_str(), &white.1[0]), ("\"White\"", &json!(2)));
}

#[test]
fn the_best_is_marked_only_when_its_column_is_whole() {
    let mut tab = Tab::open("");
    tab.answer(0);
    (0..5).for_each(|_| tab.answer(0));
    assert_eq!(column(&tab, 0).iter().filter(|cell| cell["isBest"] == false).count(), 5);
    tab.answer(0);
    let cells = column(&tab, 0);
    let least = cells.iter().filter_map(|cell| cell["length"].as_u64()).min();
    assert!(cells.iter().all(|cell| cell["isBest"] == (cell["length"].as_u64() == least)));
}

#[test]
fn a_late_scramble_does_not_replace_what_was_typed() {
    let mut tab = Tab::open("");
    typed(&mut tab, "R Q");
    tab.answer_all();
    assert_eq!(tab.says("/starts/text"), "R Q");
    assert_eq!(tab.says("/starts/mistake"), "Scramble: “Q” is not a move (character 3).");
}

#[test]
fn stickers_must_be_a_real_3x3x3() {
    let mut tab = Tab::open("");
    typed(&mut tab, "UUUURRRRFFFFDDDDLLLLBBBB");
    assert!(tab.says("/starts/mistake").contains("2x2x2"));
    typed(&mut tab, &["U", "R", "F", "D", "L", "B"].map(|face| face.repeat(25)).concat());
    assert!(tab.says("/starts/mistake").contains("5x5x5"));
    typed(&mut tab, "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB");
    assert!(tab.says("/starts/mistake").contains("flipped"), "{}", tab.says("/starts/mistake"));
}
