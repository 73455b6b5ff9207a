//! Pupils who press anything. After each act the page must be right about the cube on show.

use super::is_done;
use super::tab::Tab;
use crate::hold::Hold;
use crate::learn::Message;
use crate::learn::address::Address;
use fastrand::Rng;
use serde_json::{Value, json};
use std::collections::BTreeSet;

const PUPILS: u64 = 60;
const ACTS: usize = 80;

/// The message of every button in a view.
fn buttons(view: &Value) -> Vec<Value> {
    match view {
        Value::Object(fields) if fields.contains_key("message") => vec![view["message"].clone()],
        Value::Object(fields) => fields.values().flat_map(buttons).collect(),
        Value::Array(items) => items.iter().flat_map(buttons).collect(),
        _ => Vec::new(),
    }
}

fn act(tab: &mut Tab, rng: &mut Rng) {
    let turn = rng.choice(["R", "R'", "U", "U'", "L'", "F", "D", "y", "x", "B2", "z'"]).unwrap();
    let has_onward = tab.view["practice"]["onward"].is_object();
    match rng.u8(..24) {
        0 => tab.send(json!({ "visit": rng.choice(tab.list("/chapters")).unwrap()["address"] })),
        1 => tab.send(match rng.u8(..7) {
            0 => json!({ "size": rng.u8(1..5) }),
            1 => json!({ "part": "corners" }),
            2 => json!({ "stored": rng.bool() }),
            3 => json!({ "otherTab": tab.storage }),
            4 => json!({ "example": rng.u8(..9) }),
            5 => json!({ "hold": Hold::all().nth(rng.usize(..3) * 13).map(Hold::write) }),
            _ => json!({ "noSolution": "No." }),
        }),
        2 => tab.send(json!("undo")),
        3..=5 => tab.turn(turn),
        6 => tab.send(json!({ "turned": if tab.view["size"] == 3 { "M" } else { turn } })),
        7..=10 if tab.asked.is_some() => tab.solve(),
        7..=12 if tab.view["player"].is_object() => {
            tab.seek(rng.usize(..=2 * tab.alg.len()).min(tab.alg.len()));
        }
        7..=19 if has_onward => tab.press("/practice/onward"),
        _ => rng.choice(buttons(&tab.view)).into_iter().for_each(|message| tab.send(message)),
    }
}

fn check(tab: &Tab) {
    assert_eq!(tab.view["size"], tab.cube().size().width());
    let Some(Address::Practice(stage)) = Address::read(tab.says("/address")) else { return };
    if tab.mood() != "scrambling" {
        assert_eq!(tab.mood() == "reached", is_done(&tab.cube(), stage), "{:?}", tab.storage);
    }
}

/// A reload changes nothing, and from there the primary button alone leads to the goal.
fn check_the_way_on(tab: &Tab) -> bool {
    let mut again = tab.reloaded();
    assert_eq!(again.view["chapters"], tab.view["chapters"]);
    if !["working", "broken"].contains(&tab.mood()) {
        return false;
    }
    assert_eq!(again.view["cube"]["colors"], tab.view["cube"]["colors"]);
    assert_eq!((again.cube(), again.mood()), (tab.cube(), tab.mood()));
    for presses in 0.. {
        assert!(presses < 150, "{:?}", tab.storage);
        again.press("/practice/onward");
        check(&again);
        match again.mood() {
            "reached" => break,
            mood => assert_eq!(mood, "working", "{:?}", tab.storage),
        }
    }
    true
}

fn name(message: &Value) -> String {
    let key = message.as_object().and_then(|fields| fields.keys().next());
    key.map(String::as_str).or(message.as_str()).unwrap().into()
}

#[test]
fn whatever_a_pupil_does_the_hints_lead_to_the_goal() {
    let (mut sent, mut led) = (BTreeSet::new(), 0);
    for seed in 0..PUPILS {
        let (mut rng, mut tab) = (Rng::with_seed(seed), Tab::open(seed, None, ""));
        for count in 1..=ACTS {
            act(&mut tab, &mut rng);
            check(&tab);
            led += usize::from(count % 10 == 0 && check_the_way_on(&tab));
        }
        sent.extend(tab.sent.iter().map(name));
    }
    assert!(led > 100, "only {led} practices were under way");

    // The page lists its messages when it refuses another.
    let refusal = serde_json::from_value::<Message>(json!("?")).unwrap_err().to_string();
    let all: BTreeSet<String> = refusal.split('`').skip(3).step_by(2).map(String::from).collect();
    assert_eq!(sent, all, "every message must join the walk");
}
