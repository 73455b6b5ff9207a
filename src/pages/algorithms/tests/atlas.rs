use super::*;
use crate::algorithms::derivation::{Derivation, Message::Class};
use crate::algorithms::pbl::Pbl;
use crate::hold::Hold;
use std::collections::BTreeSet;

fn entries(atlas: &Value) -> Vec<&Value> {
    let groups = atlas["groups"].as_array().unwrap();
    groups.iter().flat_map(|group| group["cases"].as_array().unwrap()).collect()
}

#[test]
fn every_case_has_a_picture_an_address_a_setup_and_algorithms_that_solve_it() {
    for set in Set::ALL {
        let mut tab = Tab::open(set.name());
        let atlas = tab.atlas();
        let pictures: BTreeSet<_> =
            entries(&atlas).iter().map(|it| it["diagram"].as_str()).collect();
        assert_eq!(pictures.len(), set.cases().len());
        for entry in entries(&atlas) {
            tab.send(json!({ "case": entry["name"] }));
            assert_eq!(tab.reloaded().view["case"], tab.view["case"]);
            let stickers = tab.says("/case/stickers");
            let made = scrambled(tab.says("/case/setup")).to_string();
            assert!(
                made.chars().zip(stickers.chars()).all(|(is, shown)| shown == '?' || is == shown)
            );
            assert!(!plays_to_the_goal(stickers, ""));
            let algorithms = tab.view["case"]["algorithms"].as_array().unwrap();
            let distinct: BTreeSet<_> = algorithms.iter().map(|it| it["moves"].as_str()).collect();
            assert_eq!(distinct.len(), algorithms.len());
            assert_eq!(tab.view["case"].to_string().matches("hortest in face turns").count(), 1);
            for algorithm in algorithms {
                assert!(
                    plays_to_the_goal(stickers, algorithm["moves"].as_str().unwrap()),
                    "{entry}"
                );
            }
            let mut paths = entry["diagram"].as_str().unwrap().split("<path");
            let halos = paths.find(|path| path.contains("%23ffffff")).unwrap_or_default();
            let arrows = halos.matches('M').count();
            assert_eq!(arrows, tab.says("/case/cycles").matches('U').count());
        }
    }
}

#[test]
fn a_popular_algorithm_that_is_the_shortest_says_both() {
    assert_eq!(
        Tab::open("oll/45").says("/case/algorithms/0/caption"),
        "Speedcubers use, and shortest in face turns · 6 moves"
    );
}

#[test]
fn only_the_olls_with_oriented_edges_have_nicknames() {
    let atlas = Tab::open("oll").atlas();
    let names: Vec<_> = entries(&atlas).iter().filter_map(|it| it["nickname"].as_str()).collect();
    assert_eq!(names, ["H", "Pi", "U or Headlights", "T", "L or Bowtie", "Antisune", "Sune"]);
    assert_eq!(Tab::open("oll/27").says("/case/nickname"), "Sune");
    assert_eq!(Tab::open("f2l/27").says("/case/nickname"), "");
}

#[test]
fn a_player_greys_what_its_set_does_not_look_at() {
    let greys =
        Set::ALL.map(|set| Tab::open(set.name()).says("/case/stickers").matches('?').count());
    assert_eq!(greys, [20, 12, 0, 16]);
}

#[test]
fn a_pll_is_drawn_with_the_cycles_that_cubers_see() {
    let lengths = |name| {
        let tab = Tab::open(&format!("pll/{name}"));
        tab.says("/case/cycles").split(") (").map(|it| it.matches('U').count()).collect::<Vec<_>>()
    };
    assert_eq!(
        ["Jb", "Z", "Ga", "Gb", "Gc", "Gd"].map(lengths),
        [[2, 2], [2, 2], [3, 3], [3, 3], [3, 3], [3, 3]]
    );
}

#[test]
fn an_address_names_a_set_and_a_case_or_a_section() {
    for (address, title, revealed, notice) in [
        ("", "H perm", None, ""),
        ("drill", "H perm", Some("drill"), ""),
        ("oll", "OLL 21", None, ""),
        ("oll/27", "OLL 27", Some("case"), ""),
        ("f2l/identifier", "F2L 1", Some("identifier"), ""),
        ("cmll/h-rows", "CMLL H rows", Some("case"), ""),
        ("CMLL/as%20left%20bar", "CMLL Antisune left bar", Some("case"), ""),
        ("pll/ra", "Ra perm", Some("case"), ""),
        ("oll/58", "OLL 21", Some("notice"), "OLL has no case “58”."),
        ("zbll/1", "H perm", Some("notice"), "This address names no set of cases: “zbll”."),
    ] {
        let tab = Tab::open(address);
        assert_eq!((tab.says("/case/title"), tab.revealed), (title, revealed));
        assert_eq!(tab.says("/notice").split(" The sets").next(), Some(notice));
    }
    assert_eq!(Tab::open("f2l/1").says("/case/frequency"), "1 in 37.5 (4 of 150 patterns)");
}

#[test]
fn pictures_players_and_words_follow_the_hold() {
    let mut tab = Tab::open("oll");
    let whites = |tab: &Tab| {
        let diagram = entries(&tab.atlas())[0]["diagram"].to_string();
        let white = diagram.split("<path").find(|path| path.contains("f7f7f4"));
        white.unwrap_or_default().matches('M').count()
    };
    assert!(whites(&tab) == 0 && tab.says("/colors").starts_with("#ffd91a"));
    tab.send(json!({ "hold": WHITE_TOP }));
    assert!(whites(&tab) == 9 && tab.says("/colors").starts_with("#f7f7f4"));
    assert_eq!(tab.atlas()["held"], "From a solved cube, with white on top and green in front.");
}

#[test]
fn the_derivation_shows_every_member_of_every_class() {
    let mut derivation = Derivation::new();
    let view = derivation.view(Hold::default());
    assert_eq!([view.permutations, view.by_side, view.with_free_turns], [288, 84, 22]);
    let members = (0..22).map(|index| {
        derivation.update(Class(index));
        derivation.view(Hold::default()).members.iter().map(Vec::len).sum::<usize>()
    });
    assert_eq!(members.sum::<usize>(), 288);
}

#[test]
fn the_six_pbl_classes_have_different_names_and_are_solved() {
    let view = Pbl::new().view(Hold::default());
    assert_eq!([view.permutations, view.with_free_turns, view.either_way_up], [576, 9, 6]);
    let names: BTreeSet<_> = view.classes.iter().map(|class| class.name.to_string()).collect();
    assert_eq!(names.len(), 6);
    for class in &view.classes {
        let cube = Facelets::from_letters(&class.stickers).unwrap();
        assert_eq!(after(cube, &class.solution), Facelets::solved(Size::Two));
    }
}
