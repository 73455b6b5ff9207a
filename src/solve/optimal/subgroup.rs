//! Whether some faces can solve a cube at all: the Schreier-Sims method, in Knuth's form.

use super::Faces;
use crate::search::Packed;

const PLACES: usize = 20;

/// The cubes that leave every place before one alone.
#[derive(Clone)]
struct Level {
    generators: Vec<Packed>,
    /// For each piece and orientation that they can bring to that place, one cube that does.
    bringers: Vec<Option<Packed>>,
}

/// All the cubes that some faces can make.
pub struct Subgroup(Vec<Level>);

/// The piece and its orientation at one of the corners, then the edges.
fn occupant(cube: Packed, place: usize) -> usize {
    let byte = if place < 8 { cube.corners.bytes()[place] } else { cube.edges.bytes()[place - 8] };
    byte.into()
}

impl Subgroup {
    pub fn of(faces: Faces) -> Self {
        let mut group = Self(vec![Level { generators: vec![], bringers: vec![None; 48] }; PLACES]);
        for (place, level) in group.0.iter_mut().enumerate() {
            level.bringers[occupant(Packed::SOLVED, place)] = Some(Packed::SOLVED);
        }
        for turn in faces.turns() {
            group.add_generator(Packed::turns()[turn.index()], 0);
        }
        group
    }

    pub fn contains(&self, cube: Packed) -> bool {
        self.sifts(cube, 0)
    }

    /// Whether `cube` can be solved place by place, from `first` on.
    fn sifts(&self, cube: Packed, first: usize) -> bool {
        let solve = |cube: Packed, place: usize| {
            Some(self.0[place].bringers[occupant(cube, place)]?.inverse().then(cube))
        };
        (first..PLACES).try_fold(cube, solve).is_some()
    }

    fn add_generator(&mut self, generator: Packed, place: usize) {
        if self.sifts(generator, place) {
            return;
        }
        self.0[place].generators.push(generator);
        for bringer in self.0[place].bringers.clone().into_iter().flatten() {
            self.add_member(generator.then(bringer), place);
        }
    }

    fn add_member(&mut self, member: Packed, place: usize) {
        let level = &mut self.0[place];
        match &mut level.bringers[occupant(member, place)] {
            Some(bringer) => {
                let rest = bringer.inverse().then(member);
                self.add_generator(rest, place + 1);
            }
            unknown => {
                *unknown = Some(member);
                for generator in level.generators.clone() {
                    self.add_member(generator.then(member), place);
                }
            }
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use puzzle::cube::testing::turns;

    fn subgroup(letters: &str) -> Subgroup {
        Subgroup::of(Faces::from_letters(letters).unwrap())
    }

    #[test]
    fn subgroups_have_their_known_orders() {
        let whole = 43_252_003_274_489_856_000;
        let known = [
            ("U", 4),
            ("UD", 16),
            ("RU", 73_483_200),
            ("RUF", 170_659_735_142_400),
            ("RULD", whole / 2048),
            ("RUFLD", whole),
            ("URFDLB", whole),
        ];
        for (letters, order) in known {
            let choices = |level: &Level| level.bringers.iter().flatten().count() as u128;
            assert_eq!(subgroup(letters).0.iter().map(choices).product::<u128>(), order);
        }
    }

    #[test]
    fn membership_is_about_the_cube_and_not_its_scramble() {
        let two_faces = subgroup("RU");
        let contains = |text| two_faces.contains(Packed::SOLVED.after(&turns(text)));
        assert!(contains("R2 U F B' R2 F' B U R2"), "a U permutation");
        assert!(!contains("F2 R2 F L F' R2 F L' F"), "an A permutation");
        assert!(!contains("F"));
    }
}
