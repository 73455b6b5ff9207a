use super::*;
use puzzle::cube::testing::turns;
use puzzle::cube::{Facelets, Turn};

const LENGTH: usize = 3_674_160;

fn after(messages: impl IntoIterator<Item = Message>) -> (CircuitPage, Vec<Effect>) {
    let mut page = CircuitPage::new();
    let mut effects = Vec::new();
    for message in messages {
        page.take_effects();
        page.update(message);
        effects = page.take_effects();
    }
    (page, effects)
}

/// The cube that a `Load` shows, and the move that it makes next.
fn loaded(effect: &Effect) -> (Facelets, Option<Turn>) {
    let Effect::Load { stickers, alg, position } = effect else { panic!("{effect:?}") };
    let moves = turns(alg);
    (
        Facelets::from_letters(stickers).unwrap().after(&moves[..*position]),
        moves.get(*position).copied(),
    )
}

fn expected(index: usize) -> (Facelets, Option<Turn>) {
    let circuit = Circuit::published();
    (
        circuit.cube_at(index).facelets(Size::Two),
        circuit.moves_from(index).next().filter(|_| index < LENGTH),
    )
}

#[test]
fn the_player_is_loaded_at_any_index_and_the_path_leads_to_its_move() {
    for index in [0, 5, 1_778_433, LENGTH - 1] {
        let (page, effects) = after([Message::Seek(index as f64)]);
        assert_eq!(loaded(&effects[0]), expected(index));
        let path = page.view().path;
        assert_eq!(path[0].name, "z");
        assert!(path.windows(2).all(|pair| pair[0].current == pair[1].name));
        assert_eq!(path.last().unwrap().current, expected(index).1.unwrap().to_string());
    }
}

#[test]
fn playback_goes_on_when_the_players_moves_run_out_and_stops_at_the_end() {
    let (_, effects) = after([Message::Seek(1000.0), Message::Toggle, Message::Ended]);
    assert_eq!((loaded(&effects[0]), &effects[1]), (expected(1000 + AHEAD), &Effect::Play));
    let (page, effects) =
        after([Message::Seek(LENGTH as f64 - 5.0), Message::Toggle, Message::Ended]);
    assert!(effects.is_empty() && !page.view().playing);
}

#[test]
fn stepping_back_past_the_players_first_move_loads_earlier_ones() {
    let (_, effects) = after([Message::Seek(1000.0), Message::Position(0), Message::Step(-1)]);
    assert_eq!(
        (loaded(&effects[1]), &effects[2]),
        (expected(1000 - BEHIND), &Effect::Step { count: -1 })
    );
}

#[test]
fn a_typed_index_may_be_grouped_and_a_bad_one_moves_nothing() {
    for text in ["1,234,567", "1.234.567", "1\u{202f}234\u{a0}567"] {
        assert_eq!(after([Message::Typed(text.into())]).0.view().index, 1_234_567);
    }
    for text in ["", "-1", "1.5", "3674161", "many"] {
        let (page, effects) = after([Message::Typed(text.into())]);
        assert!(page.view().bad_index && effects.is_empty(), "{text}");
    }
}

#[test]
fn only_a_real_cube_is_looked_for() {
    let paste = |text: &str| Message::Input(Input::Text(text.into()));
    assert_eq!(after([paste("wwww wwww gggg yyyy oooo bbbb"), Message::Find]).1, []);
    let (_, effects) = after([paste("U R"), Message::Find]);
    assert_eq!(effects, [Effect::Find { stickers: expected(2).0.to_string() }]);
    let found = after([Message::Found(2)]).0.view().found.unwrap();
    assert_eq!(found, "Your cube comes after move 2. From there, 3,674,158 moves remain.");
}

#[test]
fn the_pictures_second_row_tiles_the_circuit() {
    let blocks = structure::structure(Circuit::published()).blocks;
    let row: Vec<_> = blocks.iter().filter(|block| block.row == 1).collect();
    assert_eq!(row.iter().map(|block| block.letter).collect::<String>(), "vvvvvvuuuuuux");
    assert!(row.windows(2).all(|pair| pair[0].start + pair[0].length == pair[1].start));
    assert_eq!(row[12].start + row[12].length, LENGTH);
}

#[test]
fn the_circuit_is_shown_in_the_hold_until_it_is_the_users_own_cube() {
    let [one, other] = [5, 9].map(|at| Hold::all().nth(at).unwrap());
    let hold = |hold: Hold| Message::Hold(Some(hold.write()));
    assert_eq!(after([hold(other), hold(one)]).0.view().colors, Some(one.colors()));
    let scramble = Message::Input(Input::Text("R U".into()));
    let (page, _) = after([hold(one), scramble, Message::Find, hold(other)]);
    assert_eq!(page.view().colors, Some(one.colors()));
    assert_eq!(*page.input.editor.legend(), one.legend());
}
