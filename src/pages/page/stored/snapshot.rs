//! A whole work: the fields of a link, and all that a link leaves out.

use super::{read_face, read_legend, read_paint, write_legend, write_paint};
use crate::page::entry::{Entry, Standing};
use crate::page::goal::Likeness;
use crate::page::solutions::Method;
use crate::page::work::{Arrival, Confirmation, Doubt, Mode, Purpose, Work};
use crate::proof::ALL_FACES;
use crate::record::{Damage, Record};
use puzzle::notation::Order;
use ui::editor::Draft;

/// The history keeps no longer text, since it would keep a copy at every step.
const LONGEST_OLD_TEXT: usize = 20_000;

const PURPOSES: [(Purpose, &str); 3] =
    [(Purpose::GuidedEntry, "guided"), (Purpose::Lost, "lost"), (Purpose::Goal, "goal")];
const ARRIVALS: [(Arrival, &str); 3] =
    [(Arrival::Onward, "on"), (Arrival::Back, "back"), (Arrival::Compared, "compared")];
const DOUBTS: [(Doubt, &str); 3] =
    [(Doubt::Undone, "undone"), (Doubt::Linked, "link"), (Doubt::MovedInAnotherTab, "tab")];
const CONFIRMATIONS: [(Confirmation, &str); 2] =
    [(Confirmation::Due, "due"), (Confirmation::Given, "given")];
const LIKENESSES: [(Likeness, &str); 2] =
    [(Likeness::HeldAnotherWay, "turned"), (Likeness::OtherColors, "recolored")];
const STANDINGS: [(Standing, &str); 7] = [
    (Standing::Typed, "typed"),
    (Standing::Unreadable, "unreadable"),
    (Standing::TooLarge, "too-large"),
    (Standing::NoMoves, "no-moves"),
    (Standing::Read(None), "read"),
    (Standing::Scramble, "scramble"),
    (Standing::PassedOver, "passed-over"),
];

fn name_of<T: PartialEq>(names: &[(T, &'static str)], value: T) -> Option<&'static str> {
    names.iter().find(|(named, _)| *named == value).map(|(_, name)| *name)
}

fn named<T: Copy>(names: &[(T, &str)], text: &str) -> Option<T> {
    names.iter().find(|(_, name)| *name == text).map(|(value, _)| *value)
}

impl Work {
    /// For the history. `moves_made` tells later whether the real cube has been turned since.
    pub fn snapshot(&self, moves_made: u32) -> String {
        // Unread text must not come back and replace the very cube that undo has restored.
        let mut work = self.clone();
        work.entry.pass_over();
        work.open_entry_mut().pass_over();
        work.write(moves_made, LONGEST_OLD_TEXT).to_string()
    }

    pub(super) fn write(&self, moves_made: u32, longest_text: usize) -> Record {
        let mut record = Record::default();
        self.write_cube(&mut record, Some(self.method), &Method::ALL);
        record.flag("solving", self.solutions.is_some());
        let likeness = self.goal.as_ref().and_then(|goal| name_of(&LIKENESSES, goal.likeness));
        record.put_some("likeness", likeness);
        record.put_some("faces", Some(&self.faces).filter(|faces| *faces != ALL_FACES));
        record.put("entry", write_entry(&self.entry, longest_text));
        record.put_some("held", (self.held != self.start).then(|| write_paint(&self.held)));
        record.put("made", moves_made);
        record.put_some("doubt", self.doubt.and_then(|doubt| name_of(&DOUBTS, doubt)));
        record.put_some("confirmation", name_of(&CONFIRMATIONS, self.confirmation));
        match &self.mode {
            Mode::Watch => {}
            Mode::Follow(arrival) => record.put_some("following", name_of(&ARRIVALS, *arrival)),
            Mode::Aside(purpose, entry) => {
                record.put_some("purpose", name_of(&PURPOSES, *purpose));
                record.put("aside", write_entry(entry, longest_text));
            }
        }
        record
    }

    pub(super) fn read(&mut self, record: &Record) -> Result<(), Damage> {
        self.read_cube(record)?;
        let puzzle = self.puzzle();
        let entry = |text: &str| read_entry(&Record::parse(text));
        let sized = |text: &str| entry(text).filter(|entry| entry.draft.puzzle() == puzzle);
        self.entry = record.read("entry", sized)?.unwrap_or(self.entry.clone());
        self.entry.draft.guided = None;
        if record.has("solving") && self.solutions.is_none() {
            self.solutions = self.sought();
        }
        let likeness = record.read("likeness", |text| named(&LIKENESSES, text))?;
        self.goal.iter_mut().for_each(|goal| goal.likeness = likeness.unwrap_or(Likeness::Same));
        self.faces = record.read("faces", read_faces)?.unwrap_or(ALL_FACES.into());
        let held =
            record.read("held", |text| read_paint(text).filter(|held| held.puzzle() == puzzle))?;
        self.read_following(record)?;
        if self.followed == 0 {
            self.held = held.unwrap_or_else(|| self.start.clone());
        }
        self.doubt = record.read("doubt", |text| named(&DOUBTS, text))?;
        let confirmation = record.read("confirmation", |text| named(&CONFIRMATIONS, text))?;
        self.confirmation = confirmation.unwrap_or(Confirmation::Unasked);
        let purpose = record.read("purpose", |text| named(&PURPOSES, text))?;
        if let Some((purpose, entry)) = purpose.zip(record.read("aside", entry)?) {
            self.mode = Mode::Aside(purpose, Box::new(entry));
        }
        Ok(())
    }

    pub(super) fn read_following(&mut self, record: &Record) -> Result<(), Damage> {
        let shown = self.shown;
        self.follow_to(self.read_place(record, "followed")?);
        match record.get("following") {
            Some(way) => self.mode = Mode::Follow(named(&ARRIVALS, way).unwrap_or(Arrival::Onward)),
            None => self.shown = shown,
        }
        Ok(())
    }
}

/// In the standard order.
pub(super) fn read_faces(text: &str) -> Option<String> {
    let faces: String = ALL_FACES.chars().filter(|&face| text.contains(face)).collect();
    (faces.len() == text.len()).then_some(faces)
}

fn write_entry(entry: &Entry, longest_text: usize) -> Record {
    let (mut record, draft) = (Record::default(), &entry.draft);
    record.put("cube", write_paint(&draft.paint));
    record.put_some("colors", write_legend(&draft.legend));
    draft.filled.iter().for_each(|&at| record.put("filled", at));
    record.put_some("guided", draft.guided.map(|face| face.letter()));
    record.flag("checked", draft.checking);
    if (1..=longest_text).contains(&entry.text().len()) {
        record.put("text", entry.text());
        match entry.standing() {
            Standing::Read(Some(order)) => record.put("order", order.name()),
            standing => record.put_some("standing", name_of(&STANDINGS, standing)),
        }
    }
    record
}

fn read_entry(record: &Record) -> Option<Entry> {
    let paint = read_paint(record.get("cube")?)?;
    let stickers = paint.puzzle().stickers();
    let sticker = |number: &str| number.parse().ok().filter(|at| stickers.contains(at));
    let mut entry = Entry::new(Draft {
        paint,
        legend: record.read("colors", read_legend).ok()?.unwrap_or_default(),
        filled: record.all("filled").map(sticker).collect::<Option<_>>()?,
        guided: record.read("guided", read_face).ok()?,
        checking: record.has("checked"),
        leads: None,
    });
    let in_order = record.get("order").map(|name| Standing::Read(Order::named(name)));
    let standing = record.get("standing").and_then(|name| named(&STANDINGS, name)).or(in_order);
    entry.write(record.get("text").unwrap_or_default(), standing.unwrap_or(Standing::PassedOver));
    Some(entry)
}
