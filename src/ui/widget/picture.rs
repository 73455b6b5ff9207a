//! The widget's cube as it is drawn: each sticker's look and colour, the arrows, and the flat views.

use super::attributes::{Masked, View};
use super::{Settings, Source, Widget};
use crate::picture::{Arrow, Arrows, Drawing, PAPER_GREY, Picture, Projection, painted};
use puzzle::cube::{Color, Face, Size};
use puzzle::geometry::Arrangement;
use puzzle::mask::{Look, homes};
use puzzle::{Error, Text};

/// What an element with these attributes first shows, for paper.
pub fn svg(source: Source, settings: Settings) -> Result<String, Error> {
    let mut widget = Widget::new(0);
    widget.configure(source, settings);
    if let Some(fault) = widget.faults.first() {
        return Err(fault.clone());
    }
    widget.colors = widget.sticker_colors(PAPER_GREY, PAPER_GREY);
    let [front, back] = [false, true].map(|is_back| Projection::Solid(widget.lens(is_back)));
    let projections: &[_] = match widget.style.view {
        View::Solid => &[front],
        View::Net => &[Projection::Net],
        View::Both => &[front, Projection::Net],
        View::Top => &[Projection::Layer(Face::U)],
        View::Back => &[front, back],
    };
    Ok(widget.drawing(projections).svg())
}

impl Widget {
    /// Unless `masked` says otherwise, masks' names are taken after the set-up, and all else before.
    pub(super) fn sticker_looks(&self) -> Vec<Look> {
        let (puzzle, style, content) = (self.puzzle(), &self.style, &self.content);
        let unmoved = Arrangement::new(puzzle);
        let taken_on = |usual, after| match style.masked.unwrap_or(usual) {
            Masked::Before => &unmoved,
            Masked::After => after,
        };
        let (masks, stickerings) = (&style.highlight.of_masks, &style.highlight.of_stickerings);
        let least = if masks.is_none() && stickerings.is_none() { Look::Full } else { Look::Bare };
        let mut looks = vec![least; puzzle.stickers().len()];
        for (named, usual) in [(masks, Masked::After), (stickerings, Masked::Before)] {
            let (Some(named), cube) = (named, taken_on(usual, &content.start)) else { continue };
            for (place, home) in
                homes(puzzle, &|at| self.color_at(cube, at)).into_iter().enumerate()
            {
                looks[cube.at(place)] = looks[cube.at(place)].max(named[home]);
            }
        }
        let cube = taken_on(Masked::Before, &content.set_up);
        for (place, &letter) in style.mask.iter().enumerate() {
            looks[cube.at(place)] = looks[cube.at(place)].min(letter);
        }
        looks
    }

    pub(super) fn sticker_colors(&self, grey: u32, unknown: u32) -> Vec<u32> {
        let rgb = self.style.rgb(&self.content.cube.legend);
        let color = |(color, &look): (&Option<Color>, &Look)| {
            let rgb = color.and_then(|color| rgb.get(color.index()));
            rgb.map_or(unknown, |&rgb| painted(rgb, look, grey))
        };
        self.content.cube.colors.iter().zip(&self.looks).map(color).collect()
    }

    /// With `letters`, gives that of each sticker that shows its colour.
    pub(super) fn letters(&self) -> impl Fn(usize) -> Option<Text> {
        let hues = self.style.legend(&self.content.cube.legend).hues();
        let are_on = self.settings.has("letters");
        move |sticker| {
            let shows = are_on && matches!(self.looks[sticker], Look::Dim | Look::Full);
            let color = self.content.cube.colors[sticker].filter(|_| shows)?;
            hues.get(color.index()).map(|hue| hue.initial())
        }
    }

    /// `auto` says what the moves are about to do, or without any, where the pieces belong.
    pub(super) fn find_arrows(&self) -> Vec<Arrow> {
        let (puzzle, moves) = (self.puzzle(), self.timeline.moves());
        if let Arrows::Given(arrows) = &self.style.arrows {
            return arrows.clone();
        }
        let case = Arrangement::new(puzzle).before(moves);
        let color = |at| match moves {
            [] => self.color_at(&self.content.start, at),
            _ => Some(Color::of(puzzle.face(case.at(at)))),
        };
        let size = if puzzle.width() == 2 { Size::Two } else { Size::Three };
        Arrow::of_case(&puzzle.reduced(size, color))
    }

    /// Only the arrows, which are not `auto`'s once playback has left its start.
    pub(super) fn bare_picture(&self) -> Picture<'_> {
        let is_past = matches!(self.style.arrows, Arrows::Auto) && self.timeline.index() > 0;
        Picture {
            puzzle: self.puzzle(),
            paint: None,
            arrows: if is_past { &[] } else { &self.arrows },
        }
    }

    pub(super) fn drawing(&self, projections: &[Projection]) -> Drawing {
        let (cube, letter) = (self.timeline.cube(), self.letters());
        let paint = |place| (self.colors[cube.at(place)], letter(cube.at(place)));
        Picture { paint: Some(&paint), ..self.bare_picture() }.draw(projections)
    }
}
