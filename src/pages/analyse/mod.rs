//! The Analyse page: a scramble's best starts, the review of a solve, and the algorithm finder.

mod address;
mod calls;
mod finder;
mod message;
mod reading;
mod review;
mod starts;
#[cfg(test)]
mod tests;
mod view;

pub use calls::Effect;
pub use finder::Side;
pub use message::Message;
pub use view::View;

use self::review::Review;
use crate::hold::Hold;
use crate::record::Damage;
use address::Tab;
use calls::Calls;
use finder::Finder;
use starts::Starts;

pub struct AnalysePage {
    tab: Tab,
    hold: Hold,
    starts: Starts,
    review: Review,
    finder: Finder,
    /// Why the address could not be read.
    damage: Option<Damage>,
    calls: Calls,
}

impl AnalysePage {
    /// `others` are the addresses of the tabs that were out of view before a reload.
    pub fn open(address: &str, others: &[String]) -> Self {
        let mut page = Self {
            tab: Tab::Starts,
            hold: Hold::default(),
            starts: Starts::default(),
            review: Review::default(),
            finder: Finder::example(),
            damage: None,
            calls: Calls::default(),
        };
        others.iter().for_each(|other| page.restore(other));
        page.tab = Tab::Starts;
        page.visit(address);
        page
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.calls.effects)
    }

    pub fn update(&mut self, message: Message) {
        let Self { hold, starts, review, finder, calls, damage, .. } = self;
        damage.take_if(|_| message.is_an_edit());
        match message {
            Message::Visit(address) => self.visit(&address),
            Message::Hold(saved) => {
                *hold = saved.as_deref().and_then(Hold::read).unwrap_or_default();
                starts.recolor(&hold.legend(), calls);
                finder.recolor(&hold.legend(), calls);
            }
            Message::Starts(message) => starts.update(message, &hold.legend(), calls),
            Message::Review(message) => review.update(message, calls),
            Message::Finder(message) => finder.update(message, calls),
            Message::Position(current) => review.current = current,
            Message::News { ticket, news } => match ticket {
                _ if starts.call.awaits(ticket) => starts.hear(news, &hold.legend(), calls),
                _ if review.call.awaits(ticket) => review.hear(news),
                _ => finder.hear(ticket, news),
            },
        }
    }

    /// A key pressed in one of the finder's nets. Returns whether it means anything there.
    pub fn press(&mut self, side: Side, key: &str) -> bool {
        self.finder.press(side, key, &mut self.calls)
    }
}
