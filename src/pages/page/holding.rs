//! What the hold setting does here. It decides how the next cube begins, and leaves the present one alone.

use super::Page;
use super::entry::{Entry, Standing};
use super::work::{Confirmation, Purpose, Work};
use crate::hold::Hold;
use crate::turning::scrambling;
use puzzle::cube::{Color, Face};
use puzzle::geometry::Coloring;
use puzzle::notation::{Hue, Legend, looks_like_stickers};
use puzzle::{Puzzle, Text};
use ui::editor::Draft;

/// The colours of a solved cube's faces, turned to be as like `wanted` as they can: the top
/// first, and then the front. The cube may have other colours, or a scheme of its own.
fn turned_like(hues: [&'static Hue; 6], wanted: [&Hue; 6]) -> Legend {
    let ways = Hold::all().map(|way| Face::ALL.map(|face| hues[way.color(face).index()]));
    let unlikeness = |way: &[&Hue; 6]| {
        let differs = |face: &Face| way[face.index()] != wanted[face.index()];
        (differs(&Face::U), differs(&Face::F), Face::ALL.into_iter().filter(differs).count())
    };
    Legend::of_hues(ways.min_by_key(unlikeness).unwrap_or(hues))
}

/// All that face-by-face entry has when it begins in a hold.
fn top_and_front(puzzle: Puzzle) -> Coloring {
    let is_known = |at| puzzle.is_middle(at) && [Face::U, Face::F].contains(&puzzle.face(at));
    Coloring::from_fn(puzzle, |at| is_known(at).then(|| Color::of(puzzle.face(at))))
}

/// Whether the user has painted nothing.
pub fn is_unbegun(draft: &Draft) -> bool {
    draft.is_empty() || draft.paint == top_and_front(draft.puzzle())
}

impl Work {
    /// A solved cube, of which the user has made nothing.
    fn is_untouched(&self) -> bool {
        let draft = Draft::new(Coloring::usual(self.puzzle()), self.entry.draft.legend.clone());
        let (method, faces) = (self.method, self.faces.clone());
        *self == Self { method, faces, confirmation: Confirmation::Unasked, ..Self::new(draft) }
    }
}

impl Page {
    pub(super) fn take_hold(&mut self, saved: Option<&str>) {
        if self.preferences.set_hold(saved.and_then(Hold::read)) && self.work.is_untouched() {
            self.work.entry = Entry::new(self.solved(self.work.puzzle()));
        }
    }

    /// The colours of the cube in the net, in the order of the hold. `None` if the palette is to stay.
    pub(super) fn held_palette(&self) -> Option<Legend> {
        // Someone who is lost, or painting a goal, speaks of the cube as it is held now.
        let is_new = matches!(self.work.purpose(), None | Some(Purpose::GuidedEntry));
        let hold = self.preferences.hold_to_begin().filter(|_| is_new)?;
        let draft = &self.work.open_entry().draft;
        let (scheme, hues) = (draft.unscrambled().scheme()?, draft.legend.hues());
        let hues = Face::ALL.map(|face| hues[scheme.color(face).index()]);
        Some(turned_like(hues, hold.legend().hues()))
    }

    pub(super) fn solved(&self, puzzle: Puzzle) -> Draft {
        let palette = self.held_palette().unwrap_or_else(|| self.work.entry.draft.legend.clone());
        Draft::new(Coloring::usual(puzzle), palette)
    }

    /// The cube that moves start from, whether they are typed or a scramble.
    pub(super) fn before_moves(&self, present: &Draft) -> Draft {
        match self.held_palette() {
            Some(palette) => Draft::new(Coloring::usual(present.puzzle()), palette),
            None => present.clone(),
        }
    }

    /// Face-by-face entry that has only just begun gets the two centres that say how to hold the cube.
    pub(super) fn guide_in_hold(&mut self, palette: Option<Legend>) {
        let draft = self.work.net();
        let is_blank = self.work.purpose() == Some(Purpose::GuidedEntry) && draft.is_empty();
        if let Some(legend) = palette.filter(|_| is_blank && self.preferences.hold.is_some()) {
            self.work.revise(Draft { paint: top_and_front(draft.puzzle()), legend, ..draft });
        }
    }

    /// The usual colours go where they change least, since the palette may be in the order of a hold.
    pub(super) fn restore_usual_colors(&mut self) {
        let draft = self.work.net();
        let legend = turned_like(Legend::default().hues(), draft.legend.hues());
        self.edit(|editor| editor.show(Draft { legend, leads: None, ..draft }));
    }

    /// Typed moves say how to hold the cube too, once that may not be the usual way.
    pub(super) fn hold_for_moves(&self, entry: &Entry) -> Option<Text> {
        let is_read = matches!(entry.standing(), Standing::Read(_));
        let are_moves = || !looks_like_stickers(entry.text(), entry.draft.puzzle());
        (is_read && self.preferences.hold.is_some() && are_moves())
            .then(|| scrambling(&entry.draft.with_paint(entry.draft.unscrambled())))
    }

    /// The face of the start whose colour is solved first: the one underneath in the hold, or else white.
    pub(super) fn first_color(&self) -> Option<Face> {
        let (hold, face) =
            self.preferences.hold.map_or((Hold::default(), Face::U), |it| (it, Face::D));
        let hues = self.work.entry.draft.legend.hues();
        // A cube without that colour has another in its place in the palette.
        let place = hues.iter().position(|&hue| hue == hold.hue(face)).unwrap_or(face.index());
        self.work.start.scheme()?.face(Color(place as u8))
    }
}
