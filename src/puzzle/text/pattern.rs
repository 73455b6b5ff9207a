//! English, from the part of ICU's message format that the catalogues use: `{0}`, `{0, number}`,
//! `{0, plural, …}` and `{0, select, …}`.

use super::Text;

pub fn english(text: &Text) -> String {
    match text {
        Text::Verbatim(words) => words.clone(),
        Text::Capitalized(inner) => {
            let mut words = english(inner);
            if let Some(letter) = words.get_mut(..1) {
                letter.make_ascii_uppercase();
            }
            words
        }
        Text::Message(message, arguments) => fill(message.english, arguments),
    }
}

fn fill(mut pattern: &str, arguments: &[Text]) -> String {
    let mut written = String::new();
    while !pattern.is_empty() {
        let (words, braced, rest) = cut(pattern);
        pattern = rest;
        written += words;
        let mut parts = braced.splitn(3, ',').map(str::trim_ascii);
        let Some(&[digit]) = parts.next().map(str::as_bytes) else { continue };
        let Some(value) = arguments.get(usize::from(digit.wrapping_sub(b'0'))) else { continue };
        written += &match (parts.next(), parts.next(), value) {
            (Some("number"), _, Text::Verbatim(digits)) => grouped(digits),
            (Some(kind), Some(branches), Text::Verbatim(key)) => {
                let key = if kind == "plural" && key == "1" { "one" } else { key };
                fill(branch(branches, key), arguments)
            }
            _ => english(value),
        };
    }
    written
}

/// What comes before the first brace, inside it, and after its match.
fn cut(pattern: &str) -> (&str, &str, &str) {
    let (mut open, mut depth) = (0, 0);
    for (at, byte) in pattern.bytes().enumerate() {
        match (byte, depth) {
            (b'{', 0) => (open, depth) = (at, 1),
            (b'{', _) => depth += 1,
            (b'}', 1) => return (&pattern[..open], &pattern[open + 1..at], &pattern[at + 1..]),
            (b'}', 2..) => depth -= 1,
            _ => {}
        }
    }
    (pattern, "", "")
}

/// The branch named `key`, or else the last, which is `other`.
fn branch<'a>(branches: &'a str, key: &str) -> &'a str {
    let (name, inside, rest) = cut(branches);
    let is_it = name.trim_ascii().trim_start_matches('=') == key || rest.trim_ascii().is_empty();
    if is_it { inside } else { branch(rest, key) }
}

fn grouped(digits: &str) -> String {
    match digits
        .len()
        .checked_sub(3)
        .filter(|&at| at > 0)
        .and_then(|at| digits.split_at_checked(at))
    {
        Some((thousands, units)) => [&grouped(thousands), ",", units].concat(),
        None => digits.into(),
    }
}
