//! The stickers of a cube of any size, in the caller's own symbols. It need not be a real cube.

use super::characters::is_letter;
use super::stickers::is_cross;
use super::symbols::Source;
use super::{Legend, Order, Reading, Sheet, Unreadable, check_size};
use crate::cube::{Color, Face};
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
        let letter = |sticker| &"URFDLB"[puzzle.face(sticker).index()..][..1];
        Self::of_symbols(puzzle, &puzzle.stickers().map(letter).collect::<Vec<_>>())
    }

    /// A 3x3x3 or 2x2x2 comes with its reading, which may have rivals. Text that can be read as
    /// several sizes is of the `expected` one, or else small.
    pub fn read(
        text: &str,
        order: Option<Order>,
        expected: Option<Puzzle>,
    ) -> Result<(Self, Option<Reading>), Unreadable> {
        check_size(text)?;
        let expected = expected.filter(|puzzle| puzzle.is_big());
        if let Some(cube) = expected.and_then(|_| Self::read_big(text, order, expected)) {
            return Ok((cube, None));
        }
        match Sheet::read(text) {
            Ok(sheet) => {
                let reading = sheet.as_drawn(order);
                Ok((Self::of_reading(&sheet, &reading), Some(reading)))
            }
            Err(Unreadable::Length { count, clue }) => {
                let due =
                    |puzzle: Puzzle| texts::count_for_size(puzzle.width(), puzzle.stickers().len());
                let unreadable = Unreadable::Length { count, clue: expected.map_or(clue, due) };
                Ok((Self::read_big(text, order, None).ok_or(unreadable)?, None))
            }
            Err(unreadable) => Err(unreadable),
        }
    }

    fn of_reading(sheet: &Sheet, reading: &Reading) -> Self {
        Self {
            puzzle: reading.paint.size().into(),
            symbols: sheet.symbols_in(reading.order),
            colors: reading.paint.values().collect(),
            legend: reading.legend.clone(),
        }
    }

    /// No order is guessed, since nothing yet tells whether a big cube is real.
    fn read_big(text: &str, order: Option<Order>, only: Option<Puzzle>) -> Option<Self> {
        let puzzle_of = |count| {
            Puzzle::with_stickers(count)
                .filter(|&puzzle| puzzle.is_big() && only.is_none_or(|only| only == puzzle))
        };
        let source = Source::of_big_cube(text)?;
        let symbols = source.symbols_counting(&|count| puzzle_of(count).is_some())?;
        let puzzle = puzzle_of(symbols.list.len())?;
        let is_net = !symbols.labelled && is_cross(&symbols.list, puzzle.width());
        let order = order.unwrap_or(if is_net { Order::Net } else { Order::Standard });
        let width = puzzle.width();
        let symbol = |sticker| {
            let (row, column) = (sticker / width % width, sticker % width);
            symbols.list[order.position(puzzle, puzzle.face(sticker), row, column)].text
        };
        Some(Self::of_symbols(puzzle, &puzzle.stickers().map(symbol).collect::<Vec<_>>()))
    }

    fn of_symbols(puzzle: Puzzle, symbols: &[&str]) -> Self {
        let middle = puzzle.width() / 2;
        let anchors = Face::ALL.map(|face| puzzle.sticker(face, middle, middle));
        let (legend, colors) = Legend::assign(symbols, anchors);
        Self {
            puzzle,
            symbols: symbols.iter().map(|&symbol| symbol.into()).collect(),
            colors,
            legend,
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
