use crate::kinds::{Amount, Whole};
use crate::{Calls, Options, Value, read_basic, read_big, read_coach, read_request};
use jobs::{Answer, Deadline, Step};
use puzzle::cube::{Cube, Face, Facelets, Size, Turn};
use puzzle::geometry::Surface;
use puzzle::{Code, Error, Puzzle};
use ts_rs::TS;

fn random(size: Size, seed: u64) -> Facelets {
    Cube::random(size, &mut fastrand::Rng::with_seed(seed)).facelets(size)
}

fn text(value: impl ToString) -> Value {
    Value::Text(value.to_string())
}

/// The first of each name counts.
fn options(entries: &[(&str, Value)]) -> Options {
    Options(entries.iter().map(|(name, value)| (name.to_string(), value.clone())).collect())
}

fn run(call: &str, entries: &[(&str, Value)]) -> Result<Answer, Error> {
    let mut job = read_request(call, &options(entries))?.start(&Default::default())?;
    loop {
        if let Step::Done(answer) = job.step(&Deadline::NEVER)? {
            return Ok(answer);
        }
    }
}

fn scramble(size: f64, seed: f64) -> Result<String, Error> {
    let answer = run("scramble", &[("size", Value::Number(size)), ("seed", Value::Number(seed))])?;
    let Answer::Scramble(scramble) = answer else { panic!("no scramble") };
    Ok(scramble.facelets)
}

#[test]
fn a_solution_reaches_the_goal() {
    let (cube, goal) = (random(Size::Three, 3), random(Size::Three, 4));
    let answer = run("solve", &[("cube", text(cube)), ("goal", text(goal))]);
    let Ok(Answer::Solution(solution)) = answer else { panic!("no solution") };
    let turns = Turn::sequence(&solution.moves).unwrap();
    assert_eq!((cube.after(&turns), turns.len()), (goal, solution.length));
}

#[test]
fn a_wrong_option_is_refused_by_name_before_any_job_starts() {
    let wrong = [
        ("solve", "method", text("fastest")),
        ("solve", "method", Value::Number(1.0)),
        ("solve", "macros", text("false")),
        ("solve", "goal", text(random(Size::Two, 5))),
        ("solve", "goal", Value::Other),
        ("proof.lead", "faces", text("RUX")),
        ("proof.lead", "faces", text("")),
        ("proof.lead", "tableMB", Value::Number(31.0)),
        ("proof.lead", "workers", Value::Number(0.0)),
        ("proof.lead", "cache", text("yes")),
        ("proof.lead", "resume", Value::Number(1.0)),
    ];
    for (call, name, value) in wrong {
        let options = options(&[(name, value), ("cube", text(random(Size::Three, 5)))]);
        let error = read_request(call, &options).err().unwrap();
        assert_eq!(error.code, Code::BadOption);
        assert!(error.to_string().starts_with(&format!("The option {name} must be")), "{error}");
    }
}

#[test]
fn an_option_of_another_method_is_not_read() {
    let wrong = ["maxLength", "timeMs", "faces", "tableMB"].map(|name| (name, Value::Other));
    let cube = [("cube", text(random(Size::Three, 5)))];
    assert!(read_basic("solve", &options(&[&wrong[..], &cube].concat())).is_ok());
}

#[test]
fn numbers_are_checked_for_kind_and_range() {
    let with = |number| options(&[("n", Value::Number(number))]);
    let whole =
        |number, name| with(number).get::<Option<Whole<1, 3>>>(name).map(|n| n.map(|n| n.0));
    let amount = |number| with(number).get::<Amount>("n").map(|amount| amount.0);
    assert_eq!(whole(3.0, "n"), Ok(Some(3)));
    assert_eq!(whole(3.0, "absent"), Ok(None));
    assert_eq!(amount(0.5), Ok(0.5));
    for number in [0.0, 4.0, 1.5, f64::NAN, f64::INFINITY] {
        assert!(whole(number, "n").is_err());
    }
    for number in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(amount(number).is_err());
    }
}

#[test]
fn any_whole_number_is_a_seed_of_its_own() {
    let seeds = [0.0, 1.0, -1.0, 2f64.powi(32), 2f64.powi(53), 2f64.powi(64), -1e300];
    let cubes = seeds.map(|seed| scramble(3.0, seed).unwrap());
    for (i, cube) in cubes.iter().enumerate() {
        assert_eq!(*cube, scramble(3.0, seeds[i]).unwrap());
        assert!(!cubes[..i].contains(cube));
    }
    assert_eq!(scramble(3.0, -0.0).unwrap(), cubes[0]);
}

#[test]
fn a_big_cube_is_refused_what_only_small_ones_have() {
    let solved = |width| text(Surface::<Face>::solved(Puzzle::new(width).unwrap()));
    let wrong = [
        ("big.solve", "method", text("optimal")),
        ("big.solve", "metric", text("stm")),
        ("big.solve", "goal", solved(5)),
        ("big.solve", "size", Value::Number(5.0)),
        ("big.solve", "cube", text("U".repeat(96))),
        ("big.scramble", "size", Value::Number(4.5)),
        ("big.scramble", "size", Value::Number(41.0)),
    ];
    let right = [("cube", solved(4)), ("size", Value::Number(4.0)), ("seed", Value::Number(1.0))];
    for (call, name, value) in wrong {
        assert!(read_big(call, &options(&right)).is_ok());
        let error =
            read_big(call, &options(&[&[(name, value)], &right[..]].concat())).err().unwrap();
        assert!(error.code == Code::BadOption && error.to_string().contains(name), "{error}");
    }
}

#[test]
fn one_module_has_each_call_that_typescript_knows_and_the_solver_has_two() {
    let signatures = Calls::inline();
    let before_each = signatures.split(": Call<").filter_map(|part| part.rsplit(' ').next());
    let calls = before_each.map(|name| name.trim_matches('"')).filter(|&name| name != "}");
    let has =
        |error: Option<Error>| !error.is_some_and(|e| e.to_string().contains("no call named"));
    let none = Options::default();
    let is_in_one = |call| {
        let errors = [
            read_request(call, &none).err(),
            read_coach(call, &none).err(),
            read_big(call, &none).err(),
        ];
        errors.into_iter().map(has).filter(|&has| has).count() == 1
    };
    assert!(calls.clone().all(is_in_one));
    let basic: Vec<_> = calls.filter(|call| has(read_basic(call, &none).err())).collect();
    assert_eq!(basic, ["solve", "scramble"]);
}
