//! Reads the stickers of a search's cube, and those of its goal in the same symbols.

use super::Colors;
use crate::texts;
use puzzle::cube::{Color, Cubelet, Face, Facelets, Paint, Size, Sticker};
use puzzle::diagnosis::{Problem, contradiction, diagnose, place_name, with_forced_stickers};
use puzzle::notation::{Order, Reading, Sheet, Unreadable};
use puzzle::{Error, Text};
use solve::step::Goal;

/// A longer goal was meant as stickers.
const LONGEST_NAME: usize = 16;

/// A real cube, or part of one.
pub struct GivenCube {
    pub colors: Colors,
    /// The symbol of each colour, and the face that it belongs on.
    symbols: [(String, Option<Face>); 6],
    /// The order of a goal that does not show its own.
    order: Option<Order>,
}

impl GivenCube {
    pub fn read(text: &str, order: Option<Order>) -> Result<Self, Error> {
        // The forgiving reader takes longer than most searches, and programs give plain letters.
        let plain = Facelets::from_letters(text).filter(|_| order.is_none());
        let paint = plain.map(|letters| letters.map(|face| Some(Color::of(face))));
        if let Some(paint) = paint.filter(|paint| paint.cube().is_some()) {
            let letter = |color: Color| Face::ALL[color.index()].letter().into();
            return Ok(Self::new(&paint, letter, Some(Order::Standard)));
        }
        let sheet = Sheet::read(text)?.small()?;
        let Reading { paint, legend, order: found, .. } = real_reading(&sheet, order)?;
        let order = order.or(sheet.is_bare().then_some(found));
        let paint = with_forced_stickers(&paint).skeleton();
        Ok(Self::new(&paint, |color| legend.symbol(color).into(), order))
    }

    fn new(paint: &Paint, symbol: impl Fn(Color) -> String, order: Option<Order>) -> Self {
        // A whole 2x2x2 names its colours at once, where a guess would try every scheme.
        let named = paint.scheme().filter(|_| paint.is_finished());
        let scheme = named.unwrap_or_else(|| paint.likeliest_scheme());
        let symbols = Color::PALETTE.map(|color| (symbol(color), scheme.face(color)));
        Self { colors: paint.map(|color| scheme.face(color?)), symbols, order }
    }

    pub fn read_goal(&self, text: &str) -> Result<Colors, Error> {
        let size = self.colors.size();
        let goal = self.read_plain_goal(text).map_or_else(|| self.read_any_goal(text), Ok)?;
        if goal.size() == size { Ok(goal) } else { Err(unknown_goal(size)) }
    }

    fn face(&self, symbol: &str, is_same: fn(&str, &str) -> bool) -> Option<Face> {
        self.symbols.iter().find(|(own, _)| is_same(own, symbol))?.1
    }

    /// A character for each sticker, in the standard order.
    fn read_plain_goal(&self, text: &str) -> Option<Colors> {
        let color = |symbol| match symbol {
            "?" => Some(None),
            _ => self.face(symbol, |a, b| a == b).map(Some),
        };
        let colors: Option<Vec<_>> = text.matches(|_| true).map(color).collect();
        Colors::from_values(&colors?).filter(|_| self.order == Some(Order::Standard))
    }

    fn read_any_goal(&self, text: &str) -> Result<Colors, Error> {
        let sheet =
            Sheet::read(text).and_then(Sheet::small).map_err(|unreadable| match unreadable {
                Unreadable::TooLarge(_) => unreadable.into(),
                _ if text.len() > LONGEST_NAME => {
                    Error::bad_option(texts::goal_unread(unreadable.text()))
                }
                _ => unknown_goal(self.colors.size()),
            })?;
        let Reading { paint, legend, .. } = sheet.as_drawn(self.order.filter(|_| sheet.is_bare()));
        let face = |color| {
            let symbol = legend.symbol(color);
            let own = self.face(symbol, |a, b| a == b);
            own.or_else(|| self.face(symbol, str::eq_ignore_ascii_case))
        };
        match paint.values().flatten().find(|&color| face(color).is_none()) {
            Some(foreign) => {
                Err(Error::bad_option(texts::foreign_symbol(Text::quoted(legend.symbol(foreign)))))
            }
            None => Ok(paint.skeleton().map(|color| face(color?))),
        }
    }
}

fn real_reading(sheet: &Sheet, order: Option<Order>) -> Result<Reading, Error> {
    let drawn = sheet.as_drawn(order);
    let has_strays = drawn.paint.values().flatten().any(Color::is_stray);
    let problems = if !drawn.paint.is_finished() && !has_strays {
        Vec::from_iter(misfit(&drawn.paint.skeleton(), order.is_none() && sheet.is_bare()))
    } else {
        diagnose(sheet, order).problems
    };
    if problems.is_empty() { Ok(drawn) } else { Err(Error::invalid_cube(problems)) }
}

/// The editor's own words would tell a program to carry on painting.
fn misfit(paint: &Paint, is_order_assumed: bool) -> Option<Problem> {
    let problem = contradiction(&(*paint).into())?;
    let size = paint.size();
    let is_blamed = |&place: &Cubelet| {
        Sticker::all_on(place).any(|sticker| problem.stickers.contains(&size.number(sticker)))
    };
    let places: Vec<Text> = size.cubelets().filter(is_blamed).map(place_name).collect();
    let message = texts::no_cube_fits(places.len(), Text::list(places));
    let advice = is_order_assumed.then(texts::standard_order_assumed);
    Some(Problem { message: advice.into_iter().fold(message, Text::then), ..problem })
}

fn unknown_goal(size: Size) -> Error {
    Error::bad_option(match size {
        Size::Two => texts::unknown_pocket_goal(),
        Size::Three => texts::unknown_goal(Goal::names().collect::<Vec<_>>().join(", ")),
    })
}
