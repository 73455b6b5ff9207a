//! The Learn page: the notation, a lesson and a practice for each stage, and a sheet to print.

mod address;
mod cubes;
mod drawing;
mod examples;
mod marks;
mod message;
mod plan;
mod practice;
mod practising;
mod saved;
mod showing;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use cubes::layer_names;
pub use message::{Effect, Message};
pub use view::View;

use crate::hold::Hold;
use crate::record::Damage;
use crate::texts;
use address::Address;
use cubes::Palette;
use message::Part;
use practice::Practice;
use puzzle::Text;
use puzzle::cube::{Move, Size};
use saved::{Done, Saved, moves_in, read_done};
use showing::Playback;

pub struct LearnPage {
    rng: fastrand::Rng,
    saved: Saved,
    /// That of the site's setting.
    setting: Palette,
    playback: Playback,
    part: Option<Part>,
    /// The last turn that was tried in the notation.
    turned: Option<Move>,
    example: Option<usize>,
    /// The progress that was just reset.
    forgotten: Done,
    /// Why what was saved could not be read. A newer version's is never written over.
    damage: Option<Damage>,
    is_stored: bool,
    /// Why the scramble did not come.
    failure: Option<Text>,
    effects: Vec<Effect>,
}

impl LearnPage {
    /// With no address of the page's own, it opens where it was left.
    pub fn open(seed: u64, saved: Option<&str>, address: &str) -> Self {
        let read = saved.map(Saved::read);
        let mut page = Self {
            rng: fastrand::Rng::with_seed(seed),
            damage: read.as_ref().and_then(|read| read.as_ref().err().cloned()),
            saved: read.and_then(Result::ok).unwrap_or_default(),
            setting: Palette::default(),
            playback: Playback::still(cubes::solved(Size::Three)),
            part: None,
            turned: None,
            example: None,
            forgotten: Done::new(),
            is_stored: true,
            failure: None,
            effects: Vec::new(),
        };
        page.visit(Address::read(address).unwrap_or(page.saved.address));
        page.save();
        page
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn update(&mut self, message: Message) {
        let before = self.saved.write();
        match message {
            Message::Visit(address) => {
                Address::read(&address).into_iter().for_each(|address| self.visit(address));
            }
            Message::Size(width) => {
                self.saved.size = Size::from_width(width).unwrap_or(self.saved.size);
                self.visit(self.saved.address.on(self.saved.size));
            }
            Message::Part(part) => {
                self.part = Some(part).filter(|_| self.part != Some(part));
                self.show();
            }
            Message::Example(example) => {
                self.example = example;
                self.show();
            }
            Message::Position { index, playing } => self.follow_playback(index, playing),
            Message::Turn(text) => self.turn(&text, true),
            Message::Turned(text) => self.turn(&text, false),
            Message::Forget => self.forgotten = std::mem::take(&mut self.saved.done),
            Message::Remember => std::mem::take(&mut self.forgotten)
                .into_iter()
                .for_each(|(size, stage)| self.mark_done(size, stage)),
            // Saving in answer would write over that tab's practice.
            Message::OtherTab(text) => return self.hear(&text),
            // Nor may this, which every tab hears.
            Message::Hold(saved) => {
                self.setting = Palette(saved.as_deref().and_then(Hold::read));
                return self.recolor_practice();
            }
            Message::Stored(is_stored) => self.is_stored = is_stored,
            message => self.practise(message),
        }
        self.recolor_practice();
        if self.saved.write() != before {
            self.save();
        }
    }

    /// A practice has colours of its own, since those of a real cube cannot change.
    fn palette(&self) -> Palette {
        self.practice().map_or(self.setting, Practice::palette)
    }

    fn visit(&mut self, address: Address) {
        // Only a 3x3x3 has every lesson that a link may name.
        if address.on(self.saved.size) != address {
            self.saved.size = Size::Three;
        }
        if let Address::Practice(stage) = address {
            self.take_up(stage);
        }
        self.saved.address = address;
        (self.part, self.turned, self.example, self.failure) = (None, None, None, None);
        self.show();
    }

    fn turn(&mut self, text: &str, animated: bool) {
        let Some(moves) = moves_in(text) else { return };
        if self.saved.address == Address::Notation {
            (self.part, self.turned) = (None, moves.last().copied());
            self.make(moves, animated);
        } else {
            self.turn_practice_cube(moves, animated);
        }
    }

    fn mark_done(&mut self, size: Size, stage: teach::Stage) {
        if !self.saved.done.contains(&(size, stage)) {
            self.saved.done.push((size, stage));
        }
    }

    fn hear(&mut self, text: &str) {
        match read_done(text) {
            Ok(done) => self.saved.done = done,
            Err(Damage::Newer) => self.damage = Some(Damage::Newer),
            Err(_) => {}
        }
    }

    fn save(&mut self) {
        if self.damage != Some(Damage::Newer) {
            self.effects.push(Effect::Save { text: self.saved.write() });
        }
    }

    fn storage_notice(&self) -> Option<Text> {
        match self.damage {
            Some(Damage::Newer) => Some(texts::learn_saved_newer()),
            _ if !self.is_stored => Some(texts::learn_not_saved()),
            Some(_) => self.saved.done.is_empty().then(texts::learn_saved_damaged),
            None => None,
        }
    }
}
