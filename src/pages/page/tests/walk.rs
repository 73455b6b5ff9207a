//! Many users. After each act the page must be right about the cube in their hands.

use super::big_solver::moves;
use super::person::is_same_cube;
use super::tab::{SENT, is_proven};
use super::user::{User, scene};
use crate::page::solutions::{Method, Solutions};
use crate::page::{Activity, Message};
use puzzle::geometry::Family;
use serde_json::json;

const USERS_PER_TEST: u64 = 600;
const ACTS: usize = 40;

impl User {
    fn check_the_picture(&self) {
        let (tab, work) = (&self.tab, &self.tab.page.work);
        assert!(
            tab.has("/cube/demo") || tab.shown() == *tab.page.editor.paint(),
            "the net is the cube on show"
        );
        assert_eq!(tab.text, work.text_entry().map_or("", |entry| entry.text()));
        if tab.says("/note").contains("from a solved cube")
            || tab.says("/note").starts_with("To mix")
        {
            let solved = tab.page.editor.draft().unscrambled();
            let moves = moves(&tab.text);
            // An even cube has no centres to tell how it was held before the moves.
            let ways = if solved.puzzle().width() % 2 == 0 { 24 } else { 1 };
            let is_said = solved.holds().take(ways).any(|held| held.after(&moves) == tab.loaded());
            assert!(is_said || tab.text.contains('x'), "the box is the cube's");
        }
        assert!(
            !tab.has("/busy")
                || !tab.late.is_empty()
                || matches!(tab.page.activity, Activity::Scrambling(_)),
            "it waits for nothing"
        );
    }

    fn check_the_solutions(&self) {
        let (tab, work) = (&self.tab, &self.tab.page.work);
        let Some(solutions) = &work.solutions else { return assert!(!tab.has("/solution")) };
        let goal = work.goal.as_ref().map(|goal| &goal.facelets);
        let cube =
            &Solutions::sought(&work.entry.draft.with_paint(work.start.clone())).unwrap().cube;
        for solution in solutions.by_method.iter().flatten() {
            let turns_whole = solution.moves().iter().any(|next| next.family != Family::Face);
            let is_free = turns_whole || !solution.earlier.is_empty() || cube.puzzle().width() != 3;
            let end = cube.after(solution.moves());
            assert!(end.holds().take(if is_free { 24 } else { 1 }).any(|end| end == work.end()));
        }
        if !tab.has("/solution") {
            return;
        }
        assert_eq!((tab.loaded(), &tab.element.alg[..]), (work.start.clone(), work.moves()));
        if let Some((_, faces)) = tab.says("/solution/title").split_once("proven shortest") {
            let faces = faces.trim_start_matches(" in ");
            assert!(is_proven(cube, goal, faces, tab.element.alg.len()));
            assert!(
                faces.is_empty()
                    || work.moves().iter().all(|turn| faces.contains(turn.face.letter()))
            );
        }
        if let Some(claim) = tab.says("/proof/status").strip_prefix("Proven: ") {
            let faces = claim
                .strip_prefix("in ")
                .and_then(|rest| rest.split_once(','))
                .unwrap_or_default()
                .0;
            let length = claim.split(' ').find_map(|word| word.parse().ok()).unwrap();
            assert!(is_proven(cube, goal, faces, length), "{claim}");
        }
    }

    fn check_the_hands(&self) {
        let tab = &self.tab;
        if tab.has("/step") && !tab.has("/origin/isCaution") {
            assert!(
                is_same_cube(self.real.clone(), tab.shown()),
                "the step is not for the real cube"
            );
        }
        if tab.has("/confirmation") {
            assert!(tab.shown().cube().is_some() && is_same_cube(self.real.clone(), tab.shown()));
        }
        if tab.says("/step/instruction").contains("solved") {
            assert!(self.real.cube().unwrap().is_solved());
        }
        if tab.has("/solution") && !tab.has("/origin/isCaution") {
            let words = tab.says("/origin/text").strip_prefix("You have made ");
            let made = words.map_or(0, |words| words.split(' ').next().unwrap().parse().unwrap());
            assert!(
                is_same_cube(self.real.clone(), tab.loaded().after(&tab.element.alg[..made])),
                "the solution is not for the real cube"
            );
        }
    }

    fn check_the_lesson(&self) {
        let (tab, work) = (&self.tab, &self.tab.page.work);
        if tab.has("/step/notation") {
            let is_taught = work.method_in_use() == Method::Beginner;
            assert_eq!(tab.has("/step/lesson"), is_taught, "a lesson keeps its words");
            assert_eq!(tab.has("/step/speed"), work.speed_method().is_some(), "so does a method");
        }
    }

    fn check_the_pace(&self) {
        let tab = &self.tab;
        let (is_running, is_counting) =
            (tab.has("/step/handsFree/isRunning"), tab.has("/step/handsFree/countdown"));
        assert!(tab.may_run || !is_running, "it runs on by itself");
        assert_eq!(
            is_counting,
            is_running && tab.speech.is_none() && !tab.has("/step/checkpoint"),
            "it counts once the voice ends"
        );
        if let Some((words, _)) = &tab.speech {
            let is_step = tab.has("/step/handsFree/speaks") && !tab.has("/origin/isCaution");
            let verb = if tab.has("/step/undoing") { "Then turn" } else { "Turn" };
            let turn = tab.says("/step/instruction").replacen("Turn", verb, 1);
            let is_given = match tab.says("/step/checkpoint/request") {
                "" => words.ends_with(&turn),
                request => words.contains(request) && !words.contains(&turn),
            };
            assert!(is_step && is_given, "{words}");
        }
    }

    fn check_a_reload(&self) {
        let (tab, reloaded) = (&self.tab, self.tab.reloaded());
        assert_eq!(reloaded.page.saved(), tab.page.saved());
        assert_eq!(reloaded.page.work, tab.page.work);
        assert_eq!((scene(&reloaded), &reloaded.text), (scene(tab), &tab.text));
        for part in [
            "/step/instruction",
            "/step/holding",
            "/step/undoing",
            "/step/progress",
            "/step/title",
            "/step/handsFree/speaks",
            "/step/handsFree/paces",
            "/step/lesson",
            "/step/speed",
            "/step/checkpoint",
            "/otherSizes",
            "/confirmation/title",
            "/origin/text",
            "/origin/canStartOver",
            "/offer",
            "/solution/title",
            "/editor/guide",
            "/editor/problems",
            "/editor/ways",
            "/note",
            "/mistake",
            "/methods",
            "/speedMethods",
            "/proof/best",
            "/proof/lowerBound",
        ] {
            assert_eq!(reloaded.view.pointer(part), tab.view.pointer(part), "{part}");
        }
        assert!(reloaded.speech.is_none() && reloaded.waits.is_empty());
        assert_eq!(reloaded.view["alerts"], json!([]));
    }
}

/// The names that the page accepts after `topics`, from its refusal of another.
fn names_under(topics: &[&str]) -> Vec<String> {
    let message = topics.iter().rev().fold(json!("?"), |inner, &topic| json!({ topic: inner }));
    let refusal = serde_json::from_value::<Message>(message).err().map(|error| error.to_string());
    let list = refusal.as_deref().and_then(|refusal| refusal.strip_prefix("unknown variant `?`"));
    list.unwrap_or_default().split('`').skip(1).step_by(2).map(String::from).collect()
}

/// Counts the times that the user is told, truly, that their cube is solved.
fn visit(seed: u64) -> usize {
    let mut user = User::new(seed);
    user.write();
    let is_solved_after_an_act = |_: &usize| {
        user.do_something();
        user.check_the_picture();
        user.check_the_solutions();
        user.check_the_hands();
        user.check_the_lesson();
        user.check_the_pace();
        user.check_a_reload();
        user.tab.says("/step/instruction").contains("solved")
    };
    (0..ACTS).filter(is_solved_after_an_act).count()
}

fn walk(first_seed: u64) {
    let finished: usize = (first_seed..first_seed + USERS_PER_TEST).map(visit).sum();
    assert!(finished > 100, "only {finished} times did anyone follow to the end");

    let topics = names_under(&[]);
    let under = |topic: &String| {
        names_under(&[topic])
            .into_iter()
            .map(move |name| format!("{topic}.{name}"))
            .collect::<Vec<_>>()
    };
    let edits = names_under(&["cube", "edit"]).into_iter().map(|name| format!("cube.edit.{name}"));
    let all: Vec<String> =
        topics.iter().flat_map(under).chain(edits).chain(topics.clone()).collect();
    assert!(all.contains(&"steps.next".into()));
    let unsent: Vec<_> =
        all.iter().filter(|&name| !SENT.with_borrow(|sent| sent.contains(name))).collect();
    assert!(unsent.is_empty(), "these messages must join the walk: {unsent:?}");
}

#[test]
fn hundreds_of_users_never_lose_their_cube() {
    walk(0);
}

#[test]
fn nor_do_hundreds_more() {
    walk(USERS_PER_TEST);
}
