//! The app's main page. It drives a `<quarter-turn>` through that element's public interface alone.
//!
//! A message changes the [`Work`]. All that follows from a change is worked out afterwards, in one
//! place: whether it can be undone, which solvers to ask, and where to put the picture.

mod answers;
mod big;
mod camera;
mod checkpoints;
mod confirming;
mod effect;
mod entering;
mod entry;
mod following;
mod frame_rate;
mod goal;
mod hands_free;
mod holding;
mod other_tab;
mod past;
mod playing;
mod preferences;
mod proving;
mod sharing;
mod solution;
mod solutions;
mod solving;
mod speedcubing;
mod stored;
mod teaching;
#[cfg(test)]
mod tests;
mod view;
mod words;
mod work;

pub use effect::Effect;
pub use frame_rate::FrameRate;
pub use sharing::is_link;
pub(crate) use stored::read_legend;
pub use view::PageView;

use super::proof::{Device, Findings, Progress, Setback, Setup, Task};
use crate::texts;
use preferences::Preferences;
use puzzle::Text;
use puzzle::cube::Size;
use puzzle::geometry::Coloring;
use puzzle::notation::Hue;
use serde::Deserialize;
use solution::Solution;
use ts_rs::TS;
use ui::editor::{Draft, Editor};
use ui::history::{History, Way};
use work::{Caution, Doubt, Purpose, Work};

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PageMessage")]
pub enum Message {
    Cube(entering::Message),
    Camera(camera::Message),
    Goal(goal::Message),
    Solution(solving::Message),
    Proof(proving::Message),
    Player(playing::Message),
    Steps(following::Message),
    HandsFree(hands_free::Message),
    Share(sharing::Message),
    Prefer(preferences::Message),
    OtherTab(other_tab::Message),
    /// The site's setting, as it is saved.
    Hold(Option<String>),
    Dismiss,
    /// Why the page could not be saved, or nothing when it can be again.
    Unsaved(Option<String>),
}

/// What is in progress. None of it outlives a reload.
#[derive(Debug)]
enum Activity {
    Idle,
    /// With the request that waits for the scramble.
    Scrambling(Option<Box<Message>>),
    /// The solution on show is still to come.
    Solving {
        then_play: bool,
    },
    Proving(Task, Box<Progress>),
    Demo,
}

pub struct Page {
    work: Work,
    /// Each is a whole [`Work`] as it is saved, so undo is the same before and after a reload.
    history: History<String>,
    /// How many moves the user has made on a real cube, which no undo takes back.
    moves_made: u32,
    /// A link, a scan or another tab has just taken the work's place, even if with the same cube.
    is_replaced: bool,
    /// The work of a tab in which the user has gone further with this cube.
    further: Option<Box<Work>>,
    findings: Findings,
    /// A big cube's solution that came while the user was still confirming the cube.
    foreseen: Option<(Task, Solution)>,
    explanation: Option<teaching::Explanation>,
    commentary: Option<speedcubing::Commentary>,
    /// The cube that someone lost went on from, and the colour that they had begun with.
    begun: Option<(Coloring, &'static Hue)>,
    /// Then the lesson is the first thing that a cube is offered.
    is_here_to_learn: bool,
    preferences: Preferences,
    setup: Setup,
    /// Shows the work's net, and has the brush and the cursor.
    editor: Editor,
    activity: Activity,
    scanner: camera::Scanner,
    hands_free: hands_free::HandsFree,
    /// What the solvers have been asked about the present cube.
    asked: Vec<answers::Request>,
    /// The move in flight, while the solution plays.
    playing: Option<usize>,
    /// The last message only told that playback has gone on.
    has_only_played: bool,
    setback: Option<(Task, Setback)>,
    /// What has just gone wrong. It goes when the user moves on.
    alert: Option<Text>,
    storage_alert: Option<Text>,
    effects: Vec<Effect>,
}

impl Page {
    pub fn new(device: Device) -> Self {
        let draft = Draft::solved(Size::Three);
        Self {
            work: Work::new(draft.clone()),
            history: History::default(),
            moves_made: 0,
            is_replaced: false,
            further: None,
            findings: Findings::default(),
            foreseen: None,
            explanation: None,
            commentary: None,
            begun: None,
            is_here_to_learn: false,
            preferences: Preferences::default(),
            setup: Setup::new(device),
            editor: Editor::new(draft),
            activity: Activity::Idle,
            scanner: Default::default(),
            hands_free: Default::default(),
            asked: Vec::new(),
            playing: None,
            has_only_played: false,
            setback: None,
            alert: None,
            storage_alert: None,
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, message: Message) {
        use entering::Message::{Edit, Typed};
        let mut before = self.work.clone();
        self.has_only_played = false;
        match message {
            Message::Cube(Edit(edit)) if edit.way().is_some() => {
                edit.way().into_iter().for_each(|way| self.travel(way))
            }
            Message::Cube(Edit(edit)) if self.editor.continues(&edit) => {
                self.edit(|editor| editor.update(edit))
            }
            // The box and the player already show what they report.
            Message::Cube(Typed(text)) => {
                before.open_entry_mut().clone_from(self.retype(&text));
            }
            Message::Player(playing::Message::Position(position)) => {
                if self.moved_to(position) {
                    before.shown = self.work.shown;
                    self.has_only_played = self.playing.is_some();
                }
            }
            // It recolours only a cube that has nothing to lose.
            Message::Hold(_) => self.handle(message),
            message => self.undoably(|page| page.handle(message)),
        }
        self.settle(&before);
        self.keep_pace(&before);
    }

    /// A key pressed in the net. Returns whether it means anything there.
    pub fn press(&mut self, key: &str) -> bool {
        let before = self.work.clone();
        self.has_only_played = false;
        let is_handled = self.undoably(|page| page.edit(|editor| editor.press(key)));
        self.settle(&before);
        self.keep_pace(&before);
        is_handled
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Cube(message) => self.on_cube(message),
            Message::Camera(message) => self.on_camera(message),
            Message::Goal(message) => self.on_goal(message),
            Message::Solution(message) => self.on_solution(message),
            Message::Proof(message) => self.on_proof(message),
            Message::Player(message) => self.on_player(message),
            Message::Steps(message) => self.on_steps(message),
            Message::HandsFree(message) => self.on_hands_free(message),
            Message::Share(message) => self.on_share(message),
            Message::Prefer(message) => self.preferences.update(message),
            Message::OtherTab(message) => self.on_other_tab(message),
            Message::Hold(saved) => self.take_hold(saved.as_deref()),
            Message::Dismiss => {
                (self.alert, self.storage_alert) = (None, None);
                self.scanner.forget_failure();
            }
            Message::Unsaved(why) => self.storage_alert = why.map(Text::from),
        }
    }

    /// Makes a step of the history out of any change that would otherwise lose something.
    fn undoably<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let (before, made, alert) = (self.work.clone(), self.moves_made, self.alert.clone());
        let was_scrambling = matches!(self.activity, Activity::Scrambling(_));
        let outcome = change(self);
        let is_followed = made != self.moves_made;
        if std::mem::take(&mut self.is_replaced) || (!is_followed && is_lost(&before, &self.work)) {
            self.history.record(before.snapshot(made));
            self.alert.take_if(|now| Some(&*now) == alert.as_ref());
            match self.activity {
                Activity::Demo => self.turn_to(Activity::Idle),
                Activity::Scrambling(_) if was_scrambling => self.turn_to(Activity::Idle),
                _ => {}
            }
        }
        outcome
    }

    fn travel(&mut self, way: Way) {
        if let Some(snapshot) = self.history.travel(way, self.work.snapshot(self.moves_made)) {
            self.alert = None;
            self.pause();
            self.restore(&snapshot);
            self.editor.revisit(self.work.net(), way);
            if self.work.caution() == Some(Caution::Doubt(Doubt::Undone)) {
                let text = texts::real_cube_moved();
                self.effects.push(Effect::Toast { text });
            }
            if !matches!(self.activity, Activity::Proving(..)) {
                self.turn_to(Activity::Idle);
            }
        }
    }

    fn turn_to(&mut self, activity: Activity) {
        match std::mem::replace(&mut self.activity, activity) {
            Activity::Proving(..) => self.effects.push(Effect::StopProof),
            Activity::Demo => self.cue(),
            _ => {}
        }
    }

    /// Brings everything else into line with the work.
    fn settle(&mut self, before: &Work) {
        let is_set_aside = self.work.purpose().is_some() && before.purpose().is_none();
        if is_set_aside && matches!(self.activity, Activity::Scrambling(_)) {
            self.turn_to(Activity::Idle);
        }
        self.seek_solutions();
        self.explanation = self.work.explanation();
        self.commentary = self.work.commentary();
        self.stop_stale_proof();
        self.editor.show(self.work.net());
        self.hold_still_to_scan();
        self.move_picture(before);
        if self.work.mode != before.mode || self.work.start != before.start {
            self.scanner.forget_failure();
        }
        let text = |work: &Work| work.text_entry().map_or("", |entry| entry.text()).to_string();
        if text(&self.work) != text(before) {
            self.effects.insert(0, Effect::Write { text: text(&self.work) });
        }
    }
}

/// Whether something of `before` can be had again only by undo.
fn is_lost(before: &Work, after: &Work) -> bool {
    let cubes = |work: &Work| {
        let colored = |draft: &Draft| (draft.paint.clone(), draft.legend.hues());
        // Opening guided entry changes nothing until a sticker is painted, but it does hide a solution.
        let is_aside = match work.purpose() {
            Some(Purpose::GuidedEntry) => {
                let draft = &work.open_entry().draft;
                work.solutions.is_some()
                    || (!holding::is_unbegun(draft) && draft.paint != work.on_show())
            }
            purpose => purpose.is_some(),
        };
        let aside = is_aside.then(|| (work.purpose(), colored(&work.open_entry().draft)));
        (colored(&work.entry.draft), aside)
    };
    cubes(before) != cubes(after)
        || (&before.start, &before.held, &before.goal) != (&after.start, &after.held, &after.goal)
        || (before.solutions.is_some() && after.solutions.is_none())
        || before.followed != after.followed
}
