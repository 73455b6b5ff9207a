//! The part of ICU's message format that the catalogues use: `{0}`, `{0, number}`,
//! `{0, plural, …}` and `{0, select, …}`.

use super::{Language, Text};

pub fn write(text: &Text, language: Language, phrases: &mut Vec<String>) {
    match text {
        Text::Verbatim(words) => phrases.push(words.clone()),
        Text::Capitalized(inner) => {
            let first = phrases.len();
            write(inner, language, phrases);
            // The tables of other scripts' capitals would cost a widget 3 KB.
            if let Some(letter) = phrases.get_mut(first).and_then(|phrase| phrase.get_mut(..1)) {
                letter.make_ascii_uppercase();
            }
        }
        Text::Message(message, arguments) => {
            fill(language(message.id).unwrap_or(message.english), arguments, language, phrases);
        }
    }
}

fn fill(mut pattern: &str, arguments: &[Text], language: Language, phrases: &mut Vec<String>) {
    while !pattern.is_empty() {
        let (words, braced, rest) = cut(pattern);
        pattern = rest;
        phrases.extend((!words.is_empty()).then(|| words.into()));
        let mut parts = braced.splitn(3, ',').map(str::trim_ascii);
        let Some(&[digit]) = parts.next().map(str::as_bytes) else { continue };
        let Some(value) = arguments.get(usize::from(digit.wrapping_sub(b'0'))) else { continue };
        match (parts.next(), parts.next(), value) {
            (Some("number"), _, Text::Verbatim(digits)) => phrases.push(grouped(digits)),
            (Some(kind), Some(branches), Text::Verbatim(key)) => {
                let key = if kind == "plural" && key == "1" { "one" } else { key };
                fill(branch(branches, key), arguments, language, phrases);
            }
            _ => write(value, language, phrases),
        }
    }
}

/// What comes before the first brace, inside it, and after its match.
fn cut(pattern: &str) -> (&str, &str, &str) {
    // Indexing could panic, with a message that would cost the solver module 2 KB.
    let part = |from, to| pattern.get(from..to).unwrap_or_default();
    let (mut open, mut depth) = (0, 0);
    for (at, byte) in pattern.bytes().enumerate() {
        match (byte, depth) {
            (b'{', 0) => (open, depth) = (at, 1),
            (b'{', _) => depth += 1,
            (b'}', 1) => return (part(0, open), part(open + 1, at), part(at + 1, pattern.len())),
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
