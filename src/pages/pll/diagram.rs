//! A layer from above, as an SVG picture, with an arrow from each piece to where it belongs.

use puzzle::cube::{Cube, Cubelet, Face, Facelets, Size, Sticker, Turn};
use puzzle::notation::HUES;
use solve::explore::pll::cycles;
use solve::search::Packed;
use ui::editor::css;

/// The picture is 400 units wide, about its centre. The layer's own face takes this much of it.
const FACE: i32 = 300;
const GAP: i32 = 3;
const SIDE: i32 = 30;
/// Arrows stop this far short of a sticker's centre, so that those of one cycle do not touch.
const CLEARANCE: f32 = 30.0;

const PLASTIC: &str = "#1b1d22";
/// Behind the layer's own face, where dark lines would be taken for arrows.
const GRID: &str = "#b4b7c4";
const CORNER_ARROWS: &str = "#4f46e5";

/// The centre of a place's sticker, across and down.
fn center(place: Cubelet, size: Size) -> [i32; 2] {
    let [x, _, z] = place.home();
    [x, z].map(|step| i32::from(step) * (FACE - FACE / size.width() as i32) / 2)
}

fn sticker(at: Sticker, size: Size, color: Face) -> String {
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
    let fill = css(HUES[color.index()].rgb);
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

/// A `data:` address for an `<img>`. The D layer is drawn as if the cube above it were glass.
pub fn diagram(cube: Packed, size: Size, layer: Face) -> String {
    draw(Cube::from(cube).facelets(size), cube.into(), layer)
}

/// The stickers need not be those of the `cube` whose arrows are drawn.
fn draw(facelets: Facelets, cube: Cube, layer: Face) -> String {
    let size = facelets.size();
    let pieces = || size.cubelets().filter(|piece| piece.is_on(layer));
    let stickers: String =
        pieces().flat_map(Sticker::all_on).map(|at| sticker(at, size, facelets[at])).collect();
    let edges = arrows(&cube, size, pieces().filter(|piece| piece.is_edge()), 'e', PLASTIC);
    let corners =
        arrows(&cube, size, pieces().filter(|piece| piece.is_corner()), 'c', CORNER_ARROWS);
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-200 -200 400 400'>\
         <rect x='-200' y='-200' width='400' height='400' rx='40' fill='{PLASTIC}'/>\
         <rect x='-147' y='-147' width='294' height='294' rx='12' fill='{GRID}'/>{stickers}{edges}{corners}</svg>"
    );
    format!("data:image/svg+xml,{}", svg.replace('#', "%23"))
}

pub fn last_layer(cube: Packed) -> String {
    diagram(cube, Size::Three, Face::U)
}

/// With as few arrows as can be, as a cuber sees a case: a last turn of U is left out.
pub fn last_layer_as_recognized(cube: Packed) -> String {
    let turned =
        (1..4).map(|quarters| Packed::SOLVED.after(&[Turn::new(Face::U, quarters)]).then(cube));
    let astray = |&cube: &Packed| cycles(cube).concat().len();
    let plainest = turned.chain([cube]).min_by_key(astray).unwrap_or(cube);
    draw(Cube::from(cube).facelets(Size::Three), plainest.into(), Face::U)
}
