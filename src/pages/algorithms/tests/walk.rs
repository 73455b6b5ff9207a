//! Users who press anything. After each act, whatever the page offers to play must solve its cube.

use super::*;
use crate::algorithms::{Message, drill};
use crate::hold::Hold;
use fastrand::Rng;
use std::collections::BTreeSet;

fn any_drill_message(tab: &Tab, name: &str, rng: &mut Rng) -> Value {
    let (set, asked) = tab.asked.unwrap_or((Set::Pll, "T"));
    match rng.u8(..16) {
        0 => json!({ "mode": rng.choice(["name", "solve"]) }),
        1 => json!({ "choose": { "names": [name, "?"], "chosen": rng.bool() } }),
        2 => json!("onlyMissed"),
        3 => json!({ "twoSides": rng.bool() }),
        4 => json!({ "noScramble": { "case": asked, "message": "No." } }),
        5 | 6 => json!("reveal"),
        7 | 8 => json!({ "guess": name }),
        9 | 10 => json!({ "solved": rng.bool() }),
        11..=13 => json!({ "scrambled": { "case": asked, "moves": setup(set, asked) } }),
        _ => json!("next"),
    }
}

fn any_message(tab: &Tab, rng: &mut Rng) -> Value {
    let set = Set::named(tab.says("/set")).unwrap();
    let name = rng.choice(set.cases()).unwrap().name;
    let other = rng.choice(Set::ALL).unwrap();
    match rng.u8(..32) {
        0 => json!({ "visit": format!("{}/{name}", other.name()) }),
        1 => json!({ "hold": Hold::all().nth(rng.usize(..26)).map(Hold::write) }),
        2 => json!({ "case": name }),
        3 => json!({ "algorithm": rng.usize(..6) }),
        4 => json!({ "stored": rng.bool() }),
        5 => json!({ "otherTab": format!("v=1&{}.out={name}", set.name()) }),
        6 => {
            json!({ "input": { "text": other.random(None, rng).facelets(Size::Three).to_string() } })
        }
        7 => json!({ "input": { "edit": { "brush": rng.usize(..6) } } }),
        8 => json!({ "input": { "edit": { "paint": rng.usize(..54) } } }),
        _ => json!({ "drill": any_drill_message(tab, name, rng) }),
    }
}

/// Returns whether the drill was showing an algorithm.
fn check(tab: &Tab) -> bool {
    let playing = format!("/case/algorithms/{}/moves", tab.view["case"]["algorithm"]);
    assert!(plays_to_the_goal(tab.says("/case/stickers"), tab.says(&playing)));
    if let Some(found) = tab.view["identifier"]["finding"]["found"].as_object() {
        let [stickers, moves] = ["stickers", "moves"].map(|key| found[key].as_str().unwrap());
        assert!(plays_to_the_goal(stickers, moves), "{found:?}");
    }
    let algorithm = tab.says("/drill/algorithm");
    if !algorithm.is_empty() {
        assert!(plays_to_the_goal(tab.says("/drill/stickers"), algorithm));
        let chosen = tab.view["drill"]["names"].as_array().unwrap();
        let shown = tab.shown();
        assert!(chosen.iter().any(|case| case["name"] == shown));
    }
    !algorithm.is_empty()
}

fn kind(message: &Value) -> String {
    message.to_string().split('"').nth(1).unwrap().into()
}

/// A page lists its messages when it refuses another.
fn kinds<M: serde::de::DeserializeOwned + std::fmt::Debug>() -> BTreeSet<String> {
    let refusal = serde_json::from_value::<M>(json!("?")).unwrap_err().to_string();
    refusal.split('`').skip(3).step_by(2).map(String::from).collect()
}

#[test]
fn whatever_a_user_does_each_algorithm_solves_its_cube() {
    let (mut sent, mut told) = (BTreeSet::new(), 0);
    for seed in 0..12 {
        let (mut rng, mut tab) =
            (Rng::with_seed(seed), Tab::open(Set::ALL[seed as usize % 4].name()));
        for _ in 0..80 {
            let message = any_message(&tab, &mut rng);
            sent.extend([&message].into_iter().chain(message.get("drill")).map(kind));
            tab.send(message);
            told += usize::from(check(&tab));
        }
    }
    assert!(told > 50, "the drill told only {told} algorithms");
    assert_eq!(
        sent,
        &kinds::<Message>() | &kinds::<drill::Message>(),
        "every message must join the walk"
    );
}
