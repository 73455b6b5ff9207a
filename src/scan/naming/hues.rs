//! What to call a colour. Only the palette's words and first guesses rest on this.

use super::assignment::{Choice, cheapest};
use super::layout::scheme_cost;
use super::matrix::Triple;
use super::{Costs, Palette, Readings};
use puzzle::cube::{Color, Face, Scheme};
use puzzle::notation::{HUES, Hue};
use std::array::from_fn;

/// How far cameras and makers stray from a hue's angle, saturation and brightness.
const STRAY: Triple = [22.0, 0.28, 0.35];

/// The cost of each hue: some cubes have black, purple or pink, and hardly any the rest.
const RARITY: [f32; 12] = [0., 0., 0., 0., 0., 0., 3.5, 3.5, 3.5, 7., 7., 7.];

/// By how many degrees red may seem the yellower.
const WRONG_ORDER: f32 = 5.0;

/// How many palettes are weighed by their schemes.
const PALETTES: usize = 8;

pub fn triple(hue: &Hue) -> Triple {
    let [_, rgb @ ..] = hue.rgb.to_be_bytes();
    rgb.map(|channel| f32::from(channel) / 255.0)
}

fn brightness(color: Triple) -> f32 {
    color[0].max(color[1]).max(color[2])
}

fn dimmest(color: Triple) -> f32 {
    color[0].min(color[1]).min(color[2])
}

/// Hue in degrees, saturation and value. What is nearly black counts as nearly grey.
pub fn hsv(color: Triple) -> Triple {
    let (most, chroma) = (brightness(color), brightness(color) - dimmest(color));
    let top = color.iter().position(|&channel| channel == most).unwrap_or(0);
    let lean = (color[(top + 1) % 3] - color[(top + 2) % 3]) / chroma.max(1e-6);
    [120.0 * top as f32 + 60.0 * lean, chroma / (most + 0.05), most]
}

pub fn degrees_between(a: f32, b: f32) -> f32 {
    let gap = (a - b).abs();
    gap.min(360.0 - gap)
}

fn cost(color: Triple, hue: &Hue) -> f32 {
    let (seen, known) = (hsv(color), hsv(triple(hue)));
    // A grey has no angle.
    let angle =
        degrees_between(seen[0], known[0]) * (2.5 * seen[1].min(known[1]) - 0.3).clamp(0.0, 1.0);
    // Glare and shade change a colour more than they do white or black, once the light is balanced.
    let strictness = if known[1] < 0.2 { 1.7 } else { 1.0 };
    let gaps = [angle, strictness * (seen[1] - known[1]), strictness * (seen[2] - known[2])];
    (0..3).map(|part| (gaps[part] / STRAY[part]).powi(2) / 2.0).sum()
}

/// Cameras differ on what red and orange look like, but orange is always the one nearer to yellow.
fn cost_of_order(red: Triple, orange: Triple) -> f32 {
    let past_magenta = |color| (hsv(color)[0] + 60.0).min(180.0);
    ((past_magenta(red) - past_magenta(orange)).max(0.0) / WRONG_ORDER).powi(2) / 2.0
}

/// The colours as they would be in white light, judged by the palest of them if that could be white.
fn balanced(colors: &[Triple]) -> Vec<Triple> {
    let paler = |a: Triple, &b: &Triple| if dimmest(b) > dimmest(a) { b } else { a };
    let palest = colors.iter().fold([0.0; 3], paler);
    let top = colors.iter().map(|&color| brightness(color)).fold(0.01, f32::max);
    let is_white = hsv(palest)[1] < 0.42 && brightness(palest) > 0.6 * top;
    let white = if is_white { palest.map(|c| c * top / brightness(palest)) } else { [top; 3] };
    colors.iter().map(|color| from_fn(|c| color[c] / white[c])).collect()
}

/// Hues for six colours, and each colour's place in that palette.
pub struct Names {
    pub palette: Palette,
    pub slots: [Color; 6],
    /// Of the scheme in these names, and of how much worse they fit than the best.
    pub cost: f32,
}

impl Names {
    pub fn fixed(palette: Palette, scheme: Scheme) -> Self {
        Self { palette, slots: Color::PALETTE, cost: scheme_cost(scheme) }
    }

    /// The usual six keep their own places, and others take those left over.
    fn of(hues: [u8; 6]) -> Self {
        let vacant: Vec<u8> = (0..6).filter(|slot| !hues.contains(slot)).collect();
        let slots = hues.map(|hue| match hue {
            0..6 => Color(hue),
            _ => Color(vacant[hues.iter().filter(|other| (6..hue).contains(other)).count()]),
        });
        let mut palette = usual();
        for (slot, hue) in slots.into_iter().zip(hues) {
            palette[slot.index()] = &HUES[usize::from(hue)];
        }
        Self { palette, slots, cost: 0.0 }
    }

    /// Where two colours look much alike, the scheme that they lie in can tell which is which.
    pub fn likeliest(colors: &[Triple; 6], scheme: Option<Scheme>) -> Self {
        let choices = |&color: &Triple| {
            let hues = (0..).zip(HUES.iter().zip(RARITY));
            hues.map(|(piece, (hue, rarity))| Choice {
                piece,
                way: 0,
                cost: cost(color, hue) + rarity,
            })
            .collect()
        };
        let places: Vec<_> = balanced(colors).iter().map(choices).collect();
        let palettes = cheapest(&places, PALETTES);
        let weigh = |(cost, chosen): &(f32, Vec<Choice>)| {
            let names = Self::of(from_fn(|at| chosen[at].piece));
            let of_scheme = scheme.map_or(0.0, |it| scheme_cost(it.map(|color| names.slot(color))));
            let called = |hue: Face| chosen.iter().position(|it| it.piece == hue as u8);
            let warm = called(Face::R).zip(called(Face::L));
            let of_order =
                warm.map_or(0.0, |(red, orange)| cost_of_order(colors[red], colors[orange]));
            Self { cost: cost - palettes[0].0 + of_scheme + of_order, ..names }
        };
        let cheaper = |a: Self, b: Self| if b.cost < a.cost { b } else { a };
        // The scheme may exchange hues, but is no reason to bring in another.
        let hues = |chosen: &[Choice]| chosen.iter().map(|it| 1 << it.piece).sum::<u32>();
        let exchanges = palettes.iter().filter(|other| hues(&other.1) == hues(&palettes[0].1));
        exchanges.map(weigh).fold(weigh(&palettes[0]), cheaper)
    }

    pub fn slot(&self, color: Color) -> Color {
        self.slots[color.index()]
    }
}

pub fn usual() -> Palette {
    from_fn(|at| &HUES[at])
}

/// Rough costs, for when too little of the cube has been seen to learn its light.
pub fn rough_costs(readings: &Readings, palette: Palette) -> Costs {
    let colors: Vec<_> = readings.by_picture().map(|(_, reading)| reading).collect();
    // The cap allows for a logo or glare.
    balanced(&colors).iter().map(|&color| palette.map(|hue| cost(color, hue).min(8.0))).collect()
}
