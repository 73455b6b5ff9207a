//! Cases as SVG pictures: a layer from above, with an arrow from each piece to where it belongs,
//! or three faces of the whole cube.

use super::permutation::as_recognized;
use crate::hold::Hold;
use cases::Set;
use puzzle::cube::{Cube, Cubelet, Face, Facelets, Size, Sticker, Stickers, dot};
use solve::search::Packed;
use ui::editor::css;

/// The colour of each sticker.
type Fills = Stickers<u32>;

/// The picture is 400 units wide, about its centre. The layer's own face takes this much of it.
const FACE: i32 = 300;
const GAP: i32 = 3;
const SIDE: i32 = 30;
/// Arrows stop this far short of a sticker's centre, so that those of one cycle do not touch.
const CLEARANCE: f32 = 30.0;

const PLASTIC: &str = "#1b1d22";
/// Behind the layer's own face, where dark lines would be taken for arrows.
const GRID: &str = "#b4b7c4";
const GREY: u32 = 0x5a5e68;
const CORNER_ARROWS: &str = "#4f46e5";

/// The centre of a place's sticker, across and down.
fn center(place: Cubelet, size: Size) -> [i32; 2] {
    let [x, _, z] = place.home();
    [x, z].map(|step| i32::from(step) * (FACE - FACE / size.width() as i32) / 2)
}

fn sticker(at: Sticker, size: Size, rgb: u32) -> String {
    let [x, _, z] = at.face().normal();
    let center = center(at.place(), size);
    let span = |center: i32, outwards: i8| {
        let (center, width) = match i32::from(outwards) {
            0 => (center, FACE / size.width() as i32 - 2 * GAP),
            outwards => (outwards * (FACE + SIDE + 4 * GAP) / 2, SIDE),
        };
        (center - width / 2, width)
    };
    let ((x, width), (y, height)) = (span(center[0], x), span(center[1], z));
    let fill = css(rgb);
    format!("<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='12' fill='{fill}'/>")
}

fn arrow(from: [i32; 2], to: [i32; 2]) -> String {
    let [across, down] = [0, 1].map(|axis| (to[axis] - from[axis]) as f32);
    let share = CLEARANCE / (across * across + down * down).sqrt();
    let [dx, dy] = [across, down].map(|whole| (whole * share) as i32);
    format!(
        "<path d='M{} {}L{} {}' fill='none'/>",
        from[0] + dx,
        from[1] + dy,
        to[0] - dx,
        to[1] - dy
    )
}

/// The arrows of those `pieces` that are astray. `id` names their arrowhead.
fn arrows(
    cube: &Cube,
    size: Size,
    pieces: impl Iterator<Item = Cubelet>,
    id: char,
    color: &str,
) -> String {
    let astray = pieces.filter(|&piece| cube.place(piece) != piece);
    let paths: String =
        astray.map(|piece| arrow(center(cube.place(piece), size), center(piece, size))).collect();
    format!(
        "<marker id='{id}' viewBox='0 0 10 10' refX='3' refY='5' markerWidth='3.4' markerHeight='3.4' \
         orient='auto'><path d='M0 0L10 5L0 10z' fill='{color}'/></marker>\
         <g stroke='{color}' stroke-width='10' marker-end='url(#{id})'>{paths}</g>"
    )
}

/// A `data:` address for an `<img>`.
fn picture(content: &str) -> String {
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-200 -200 400 400'>{content}</svg>"
    );
    format!("data:image/svg+xml,{}", svg.replace('#', "%23"))
}

/// The D layer is drawn as if the cube above it were glass. The stickers need not be those of the
/// `cube` whose arrows are drawn.
fn from_above(fills: &Fills, layer: Face, cube: Option<Cube>) -> String {
    let size = fills.size();
    let pieces = || size.cubelets().filter(|piece| piece.is_on(layer));
    let stickers: String =
        pieces().flat_map(Sticker::all_on).map(|at| sticker(at, size, fills[at])).collect();
    let with_arrows = |cube: Cube| {
        let edges = arrows(&cube, size, pieces().filter(|piece| piece.is_edge()), 'e', PLASTIC);
        let corners =
            arrows(&cube, size, pieces().filter(|piece| piece.is_corner()), 'c', CORNER_ARROWS);
        format!(
            "<rect x='-147' y='-147' width='294' height='294' rx='12' fill='{GRID}'/>\
             {stickers}{edges}{corners}"
        )
    };
    let content = cube.map_or_else(|| stickers.clone(), with_arrows);
    picture(&format!(
        "<rect x='-200' y='-200' width='400' height='400' rx='40' fill='{PLASTIC}'/>{content}"
    ))
}

/// The top, front and right, each drawn as a square and then slanted.
fn from_the_corner(fills: &Fills) -> String {
    // How far across and down the picture goes, for one piece towards a face.
    let seen =
        |face: Face| [[58, 0, -58], [30, -70, 30]].map(|row| i32::from(dot(row, face.normal())));
    let face = |face: Face| {
        let (right, below) = face.right_and_below();
        let ([a, b], [c, d], [e, f]) = (seen(right), seen(below), seen(face).map(|n| n * 3 / 2));
        let sticker = |cell: i32| {
            let fill = css(fills[Sticker::new(face, cell as usize)]);
            let (x, y) = (cell % 3 * 100 - 145, cell / 3 * 100 - 145);
            format!("<rect x='{x}' y='{y}' width='90' height='90' rx='14' fill='{fill}'/>")
        };
        let stickers: String = (0..9).map(sticker).collect();
        format!(
            "<g transform='matrix({a} {b} {c} {d} {e} {f}) scale(.01)'>\
             <rect x='-152' y='-152' width='304' height='304' rx='10' fill='{PLASTIC}'/>{stickers}</g>"
        )
    };
    picture(&[Face::U, Face::F, Face::R].map(face).concat())
}

/// The cube with no colour on what a cuber does not look at for this set.
fn greyed(set: Set, cube: &Facelets) -> Stickers<Option<Face>> {
    // The other pairs do not matter to F2L, but they show how the cube is held.
    let pattern = if set == Set::F2l { Set::Oll } else { set }.pattern(cube);
    Stickers::from_fn(Size::Three, |at| {
        let color = pattern.and_then(|pattern| pattern[at]);
        let is_last_layer = set == Set::F2l && color == Some(Face::U) && !at.place().is_center();
        color.filter(|_| !is_last_layer).map(|_| cube[at])
    })
}

/// For a player, with `?` for grey.
pub fn stickers(set: Set, cube: &Facelets) -> String {
    greyed(set, cube).values().map(|color| color.map_or('?', Face::letter)).collect()
}

pub fn of_case(set: Set, cube: &Facelets, hold: Hold) -> String {
    let fills = greyed(set, cube).map(|color| color.map_or(GREY, |face| hold.hue(face).rgb));
    match set {
        Set::F2l => from_the_corner(&fills),
        Set::Pll => from_above(&fills, Face::U, Some(as_recognized(cube).into())),
        Set::Oll | Set::Cmll => from_above(&fills, Face::U, None),
    }
}

pub fn of_permutation(cube: Packed, size: Size, layer: Face, hold: Hold) -> String {
    let cube = Cube::from(cube);
    from_above(&cube.facelets(size).map(|face| hold.hue(face).rgb), layer, Some(cube))
}
