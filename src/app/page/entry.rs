//! The text box, which takes moves or stickers and says how it read them.

use super::{Effect, Page};
use crate::cube::{Face, Paint, Scheme};
use crate::diagnosis::ambiguity;
use crate::notation::{Order, Reading, Sheet, Unreadable, looks_like_stickers, read_moves};
use serde::Serialize;

/// How much of the text is quoted on each side of a mistake.
const CONTEXT: usize = 24;

#[derive(Debug, Default, Serialize)]
pub struct Entry {
    #[serde(skip)]
    pub text: String,
    /// Typed but not yet applied. Solve applies it, since not everyone presses Enter.
    #[serde(skip)]
    pub is_pending: bool,
    pub note: String,
    pub mistake: Option<Mistake>,
}

#[derive(Debug, Default, Serialize)]
pub struct Mistake {
    pub message: String,
    /// The text before the mistake, the mistake, and the text after it.
    excerpt: Option<[String; 3]>,
    /// The orders to choose from, when the text is a cube in several.
    orders: Vec<&'static str>,
}

impl Entry {
    pub fn retype(&mut self, text: String) {
        *self = Self { is_pending: !text.trim().is_empty(), text, ..Self::default() };
    }

    /// The cube has been changed some other way. The text stays, but no longer describes it.
    pub fn outdate(&mut self) {
        *self = Self { text: std::mem::take(&mut self.text), ..Self::default() };
    }
}

impl Page {
    /// Returns whether the text could be read.
    pub(super) fn apply_text(&mut self, order: Option<Order>) -> bool {
        let text = self.entry.text.clone();
        let outcome = if looks_like_stickers(&text, self.net().size()) {
            self.apply_stickers(&text, order)
        } else {
            self.apply_moves(&text)
        };
        self.entry.is_pending = outcome.is_err();
        (self.entry.note, self.entry.mistake) = match outcome {
            Ok(note) => (note, None),
            Err(mistake) => (String::new(), Some(mistake)),
        };
        !self.entry.is_pending
    }

    fn apply_moves(&mut self, text: &str) -> Result<String, Mistake> {
        let moves = read_moves(text).map_err(|unreadable| self.mark(text, &unreadable))?.moves;
        self.forget_routes();
        self.edit(|editor| editor.restart(Paint::usual(editor.size()).after(&moves)));
        Ok(format!(
            "Read as {} move{} from a solved cube.",
            moves.len(),
            if moves.len() == 1 { "" } else { "s" }
        ))
    }

    fn apply_stickers(&mut self, text: &str, order: Option<Order>) -> Result<String, Mistake> {
        let reading =
            Sheet::read(text).map_err(|unreadable| self.mark(text, &unreadable))?.likeliest(order);
        if let Some(problem) = ambiguity(&reading) {
            let orders = reading.orders().map(Order::name).collect();
            return Err(Mistake { message: problem.message, excerpt: None, orders });
        }
        let Reading { order, mut paint, mut legend, .. } = reading;
        if legend.names_faces() {
            legend = legend.with_hues(self.net().legend().hues());
        } else {
            // The palette follows the centres, so the next scramble is in the user's own scheme.
            let scheme = paint.likeliest_scheme();
            legend =
                legend.with_hues(Face::ALL.map(|face| legend.hues()[scheme.color(face).index()]));
            paint = paint.map(|color| {
                color
                    .map(|color| scheme.face(color).map_or(color, |face| Scheme::USUAL.color(face)))
            });
        }
        self.forget_routes();
        let is_real = self.edit(|editor| {
            editor.replace(paint, legend);
            editor.check()
        });
        if !is_real {
            self.effects.push(Effect::Reveal { id: "diagnosis" });
        }
        let how = match order {
            Order::Net => "row by row across the unfolded cube".into(),
            faces => format!("with the faces in the order {}", faces.name()),
        };
        Ok(format!("Read as {} stickers, {how}.", 6 * paint.size().per_face()))
    }

    fn mark(&mut self, text: &str, unreadable: &Unreadable) -> Mistake {
        let mut mistake = Mistake { message: unreadable.to_string(), ..Mistake::default() };
        if let Unreadable::Notation { position, .. } = *unreadable {
            let units: Vec<u16> = text.encode_utf16().take(position + CONTEXT).collect();
            let rest = String::from_utf16_lossy(&units[position..]);
            let (culprit, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
            let before =
                String::from_utf16_lossy(&units[position.saturating_sub(CONTEXT)..position]);
            mistake.excerpt = Some([before, culprit.into(), after.into()]);
            self.effects.push(Effect::Select { position });
        }
        mistake
    }

    pub(super) fn scramble(&mut self) {
        self.goal_editor = None;
        self.forget_routes();
        (self.busy, self.scrambling) = (true, Some(Vec::new()));
        self.effects.push(Effect::Scramble { job: self.job, size: self.editor.size().width() });
    }

    pub(super) fn show_scramble(&mut self, moves: String) {
        let waiting = self.scrambling.take().unwrap_or_default();
        self.mode = super::Mode::Watch;
        self.editor.update(super::Edit::WholeNet);
        self.effects.push(Effect::Write { text: moves.clone() });
        self.entry.retype(moves);
        self.apply_text(None);
        let [top, _, front, ..] = self.editor.legend().hues().map(|hue| hue.name);
        self.entry.note =
            format!("To mix a real cube this way, start with {top} on top and {front} in front.");
        waiting.into_iter().for_each(|message| self.update(message));
    }
}
