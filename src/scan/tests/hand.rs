//! Someone who holds a cube up to the scanner.

use crate::Image;
use crate::session::{Message, Purpose, QuestionView, Session, View};
use puzzle::cube::{Color, Face};
use puzzle::geometry::Coloring;
use puzzle::notation::HUES;
use sight::Rgb;
use sight::testing::{COLORS, Look, draw};

pub fn words(paint: &Coloring) -> String {
    Vec::from_iter(paint.values().map(|it| it.map_or("?", |it| HUES[it.index()].name))).join(" ")
}

fn colors_on(paint: &Coloring, face: Face) -> Vec<Color> {
    let puzzle = paint.puzzle();
    puzzle.stickers().filter(|&it| puzzle.face(it) == face).filter_map(|it| paint[it]).collect()
}

pub fn photo(paint: &Coloring, colors: [Rgb; 6], look: &Look) -> Image {
    let front = Vec::from_iter(colors_on(paint, Face::F).iter().map(|it| colors[it.index()]));
    let drawing = draw(&front, look);
    Image(drawing.width, drawing.height, drawing.rgba)
}

pub struct Hand {
    pub session: Session,
    /// As it is held, with its front to the camera.
    pub cube: Coloring,
    pub colors: [Rgb; 6],
    pub look: Look,
    /// The cube as it was held for each picture.
    pictures: Vec<Coloring>,
}

impl Hand {
    pub fn new(cube: &Coloring, known: &Coloring, purpose: Purpose) -> Self {
        let (session, look) = (Session::new(&words(known), purpose), Look::default());
        Self { session, cube: cube.clone(), colors: COLORS, look, pictures: Vec::new() }
    }

    pub fn with(cube: &Coloring) -> Self {
        Self::new(cube, &Coloring::usual(cube.puzzle()), Purpose::New)
    }

    pub fn send(&mut self, message: Message) -> View {
        self.session.update(message);
        self.session.view()
    }

    /// Frames come a quarter of a second apart.
    pub fn frames(&mut self, count: usize, image: &Image) -> View {
        for _ in 0..count {
            let picture = self.pictures.len() as u32;
            self.pictures.push(self.cube.clone());
            let (image, ms) = (image.clone(), 250.0 * f64::from(picture));
            self.session.update(Message::Frame(image, picture, ms));
        }
        self.session.view()
    }

    pub fn hold(&mut self, frames: usize) -> View {
        self.frames(frames, &photo(&self.cube, self.colors, &self.look))
    }

    /// No face can be seen for a moment, and then the next is held still.
    pub fn turn(&mut self, moves: &str) -> View {
        self.frames(2, &Image(4, 4, vec![128; 64]));
        self.cube = super::after(&self.cube, moves);
        self.hold(3)
    }

    pub fn upload(&mut self, moves: &str) -> View {
        let (held, picture) = (super::after(&self.cube, moves), self.pictures.len() as u32);
        let image = photo(&held, self.colors, &self.look);
        self.pictures.push(held);
        self.send(Message::Photo(image, picture, format!("{picture}.jpg")))
    }

    /// Does as the scanner says, until it has a cube. Gives that, and how many questions it asked.
    pub fn obey(&mut self) -> (String, usize) {
        let (mut view, mut questions) = (self.session.view(), 0);
        for _ in 0..40 {
            view = match (view.result, view.question, view.turn) {
                (Some(words), ..) => return (words, questions),
                (_, Some(question), _) => {
                    questions += 1;
                    let answer = self.answer(&question);
                    self.send(answer.map_or(Message::CannotTell, Message::Answer))
                }
                (_, _, turn) => self.turn(&turn.unwrap_or_default()),
            };
        }
        panic!("the scan never ended: {view:?}");
    }

    fn answer(&self, question: &QuestionView) -> Option<usize> {
        match question {
            QuestionView::Color { picture, face, sticker, .. } => {
                let width = self.cube.puzzle().width();
                let along = |c: usize| (sticker[0][c] + sticker[2][c]) / 2.0 - face[0][c];
                let cell =
                    |c: usize| (along(c) / (face[2][c] - face[0][c]) * width as f32) as usize;
                let front = colors_on(&self.pictures[*picture as usize], Face::F);
                Some(front[cell(1) * width + cell(0)].index())
            }
            QuestionView::Joins(choices) => choices
                .iter()
                .position(|choice| {
                    self.cube.holds().any(|held| {
                        let pair = [Face::U, Face::F].map(|face| colors_on(&held, face)).concat();
                        let rgb = |color: &Color| HUES[color.index()].rgb.to_be_bytes();
                        pair.iter()
                            .zip(&choice.colors)
                            .all(|(color, shown)| rgb(color)[1..] == *shown)
                    })
                })
                .or(Some(choices.len())),
        }
    }
}
