use super::{Id, Message, Text};

static TURNS: Message = Message {
    id: Id::of("turns"),
    english: "{0, plural, =0 {no turn} one {one turn} other {{0, number} turns}} of \
        {1, select, U {the top} other {{1}}}",
};

fn turns(count: usize, face: &str) -> Text {
    Text::new(&TURNS, [count.into(), face.into()])
}

#[test]
fn arguments_choose_their_branches() {
    assert_eq!(turns(0, "U"), "no turn of the top");
    assert_eq!(turns(1, "R").capitalized(), "One turn of R");
    assert_eq!(turns(3_674_160, "R"), "3,674,160 turns of R");
    assert_eq!(turns(100, "{0}"), "100 turns of {0}", "an argument is never a pattern");
}

#[test]
fn a_list_holds_texts() {
    assert_eq!(Text::list([turns(2, "R"), "x".into(), "y".into()]), "2 turns of R, x and y");
}
