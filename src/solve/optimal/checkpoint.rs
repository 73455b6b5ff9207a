//! A proof as text, from which another thread can go on.
//!
//! Format 1 is base64url of: the format and the depth; the [`Effort`]; the best solution's length
//! and turns; a bit for each opening; and a checksum. That also covers the cube, the faces and the
//! openings themselves, so a bit can never be taken for that of another search.

use super::openings::{Opening, openings_at};
use super::{DEEPEST, Faces};
use crate::search::Packed;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use puzzle::cube::Turn;
use std::hash::{DefaultHasher, Hasher};

/// Any change to the layout, or to what it means for an opening to be done, needs a new format.
const FORMAT: u8 = 1;

pub struct Checkpoint {
    pub cube: Packed,
    pub faces: Faces,
    pub depth: u8,
    /// Empty if there is none yet.
    pub best: Vec<Turn>,
    pub openings: Vec<Opening>,
    /// For each opening, whether it was searched to this depth and held nothing.
    pub done: Vec<bool>,
    pub effort: Effort,
}

/// What the progress reports and the sizing of shares need. The proof does not rest on it.
pub struct Effort {
    pub nodes: u64,
    pub nodes_expected: u64,
    pub fraction: f64,
    /// Of the openings that are left, and of those that are done. Each one's own would not fit.
    pub mean_sizes: [u32; 2],
}

impl Checkpoint {
    pub fn write(&self) -> String {
        let Effort { nodes, nodes_expected, fraction, mean_sizes } = self.effort;
        let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
        let mut bytes = vec![FORMAT, self.depth];
        bytes.extend([nodes, nodes_expected, fraction.to_bits()].map(u64::to_le_bytes).concat());
        bytes.extend(mean_sizes.map(u32::to_le_bytes).concat());
        bytes.push(self.best.len() as u8);
        bytes.extend(self.best.iter().map(|turn| turn.index() as u8));
        bytes.extend(self.done.chunks(8).map(byte));
        bytes.extend(checksum(self.cube, self.faces, &self.openings, &bytes));
        BASE64_URL_SAFE_NO_PAD.encode(bytes)
    }

    /// `None` if the text is damaged, in another format, or about another cube or other faces.
    pub fn read(text: &str, cube: Packed, faces: Faces) -> Option<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
        let (body, sum) = bytes.split_last_chunk()?;
        let mut rest = body;
        let [FORMAT, depth @ ..DEEPEST] = take(&mut rest)? else { return None };
        let openings = openings_at(cube, faces, depth);
        if *sum != checksum(cube, faces, &openings, body) {
            return None;
        }
        let effort = Effort {
            nodes: u64::from_le_bytes(take(&mut rest)?),
            nodes_expected: u64::from_le_bytes(take(&mut rest)?),
            fraction: f64::from_le_bytes(take(&mut rest)?),
            mean_sizes: [take(&mut rest)?, take(&mut rest)?].map(u32::from_le_bytes),
        };
        let [length] = take(&mut rest)?;
        let (best, bits) = rest.split_at_checked(length.into())?;
        let turn = |&index: &u8| Turn::all().nth(index.into());
        let best = best.iter().map(turn).collect::<Option<_>>()?;
        let bit = |number: usize| Some(bits.get(number / 8)? >> (number % 8) & 1 == 1);
        let done: Vec<bool> = (0..openings.len()).map(bit).collect::<Option<_>>()?;
        let is_under_way = done.contains(&false) && (0.0..1.0).contains(&effort.fraction);
        is_under_way.then_some(Self { cube, faces, depth, best, openings, done, effort })
    }
}

fn take<const COUNT: usize>(bytes: &mut &[u8]) -> Option<[u8; COUNT]> {
    bytes.split_off(..COUNT)?.try_into().ok()
}

/// Should a later Rust hash otherwise, older checkpoints are only ignored.
fn checksum(cube: Packed, faces: Faces, openings: &[Opening], body: &[u8]) -> [u8; 8] {
    let openings: Vec<_> = openings.iter().map(|opening| opening.to_bytes()).collect();
    let cube = [cube.corners.bytes(), cube.edges.bytes()];
    let mut hasher = DefaultHasher::new();
    for part in [cube.as_flattened(), &[faces.to_byte()], openings.as_flattened(), body] {
        hasher.write(part);
    }
    hasher.finish().to_le_bytes()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use puzzle::cube::testing::turns;

    /// Every third opening is done.
    fn checkpoint(depth: u8) -> Checkpoint {
        let (cube, faces) = (Packed::SOLVED.after(&turns("R U F2")), Faces::ALL);
        let openings = openings_at(cube, faces, depth);
        let done = (0..openings.len()).map(|number| number % 3 == 1).collect();
        let effort = Effort { nodes: 7, nodes_expected: 9, fraction: 0.25, mean_sizes: [2, 30] };
        Checkpoint { cube, faces, depth, best: turns("F2 U' R'"), openings, done, effort }
    }

    fn read(text: &str) -> Option<Checkpoint> {
        Checkpoint::read(text, checkpoint(0).cube, Faces::ALL)
    }

    #[test]
    fn the_text_is_short_fit_for_a_url_and_reads_back() {
        for depth in [0, 11, 13, 14, 20] {
            let (written, text) = (checkpoint(depth), checkpoint(depth).write());
            assert!(text.len() < 7500);
            assert!(text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)));
            let back = read(&text).unwrap();
            assert_eq!((back.depth, &back.best, &back.done), (depth, &written.best, &written.done));
            assert_eq!(back.write(), text);
        }
    }

    #[test]
    fn any_changed_bit_and_any_cut_is_noticed() {
        let text = checkpoint(12).write();
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(&text).unwrap();
        for bit in 0..8 * bytes.len() {
            let mut damaged = bytes.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert!(read(&BASE64_URL_SAFE_NO_PAD.encode(damaged)).is_none(), "bit {bit}");
        }
        assert!((0..text.len()).all(|length| read(&text[..length]).is_none()));
        assert!(read(&format!("{text}AAAA")).is_none() && read("é?").is_none());
    }

    #[test]
    fn it_holds_only_for_its_cube_its_faces_and_its_order_of_openings() {
        // At this depth there is one opening, the same for all, so only the binding can tell.
        let Checkpoint { cube, faces, .. } = checkpoint(9);
        let text = checkpoint(9).write();
        assert!(Checkpoint::read(&text, cube.after(&turns("D")), faces).is_none());
        assert!(Checkpoint::read(&text, cube, Faces::from_letters("RUF").unwrap()).is_none());

        let mut renumbered = checkpoint(14);
        renumbered.openings.swap(40_000, 40_001);
        assert!(read(&renumbered.write()).is_none());
    }

    #[test]
    fn a_true_checksum_does_not_excuse_another_format_or_nonsense() {
        let Checkpoint { cube, faces, openings, .. } = checkpoint(11);
        let mut body = BASE64_URL_SAFE_NO_PAD.decode(checkpoint(11).write()).unwrap();
        body.truncate(body.len() - 8);
        let is_read = |body: &[u8]| {
            let bytes = [body, &checksum(cube, faces, &openings, body)].concat();
            read(&BASE64_URL_SAFE_NO_PAD.encode(bytes)).is_some()
        };
        assert!(is_read(&body));
        assert!((0..body.len()).all(|length| !is_read(&body[..length])));
        body[0] = FORMAT + 1;
        assert!(!is_read(&body));

        let finished = Checkpoint { done: vec![true; 18], ..checkpoint(11) };
        assert!(read(&finished.write()).is_none() && read(&checkpoint(DEEPEST).write()).is_none());
    }
}
