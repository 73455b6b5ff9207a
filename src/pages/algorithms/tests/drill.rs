use super::*;
use std::collections::BTreeSet;

impl Tab {
    fn set(&self) -> Set {
        Set::named(self.says("/set")).unwrap()
    }

    /// The case on show, found as a user would: by trying algorithms on it.
    pub fn shown(&self) -> &'static str {
        let (set, stickers) = (self.set(), self.says("/drill/stickers"));
        let turns = ["", "U", "U'", "U2"];
        let solves = |moves: String| {
            let with_turns = |before| turns.map(|after| format!("{before} {moves} {after}"));
            turns.into_iter().flat_map(with_turns).any(|all| plays_to_the_goal(stickers, &all))
        };
        set.cases().iter().find(|case| solves(spell(&case.algorithms[0].moves))).unwrap().name
    }

    pub fn answer_with_a_scramble(&mut self) -> &'static str {
        let (set, case) = self.asked.take().unwrap();
        self.drill(json!({ "scrambled": { "case": case, "moves": setup(set, case) + " U" } }));
        case
    }

    fn choose_only(&mut self, names: &[&str]) {
        let all: Vec<_> = self.set().cases().iter().map(|case| case.name).collect();
        self.drill(json!({ "choose": { "names": all, "chosen": false } }));
        assert_eq!(self.says("/drill/verdict"), "Choose at least one case.");
        self.drill(json!({ "choose": { "names": names, "chosen": true } }));
    }
}

#[test]
fn the_quiz_asks_every_case_and_keeps_score() {
    let mut tab = Tab::open("");
    let mut names = BTreeSet::new();
    for _ in 0..21 {
        tab.drill(json!("next"));
        let name = tab.shown();
        names.insert(name);
        for guess in [name, "T"] {
            tab.now_ms += 1540.0;
            tab.drill(json!({ "guess": guess }));
        }
    }
    assert_eq!((names.len(), tab.says("/drill/score")), (21, "21 of 21 right, 1.5 s each"));
}

#[test]
fn a_missed_case_comes_back() {
    let mut tab = Tab::open("");
    tab.drill(json!("next"));
    let missed = tab.shown();
    let guess = if missed == "T" { "Y" } else { "T" };
    tab.drill(json!({ "guess": guess }));
    assert_eq!(tab.says("/drill/verdict"), format!("That was {missed}, not {guess}."));
    (0..4).for_each(|_| tab.drill(json!("next")));
    assert_eq!(tab.shown(), missed);
}

#[test]
fn only_the_chosen_cases_come_and_none_twice_running() {
    let mut tab = Tab::open("oll");
    tab.choose_only(&["21", "27", "45"]);
    tab.drill(json!("next"));
    let mut asked = Vec::new();
    for _ in 0..30 {
        asked.push(tab.answer_with_a_scramble());
        assert_eq!(tab.says("/drill/algorithm"), "");
        tab.drill(json!({ "solved": true }));
    }
    assert!(asked.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(BTreeSet::from_iter(asked), BTreeSet::from(["21", "27", "45"]));
}

#[test]
fn the_choice_and_the_misses_survive_a_reload() {
    let mut tab = Tab::open("cmll");
    tab.drill(json!({ "choose": { "names": ["h rows"], "chosen": false } }));
    tab.drill(json!("next"));
    let missed = tab.answer_with_a_scramble();
    tab.drill(json!({ "solved": false }));

    let mut tab = tab.reloaded();
    assert_eq!(tab.says("/drill/summary"), "Cases: 41 of 42 · 1 missed");
    tab.drill(json!("next"));
    assert_eq!(tab.answer_with_a_scramble(), missed);
    tab.drill(json!("onlyMissed"));
    tab.drill(json!({ "solved": true }));
    assert_eq!(tab.reloaded().says("/drill/summary"), "Cases: 1 of 42");
}

#[test]
fn a_scramble_that_fails_is_asked_for_again_and_a_late_one_is_dropped() {
    let mut tab = Tab::open("f2l");
    tab.drill(json!("next"));
    let (_, case) = tab.asked.take().unwrap();
    tab.drill(json!({ "scrambled": { "case": case, "moves": "R" } }));
    assert!(tab.says("/drill/verdict").contains("did not make the case"));
    tab.drill(json!("next"));
    tab.drill(json!({ "noScramble": { "case": case, "message": "Offline." } }));
    assert_eq!([tab.says("/drill/verdict"), tab.says("/drill/onward")], ["Offline.", "Try again"]);
    tab.drill(json!("next"));
    assert_eq!(tab.asked, Some((Set::F2l, case)));
    tab.send(json!({ "visit": "oll" }));
    tab.answer_with_a_scramble();
    assert_eq!(tab.says("/drill/onward"), "Start the drill");
}

#[test]
fn damaged_choices_are_forgotten_and_newer_ones_are_left_alone() {
    let summary = |saved: &str| Tab::with(Some(saved.into()), "").says("/drill/summary").to_owned();
    assert_eq!(summary("%%%"), "Cases: 21 of 21");
    assert_eq!(summary("v=1&pll.out=T&pll.out=T&pll.out=Q&pll.mode=?"), "Cases: 20 of 21");

    let mut tab = Tab::with(Some("v=2&pll.out=T".into()), "");
    tab.choose_only(&["Y"]);
    assert_eq!(tab.storage.as_deref(), Some("v=2&pll.out=T"));
    assert!(tab.says("/unsaved").contains("newer version"));
}
