//! How the user holds the cube: one setting for every page.

use crate::record::Record;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Face, Rotation};
use puzzle::notation::{HUES, Hue, Legend};
use serde::Serialize;
use ts_rs::TS;
use ui::editor::css;

const VERSION: u32 = 1;

/// One of the 24 ways to hold a cube of the usual colours. The default has white on top and green in front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hold(Rotation);

impl Hold {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Rotation::all().map(Self)
    }

    /// A colour is named by the face that it has by default. `None` unless the two are neighbours.
    pub fn new(top: Face, front: Face) -> Option<Self> {
        Self::all().find(|hold| hold.color(Face::U) == top && hold.color(Face::F) == front)
    }

    /// `None` for a setting that is damaged, or from a newer version.
    pub fn read(saved: &str) -> Option<Self> {
        let record = Record::parse(saved);
        record.version(VERSION).ok()?;
        let color = |field| Face::ALL.into_iter().find(|&c| Some(hue(c).name) == record.get(field));
        Self::new(color("top")?, color("front")?)
    }

    pub fn write(self) -> String {
        let mut record = Record::default();
        record.put("v", VERSION);
        record.put("top", self.hue(Face::U).name);
        record.put("front", self.hue(Face::F).name);
        record.to_string()
    }

    /// The colour on `face`, named by the face that it has by default.
    pub fn color(self, face: Face) -> Face {
        self.0.carry(face)
    }

    pub fn hue(self, face: Face) -> &'static Hue {
        hue(self.color(face))
    }

    /// The colours of U R F D L B.
    pub fn legend(self) -> Legend {
        Legend::of_hues(Face::ALL.map(|face| self.hue(face)))
    }

    /// The same colours, as the element's `colors` takes them.
    pub fn colors(self) -> String {
        Face::ALL.map(|face| css(self.hue(face).rgb)).join(" ")
    }

    /// A sentence, to go with a scramble.
    pub fn instruction(self) -> Text {
        texts::hold_instruction(self.hue(Face::U).text(), self.hue(Face::F).text())
    }

    /// The front stays if it can. If not, the cube is tipped forwards or back.
    fn with_top(self, top: Face) -> Option<Self> {
        Self::new(top, self.color(Face::F)).or_else(|| {
            Self::all().find(|h| h.color(Face::U) == top && h.color(Face::R) == self.color(Face::R))
        })
    }
}

fn hue(color: Face) -> &'static Hue {
    &HUES[color.index()]
}

#[derive(Serialize, TS)]
#[serde(rename = "HoldChoice", rename_all = "camelCase")]
pub struct Choice {
    name: Text,
    color: String,
    is_chosen: bool,
    /// The setting to save if this is picked.
    saved: String,
}

#[derive(Serialize, TS)]
#[serde(rename = "HoldView", rename_all = "camelCase")]
pub struct View {
    tops: Vec<Choice>,
    /// Only those that are beside the top.
    fronts: Vec<Choice>,
    summary: Text,
    /// The colours of U R F D L B, if a hold is set.
    colors: Option<String>,
}

impl View {
    pub fn new(set: Option<Hold>) -> Self {
        let now = set.unwrap_or_default();
        let choices = |face: Face, with: &dyn Fn(Face) -> Option<Hold>| {
            let choice = |hold: Hold| Choice {
                name: hold.hue(face).text().capitalized(),
                color: css(hold.hue(face).rgb),
                is_chosen: Some(hold) == set,
                saved: hold.write(),
            };
            [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L]
                .into_iter()
                .filter_map(with)
                .map(choice)
                .collect()
        };
        let summary = |hold: Hold| {
            let [top, front, bottom] = [Face::U, Face::F, Face::D].map(|at| hold.hue(at).text());
            texts::hold_set(top, front, bottom)
        };
        Self {
            tops: choices(Face::U, &|top| now.with_top(top)),
            fronts: choices(Face::F, &|front| Hold::new(now.color(Face::U), front)),
            summary: set.map_or_else(texts::hold_unset, summary),
            colors: set.map(Hold::colors),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yellow_on_top_and_green_in_front_has_orange_on_the_right() {
        let hold = Hold::read("v=1&top=yellow&front=green").unwrap();
        let names = hold.legend().hues().map(|hue| hue.name);
        assert_eq!(names, ["yellow", "orange", "green", "white", "red", "blue"]);
    }

    #[test]
    fn only_a_real_hold_of_a_known_version_is_read() {
        Hold::all().for_each(|hold| assert_eq!(Hold::read(&hold.write()), Some(hold)));
        for saved in [
            "",
            "top=yellow&front=green",
            "v=2&top=yellow&front=green",
            "v=1&top=yellow&front=white",
            "v=1&top=red&front=red",
            "v=1&top=pink&front=green",
        ] {
            assert_eq!(Hold::read(saved), None, "{saved}");
        }
    }

    #[test]
    fn every_choice_leads_to_a_hold_with_that_colour() {
        for set in Hold::all().map(Some).chain([None]) {
            let View { tops, fronts, .. } = View::new(set);
            for (face, choices, count) in [(Face::U, tops, 6), (Face::F, fronts, 4)] {
                assert_eq!(choices.len(), count);
                assert_eq!(choices.iter().filter(|c| c.is_chosen).count(), set.iter().count());
                for Choice { color, saved, .. } in choices {
                    assert_eq!(css(Hold::read(&saved).unwrap().hue(face).rgb), color);
                }
            }
        }
    }
}
