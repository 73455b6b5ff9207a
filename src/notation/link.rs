//! Links: those of alg.cubing.net and Twizzle hold moves, and our own hold a cube.

use super::characters::plain;
use super::moves::read_written;
use super::{Alg, Order, Remark, Sheet, Span, Unreadable, check_size};
use crate::cube::Move;

type Fields = Vec<(String, String)>;

/// A text that is one link, perhaps after a label or between quotes.
pub(super) struct Link<'a> {
    address: &'a str,
    span: Span,
}

/// The decoded fields of a link to the app's main page, wherever that is hosted.
pub fn own_link(text: &str) -> Option<Fields> {
    check_size(text).ok()?;
    Some(Link::of(text)?.fragment()).filter(|fields| version(fields).is_some())
}

/// Whether a text is a link to the main page or the Embed page, and so holds a cube.
pub fn is_own_link(text: &str) -> bool {
    check_size(text).is_ok() && Link::of(text).is_some_and(|link| link.is_ours())
}

fn decoded(encoded: &str) -> Fields {
    form_urlencoded::parse(encoded.as_bytes()).into_owned().collect()
}

fn field<'a>(fields: &'a Fields, name: &str) -> Option<&'a str> {
    fields.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
}

fn version(fields: &Fields) -> Option<usize> {
    field(fields, "v")?.parse().ok()
}

fn units(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

impl<'a> Link<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let is_wrapping = |typed| matches!(plain(typed), ' ' | '\n' | '<' | '>' | '"');
        let labelled = text.split_once(':').filter(|(label, rest)| {
            rest.starts_with(is_wrapping) && !label.bytes().any(|byte| b"/#[".contains(&byte))
        });
        let rest = labelled.map_or(text, |(_, rest)| rest).trim_start_matches(is_wrapping);
        let address = rest.trim_end_matches(is_wrapping);
        let word = address.split(is_wrapping).next()?;
        let scheme = word.bytes().take_while(u8::is_ascii_alphabetic).count();
        let has_scheme = scheme > 2 && word[scheme..].starts_with("://");
        let is_known = ["#v=", "#stickers=", ".net/"].iter().any(|sign| word.contains(sign));
        let is_link = has_scheme || (is_known && !word.contains("//") && !word.contains("/*"));
        (is_link && !address.contains('\n')).then(|| {
            let start = units(text) - units(rest);
            Self { address, span: Span { start, end: start + units(address) } }
        })
    }

    fn fragment(&self) -> Fields {
        decoded(self.address.split_once('#').unwrap_or_default().1)
    }

    /// A link to the main page, or to the Embed page.
    pub fn is_ours(&self) -> bool {
        let fields = self.fragment();
        version(&fields).is_some() || field(&fields, "stickers").is_some()
    }

    /// The set-up, and then the moves. Each is written at the whole link.
    pub fn moves(&self) -> Result<Alg, Unreadable> {
        let position = self.span.start as usize;
        let refuse = |reason: &str| Err(Unreadable::Notation { reason: reason.into(), position });
        let address = self.address.split('#').next().unwrap_or_default();
        let (page, query) = address.split_once('?').unwrap_or((address, ""));
        let host = page.split('/').find(|part| !part.is_empty() && !part.ends_with(':'));
        let host = host.unwrap_or_default();
        let is_twizzle = host == "twizzle.net" || host.ends_with(".twizzle.net");
        if self.is_ours() {
            return refuse("This link holds a cube, not moves");
        } else if !is_twizzle && host != "alg.cubing.net" {
            return refuse("Only links from Quarterturn, alg.cubing.net and Twizzle can be read");
        }
        let fields = decoded(query);
        if field(&fields, "puzzle-description").is_some()
            || !matches!(field(&fields, "puzzle"), None | Some("3x3x3" | "2x2x2"))
        {
            return refuse("This link is for another puzzle");
        }

        let mut alg = Alg::default();
        for name in ["setup", "setup-alg", "scramble", "alg"] {
            let mut text = field(&fields, name).unwrap_or_default().to_string();
            if !is_twizzle {
                for (written, meant) in [("_", " "), ("-", "'"), ("&#45;", "-")] {
                    text = text.replace(written, meant);
                }
            }
            let moves = read_written(&text).map_err(|fault| self.blame(name, fault))?.moves;
            if !moves.is_empty() && !alg.moves.is_empty() {
                alg.remarks = vec![Remark::LinkedSetUp];
            }
            alg.moves.extend(moves);
            Alg::check_length(alg.moves.len())?;
        }
        if alg.moves.is_empty() {
            return refuse("This link holds no moves");
        }
        alg.spans = vec![self.span; alg.moves.len()];
        Ok(alg)
    }

    /// A fault in decoded text is placed at the start of its field.
    fn blame(&self, name: &str, fault: Unreadable) -> Unreadable {
        let Unreadable::Notation { reason, .. } = fault else { return fault };
        let is_before =
            |part: &&str| part.split_once('=').is_none_or(|(written, _)| written != name);
        let before = self.address.split(['?', '&']).take_while(is_before);
        let offset: u32 = before.map(|part| units(part) + 1).sum();
        let position = (self.span.start + offset).min(self.span.end - 1) as usize;
        Unreadable::Notation { reason: format!("In the link’s “{name}”, {reason}"), position }
    }

    /// The cube that the link shows when it is opened.
    pub fn cube(&self) -> Result<Sheet, Unreadable> {
        let fields = self.fragment();
        let given = |name| field(&fields, name).filter(|value| !value.is_empty());
        let damaged = |name| Unreadable::Link(format!("This link’s “{name}” is damaged."));
        let sheet = |name| Sheet::of_text(given(name).unwrap_or_default()).or(Err(damaged(name)));
        let moves = |name| -> Result<Vec<Move>, _> {
            Ok(read_written(given(name).unwrap_or_default()).or(Err(damaged(name)))?.moves)
        };
        match version(&fields) {
            Some(1) => {
                // While a method is still at work, the link carries another's solution.
                let methods = [given("method").unwrap_or_default(), "optimal", "short", "staged"];
                let shown = methods.into_iter().find(|&method| given(method).is_some());
                let solution = moves(shown.unwrap_or("staged"))?;
                let at = given("at").map_or(Some(0), |at| at.parse().ok());
                let made = at.and_then(|at| solution.get(..at)).ok_or(damaged("at"))?;
                Ok(sheet("cube")?.after(Order::Standard, made))
            }
            Some(_) => Err(Unreadable::Link("This link is from another version.".into())),
            None if self.is_ours() => {
                let mut setup = moves("setup")?;
                if given("anchor") == Some("end") {
                    setup.extend(moves("alg")?.iter().rev().map(|last| last.inverse()));
                }
                let sheet = sheet("stickers")?;
                Ok(sheet.after(sheet.as_drawn(given("order").and_then(Order::named)).order, &setup))
            }
            None => Err(Unreadable::Link("This link holds no stickers.".into())),
        }
    }
}
