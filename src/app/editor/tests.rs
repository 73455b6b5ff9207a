use super::*;
use crate::cube::Scheme;
use crate::cube::testing::published;

fn editor() -> Editor {
    Editor::new(Paint::usual(Size::Three), Legend::default())
}

fn example() -> Paint {
    Scheme::USUAL.paint(&published().next().unwrap().1)
}

#[test]
fn a_stroke_is_undone_as_one() {
    let mut editor = editor();
    [Edit::Brush(1), Edit::Paint(9), Edit::Drag(0), Edit::Drag(1), Edit::Paint(2)]
        .into_iter()
        .for_each(|edit| editor.update(edit));
    let reds = |editor: &mut Editor, edit| {
        editor.update(edit);
        editor.paint().count(Color(1))
    };
    assert_eq!(
        [Edit::Undo, Edit::Undo, Edit::Undo, Edit::Redo].map(|edit| reds(&mut editor, edit)),
        [11, 9, 9, 11]
    );
    assert!(editor.problems().is_empty(), "no complaint before the user is done");
}

#[test]
fn typing_face_by_face_enters_a_cube_and_a_repair_rights_a_turned_face() {
    let mut editor = editor();
    editor.update(Edit::Guide);
    assert_eq!(editor.paint().values().flatten().count(), 6);
    for face in guide::ROUTE {
        for cell in 0..9 {
            let color = example()
                [Sticker::new(face, if face == Face::B { 8 - cell } else { cell })]
            .unwrap();
            assert!(editor.press(&HUES[color.index()].name[..1]));
        }
    }
    assert!(editor.guided().is_none() && !editor.problems().is_empty());
    assert_eq!(editor.repairs[0].description, "The back face was entered upside down.");
    editor.update(Edit::Repair(0));
    assert_eq!((*editor.paint(), editor.problems()), (example(), &[][..]));
}

#[test]
fn a_forced_sticker_is_shown_but_not_kept() {
    let mut editor = Editor::new(example(), Legend::default());
    [Edit::Brush(6), Edit::Paint(0)].into_iter().for_each(|edit| editor.update(edit));
    assert_eq!(
        (*editor.paint(), editor.draft().paint[Sticker::new(Face::U, 0)]),
        (example(), None)
    );
}

#[test]
fn the_palette_keeps_six_different_hues() {
    let mut editor = editor();
    [Edit::Brush(3), Edit::Hue(5), Edit::Brush(0), Edit::Hue(6)]
        .into_iter()
        .for_each(|edit| editor.update(edit));
    assert_eq!(
        editor.legend().hues().map(|hue| hue.name),
        ["black", "red", "green", "blue", "orange", "yellow"]
    );
}

#[test]
fn arrow_keys_cross_from_face_to_face_as_the_net_lies() {
    let mut editor = editor();
    ["ArrowUp", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowLeft"]
        .iter()
        .for_each(|key| assert!(editor.press(key)));
    assert_eq!(editor.cursor, Sticker::new(Face::L, 2));
}
