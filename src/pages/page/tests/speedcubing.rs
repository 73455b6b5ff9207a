//! CFOP, Roux and ZZ on one's own cube.

use super::holding::{centers, hold};
use super::person::{held_as_told, turned_as_told};
use super::tab::{Tab, color_words};
use super::teaching::{mixed, until};
use crate::page::Effect;
use crate::record::Record;
use cases::Set;
use puzzle::cube::testing::turns;
use puzzle::cube::{Color, Cubelet, Face, Paint, Size, Sticker};
use puzzle::geometry::Family;
use puzzle::notation::{Legend, read_moves};
use serde_json::{Value, json};

const METHODS: [&str; 3] = ["cfop", "roux", "zz"];

fn choose<'a>(tab: &'a mut Tab, method: &str) -> &'a mut Tab {
    tab.send(json!({ "solution": { "method": method } })).answer_all()
}

fn following(cube: Paint, method: &str) -> Tab {
    let mut tab = Tab::new();
    tab.write(&color_words(cube, &Legend::default())).press("cube.apply");
    choose(&mut tab, method).press("steps.follow").answer_all();
    tab
}

/// Does as the words say, to the end.
fn finish(tab: &mut Tab, real: Paint) -> Paint {
    let mut real = real.into();
    while tab.has("/step/notation") {
        real = turned_as_told(&held_as_told(&real, tab), tab.says("/step/instruction"), tab);
        tab.press("steps.next");
    }
    real.skeleton()
}

/// Stops where a slice has taken the centres away from the blocks.
fn amid_the_last_six_edges(seed: u64) -> Tab {
    let mut tab = following(mixed(Size::Three, seed), "roux");
    until(&mut tab, "/step/title", "Last six");
    while !centers(&tab).starts_with(['G', 'B', 'R', 'O']) {
        assert!(tab.has("/step/notation"));
        tab.press("steps.next");
    }
    tab
}

fn stages(tab: &Tab) -> &[Value] {
    tab.view["solution"]["stages"].as_array().unwrap()
}

fn underneath_at_the_end(tab: &Tab) -> Option<Color> {
    tab.end()[Sticker::center(Face::D)]
}

#[test]
fn the_words_alone_solve_a_real_cube_with_white_first() {
    for (method, seed) in METHODS.into_iter().flat_map(|it| (0..4).map(move |seed| (it, seed))) {
        let cube = mixed(Size::Three, seed);
        let end = finish(&mut following(cube, method), cube);
        assert!(end.cube().unwrap().is_solved());
        assert_eq!(end[Sticker::center(Face::D)], Some(Color(0)));
    }
}

#[test]
fn the_list_counts_no_rotation_and_links_each_case() {
    for method in METHODS {
        let tab = following(mixed(Size::Three, 1), method);
        let turns = tab.element.alg.iter().filter(|next| next.family != Family::Rotation).count();
        assert!(turns < tab.element.alg.len());
        assert_eq!(tab.says("/solution/title"), format!("{turns} moves"));
        let length =
            |stage: &Value| stage["length"].as_str()?.split(' ').next()?.parse::<usize>().ok();
        assert_eq!(stages(&tab).iter().filter_map(length).sum::<usize>(), turns);

        let tasks = stages(&tab).iter().flat_map(|stage| stage["tasks"].as_array().unwrap());
        let chips = tasks.clone().flat_map(|task| task["runs"][0]["moves"].as_array().unwrap());
        let listed: Vec<_> = chips.map(|chip| chip["text"].as_str().unwrap()).collect();
        assert_eq!(listed.join(" "), tab.says("/cube/alg"));
        let links: Vec<_> =
            tasks.filter_map(|task| task["label"]["case"]["href"].as_str()).collect();
        assert!(!links.is_empty());
        for (set, name) in links.iter().map(|link| link.split_once('/').unwrap()) {
            let cases = Set::named(set.strip_prefix("pll.html#").unwrap()).unwrap().cases();
            assert!(cases.iter().any(|case| case.name.replace(' ', "-") == name), "{set} {name}");
        }
    }
}

#[test]
fn the_cross_lights_its_own_edges_however_the_cube_is_held_by_then() {
    let mut tab = following(mixed(Size::Three, 2), "cfop");
    until(&mut tab, "/step/title", "Cross").press("steps.next");
    for _ in 0..2 {
        let scheme = tab.start().scheme().unwrap();
        let lit = tab.says("/cube/highlight").split(' ').map(|name| Cubelet::named(name).unwrap());
        let lit: Vec<_> = lit.filter(|piece| !piece.is_center()).collect();
        assert_eq!(lit.len(), 4);
        assert!(lit.iter().all(|it| it.is_edge() && it.is_on(scheme.face(Color(0)).unwrap())));
        // What is left starts from the cube turned over.
        tab.press("solution.solve");
    }
}

#[test]
fn the_words_outlast_a_reload_a_link_and_another_method_with_the_centres_displaced() {
    let mut tab = amid_the_last_six_edges(1);
    let (step, real) = (tab.view["step"]["speed"].clone(), tab.picture());
    choose(choose(&mut tab, "cfop"), "roux").press("share.link");
    let mut friend = Tab::new();
    friend.send(json!({ "share": { "open": tab.link } })).press("steps.follow");
    for tab in [&tab.reloaded(), &friend, &tab] {
        assert_eq!((&tab.view["step"]["speed"], tab.picture()), (&step, real));
    }
    for method in ["cfop", "zz", "short", "beginner"] {
        assert!(finish(choose(&mut tab.reloaded(), method), real).cube().unwrap().is_solved());
    }
}

#[test]
fn someone_lost_among_displaced_centres_goes_on_in_the_same_colour() {
    for (slip, is_on_the_way) in [("y", true), ("R U F", false)] {
        let mut tab = amid_the_last_six_edges(1);
        let (real, made) =
            (tab.picture().after(&read_moves(slip).unwrap().moves), tab.page.work.followed);
        hold(&mut tab, "blue", "red").press("steps.lost").press("camera.scan");
        tab.send(
            json!({ "camera": { "scanned": color_words(real, &tab.page.work.net().legend) } }),
        );
        assert_eq!(tab.answer_all().page.work.followed == made, is_on_the_way);
        assert!(tab.has("/step/speed"));
        assert_eq!(underneath_at_the_end(&tab), Some(Color(0)));
        assert!(finish(&mut tab, real).cube().unwrap().is_solved());
    }
}

#[test]
fn any_colour_solves_again_and_is_remembered() {
    // Yellow's two layers are one turn from done.
    let mut tab = following(Paint::usual(Size::Three).after(&turns("R U R' U R U2 R' F")), "cfop");
    assert_eq!(underneath_at_the_end(&tab), Some(Color(0)));
    tab.send(json!({ "solution": { "anyColor": true } })).answer_all();
    assert_eq!(underneath_at_the_end(&tab), Some(Color(3)));
    assert!(tab.reloaded().has("/preferences/anyColor"));
}

#[test]
fn a_new_hold_waits_for_solve() {
    let mut tab = following(mixed(Size::Three, 3), "cfop");
    hold(tab.press("steps.leave"), "white", "green").answer_all();
    assert_eq!(underneath_at_the_end(&tab), Some(Color(0)));
    assert_eq!(underneath_at_the_end(tab.press("solution.solve").answer_all()), Some(Color(3)));
}

#[test]
fn a_link_keeps_its_senders_solve_in_any_hold_and_so_does_embed() {
    let mut sender = following(mixed(Size::Three, 3), "zz");
    let mut friend = Tab::new();
    hold(&mut friend, "red", "blue");
    friend.send(json!({ "share": { "open": sender.press("share.link").link } }));
    friend.press("solution.solve").answer_all();
    assert_eq!(stages(&friend), stages(sender.press("steps.leave").press("solution.solve")));
    let [Effect::Embed { fields }] = &friend.press("share.embed").effects[..] else { panic!() };
    assert_eq!(Record::parse(fields).get("alg"), Some(sender.says("/cube/alg")));
}

#[test]
fn the_voice_explains_a_step_once() {
    let mut tab = following(mixed(Size::Three, 1), "cfop");
    until(tab.send(json!({ "handsFree": { "speak": true } })), "/step/title", "Cross");
    let is_explained =
        |tab: &Tab| tab.speech.as_ref().unwrap().0.contains(tab.says("/step/speed/text"));
    assert!(is_explained(&tab) && !is_explained(tab.press("steps.next")));
}

#[test]
fn a_pattern_a_pocket_cube_and_a_twisted_corner_fall_back_and_say_so() {
    let mut pattern = following(mixed(Size::Three, 1), "roux");
    pattern.send(json!({ "goal": { "pattern": 1 } })).press("solution.solve").answer_all();
    let pocket = following(mixed(Size::Two, 1), "zz");
    let mut twisted = following(super::camera::twisted(mixed(Size::Three, 1)), "cfop");
    twisted.press("solution.solveTheRest").answer_all();
    for (tab, name) in [(pattern, "Roux"), (pocket, "ZZ"), (twisted, "CFOP")] {
        assert!(tab.says("/untaught").contains(name), "{}", tab.says("/untaught"));
        assert!(tab.has("/solution") && tab.view["speedMethods"] == json!([]));
    }
}

#[test]
fn a_speedcuber_is_offered_their_method_for_each_real_cube() {
    let mut tab = Tab::new();
    choose(&mut tab, "roux");
    for seed in 0..2 {
        let words = color_words(mixed(Size::Three, seed), &Legend::default());
        tab.press("camera.scan").send(json!({ "camera": { "scanned": words } }));
        assert_eq!(tab.says("/confirmation/first/name"), "Solve it with Roux");
        assert!(
            tab.send(json!({ "steps": { "confirm": "roux" } })).answer_all().has("/step/speed")
        );
    }
}

#[test]
fn moves_that_are_not_the_method_are_followed_without_its_words() {
    let mut tab = Tab::new();
    tab.write("U").press("cube.apply").press("share.link");
    let link = format!("{}&zz=.....U'+F+F'", tab.link.take().unwrap().replace("staged", "zz"));
    tab.send(json!({ "share": { "open": link } })).press("steps.follow");
    assert!(tab.has("/step/notation") && !tab.has("/step/speed") && !tab.has("/cube/highlight"));
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Plan { .. })));
}

#[test]
fn finished_layers_are_kept_and_a_step_under_way_describes_no_cube() {
    let t_perm = Paint::usual(Size::Three).after(&turns("R U R' U' R' F R2 U' R' U' R U R' F'"));
    let mut tab = following(t_perm, "cfop");
    assert!(tab.says("/step/speed/text").starts_with("This is the T perm."));
    assert_eq!(stages(&tab).len(), 1);
    tab.press("steps.next").press("steps.next");
    assert!(tab.says("/step/speed/text").starts_with("This part is under way."));
    let moves = tab.element.alg.clone();
    tab.send(json!({ "solution": { "anyColor": true } })).answer_all();
    assert_eq!(tab.element.alg, moves);
}
