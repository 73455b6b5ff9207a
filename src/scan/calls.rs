//! The module's `scan.face`, `scan.colors` and `scan.cube`.

use crate::naming::{Candidate, Order, Readings, Verdict};
use crate::{Image, texts};
use puzzle::cube::{Face, Scheme};
use puzzle::diagnosis::{Kind, Problem};
use puzzle::{Code, Error, Puzzle, Text};
use serde::Serialize;
use sight::{Picture, Point, Rgb, SIZES, Sighting, find_face};
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct FoundFace {
    pub size: usize,
    pub corners: [Point; 4],
    pub colors: Vec<Rgb>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ScannedCube")]
pub struct Scan {
    pub facelets: String,
    pub valid: bool,
    pub unsure: Vec<usize>,
    pub alternatives: Vec<String>,
    /// The colour words for U R F D L B.
    pub palette: Vec<&'static str>,
}

pub fn face(image: &Image, size: Option<f64>) -> Result<Option<FoundFace>, Error> {
    let found = find_face(picture(image, 1)?, grid(size)?);
    Ok(found.map(|Sighting { size, corners, colors, .. }| FoundFace { size, corners, colors }))
}

pub fn colors(colors: &[Vec<f64>]) -> Result<Scan, Error> {
    let puzzle = Puzzle::with_stickers(colors.len()).filter(|it| SIZES.contains(&it.width()));
    let puzzle = puzzle.ok_or_else(|| Error::bad_option(texts::wrong_count(colors.len())))?;
    let read = |(index, color): (usize, &Vec<f64>)| match color[..] {
        [r, g, b] if color.iter().all(|channel| (0.0..=255.0).contains(channel)) => {
            Ok([r, g, b].map(|channel| (channel + 0.5) as u8))
        }
        _ => Err(Error::bad_option(texts::bad_reading(index))),
    };
    let colors = colors.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    Ok(Scan::of(&Verdict::of(&Readings { puzzle, colors }, &Order::NET)))
}

pub fn cube(images: &[Image], size: Option<f64>, is_ordered: bool) -> Result<Scan, Error> {
    if images.len() != 6 {
        return Err(Error::bad_option(texts::six_images(images.len())));
    }
    let (told, mut pictures) = (grid(size)?, Vec::new());
    for (number, image) in (1..).zip(images) {
        let picture = picture(image, number)?;
        pictures.push((picture, find_face(picture, told)));
    }
    // The faces that are plain to see tell the size, which helps to find the others.
    let sizes = || pictures.iter().filter_map(|(_, found)| Some(found.as_ref()?.size));
    let width = sizes().max_by_key(|&width| sizes().filter(|&other| other == width).count());
    let puzzle = width.and_then(Puzzle::new).ok_or_else(|| unreadable(texts::no_faces()))?;
    let (width, mut colors) = (puzzle.width(), Vec::new());
    for (number, (picture, found)) in (1..).zip(pictures) {
        let found = found.filter(|found| found.size == width);
        let found = found.or_else(|| find_face(picture, Some(width)));
        colors.extend(found.ok_or_else(|| unreadable(texts::no_face(width, number)))?.colors);
    }
    let order = if is_ordered { &Order::NET } else { &Order::ANY };
    Ok(Scan::of(&Verdict::of(&Readings { puzzle, colors }, order)))
}

impl Scan {
    fn of(verdict: &Verdict) -> Self {
        let best = &verdict.best;
        let letters = |candidate: &Candidate| candidate.paint().letters(naming(candidate));
        let real = verdict.rivals.iter().filter(|rival| rival.paint().cube().is_some());
        Self {
            facelets: letters(best),
            valid: best.paint().cube().is_some(),
            unsure: verdict.disputed().collect(),
            alternatives: real.map(letters).collect(),
            palette: Face::ALL
                .map(|face| best.palette[naming(best).color(face).index()].name)
                .into(),
        }
    }
}

/// As `check` would name the colours, if it can.
fn naming(candidate: &Candidate) -> Scheme {
    candidate.paint().scheme().unwrap_or(candidate.scheme)
}

fn picture(image: &Image, number: usize) -> Result<Picture<'_>, Error> {
    let Image(width, height, rgba) = image;
    let refusal = || texts::bad_image(number, rgba.len(), *width, *height);
    image.picture().ok_or_else(|| Error::bad_option(refusal()))
}

fn grid(size: Option<f64>) -> Result<Option<usize>, Error> {
    let refusal = || Error::bad_option(texts::bad_size(*SIZES.start(), *SIZES.end()));
    let read = |size| SIZES.clone().find(|&width| width as f64 == size).ok_or_else(refusal);
    size.map(read).transpose()
}

fn unreadable(message: Text) -> Error {
    let problem = Problem { kind: Kind::Length, message: message.clone(), stickers: Vec::new() };
    Error { problems: vec![problem], ..Error::new(Code::InvalidCube, message) }
}
