use super::*;
use crate::player::{Camera, Scene};
use puzzle::Puzzle;
use puzzle::calls::{apply_moves, read_any_cube};

fn solid() -> Projection {
    Projection::Solid(Camera::at(Camera::USUAL).lens(Scene::radius(false)))
}

fn draw(width: usize, projection: Projection, arrows: &str) -> Drawing {
    let puzzle = Puzzle::new(width).unwrap();
    let Ok(Arrows::Given(arrows)) = Arrows::read(arrows, puzzle) else { panic!("{arrows}") };
    let paint = |place| (puzzle.face(place).index() as u32, None);
    Picture { puzzle, paint: Some(&paint), arrows: &arrows }.draw(&[projection])
}

fn middle_of(drawing: &Drawing, place: usize) -> [i32; 2] {
    drawing.shapes.iter().find(|shape| shape.sticker == Some(place)).unwrap().middle
}

#[test]
fn each_view_shows_its_stickers_apart_and_inside_the_picture() {
    for width in [2, 3, 4, 9] {
        let face = width * width;
        let views = [
            (Projection::Layer(Face::U), face + 4 * width),
            (Projection::Net, 6 * face),
            (solid(), 3 * face),
        ];
        for (projection, count) in views {
            let Drawing { width: across, height, shapes } = draw(width, projection, "");
            let mut middles: Vec<_> =
                shapes.iter().filter(|it| it.sticker.is_some()).map(|it| it.middle).collect();
            assert!(
                middles.iter().all(|[x, y]| (1..across).contains(x) && (1..height).contains(y))
            );
            middles.sort_unstable();
            middles.dedup();
            assert_eq!(middles.len(), count, "{width} {projection:?}");
        }
    }
}

#[test]
fn from_above_a_side_sticker_lies_beside_its_piece() {
    let top = draw(3, Projection::Layer(Face::U), "");
    let [[x, y], right, front] = [8, 9, 20].map(|place| middle_of(&top, place));
    assert!(right[0] > x && right[1] == y && front[0] == x && front[1] > y);
}

#[test]
fn an_arrow_points_at_its_second_piece_and_one_out_of_sight_is_left_out() {
    let top = draw(3, Projection::Layer(Face::U), "UF-UB DF-DB");
    let arrows: Vec<_> = top.shapes.iter().filter(|shape| shape.rim == 2).collect();
    let numbers: Vec<i32> =
        arrows[0].path.trim_matches(['M', 'z']).split(' ').map(|it| it.parse().unwrap()).collect();
    let [x, y] = middle_of(&top, 1);
    assert!(arrows.len() == 1 && numbers[6] == x && (y..y + 20).contains(&numbers[7]));
}

#[test]
fn arrows_are_refused_by_the_pair_that_is_wrong() {
    for (text, width) in [("UF", 3), ("UF-UD", 3), ("UF-UF", 3), ("UF-UB", 2), ("é-UB", 3)] {
        let refusal = Arrows::read(&format!("UFR-UBR {text}"), Puzzle::new(width).unwrap()).err();
        assert!(refusal.unwrap().to_string().ends_with(&format!("“{text}”")));
    }
}

#[test]
fn a_case_has_its_usual_arrows_after_any_turn_of_the_top() {
    let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";
    let g_perm = "R2 U R' U R' U' R U' R2 U' D R' U R D'";
    for (moves, counts) in
        [(t_perm, [2, 2]), (g_perm, [3, 3]), ("M2 U M2 U2 M2 U M2", [0, 4]), ("", [0, 0])]
    {
        for turn in ["", "U", "U2", "U'"] {
            let stickers = apply_moves(&format!("{moves} {turn}"), None).unwrap();
            let cube = read_any_cube(&stickers, None, None).unwrap();
            let paint = Puzzle::THREE.skeleton(|place| cube.colors[place]);
            let (arrows, puzzle) = (Arrow::of_case(&paint), Puzzle::THREE);
            let Drawing { shapes, .. } =
                Picture { puzzle, paint: None, arrows: &arrows }.draw(&[solid()]);
            let inked = |color| shapes.iter().filter(|shape| shape.color == color).count();
            assert_eq!(["#4f46e5", "#1b1d22"].map(inked), counts, "{moves} {turn}");
        }
    }
}
