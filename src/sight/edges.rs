//! How sharply the colour changes at each pixel, and the stretches of a row where it hardly does.

use crate::color::{Pixel, SHADOW};
use crate::picture::Level;

/// A shorter stretch is noise, or a leak through a seam.
const SHORTEST_RUN: u32 = 3;

/// Pixels `start..end` of a row.
#[derive(Clone, Copy)]
pub struct Run {
    pub row: u32,
    pub start: u32,
    pub end: u32,
}

/// For each square of four pixels, the widest range of a channel, in 255ths of the brightness.
pub struct Edges {
    /// Rows are padded with edges to whole words of 64.
    stride: usize,
    strengths: Vec<u8>,
}

impl Edges {
    #[inline(never)]
    pub fn of(level: &Level) -> Self {
        let stride = level.width.next_multiple_of(64);
        let mut strengths = vec![u8::MAX; stride * (level.height - 1)];
        let (mut highs, mut ranges) =
            (vec![[0; 4]; level.width - 1], vec![[0; 4]; level.width - 1]);
        for (row, strengths) in strengths.chunks_exact_mut(stride).enumerate() {
            let [a, b, c, d] = [0, 1, level.width, level.width + 1].map(|offset| {
                level.pixels[row * level.width + offset..][..level.width - 1].as_flattened()
            });
            let bytes = highs.as_flattened_mut().iter_mut().zip(ranges.as_flattened_mut());
            for ((high, range), ((&a, &b), (&c, &d))) in
                bytes.zip(a.iter().zip(b).zip(c.iter().zip(d)))
            {
                *high = a.max(b).max(c.max(d));
                *range = *high - a.min(b).min(c.min(d));
            }
            for (strength, (&high, &range)) in strengths.iter_mut().zip(highs.iter().zip(&ranges)) {
                *strength = low_byte(255.0 * brightest(range) / (brightest(high) + SHADOW));
            }
        }
        Self { stride, strengths }
    }

    /// The stretches with no edge as strong as `threshold`, in reading order.
    #[inline(never)]
    pub fn runs_below(&self, threshold: u8) -> Vec<Run> {
        let mut runs = Vec::new();
        for (row, strengths) in (0..).zip(self.strengths.chunks_exact(self.stride)) {
            let (mut start, mut carry) = (0, 0);
            for (word, strengths) in (0..).zip(strengths.as_chunks().0) {
                let flat = bits_below(strengths, threshold);
                let mut changes = flat ^ (flat << 1 | carry);
                carry = flat >> 63;
                while changes != 0 {
                    let bit = changes.trailing_zeros();
                    changes &= changes - 1;
                    let column = word * 64 + bit;
                    if flat >> bit & 1 == 1 {
                        start = column;
                    } else if column - start >= SHORTEST_RUN {
                        runs.push(Run { row, start, end: column });
                    }
                }
            }
        }
        runs
    }
}

/// Written on whole words, which vectorises.
fn brightest(pixel: Pixel) -> f32 {
    let word = i32::from_le_bytes(pixel);
    (word & 255).max(word >> 8 & 255).max(word >> 16 & 255) as f32
}

/// Rounds by pushing the fraction off the mantissa. `as u8` saturates, which does not vectorise.
fn low_byte(value: f32) -> u8 {
    (value + (1 << 23) as f32).to_bits() as u8
}

fn bits_below(strengths: &[u8; 64], threshold: u8) -> u64 {
    /// Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags = strengths.map(|strength| u8::from(strength < threshold));
    flags
        .as_chunks()
        .0
        .iter()
        .rfold(0, |bits, &eight| bits << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56)
}
