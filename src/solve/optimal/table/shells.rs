//! The cosets at each small distance from the subgroup, listed exactly. A table grows from them.

use super::classes::{Classes, Reduced};
use super::corners::{self, Digits};
use super::edges::{Marks, Places, key};
use crate::search::{Lanes, Packed, Symmetry, TurnSet};
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;

/// The next shell would take 110 MB.
pub const RADIUS: u8 = 7;

/// Some members of a shell, and what makes other cosets' marked edges of theirs.
#[derive(Clone, Copy)]
pub struct Images<'a> {
    members: &'a [Lanes],
    marks: Marks,
    places: Places,
}

impl Images<'_> {
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Lanes> {
        self.members.iter().map(move |&member| self.places.after(self.marks.before(member)))
    }
}

pub struct Shells {
    classes: Classes,
    digits: Digits,
    /// By symmetry: back from a representative to the corners that reduce to it.
    views: Vec<(Marks, Packed)>,
    /// By distance and class: the marked edges that go with the representative. The last is growing.
    shells: Vec<Vec<Box<[Lanes]>>>,
}

impl Shells {
    pub fn new() -> Self {
        let digits = Digits::of(Packed::SOLVED);
        let classes = Classes::new(corners::COORDINATES, |cube| digits.coordinate_before(cube));
        let mut subgroup = vec![Box::default(); classes.representatives.len()];
        subgroup[0] = [Marks::of(Packed::SOLVED).before(Packed::SOLVED.edges)].into();
        let views = Symmetry::all().iter().map(|it| (Marks::of(it.there), it.back)).collect();
        Self { classes, digits, views, shells: vec![subgroup, Vec::new()] }
    }

    /// Lists one more class, and says whether that was the last of the last shell.
    pub fn grow(&mut self) -> bool {
        let distance = self.shells.len() - 1;
        let class = self.shells[distance].len();
        let nearer = self.shells[distance.saturating_sub(2)..distance].iter();
        let mut seen: HashSet<_, FxBuildHasher> =
            nearer.flat_map(|shell| shell[class].iter().map(|it| key(it.halves()))).collect();
        let (cube, mut fresh) = (self.classes.representatives[class], Vec::new());
        self.around(cube, Packed::SOLVED, TurnSet::ALL, 1, distance as u8 - 1, &mut |images| {
            fresh.extend(images.iter().filter(|&marked| seen.insert(key(marked.halves()))));
        });
        self.shells[distance].push(fresh.into());
        if class + 1 == self.classes.representatives.len() {
            self.shells.push(Vec::new());
        }
        self.shells.len() == usize::from(RADIUS) + 2
    }

    /// Visits every coset with the corners of `cube` that is led into the shell at `distance` by
    /// `lead`, one of `first`, and more turns, which are `turns` in all.
    pub fn around(
        &self,
        cube: Packed,
        lead: Packed,
        first: TurnSet,
        turns: u8,
        distance: u8,
        visit: &mut dyn FnMut(Images),
    ) {
        let (shell, effects) = (&self.shells[usize::from(distance)], Packed::turns());
        let mut waiting = vec![(cube.then(lead), lead.inverse(), first, turns)];
        while let Some((there, back, next, left)) = waiting.pop() {
            if left == 0 {
                let reduced = self.reduce(there);
                let (marks, view) = self.views[reduced.symmetry()];
                let places = Places::of(view.then(back));
                visit(Images { members: &shell[reduced.class()], marks, places });
                continue;
            }
            waiting.extend(next.map(|turn| {
                let back = effects[turn.inverse().index()].then(back);
                (there.then(effects[turn.index()]), back, TurnSet::after(turn), left - 1)
            }));
        }
    }

    /// For any corners, a number in proportion to their cosets at about `distance`.
    pub fn weights(&self, distance: u8) -> impl Fn(Packed) -> u64 {
        let counts = |shell: u8| self.shells[usize::from(shell)].iter().map(|it| it.len() as u64);
        let (mut before, mut now): (Vec<_>, Vec<_>) =
            counts(RADIUS - 1).zip(counts(RADIUS)).unzip();
        for _ in RADIUS..distance {
            // Of 18 turns, two turn the last face to another angle, and one undoes a turn that had 15 choices.
            let further = |(class, cube): (usize, &Packed)| {
                let neighbours =
                    Packed::turns().iter().map(|&it| self.reduce(cube.then(it)).class());
                let all: u64 = neighbours.map(|neighbour| now[neighbour]).sum();
                all.saturating_sub(2 * now[class] + 15 * before[class])
            };
            let next = self.classes.representatives.iter().enumerate().map(further).collect();
            before = std::mem::replace(&mut now, next);
        }
        move |cube| now[self.reduce(cube).class()]
    }

    #[inline]
    fn reduce(&self, cube: Packed) -> Reduced {
        self.classes.reduce(self.digits.coordinate_before(cube))
    }
}
