//! Opens a page that was saved in version 1.

use super::snapshot::read_faces;
use super::{read_face, read_paint};
use crate::page::Page;
use crate::page::entry::{Entry, Standing};
use crate::page::solutions::Method;
use crate::page::work::{Mode, Purpose, Work};
use crate::proof::{ALL_FACES, Task};
use crate::record::{Damage, Record};
use ui::editor::Draft;

impl Page {
    pub(super) fn read_first_version(&mut self, saved: &Record) -> Result<(), Damage> {
        let outcome = self.work.read_cube(saved).and_then(|()| self.work.read_following(saved));
        let legend = self.work.entry.draft.legend.clone();
        let draft = |paint| Draft::new(paint, legend.clone());
        // Its history had the stickers alone.
        let past = saved.get("undo").unwrap_or_default().split(' ').filter_map(read_paint);
        let earlier = |paint| Work { method: self.work.method, ..Work::new(draft(paint)) };
        self.history.past = past.map(|paint| earlier(paint).snapshot(0)).collect();
        self.read_first_proofs(saved);

        let paint = |name| saved.get(name).and_then(read_paint);
        let guided = saved.get("guided").and_then(read_face);
        let aside = match (paint("painted-goal"), paint("lost"), guided) {
            (Some(goal), ..) => Some((Purpose::Goal, goal)),
            (_, Some(lost), _) if self.work.solution().is_some() => Some((Purpose::Lost, lost)),
            (.., Some(_)) => Some((Purpose::GuidedEntry, self.work.start.clone())),
            _ => None,
        };
        let purpose = aside.as_ref().map(|&(purpose, _)| purpose);
        if let Some((purpose, paint)) = aside {
            let entry = Entry::new(Draft { guided, ..draft(paint) });
            self.work.mode = Mode::Aside(purpose, Box::new(entry));
        }
        let is_checked = saved.has("checked") && self.work.net().paint.cube().is_none();
        if self.work.solutions.is_none() || purpose.is_some() {
            self.work.open_entry_mut().draft.checking = is_checked;
        }

        // Its box kept text that was no longer the cube's.
        let text = saved.get("text").unwrap_or_default();
        let mut read = self.work.entry.clone();
        read.write(text, Standing::Typed);
        let standing =
            match read.read(None, &read.draft.clone()) && read.draft.paint == self.work.start {
                _ if saved.has("pending") => Standing::Typed,
                true => Standing::Read(None),
                false => Standing::PassedOver,
            };
        let is_aside = standing == Standing::Typed && purpose == Some(Purpose::Lost);
        if is_aside { self.work.open_entry_mut() } else { &mut self.work.entry }
            .write(text, standing);
        outcome
    }

    /// It could take a short solution that was proven in some faces for one proven in all.
    fn read_first_proofs(&mut self, saved: &Record) {
        let faces = |method: Method| saved.get(&format!("{}-proven", method.name()));
        let fewer = faces(Method::Short).filter(|faces| !faces.is_empty());
        for method in [Method::Short, Method::Optimal] {
            let Some(claimed) = faces(method) else { continue };
            let (task, solution) = (self.work.task(Method::Short), self.work.solution_by(method));
            let Some((task, solution)) = task.zip(solution) else { continue };
            let is_borrowed = self.work.solution_by(Method::Short) == Some(solution);
            let faces = match claimed {
                "" => fewer.filter(|_| is_borrowed).unwrap_or(ALL_FACES),
                faces => faces,
            };
            let Some((faces, turns)) = read_faces(faces).zip(solution.face_turns()) else {
                continue;
            };
            self.findings.learn(&Task { faces: faces.clone(), ..task }, &turns, true);
            if method == Method::Optimal {
                self.work.faces = faces;
            }
        }
    }
}
