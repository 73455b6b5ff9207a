//! Reads a 3x3x3's or 2x2x2's stickers, in any six symbols and any of the known orders.

use super::faces::face_named;
use super::link::Link;
use super::symbols::{Source, Symbol, Symbols, alike, excess, is_whole_cube, lines};
use super::{Legend, Order, Unreadable, check_size};
use crate::cube::{Face, Paint, Size, Sticker};
use crate::geometry::{Arrangement, WrittenMove};
use crate::{Text, texts};
use std::cmp::Reverse;

/// A cube's worth of symbols, before their order is known.
#[derive(Clone, Debug)]
pub struct Sheet {
    size: Size,
    symbols: Vec<String>,
    /// The order that the text's own shape or labels show.
    evident: Option<Order>,
}

/// A sheet, read in one order.
#[derive(Clone, Debug)]
pub struct Reading {
    pub order: Order,
    pub paint: Paint,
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
        if !is_whole_cube(list.len()) {
            return Err(Unreadable::Length {
                count: list.len(),
                clue: clue(&list).unwrap_or_default(),
            });
        }
        let size = if list.len() == 54 { Size::Three } else { Size::Two };
        let evident = if labelled {
            Some(Order::Standard)
        } else {
            is_cross(&list, size.width()).then_some(Order::Net)
        };
        Ok(Self { size, evident, symbols: list.iter().map(|symbol| symbol.text.into()).collect() })
    }

    /// The same symbols, read in `order` and then moved.
    pub(super) fn after(&self, order: Order, moves: &[WrittenMove]) -> Self {
        let (before, moved) =
            (self.symbols_in(order), Arrangement::new(self.size.into()).after(moves));
        let symbols = (0..before.len()).map(|place| before[moved.at(place)].clone()).collect();
        Self { size: self.size, symbols, evident: Some(Order::Standard) }
    }

    /// The order that the centres spell, if they are the six faces' letters.
    fn order_of_centers(&self) -> Option<Order> {
        let mut faces = Face::ALL;
        for (rank, face) in faces.iter_mut().enumerate() {
            *face = face_named(self.symbols.get(9 * rank + 4)?)?;
        }
        Face::ALL.iter().all(|face| faces.contains(face)).then_some(Order::Centers(faces))
    }

    pub fn in_order(&self, order: Order) -> Reading {
        let symbols: Vec<&str> = self.symbols.iter().map(String::as_str).collect();
        let anchors = Face::ALL.map(|face| order.position(self.size, face, 1, 1));
        let (legend, colors) = Legend::assign(&symbols, anchors);
        Reading { order, paint: order.arrange(self.size, &colors), legend, rivals: Vec::new() }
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
        let symbol = |sticker: Sticker| {
            let (row, column) = self.size.row_and_column(sticker);
            self.symbols[order.position(self.size, sticker.face(), row, column)].clone()
        };
        self.size.stickers().map(symbol).collect()
    }
}

/// A line that breaks the rows of three, or else the symbol whose count is furthest from nine.
fn clue(symbols: &[Symbol]) -> Option<Text> {
    if !(45..=60).contains(&symbols.len()) {
        return None;
    }
    if let Some(line) = lines(symbols).find(|line| line.len() % 3 != 0 && line.len() < 18) {
        return Some(texts::odd_line(line[0].line + 1, line.len()));
    }
    let times =
        |symbol: &Symbol| symbols.iter().filter(|other| alike(other.text, symbol.text)).count();
    let odd = symbols.iter().max_by_key(|symbol| times(symbol).abs_diff(9))?;
    (times(odd) != 9).then(|| texts::odd_symbol(times(odd), Text::quoted(odd.text)))
}

pub(super) fn is_cross(symbols: &[Symbol], width: usize) -> bool {
    let rows = lines(symbols).map(<[Symbol]>::len);
    rows.eq([1, 4, 1].into_iter().flat_map(|faces| std::iter::repeat_n(faces * width, width)))
}
