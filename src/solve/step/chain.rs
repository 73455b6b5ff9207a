//! The group that some moves make, as a stabiliser chain: Knuth's form of Schreier–Sims.

use super::{MoveSet, members};
use puzzle::cube::{Move, Size, Stickers};
use std::array::from_fn;

/// For each place, the place that its sticker comes from.
#[derive(Clone, Copy)]
pub struct Permutation([u8; 54]);

impl Permutation {
    fn of(moves: &[Move]) -> Self {
        let sources = Stickers::from_fn(Size::Three, |at| at.index() as u8).after(moves);
        let mut sources = sources.values();
        Self(from_fn(|_| sources.next().unwrap_or_default()))
    }

    pub fn source(&self, place: usize) -> usize {
        self.0[place].into()
    }

    pub fn apply<T: Copy>(&self, values: &[T; 54]) -> [T; 54] {
        from_fn(|place| values[self.source(place)])
    }

    fn then(&self, next: &Self) -> Self {
        Self(next.apply(&self.0))
    }

    fn inverse(&self) -> Self {
        let mut inverse = [0; 54];
        (0..54).for_each(|place| inverse[self.source(place)] = place as u8);
        Self(inverse)
    }
}

/// The members of the group that leave the earlier links' places alone.
pub struct Link {
    pub place: usize,
    generators: Vec<Permutation>,
    /// One that brings each sticker that can come to the place, and its inverse.
    bringers: Vec<(Permutation, Permutation)>,
}

impl Link {
    pub fn bringers(&self) -> impl Iterator<Item = &Permutation> {
        self.bringers.iter().map(|(bringer, _)| bringer)
    }

    /// The places from which a sticker can come to this one.
    pub fn orbit(&self, place: usize) -> u64 {
        let (mut orbit, mut known) = (1 << place, 0);
        while orbit != known {
            for place in members(orbit & !std::mem::replace(&mut known, orbit)) {
                self.generators.iter().for_each(|generator| orbit |= 1 << generator.source(place));
            }
        }
        orbit
    }

    /// What is left of a permutation for the later links to do, if this one can do its part.
    fn remainder(&self, member: &Permutation) -> Option<Permutation> {
        let source = member.source(self.place);
        let (_, inverse) = self.bringers.iter().find(|(it, _)| it.source(self.place) == source)?;
        Some(inverse.then(member))
    }
}

/// `base` must have a sticker of every piece.
pub fn chain(moves: MoveSet, base: impl Iterator<Item = usize>) -> Vec<Link> {
    let identity = Permutation::of(&[]);
    let link = |place| Link { place, generators: Vec::new(), bringers: vec![(identity, identity)] };
    let mut links: Vec<Link> = base.map(link).collect();
    moves.iter().for_each(|next| add(&mut links, Permutation::of(&[next])));
    links
}

fn add(links: &mut [Link], member: Permutation) {
    if links.iter().try_fold(member, |left, link| link.remainder(&left)).is_none() {
        links[0].generators.push(member);
        for known in 0..links[0].bringers.len() {
            extend(links, member.then(&links[0].bringers[known].0));
        }
    }
}

fn extend(links: &mut [Link], member: Permutation) {
    if let Some(remainder) = links[0].remainder(&member) {
        return add(&mut links[1..], remainder);
    }
    links[0].bringers.push((member, member.inverse()));
    for known in 0..links[0].generators.len() {
        extend(links, links[0].generators[known].then(&member));
    }
}
