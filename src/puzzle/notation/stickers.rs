//! Reads a cube's stickers, in any six symbols and any of the known orders.

use super::faces::face_named;
use super::link::Link;
use super::symbols::{Source, Symbol, Symbols, Tally, excess, lines, nearest_width};
use super::{Legend, Order, Unreadable, check_size};
use crate::cube::Face;
use crate::geometry::{Arrangement, Coloring, WrittenMove};
use crate::{Puzzle, Text, texts};
use std::cmp::Reverse;

/// A cube's worth of symbols, before their order is known.
#[derive(Clone, Debug)]
pub struct Sheet {
    puzzle: Puzzle,
    symbols: Vec<String>,
    /// The order that the text's own shape or labels show.
    evident: Option<Order>,
}

/// A sheet, read in one order.
#[derive(Clone, Debug)]
pub struct Reading {
    pub order: Order,
    pub paint: Coloring,
    pub legend: Legend,
    /// Other orders that give a different real cube. If there are any, the text is ambiguous.
    pub rivals: Vec<Order>,
}

impl Reading {
    /// This order, and then its rivals.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        std::iter::once(self.order).chain(self.rivals.iter().copied())
    }
}

impl Sheet {
    /// From stickers, or from one of our own links.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        check_size(text)?;
        Link::of(text).map_or_else(|| Self::of_text(text), |link| link.cube())
    }

    pub(super) fn of_text(text: &str) -> Result<Self, Unreadable> {
        if let Some(count) = excess(text) {
            return Err(Unreadable::Length { count, clue: Text::default() });
        }
        let source = Source::of(text);
        let Symbols { list, labelled } = source.symbols();
        let Some(puzzle) = Puzzle::with_stickers(list.len()) else {
            return Err(Unreadable::Length {
                count: list.len(),
                clue: clue(&list).unwrap_or_default(),
            });
        };
        let evident = if labelled {
            Some(Order::Standard)
        } else {
            is_cross(&list, puzzle.width()).then_some(Order::Net)
        };
        Ok(Self {
            puzzle,
            evident,
            symbols: list.iter().map(|symbol| symbol.text.into()).collect(),
        })
    }

    /// In the letters URFDLB.
    pub(super) fn solved(puzzle: Puzzle) -> Self {
        let symbols = puzzle.stickers().map(|at| puzzle.face(at).letter().into()).collect();
        Self { puzzle, symbols, evident: Some(Order::Standard) }
    }

    pub const fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// Refuses a big cube, for what works only on the fixed-size types.
    pub fn small(self) -> Result<Self, Unreadable> {
        if self.puzzle.is_big() {
            return Err(Unreadable::Length { count: self.symbols.len(), clue: Text::default() });
        }
        Ok(self)
    }

    /// The same symbols, read in `order` and then moved.
    pub(super) fn after(&self, order: Order, moves: &[WrittenMove]) -> Self {
        let (before, moved) = (self.symbols_in(order), Arrangement::new(self.puzzle).after(moves));
        let symbols = (0..before.len()).map(|place| before[moved.at(place)].clone()).collect();
        Self { puzzle: self.puzzle, symbols, evident: Some(Order::Standard) }
    }

    /// The order that the centres spell, if they are the six faces' letters.
    fn order_of_centers(&self) -> Option<Order> {
        let (mut faces, per_face) = (Face::ALL, self.symbols.len() / 6);
        for (rank, face) in faces.iter_mut().enumerate() {
            *face = face_named(&self.symbols[per_face * rank + per_face / 2])?;
        }
        let are_all_there = Face::ALL.iter().all(|face| faces.contains(face));
        (self.puzzle.has_middles() && are_all_there).then_some(Order::Centers(faces))
    }

    pub fn in_order(&self, order: Order) -> Reading {
        let symbols: Vec<&str> = self.symbols.iter().map(String::as_str).collect();
        let (puzzle, middle) = (self.puzzle, self.puzzle.width() / 2);
        let anchors = Face::ALL.map(|face| order.position(puzzle, face, middle, middle));
        let (legend, colors) = Legend::assign(&symbols, anchors);
        let paint = Coloring::from_fn(puzzle, |sticker| colors[order.position_of(puzzle, sticker)]);
        Reading { order, paint, legend, rivals: Vec::new() }
    }

    /// The reading that is forced, or evident, or gives a real cube.
    fn certain(&self, forced: Option<Order>) -> Option<Reading> {
        if let Some(order) = forced.or(self.evident) {
            return Some(self.in_order(order));
        }
        let mut real = Order::ALL.into_iter().filter_map(|order| {
            let reading = self.in_order(order);
            reading.paint.cube().map(|cube| (reading, cube))
        });
        let Some((mut reading, cube)) = real.next() else {
            let reading = self.in_order(self.order_of_centers()?);
            return reading.paint.cube().map(|_| reading);
        };
        if reading.order != Order::Standard {
            reading.rivals =
                real.filter(|(_, other)| *other != cube).map(|(rival, _)| rival.order).collect();
        }
        Some(reading)
    }

    /// For diagnosis: if no order gives a real cube, the one with the most real pieces.
    pub fn likeliest(&self, forced: Option<Order>) -> Reading {
        self.certain(forced).unwrap_or_else(|| {
            let misfit = |&order: &Order| {
                let paint = self.in_order(order).paint;
                Reverse(paint.real_pieces(paint.likeliest_scheme()))
            };
            let orders = Order::ALL.into_iter().chain(self.order_of_centers());
            self.in_order(orders.min_by_key(misfit).unwrap_or(Order::Standard))
        })
    }

    /// For display: stickers that are no real cube, such as a diagram's, stay in the standard order.
    pub fn as_drawn(&self, forced: Option<Order>) -> Reading {
        self.certain(forced).unwrap_or_else(|| self.in_order(Order::Standard))
    }

    /// Whether the order had to be guessed.
    pub fn is_bare(&self) -> bool {
        self.evident.is_none()
    }

    /// The symbols in the standard order, if they were written in `order`.
    pub(super) fn symbols_in(&self, order: Order) -> Vec<String> {
        let symbol = |sticker| self.symbols[order.position_of(self.puzzle, sticker)].clone();
        self.puzzle.stickers().map(symbol).collect()
    }
}

/// For a count that is nearly a cube's: a line that breaks its rows, or else the symbol whose count
/// is furthest from its share.
fn clue(symbols: &[Symbol]) -> Option<Text> {
    let width = nearest_width(symbols.len());
    let (share, due) = (width * width, 6 * width * width);
    let odd_symbol = match symbols.len() {
        45..=60 => texts::odd_symbol,
        count if width > 3 && count.abs_diff(due) <= share => texts::odd_share,
        _ => return None,
    };
    let is_odd = |line: &&[Symbol]| !line.len().is_multiple_of(width) && line.len() < 2 * share;
    if let Some(line) = lines(symbols).find(is_odd) {
        return Some(texts::odd_line(line[0].line + 1, line.len()));
    }
    let counts = Tally::of(symbols).0.into_iter().filter(|&(_, times)| times != share);
    let odd = counts.max_by_key(|(_, times)| times.abs_diff(share));
    odd.map(|(symbol, times)| odd_symbol(times, Text::quoted(symbol)))
}

fn is_cross(symbols: &[Symbol], width: usize) -> bool {
    let rows = lines(symbols).map(<[Symbol]>::len);
    rows.eq([1, 4, 1].into_iter().flat_map(|faces| std::iter::repeat_n(faces * width, width)))
}
