//! The solutions of the cube, one for each method, and which of them is being played.

use super::{Effect, Mode, Page, Position};
use crate::cube::{Facelets, Paint, Size, Turn};
use crate::diagnosis::Mending;
use serde::{Deserialize, Serialize};

/// How long the short solver goes on looking for something shorter.
const IMPROVING_MS: u32 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Staged,
    Short,
    Optimal,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Staged, Self::Short, Self::Optimal];

    pub const fn name(self) -> &'static str {
        ["staged", "short", "optimal"][self as usize]
    }
}

/// A solver's answer.
#[derive(Debug, Deserialize)]
pub struct Found {
    pub job: u32,
    pub method: Method,
    /// Each stage's moves.
    pub stages: Vec<String>,
    pub optimal: bool,
    /// The only faces that were allowed, or empty for all.
    pub faces: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub turns: Vec<Turn>,
    /// How many turns each stage has.
    pub stages: Vec<usize>,
    pub proven: bool,
    pub faces: String,
}

impl Route {
    pub fn read(stages: &[impl AsRef<str>]) -> Option<Self> {
        let stages = stages
            .iter()
            .map(|moves| Turn::sequence(moves.as_ref()))
            .collect::<Option<Vec<_>>>()?;
        Some(Self {
            turns: stages.concat(),
            stages: stages.iter().map(Vec::len).collect(),
            proven: false,
            faces: String::new(),
        })
    }

    /// Each stage's first index, and its turns.
    pub fn parts(&self) -> impl Iterator<Item = (usize, &[Turn])> {
        self.stages.iter().scan(0, |end, length| {
            *end += length;
            Some((*end - length, &self.turns[*end - length..*end]))
        })
    }

    /// The stage that the turn at `index` belongs to, if the route has stages.
    pub fn stage_at(&self, index: usize) -> Option<usize> {
        self.parts()
            .position(|(first, turns)| index < first + turns.len())
            .filter(|_| self.stages.len() > 1)
    }
}

#[derive(Clone, Debug)]
pub struct Routes {
    /// The cube as it was entered, and where it is going.
    pub paint: Paint,
    pub goal: Option<Facelets>,
    /// What the solvers were given: the cube, or its stand-in.
    pub cube: Facelets,
    /// What will be left to do by hand.
    pub advice: Vec<String>,
    pub by_method: [Option<Route>; 3],
    /// A better route than the one being followed, which is the user's to take.
    pub offer: Option<Route>,
    /// How many moves the user has made on the real cube. Watching makes none.
    pub followed: usize,
}

impl Page {
    /// A 2x2x2 has one method, and the search for the shortest starts from the short route.
    pub(super) fn method_shown(&self) -> Method {
        let has_optimal = self
            .routes
            .as_ref()
            .is_some_and(|routes| routes.by_method[Method::Optimal as usize].is_some());
        match self.method {
            _ if self.editor.size() == Size::Two => Method::Short,
            Method::Optimal if !has_optimal => Method::Short,
            method => method,
        }
    }

    pub(super) fn route(&self) -> Option<&Route> {
        self.routes.as_ref()?.by_method[self.method_shown() as usize].as_ref()
    }

    pub(super) fn turns(&self) -> &[Turn] {
        self.route().map_or(&[], |route| &route.turns)
    }

    pub(super) fn forget_routes(&mut self) {
        self.stop_demo();
        self.shelved = self.routes.take().or(self.shelved.take());
        (self.position, self.busy, self.scrambling) = (Position::default(), false, None);
        self.job += 1;
        self.effects.push(Effect::Abort);
        if matches!(self.mode, Mode::Follow) {
            self.mode = Mode::Watch;
        }
    }

    /// Takes up routes again, at the move that the user had reached.
    pub(super) fn restore(&mut self, routes: Routes) {
        (self.goal, self.position.index) = (routes.goal, routes.followed);
        self.effects.push(Effect::Seek { index: routes.followed });
        self.routes = Some(routes);
        if self.route().is_none() {
            self.choose(self.method);
        }
    }

    /// The routes that the entered cube could have. `None` if it is not even a twisted, flipped or swapped cube.
    pub(super) fn fresh_routes(&self) -> Option<Routes> {
        let (cube, advice) = match self.editor.paint().cube() {
            Some(cube) => (cube.facelets(self.editor.size()), Vec::new()),
            None => Mending::of(self.editor.paint(), self.editor.legend())
                .map(|mending| (mending.stand_in, mending.advice))?,
        };
        let (paint, goal) = (*self.editor.paint(), self.goal);
        Some(Routes {
            paint,
            goal,
            cube,
            advice,
            by_method: Default::default(),
            offer: None,
            followed: 0,
        })
    }

    pub(super) fn solve(&mut self) {
        if (self.entry.is_pending && !self.apply_text(None)) || !self.keep_goal() {
            return;
        }
        if self.editor.check() {
            self.solve_the_rest();
        } else {
            self.forget_routes();
            self.effects.push(Effect::Reveal { id: "diagnosis" });
        }
    }

    pub(super) fn solve_the_rest(&mut self) {
        self.forget_routes();
        self.alert = None;
        self.routes = self.fresh_routes();
        if matches!(self.mode, Mode::Lost(_)) {
            self.mode = Mode::Follow;
        }
        self.busy = self.routes.is_some();
        self.request(self.method_shown());
    }

    pub(super) fn request(&mut self, method: Method) {
        let Some(routes) =
            self.routes.as_ref().filter(|routes| routes.by_method[method as usize].is_none())
        else {
            return;
        };
        self.effects.push(Effect::Solve {
            job: self.job,
            cube: routes.cube.to_string(),
            goal: self.goal.map(|goal| goal.to_string()),
            method,
            macros: self.preferences.macros,
            time_ms: IMPROVING_MS,
        });
    }

    pub(super) fn receive(&mut self, found: Found) {
        let Found { job, method, stages, optimal, faces } = found;
        let (shown, chosen) = (self.method_shown(), self.method);
        let has_begun =
            self.position.index > 0 || self.position.playing || matches!(self.mode, Mode::Follow);
        let (Some(routes), Some(route)) =
            (self.routes.as_mut().filter(|_| job == self.job), Route::read(&stages))
        else {
            return;
        };
        let route = Route { proven: optimal, faces, ..route };
        let is_on_show =
            method == shown || (method == Method::Optimal && chosen == Method::Optimal);
        let rival = routes.by_method[if is_on_show { shown } else { method } as usize].clone();
        match rival.filter(|rival| rival.faces == route.faces) {
            // A proof holds for every route of that length, so the one in hand stays.
            Some(rival) if rival.turns.len() <= route.turns.len() => {
                let proven =
                    rival.proven || (route.proven && rival.turns.len() == route.turns.len());
                routes.by_method[method as usize] = Some(Route { proven, ..rival });
            }
            _ if is_on_show && has_begun && !self.busy => routes.offer = Some(route),
            _ => routes.by_method[method as usize] = Some(route),
        }
        if self.busy && self.route().is_some() {
            self.busy = false;
            self.begin();
            if self.editor.size() == Size::Three {
                self.request(if method == Method::Staged { Method::Short } else { Method::Staged });
            }
        }
    }

    fn rewind(&mut self) {
        self.position = Position::default();
        self.routes.iter_mut().for_each(|routes| routes.followed = 0);
    }

    fn begin(&mut self) {
        self.rewind();
        self.effects.push(Effect::Seek { index: 0 });
        match self.mode {
            Mode::Follow => self.effects.extend([
                Effect::Pause,
                Effect::Reveal { id: "top" },
                Effect::Focus { id: "next" },
            ]),
            _ => self.effects.extend([Effect::Play, Effect::Reveal { id: "solution" }]),
        }
    }

    pub(super) fn choose(&mut self, method: Method) {
        let before = self.route().cloned();
        self.method = method;
        let Some(routes) = &mut self.routes else { return };
        // Nobody is following the short route any more, so its better self takes its place.
        if let Some(offer) = routes
            .offer
            .take_if(|_| method == Method::Staged)
            .filter(|offer| offer.faces.is_empty())
        {
            routes.by_method[Method::Short as usize] = Some(offer);
        }
        if self.route() != before.as_ref() {
            self.rewind();
            self.effects.extend([Effect::Pause, Effect::Seek { index: 0 }]);
        }
        self.busy = self.route().is_none();
        self.request(self.method_shown());
    }

    pub(super) fn take_offer(&mut self) {
        let slot = if self.method == Method::Optimal { Method::Optimal } else { Method::Short };
        if let Some(routes) = self.routes.as_mut().filter(|routes| routes.offer.is_some()) {
            routes.by_method[slot as usize] = routes.offer.take();
            self.begin();
        }
    }
}
