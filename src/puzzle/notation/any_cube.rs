//! The stickers of a cube of any size, in the caller's own symbols. It need not be a real cube.

use super::characters::is_letter;
use super::symbols::nearest_width;
use super::{Legend, Order, Reading, Sheet, Unreadable};
use crate::cube::Color;
use crate::geometry::Arrangement;
use crate::{Puzzle, texts};

#[derive(Clone, Debug)]
pub struct AnyCube {
    pub puzzle: Puzzle,
    /// Each sticker's symbol and colour, in the standard order.
    symbols: Vec<String>,
    pub colors: Vec<Option<Color>>,
    pub legend: Legend,
}

impl AnyCube {
    /// In the letters URFDLB.
    pub fn solved(puzzle: Puzzle) -> Self {
        let sheet = Sheet::solved(puzzle);
        Self::of_reading(&sheet, &sheet.in_order(Order::Standard))
    }

    /// It comes with its reading, which may have rivals. A miscount is told what was `expected`.
    pub fn read(
        text: &str,
        order: Option<Order>,
        expected: Option<Puzzle>,
    ) -> Result<(Self, Reading), Unreadable> {
        let sheet = Sheet::read(text).map_err(|unreadable| match (unreadable, expected) {
            (Unreadable::Length { count, .. }, Some(puzzle))
                if puzzle.is_big() && puzzle.width() != nearest_width(count) =>
            {
                let clue = texts::count_for_size(puzzle.width(), puzzle.stickers().len());
                Unreadable::Length { count, clue }
            }
            (unreadable, _) => unreadable,
        })?;
        let reading = sheet.as_drawn(order);
        Ok((Self::of_reading(&sheet, &reading), reading))
    }

    fn of_reading(sheet: &Sheet, reading: &Reading) -> Self {
        Self {
            puzzle: sheet.puzzle(),
            symbols: sheet.symbols_in(reading.order),
            colors: reading.paint.values().collect(),
            legend: reading.legend.clone(),
        }
    }

    /// Writes the symbols where they have been moved to. Words get spaces between them.
    pub fn write(&self, arrangement: &Arrangement) -> String {
        let is_word = |symbol: &String| symbol.chars().nth(1).is_some_and(is_letter);
        let symbols: Vec<&str> =
            self.puzzle.stickers().map(|place| &*self.symbols[arrangement.at(place)]).collect();
        symbols.join(if self.symbols.iter().any(is_word) { " " } else { "" })
    }
}
