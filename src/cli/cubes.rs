//! Reads a line as a cube, whether it is stickers or a scramble.

use crate::batch::Answer;
use crate::flags::Cubes;
use puzzle::Error;
use puzzle::calls::{ReadCube, apply_moves_at_size, check, read_cube, read_goal};
use puzzle::cube::Size;
use puzzle::notation::looks_like_stickers;

impl Cubes {
    /// Nobody is shown how a line was read, so what may be a mistyped cube is never taken for moves.
    pub fn is_stickers(&self, text: &str) -> bool {
        let is_face_or_more =
            text.trim().len() >= 9 && text.trim().chars().all(char::is_alphabetic);
        is_face_or_more
            || [Size::Three, Size::Two].iter().any(|&size| looks_like_stickers(text, size))
    }

    /// The stickers, as they were written or as the scramble leaves them, and their order.
    pub fn stickers(&self, text: &str) -> Result<(String, Option<&str>), Error> {
        if self.is_stickers(text) {
            return Ok((text.into(), self.order.as_deref()));
        }
        Ok((apply_moves_at_size(text, None, self.size.map(f64::from))?, Some("URFDLB")))
    }

    pub fn real(&self, text: &str) -> Result<ReadCube, Error> {
        let (stickers, order) = self.stickers(text)?;
        read_cube(&stickers, order)
    }

    pub fn goal(&self, text: &str, of_cube: &str) -> Result<ReadCube, Error> {
        let ((goal, order), (cube, cube_order)) = (self.stickers(text)?, self.stickers(of_cube)?);
        read_goal(&goal, order, &cube, cube_order)
    }

    pub fn check(&self, text: &str) -> Result<Answer, Error> {
        let (stickers, order) = self.stickers(text)?;
        let report = check(&stickers, order)?;
        let problems = report.problems.iter().map(|problem| problem.message.to_string());
        let repairs = report.repairs.iter().map(|it| format!("Perhaps: {}", it.description));
        let words: Vec<_> = problems.chain(repairs.take(1)).collect();
        let plain =
            if report.valid { "valid".into() } else { format!("invalid: {}", words.join(" ")) };
        Ok(Answer { is_good: report.valid, ..Answer::new(&plain, &report) })
    }
}
