//! Users who press anything, while answers come late and in any order. What is then on show must be
//! what a fresh page shows for the same address.

use super::tab::{SCRAMBLE, Tab, YELLOW_ON_TOP};
use crate::analyse::{Message, finder, review, starts};
use fastrand::Rng;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::BTreeSet;

const USERS: u64 = 24;
const ACTS: usize = 60;

const TEXTS: [&str; 12] = [
    "",
    "R U",
    "U' R' (done)",
    "R U R'",
    "M' U x",
    "R Q",
    "[R, U",
    "Scramble: F\nF' 🙂",
    "https://alg.cubing.net/?setup=R&alg=R-",
    "cubedb.net/?puzzle=4",
    "UUUUUUUUU???RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB",
    "yyyyyyyyyooooooooogggggggggwwwwwwwwwrrrrrrrrrbbbbbbbbw",
];

fn pick(rng: &mut Rng, choices: Value) -> Value {
    rng.choice(choices.as_array().unwrap()).unwrap().clone()
}

fn any_message(tab: &Tab, rng: &mut Rng) -> Value {
    let (text, number, flag) = (rng.choice(TEXTS), rng.u8(..7), rng.bool());
    let side = rng.choice(["case", "goal"]);
    if rng.u8(..8) == 0 {
        let address = rng.choice(["starts", "review", "finder", "finder?v=1&goal=%", "review?v=1"]);
        let hold = flag.then_some(YELLOW_ON_TOP);
        pick(rng, json!([{ "visit": address }, { "hold": hold }, { "position": number }]))
    } else if tab.view["starts"].is_object() {
        let reveal = json!({ "reveal": [rng.choice(["cross", "eoline"]), number] });
        json!({ "starts": pick(rng, json!([{ "text": text }, { "text": SCRAMBLE }, "newScramble", reveal])) })
    } else if tab.view["review"].is_object() {
        let all = json!([{ "scramble": text }, { "solve": text }, "example", "putBack", { "seek": number }, { "shorter": number }]);
        json!({ "review": pick(rng, all) })
    } else {
        let edit = pick(
            rng,
            json!([{ "brush": number }, { "paint": 7 * number }, { "key": "?" }, "undo", "redo", "blank", "solved"]),
        );
        let asking = json!([
            { "text": [side, text] }, { "isSolution": flag }, { "edit": [side, edit] }, { "moves": text },
            { "goal": pick(rng, tab.at("/finder/goals").clone())["value"] }, { "set": ["metric", "qtm"] },
            { "set": ["limit", "7"] }, { "moves": "R U" },
        ]);
        let browsing = json!(["find", "find", "stop", "more", { "choose": number / 3 }, "invert", "mirror", "copy", { "copied": flag }]);
        let choices = if rng.u8(..3) == 0 { asking } else { browsing };
        json!({ "finder": pick(rng, choices) })
    }
}

fn check_against_a_fresh_page(tab: &mut Tab) -> bool {
    tab.answer_all();
    let Some(address) = tab.view["address"].as_str() else { return false };
    let mut fresh = Tab::open(address);
    fresh.max_length = tab.max_length;
    fresh.send(tab.sent.iter().rfind(|message| message.get("hold").is_some()).unwrap().clone());
    if !tab.list("/finder/rows").is_empty() {
        fresh.send(json!({ "finder": "find" }));
    }
    // An empty box gets a scramble, and so has no fresh page.
    if tab.at("/starts/text") == "" {
        return false;
    }
    fresh.answer_all();
    let facts = |tab: &Tab| {
        let each = |list, field| {
            Vec::from_iter(tab.list(list).iter().map(|it| it.pointer(field).cloned()))
        };
        let rows = each("/finder/rows", "/moves").first().cloned();
        let stages = each("/review/report/stages", "/counts");
        let fields = ["/address", "/review/mistake", "/review/report/verdict", "/finder/case/text"];
        (
            fields.map(|field| tab.at(field).clone()),
            each("/starts/rows", "/cells/3/label"),
            stages,
            rows,
        )
    };
    assert_eq!(facts(tab), facts(&fresh));
    true
}

/// A type lists its messages when it refuses another.
fn names<T: DeserializeOwned>() -> Vec<String> {
    let refusal = serde_json::from_value::<T>(json!("?")).err().unwrap().to_string();
    refusal.split('`').skip(3).step_by(2).map(String::from).collect()
}

fn name(message: &Value) -> &str {
    message.as_str().or_else(|| Some(message.as_object()?.keys().next()?)).unwrap()
}

#[test]
fn whatever_a_user_does_the_answers_are_those_of_the_address() {
    let (mut sent, mut checks) = (Vec::new(), 0);
    for seed in 0..USERS {
        let mut rng = Rng::with_seed(seed);
        let mut tab = Tab::open(["starts", "review", "finder", "finder"][seed as usize % 4]);
        tab.max_length = 9;
        for count in 1..=ACTS {
            tab.send(any_message(&tab, &mut rng));
            if !tab.calls.is_empty() && rng.bool() {
                tab.answer(rng.usize(..tab.calls.len()));
            }
            checks += usize::from(count % 15 == 0 && check_against_a_fresh_page(&mut tab));
        }
        sent.append(&mut tab.sent);
    }
    assert!(checks > 60, "only {checks} pages were checked");

    let of = |part| Vec::from_iter(sent.iter().filter_map(|message| message.get(part)));
    for (all, messages) in [
        (names::<Message>(), sent.iter().collect()),
        (names::<starts::Message>(), of("starts")),
        (names::<review::Message>(), of("review")),
        (names::<finder::Message>(), of("finder")),
    ] {
        let walked = BTreeSet::from_iter(messages.into_iter().map(|message| name(message).into()));
        assert_eq!(walked, BTreeSet::<String>::from_iter(all), "every message must join the walk");
    }
}
