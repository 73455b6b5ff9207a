//! The page as named fields, for a shared link and for storage. docs/app.md describes the format.

use super::routes::{Method, Route, Routes};
use super::{Effect, Mode, Page};
use crate::app::editor::Editor;
use crate::cube::{Color, Cube, Face, Facelets, Paint, Scheme, spell};
use crate::notation::{Hue, Legend, MOST_TEXT};
use crate::player::STAGES;

pub type Record = Vec<(String, String)>;

const VERSION: &str = "1";
const UNDOS_KEPT: usize = 60;

fn put(record: &mut Record, name: &str, value: impl ToString) {
    record.push((name.into(), value.to_string()));
}

fn field<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    record.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
}

/// A missing field is fine. One that cannot be read is named in the error.
fn read<T>(
    record: &Record,
    name: &'static str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    field(record, name)
        .map(|text| parse(text).ok_or(format!("its “{name}” is damaged")))
        .transpose()
}

fn read_paint(text: &str) -> Option<Paint> {
    let color = |letter| {
        if letter == '?' {
            Some(None)
        } else {
            Face::from_letter(letter).map(|face| Some(Color::of(face)))
        }
    };
    Paint::from_values(&text.chars().map(color).collect::<Option<Vec<_>>>()?)
}

fn read_legend(text: &str) -> Option<Legend> {
    let hues: [&Hue; 6] =
        text.split(' ').map(Hue::named).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Hue::are_distinct(&hues).then(|| Legend::of_hues(hues))
}

impl Page {
    /// What someone else needs to see the same cube, solution and move.
    pub(super) fn link(&self) -> Record {
        self.fields(self.routes.as_ref(), &[self.method_shown()], self.position.index)
    }

    fn fields(&self, routes: Option<&Routes>, methods: &[Method], index: usize) -> Record {
        let mut record = Record::new();
        put(&mut record, "v", VERSION);
        let paint = routes.map_or(self.editor.draft().paint, |routes| routes.paint);
        put(&mut record, "cube", paint.letters(Scheme::USUAL));
        let hues = self.editor.legend().hues();
        if hues != Legend::default().hues() {
            put(&mut record, "colors", hues.map(|hue| hue.name).join(" "));
        }
        if let Some(goal) = routes.map_or(self.goal, |routes| routes.goal) {
            put(&mut record, "goal", goal);
        }
        put(&mut record, "method", self.method.name());
        for &method in methods {
            if let Some(route) =
                routes.and_then(|routes| routes.by_method[method as usize].as_ref())
            {
                let stages: Vec<String> = route.parts().map(|(_, turns)| spell(turns)).collect();
                put(&mut record, method.name(), stages.join("."));
            }
        }
        if index > 0 {
            put(&mut record, "at", index);
        }
        record
    }

    /// All that a reload must keep.
    pub fn saved(&self) -> Record {
        let (routes, index) = match &self.mode {
            Mode::Lost(routes) => (Some(&**routes), routes.followed),
            _ => (self.routes.as_ref(), self.position.index),
        };
        let mut record = self.fields(routes, &Method::ALL, index);
        for (method, route) in Method::ALL.into_iter().zip(routes.iter().flat_map(|r| &r.by_method))
        {
            if let Some(route) = route.as_ref().filter(|route| route.proven) {
                put(&mut record, &format!("{}-proven", method.name()), &route.faces);
            }
        }
        let super::Preferences { speed, letters, hints, frame_rate, macros } = self.preferences;
        let flags = [
            ("letters", letters),
            ("hints", hints),
            ("fps", frame_rate),
            ("no-macros", !macros),
            ("following", matches!(self.mode, Mode::Follow)),
            ("pending", self.entry.is_pending),
            ("checked", !self.editor.problems().is_empty()),
        ];
        flags.into_iter().filter(|(_, on)| *on).for_each(|(name, _)| put(&mut record, name, 1));
        let letters = |editor: &Editor| editor.draft().paint.letters(Scheme::USUAL);
        let optional = [
            ("lost", matches!(self.mode, Mode::Lost(_)).then(|| letters(&self.editor))),
            ("painted-goal", self.goal_editor.as_ref().map(letters)),
            ("guided", self.net().guided().map(|face| face.letter().into())),
            ("followed", routes.map(|routes| routes.followed.to_string())),
        ];
        record.extend(optional.into_iter().filter_map(|(name, value)| Some((name.into(), value?))));
        let past: Vec<String> =
            self.editor.past(UNDOS_KEPT).map(|paint| paint.letters(Scheme::USUAL)).collect();
        put(&mut record, "undo", past.join(" "));
        put(&mut record, "speed", speed);
        // Text past the limit has been refused, and would only fill the storage.
        put(
            &mut record,
            "text",
            if self.entry.text.len() <= MOST_TEXT { &self.entry.text } else { "" },
        );
        record
    }

    /// The attributes of a widget that shows the same cube and moves.
    pub(super) fn embedding(&self) -> Record {
        let mut record = Record::new();
        put(&mut record, "stickers", self.stickers());
        put(&mut record, "alg", spell(self.turns()));
        self.colors().into_iter().for_each(|colors| put(&mut record, "colors", colors));
        record
    }

    pub fn open_saved(&mut self, record: &Record) {
        let is_on = |name| field(record, name).is_some();
        self.preferences = super::Preferences {
            speed: field(record, "speed")
                .and_then(|speed| speed.parse().ok())
                .unwrap_or(self.preferences.speed)
                .max(1),
            letters: is_on("letters"),
            hints: is_on("hints"),
            frame_rate: is_on("fps"),
            macros: !is_on("no-macros"),
        };
        if let Err(why) = self.open(record) {
            self.alert = Some(format!("The saved cube could not be restored in full: {why}."));
        }
        for (method, route) in Method::ALL
            .into_iter()
            .zip(self.routes.iter_mut().flat_map(|routes| &mut routes.by_method))
        {
            if let Some((route, faces)) =
                route.as_mut().zip(field(record, &format!("{}-proven", method.name())))
            {
                (route.proven, route.faces) = (true, faces.into());
            }
        }
        if let Some(routes) = &mut self.routes {
            routes.followed = field(record, "followed").and_then(|at| at.parse().ok()).unwrap_or(0);
        }
        if is_on("following") && self.route().is_some() {
            self.mode = Mode::Follow;
        }
        self.reopen_editors(record);
        self.entry.text = field(record, "text").unwrap_or_default().into();
        self.entry.is_pending = is_on("pending");
        self.effects.push(Effect::Write { text: self.entry.text.clone() });
    }

    fn reopen_editors(&mut self, record: &Record) {
        let paint = |name| field(record, name).and_then(read_paint);
        if paint("lost").is_some() {
            self.get_lost();
        }
        let legend = self.editor.legend().clone();
        let past = field(record, "undo").unwrap_or_default().split(' ').filter_map(read_paint);
        let now =
            paint("lost").filter(|_| self.routes.is_none()).unwrap_or(self.editor.draft().paint);
        self.editor = Editor::new(now, legend.clone()).with_past(past);
        if field(record, "checked").is_some() {
            self.editor.check();
        }
        self.goal_editor = paint("painted-goal")
            .filter(|_| self.routes.is_none())
            .map(|goal| Editor::new(goal, legend));
        if let Some(face) =
            field(record, "guided").and_then(|face| Face::from_letter(face.chars().next()?))
        {
            self.goal_editor.as_mut().unwrap_or(&mut self.editor).guide_to(face);
        }
    }

    /// The user's own cube stays one undo away. A link's word that a solution is shortest is not taken.
    pub fn open_link(&mut self, record: &Record) {
        if let Err(why) = self.open(record) {
            self.alert = Some(format!("This link could not be opened in full: {why}."));
        }
    }

    fn open(&mut self, record: &Record) -> Result<(), String> {
        match field(record, "v").and_then(|version| version.parse::<u32>().ok()) {
            Some(1) => {}
            Some(2..) => return Err("it comes from a newer version of Quarterturn".into()),
            _ => return Err("it is damaged".into()),
        }
        let paint = read(record, "cube", read_paint)?.ok_or("it has no cube")?;
        let legend = read(record, "colors", read_legend)?.unwrap_or_default();
        let is_goal =
            |goal: &Facelets| goal.size() == paint.size() && Cube::from_facelets(goal).is_ok();
        let goal = read(record, "goal", |text| Facelets::from_letters(text).filter(is_goal))?;
        (self.goal_editor, self.mode) = (None, Mode::Watch);
        self.forget_routes();
        self.edit(|editor| editor.replace(paint, legend));
        self.goal = goal;
        self.method = read(record, "method", |name| {
            Method::ALL.into_iter().find(|method| method.name() == name)
        })?
        .unwrap_or(self.method);

        if Method::ALL.iter().all(|method| field(record, method.name()).is_none()) {
            return Ok(());
        }
        let mut routes = self.fresh_routes().ok_or("its cube is not a real one")?;
        for method in Method::ALL {
            let stages = if method == Method::Staged { STAGES.len() } else { 1 };
            let arrives = |route: &Route| {
                route.stages.len() == stages
                    && routes.cube.after(&route.turns)
                        == goal.unwrap_or(Facelets::solved(paint.size()))
            };
            let route = read(record, method.name(), |text| {
                Route::read(&text.split('.').collect::<Vec<_>>()).filter(arrives)
            })?;
            routes.by_method[method as usize] = route;
        }
        self.routes = Some(routes);
        let index =
            read(record, "at", |at| at.parse().ok().filter(|&at| at <= self.turns().len()))?
                .unwrap_or(0);
        self.position.index = index;
        self.effects.push(Effect::Seek { index });
        if self.editor.size() == crate::cube::Size::Three {
            [Method::Staged, Method::Short].into_iter().for_each(|method| self.request(method));
        }
        Ok(())
    }
}
