use super::{Change, Device, Findings, Setup, Task, amounts};
use puzzle::calls::apply_moves;
use puzzle::cube::testing::turns;

fn task(scramble: &str, faces: &str) -> Task {
    Task { cube: apply_moves(scramble, None).unwrap(), goal: None, faces: faces.into() }
}

#[test]
fn the_bounds_close_in_for_one_cube_and_one_set_of_faces() {
    let (mut findings, asked) = (Findings::default(), task("R2 U", "URF"));
    let mut learn = |moves, depth| {
        findings.learn(&asked, &turns(moves), false);
        findings.rule_out(&asked, depth);
        findings
            .of(&asked)
            .map(|found| (found.at_least, found.best.as_ref().unwrap().len(), found.proven()))
    };
    assert_eq!(learn("U' R R", 1), Some((1, 3, None)));
    assert_eq!(learn("U' R R R2 R2", 2), Some((2, 3, None)));
    assert_eq!(learn("F", 0), Some((2, 3, None)), "that is no solution");
    assert_eq!(learn("U' R2", 0), Some((2, 2, Some(2))));
    assert_eq!((findings.of(&task("R2 U", "UR")), findings.of(&task("R2", "URF"))), (None, None));
}

#[test]
fn a_shorter_solution_overturns_a_proof() {
    let (mut findings, asked) = (Findings::default(), task("R2", "URFDLB"));
    findings.learn(&asked, &turns("R R"), true);
    findings.learn(&asked, &turns("R2"), false);
    assert_eq!(findings.of(&asked).unwrap().proven(), None);
}

#[test]
fn a_costly_proof_outlasts_any_number_of_cheap_ones() {
    let (mut findings, costly) = (Findings::default(), task("R U F", "URF"));
    findings.learn(&costly, &turns("F' U' R'"), true);
    let cheap = |count: usize| task(&"R U ".repeat(count % 100), ["UR", "URF", "URD"][count / 100]);
    (0..300).for_each(|count| findings.rule_out(&cheap(count), 1));
    assert!(findings.is_shortest(&costly, &turns("F' U' R'")) && findings.of(&cheap(0)).is_none());
}

#[test]
fn the_cost_follows_the_table_the_workers_and_what_is_saved() {
    let mut setup = Setup::new(Device { cores: 4, ..Device::default() });
    setup.change(Change::Workers("2".into()));
    let cost = setup.view().cost.to_string();
    assert!(cost.contains("600 MB of memory") && cost.contains("240 MB of storage"), "{cost}");
    setup.change(Change::Saved(vec![240]));
    assert!(setup.view().cost.to_string().contains("already saved"));
    let small = Device { cores: 8, memory_gb: Some(1.0), ..Device::default() };
    assert_eq!(Setup::new(small).resources().table_mb, 32);
}

#[test]
fn a_touch_device_gets_the_small_table_and_a_warning_before_more() {
    let mut setup = Setup::new(Device { cores: 6, is_touch: true, ..Device::default() });
    assert_eq!((setup.resources().table_mb, setup.view().warning), (32, None));
    setup.change(Change::Table("240".into()));
    assert!(setup.view().warning.is_some());
}

#[test]
fn an_isolated_page_uses_its_cores_on_one_table() {
    let isolated = Device { cores: 8, shares_memory: true, ..Device::default() };
    let computer = Setup::new(isolated);
    assert_eq!(computer.resources().workers, 8);
    assert!(computer.view().cost.to_string().contains("720 MB of memory"));
    let phone = Setup::new(Device { is_touch: true, ..isolated });
    assert_eq!((phone.resources().workers, phone.view().warning), (4, None));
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
