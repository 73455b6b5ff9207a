//! What a published solve has besides its moves, without `//` before it.

use puzzle::notation::read_moves;

const SITES: [&str; 4] = ["://", "cubing.net", "twizzle.net", "cubedb.net"];
/// The stages whose names have no vowel.
const NAMES: [&str; 4] = ["PLL", "CMLL", "ZBLL", "F2L"];

/// Spaces take their place, so that the moves keep theirs.
pub fn without_asides(text: &str) -> String {
    let lines = text.split('\n').map(|line| {
        let (kept, aside) = line.split_at(aside_in(line).unwrap_or(line.len()));
        [kept, &" ".repeat(aside.encode_utf16().count())].concat()
    });
    Vec::from_iter(lines).join("\n")
}

/// Where it starts: a line that names a site, or words in brackets at the end of a line.
fn aside_in(line: &str) -> Option<usize> {
    if read_moves(line).is_ok() {
        return None;
    }
    let is_site = |word: &&str| SITES.iter().any(|site| word.contains(site));
    if let Some(site) = line.split_whitespace().find(is_site) {
        return Some(line.find(site).filter(|&at| read_moves(&line[..at]).is_ok()).unwrap_or(0));
    }
    let is_word = |word: &str| {
        let has_vowel = word.contains(|typed| "aeioAIO".contains(typed));
        NAMES.contains(&word) || word.len() >= 3 && has_vowel
    };
    let open = line.trim_end().strip_suffix(')')?.rfind('(')?;
    line[open..].split(|typed: char| !typed.is_alphanumeric()).any(is_word).then_some(open)
}
