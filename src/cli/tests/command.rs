//! The command, as a shell runs it.

#![allow(clippy::unwrap_used)]

use puzzle::calls::{apply_moves, check};
use puzzle::cube::spell;
use puzzle::cube::testing::published;
use serde_json::Value;
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(flags: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quarterturn"));
    command.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The lines of standard output, standard error, and the exit code.
fn run(flags: &[&str], input: &[u8]) -> (Vec<String>, String, i32) {
    let mut child = start(flags);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (out.lines().map(String::from).collect(), errors, output.status.code().unwrap())
}

fn lines(flags: &[&str]) -> Vec<String> {
    let (lines, errors, code) = run(flags, b"");
    assert_eq!((errors.as_str(), code), ("", 0), "{flags:?}");
    lines
}

fn json(flags: &[&str]) -> Value {
    serde_json::from_str(&lines(&[flags, &["--json"]].concat())[0]).unwrap()
}

/// On the stickers, and held any way.
fn solves(scramble: &str, moves: &str) -> bool {
    let cube = apply_moves(&format!("{scramble} {moves}"), None).unwrap();
    cube.as_bytes().chunks(9).all(|face| face.iter().all(|&sticker| sticker == face[0]))
}

/// No fewer turns undo it.
fn optimal_scramble(length: usize) -> String {
    spell(&published().next().unwrap().2[..length])
}

#[test]
fn many_threads_answer_in_order_and_a_bad_line_stops_no_other() {
    let scrambles = lines(&["scramble", "--seed", "1", "--count", "40"]);
    assert_eq!(lines(&["scramble", "--seed", "3"]), scrambles[2..3]);
    let mut input: Vec<Vec<u8>> = scrambles.iter().map(|it| it.clone().into()).collect();
    input[1] = (apply_moves(&scrambles[1], None).unwrap() + "\r").into();
    let bad = [(4, &b"R U Q"[..]), (9, &[b'U'; 54]), (11, b"R \xff")];
    bad.iter().for_each(|&(at, text)| input[at] = text.into());

    let (answers, errors, code) = run(&["solve", "--threads", "4"], &input.join(&b'\n'));
    assert_eq!((answers.len(), code), (40, 1));
    for (at, (scramble, moves)) in scrambles.iter().zip(&answers).enumerate() {
        let is_bad = bad.iter().any(|bad| bad.0 == at);
        assert!(if is_bad { moves.is_empty() } else { solves(scramble, moves) }, "{at}");
    }
    let places: Vec<_> = errors.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert!(places == ["line 5", "line 10", "line 12"] && errors.contains('Q'), "{errors}");

    let (answers, ..) = run(&["solve", "--json"], b"R\rQ");
    let failure: Value = serde_json::from_str(&answers[1]).unwrap();
    assert!(failure["line"] == 2 && failure["error"]["code"] == "bad-notation");
}

#[test]
fn an_answer_comes_before_the_next_line_and_a_closed_pipe_is_no_failure() {
    let mut child = start(&["solve"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (scramble, moves) in [("R U", "U' R'"), ("F2", "F2")] {
        writeln!(input, "{scramble}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), moves);
    }
    drop(answers);
    writeln!(input, "L").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn each_method_goal_metric_and_size_is_reached_by_its_flag() {
    let scramble = optimal_scramble(18);
    for method in ["staged", "short", "beginner", "cfop"] {
        let answer = json(&["solve", "--method", method, &scramble]);
        assert!(solves(&scramble, answer["moves"].as_str().unwrap()), "{method}");
        assert!(answer["order"] == "URFDLB" && answer["cube"].is_null());
        assert_eq!(answer["stages"].as_array().unwrap().len() == 1, method == "short");
    }
    assert_eq!(lines(&["solve", "--goal", "R U F", "R"]), ["U F"]);
    assert_eq!(json(&["solve", "--method=optimal", "--metric=qtm", "R2 U"])["length"], 3);
    assert_eq!(lines(&["solve", "--size=2", "R U"]), ["U' R'"]);
    assert!(run(&["solve", "--max-length=2", "R U F"], b"").1.starts_with("cube 1: "));
    assert_eq!(run(&["solve", "--method=best"], b"").2, 2);
}

#[test]
fn threads_prove_on_one_table_which_is_saved_and_built_again_if_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let (file, scramble) = (folder.path().join("32.table"), optimal_scramble(15));
    let tables = ["--table-mb=32", "--threads=3", "--cache-dir", folder.path().to_str().unwrap()];
    let prove = || {
        let (answers, errors, _) =
            run(&[&["solve", "--method=optimal", &scramble], &tables[..]].concat(), b"");
        assert!(solves(&scramble, &answers[0]) && answers[0].split(' ').count() == 15);
        (errors, file.metadata().unwrap().modified().unwrap())
    };
    let built = prove();
    assert_eq!((built.0.as_str(), &prove()), ("", &built));

    let whole = std::fs::read(&file).unwrap();
    std::fs::write(&file, &whole[..whole.len() - 1]).unwrap();
    assert!(prove().0.contains("damaged") && std::fs::read(&file).unwrap() == whole);

    let deep = optimal_scramble(14);
    let search = [&["search", &deep], &tables[..]].concat();
    assert_eq!(json(&search)["length"], 14);
    assert!(run(&[&search[..], &["--max-length=13"]].concat(), b"").1.contains("13"));
}

#[test]
fn a_big_cube_is_scrambled_and_solved_on_tables_that_are_saved_and_built_again_if_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let drawn = json(&["scramble", "--size=4", "--seed=1"]);
    let [scramble, cube] = ["moves", "facelets"].map(|field| drawn[field].as_str().unwrap());
    let solve = |text: &str| {
        let moves =
            lines(&["solve", "--size=4", "--cache-dir", folder.path().to_str().unwrap(), text]);
        let end = apply_moves(&moves[0], Some(cube)).unwrap();
        assert!(end.as_bytes().chunks(16).all(|face| face == [face[0]; 16]));
        let files = folder.path().read_dir().unwrap().map(|file| file.unwrap().path());
        files.map(|file| (file.clone(), std::fs::read(file).unwrap())).collect::<BTreeMap<_, _>>()
    };
    let built = solve(cube);
    assert_eq!(built.len(), 3);
    std::fs::write(built.keys().next().unwrap(), "damaged").unwrap();
    assert!(solve(scramble) == built);
    assert!(run(&["solve", "--method=cfop", cube], b"").1.contains("4x4x4"));
}

#[test]
fn search_check_and_svg_answer_as_the_module_does() {
    let two = ["search", "--moves", "R U", "--limit=5", "R", "U2"];
    assert_eq!(lines(&two), ["R'", "", "U2"]);
    assert_eq!(json(&["search", "--goal=cross", "U R U'"])["length"], 1);

    let flipped = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    let (answers, _, code) = run(&["check", "R U", flipped], b"");
    let why = check(flipped, None).unwrap().problems[0].message.to_string();
    assert!(answers[0] == "valid" && answers[1].contains(&why) && code == 1, "{answers:?}");

    let mistyped =
        ["check", "FRRULFUFUBDLRFDLUBLBDRDU", "FRRU LFUF UBDL RFDL UBLB DRD", "UUUUUUUFU"];
    assert!(!run(&mistyped, b"").0.contains(&"valid".into()));

    let colors = "rgb(1, 2, 3) red green yellow orange blue";
    let drawn = lines(&["svg", "--view=net", "--colors", colors, "--setup", "R U"]);
    assert!(drawn[0].starts_with("<svg ") && drawn[0].contains("#010203"));
    assert_eq!(lines(&["svg", "--view=net", "--colors", colors, "R U"]), drawn);
    assert!(run(&["svg", "--colors=red", "R"], b"").1.contains("colors"));
}
