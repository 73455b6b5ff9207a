//! What is known of the cubes near a goal: for each distance, a filter of those within it. It grows
//! by a distance once searches have done about as much work as that takes.

use super::aim::Key;
use super::ball::{BYTES_PER_CUBE, Ball};
use super::filter::Filter;
use super::generators::Generators;
use super::labelled::Labelled;

/// The ball is kept two moves smaller than the next filter, until it might pass this size.
const MOST_IN_BALL: usize = 1_200_000;
const LARGEST_FILTER: usize = 64 << 20;
/// Beyond this, the largest filter would say yes too often to be of use.
const MOST_IN_FILTER: f64 = 200e6;
/// About how many cubes are put in a filter in the time of one node of a search.
const CUBES_PER_NODE: f64 = 2.0;

/// What the next growth is, and what it takes.
#[derive(Clone, Copy)]
struct Growth {
    is_of_ball: bool,
    /// How many cubes the next filter would be given, from the ball as it is.
    work: f64,
    bytes: usize,
}

pub struct Table {
    pub goal: Labelled,
    pub generators: Generators,
    /// By distance.
    pub filters: Vec<Filter>,
    ball: Ball,
    most_in_ball: usize,
    /// `None` once it cannot grow.
    growth: Option<Growth>,
    /// The next filter, and how many of the ball's cubes are in it.
    filling: Option<(Filter, usize)>,
    /// The nodes of all its searches.
    searched: f64,
}

impl Table {
    pub fn new(key: Key) -> Self {
        Self::within(key, MOST_IN_BALL)
    }

    pub fn within(Key { goal, moves, metric }: Key, most_in_ball: usize) -> Self {
        let table = Self {
            goal,
            generators: Generators::new(moves, metric),
            filters: Vec::new(),
            ball: Ball::new(goal),
            most_in_ball,
            growth: None,
            filling: None,
            searched: 0.0,
        };
        Self { growth: table.next_growth(), ..table }
    }

    pub fn bytes(&self) -> usize {
        let filters = self.filters.iter().chain(self.filling.iter().map(|(filter, _)| filter));
        self.ball.bytes() + filters.map(Filter::bytes).sum::<usize>()
    }

    pub fn count_nodes(&mut self, nodes: usize) {
        self.searched += nodes as f64;
    }

    /// The memory that it needs to go on growing, if that is worth while.
    pub fn wish(&self) -> Option<usize> {
        let growth = self.growth.filter(|growth| growth.work <= self.searched * CUBES_PER_NODE)?;
        Some(match (growth.is_of_ball, &self.filling) {
            (true, _) => growth.bytes.saturating_sub(self.ball.bytes()),
            (false, None) => growth.bytes,
            (false, Some(_)) => 0,
        })
    }

    /// How much of the next filter is made.
    pub fn fraction(&self) -> f64 {
        self.filling.as_ref().map_or(0.0, |&(_, done)| done as f64 / self.ball.count() as f64)
    }

    /// Makes about so many moves towards the next filter.
    pub fn grow(&mut self, work: usize) {
        let Some(growth) = self.growth else { return };
        let before = (self.ball.radius(), self.filters.len());
        if growth.is_of_ball {
            self.ball.grow(&self.generators, work);
        } else if let Some((filter, done)) =
            self.filling.take().or_else(|| Some((Filter::new(growth.bytes)?, 0)))
        {
            self.fill(filter, done, work);
        } else {
            self.growth = None;
        }
        if before != (self.ball.radius(), self.filters.len()) {
            self.growth = self.next_growth();
        }
    }

    fn next_growth(&self) -> Option<Growth> {
        let (ball, generators, radius) = (&self.ball, &self.generators, self.filters.len());
        if ball.is_whole(generators) {
            return None;
        }
        let beyond = |distance: usize| {
            ball.shell(distance).len() as f64 * generators.sequences_within(radius - distance)
        };
        let work = ball.count() as f64 + ball.rim(generators).map(beyond).sum::<f64>();
        let enlarged = ball.count() + ball.next_shell_work(generators);
        if ball.radius() + 2 < radius && enlarged <= self.most_in_ball {
            return Some(Growth { is_of_ball: true, work, bytes: enlarged * BYTES_PER_CUBE });
        }
        // A byte for each cube that is put in.
        let bytes = LARGEST_FILTER.min(work as usize);
        (work <= MOST_IN_FILTER).then_some(Growth { is_of_ball: false, work, bytes })
    }

    /// Any shortest path out of the ball leaves from its rim, so the rest needs no list of cubes.
    fn fill(&mut self, mut filter: Filter, mut done: usize, work: usize) {
        let (rim, mut digests) = (self.ball.rim(&self.generators), Vec::with_capacity(2 * work));
        while done < self.ball.count() && digests.len() < work {
            let (cube, distance, onward) = self.ball.get(done, &self.generators);
            digests.push(cube.digest());
            if rim.contains(&distance) {
                self.spread(cube, onward, self.filters.len() - distance, &mut digests);
            }
            done += 1;
        }
        filter.insert(&digests);
        if done == self.ball.count() {
            self.filters.push(filter);
        } else {
            self.filling = Some((filter, done));
        }
    }

    /// Adds what each sequence makes that starts with one of `firsts` and is no longer than `left`.
    fn spread(&self, cube: Labelled, firsts: u64, left: usize, digests: &mut Vec<u64>) {
        for generator in self.generators.each(firsts & self.generators.within(left)) {
            let next = cube.after(&generator.shuffle);
            digests.push(next.digest());
            if left > generator.cost {
                self.spread(next, generator.followers, left - generator.cost, digests);
            }
        }
    }
}
