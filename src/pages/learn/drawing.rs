//! A still picture of a cube, as SVG. It prints sharply, and needs no WebGL.

use super::cubes::Palette;
use super::marks::{Camera, Marks, piece_with};
use puzzle::cube::{Face, Facelets, Sticker, Vector};
use ui::editor::css;

/// The width of a face, in a picture 104 wide.
const FACE: usize = 60;
const PLASTIC: &str = "#1b1d22";
const DIMMED: u32 = 0x6b6f78;
const RING: &str = "#e11dce";

/// Across the picture, down it, and towards the eye. The view is steeper than the element's, so
/// that the top can be read when it is small.
fn project(vector: Vector, [round, up]: Camera) -> [f32; 3] {
    let [x, y, z] = vector.map(f32::from);
    let [(sin_round, cos_round), (sin_up, cos_up)] =
        [round, up / 2 * 3].map(|degrees| f32::from(degrees).to_radians().sin_cos());
    let near = x * sin_round + z * cos_round;
    [x * cos_round - z * sin_round, near * sin_up - y * cos_up, near * cos_up + y * sin_up]
}

fn sticker(at: Sticker, cube: &Facelets, marks: &Marks, palette: Palette) -> String {
    let piece = piece_with(Sticker::all_on(at.place()).map(|each| cube[each]));
    let is_lit = marks.lit.as_ref().zip(piece).is_none_or(|(lit, piece)| lit.contains(&piece));
    let fill = css(if is_lit { palette.hue(cube[at]).rgb } else { DIMMED });
    let ring = if marks.outlined.contains(&at.place()) { RING } else { "none" };
    let (cell, (row, column)) = (FACE / cube.size().width(), cube.size().row_and_column(at));
    let (x, y, width) = (column * cell + 2, row * cell + 2, cell - 4);
    format!(
        "<rect x='{x}' y='{y}' width='{width}' height='{width}' rx='2' fill='{fill}' stroke='{ring}'/>"
    )
}

fn face(face: Face, cube: &Facelets, marks: &Marks, palette: Palette) -> Option<String> {
    let (right, below) = face.right_and_below();
    let [out, right, below] = [face, right, below].map(|at| project(at.normal(), marks.camera));
    let corner = |axis: usize| (out[axis] - right[axis] - below[axis]) * FACE as f32 / 2.0;
    // Hundredths, since writing a float would lengthen the download.
    let [a, b, c, d, e, f] = [right[0], right[1], below[0], below[1], corner(0), corner(1)]
        .map(|number| (100.0 * number).round() as i32);
    let on_face = cube.size().stickers().filter(|at| at.face() == face);
    let stickers: String = on_face.map(|at| sticker(at, cube, marks, palette)).collect();
    (out[2] > 0.0).then(|| {
        format!(
            "<g transform='matrix({a} {b} {c} {d} {e} {f})'>\
             <rect width='{FACE}' height='{FACE}' fill='{PLASTIC}' stroke='{PLASTIC}' stroke-width='3'/>{stickers}</g>"
        )
    })
}

/// A `data:` address for an `<img>`.
pub fn drawing(cube: &Facelets, marks: &Marks, palette: Palette) -> String {
    let faces: String =
        Face::ALL.into_iter().filter_map(|at| face(at, cube, marks, palette)).collect();
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-5200 -5200 10400 10400' \
         stroke-width='5' paint-order='stroke' stroke-linejoin='round'>{faces}</svg>"
    );
    format!("data:image/svg+xml,{}", svg.replace('#', "%23"))
}
