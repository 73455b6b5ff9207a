//! The frame-rate display.

use crate::texts;
use puzzle::Text;
use std::collections::VecDeque;

const FRAMES: usize = 100;
/// A longer gap is the cube standing still, not a slow frame.
const IDLE_MS: f64 = 100.0;

#[derive(Debug, Default)]
pub struct FrameRate {
    last_ms: Option<f64>,
    rates: VecDeque<f64>,
}

impl FrameRate {
    pub fn frame(&mut self, now_ms: f64) {
        let gap = self.last_ms.replace(now_ms).map(|last| now_ms - last);
        self.rates.extend(gap.filter(|&gap| gap > 0.0 && gap < IDLE_MS).map(|gap| 1000.0 / gap));
        if self.rates.len() > FRAMES {
            self.rates.pop_front();
        }
    }

    pub fn summary(&self) -> Text {
        let rates = self.rates.iter().copied();
        let Some(least) = rates.clone().reduce(f64::min) else {
            return texts::frame_rate_idle();
        };
        let mean = rates.clone().sum::<f64>() / self.rates.len() as f64;
        let [least, mean, most] =
            [least, mean, rates.fold(0.0, f64::max)].map(|rate| rate.round() as usize);
        texts::frame_rate(least, mean, most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_covers_the_last_100_frames_and_ignores_pauses() {
        let mut rate = FrameRate::default();
        let gaps = [0.0, 90.0].into_iter().chain([20.0; 50]).chain([100.0]).chain([10.0; 50]);
        gaps.fold(0.0, |now, gap| {
            rate.frame(now + gap);
            now + gap
        });
        assert_eq!(rate.summary(), "fps: min 50, mean 75, max 100");
    }
}
