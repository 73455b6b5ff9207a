use super::panel::{self, Panel};
use super::{Setup, amounts};
use serde_json::{Value, from_value, json};

fn panel() -> Panel {
    let mut panel = Panel::new(Setup::new(4, None));
    send(&mut panel, task("first"));
    panel
}

fn task(cube: &str) -> Value {
    json!({ "task": { "cube": cube, "best": "R U F D", "proven": false } })
}

fn send(panel: &mut Panel, message: Value) -> Vec<panel::Effect> {
    panel.update(from_value(message).unwrap());
    panel.take_effects()
}

fn searching(depth: u8, nodes: f64, moves: &str) -> Value {
    let best = json!({ "moves": moves, "optimal": false });
    json!({ "progress": { "phase": "search", "depth": depth, "nodes": nodes, "best": best } })
}

fn offer(moves: &str, optimal: bool, faces: &str) -> panel::Effect {
    panel::Effect::Offer { moves: moves.into(), optimal, faces: faces.into() }
}

fn bounds(panel: &Panel) -> [String; 2] {
    [panel.view().lower_bound, panel.view().best]
}

#[test]
fn the_bounds_close_in_and_only_news_is_offered() {
    let mut panel = panel();
    assert_eq!(bounds(&panel), ["?", "4"]);
    send(&mut panel, json!("toggle"));
    assert_eq!(send(&mut panel, searching(1, 5.0, "R U F D L")), []);
    assert_eq!(send(&mut panel, searching(2, 9.0, "R U F")), [offer("R U F", false, "")]);
    assert_eq!(send(&mut panel, task("first")), []);
    assert_eq!(bounds(&panel), ["2", "3"]);
    let solved = json!({ "solved": { "moves": "R U F", "optimal": true } });
    assert_eq!(send(&mut panel, solved), [offer("R U F", true, "")]);
    assert_eq!((bounds(&panel), panel.view().action), (["3", "3"].map(String::from), None));
}

#[test]
fn stopping_and_failing_keep_what_is_known() {
    let mut panel = panel();
    send(&mut panel, json!("toggle"));
    send(&mut panel, searching(2, 9.0, "R U F"));
    assert_eq!(send(&mut panel, json!("hidden")), [panel::Effect::Stop]);
    assert_eq!(panel.view().action, Some("Resume"));
    send(&mut panel, json!("toggle"));
    send(&mut panel, json!({ "failed": "No memory" }));
    assert_eq!(panel.view().failure.as_deref(), Some("No memory"));
    assert_eq!(bounds(&panel), ["2", "3"]);
}

#[test]
fn nothing_carries_over_to_another_cube_or_other_faces() {
    for (change, best) in [(task("second"), "4"), (json!({ "face": "D" }), "?")] {
        let mut panel = panel();
        send(&mut panel, json!("toggle"));
        send(&mut panel, searching(2, 9.0, "R U F"));
        assert_eq!(send(&mut panel, change), [panel::Effect::Stop]);
        assert_eq!(send(&mut panel, json!({ "solved": { "moves": "R", "optimal": true } })), []);
        assert_eq!(bounds(&panel), ["?", best]);
    }
}

#[test]
fn the_cost_follows_the_table_the_workers_and_what_is_saved() {
    let mut panel = panel();
    send(&mut panel, json!({ "setup": { "workers": "2" } }));
    let cost = panel.view().setup.cost;
    assert!(cost.contains("600 MB of memory") && cost.contains("240 MB of storage"), "{cost}");
    send(&mut panel, json!({ "setup": { "saved": [240] } }));
    assert!(panel.view().setup.cost.contains("already saved"));
    assert_eq!(Setup::new(8, Some(1.0)).resources().table_mb, 32);
}

#[test]
fn amounts_read_well_at_every_size() {
    assert_eq!(
        [830.0, 4.24e6, 9.97e6, 3.1e11].map(amounts::count),
        ["830", "4.2 million", "10 million", "310 billion"]
    );
    assert_eq!(
        [0.0, 89e3, 150e3, 9e6].map(amounts::about),
        ["about 1 s", "about 89 s", "about 3 min", "about 3 h"]
    );
}
