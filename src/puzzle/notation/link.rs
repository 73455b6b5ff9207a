//! Links: those of alg.cubing.net and Twizzle hold moves, and our own hold a cube.

use super::characters::{ascii_units, plain};
use super::margins::hides_moves;
use super::moves::read_written;
use super::{Alg, Order, Remark, Sheet, Span, Unreadable, check_size};
use crate::alg::invert;
use crate::cube::spell;
use crate::geometry::WrittenMove;
use crate::{Puzzle, Text, texts};

const ALG_CUBING: &str = "alg.cubing.net";

/// A text that is one link, perhaps after a label or between quotes.
pub(super) struct Link<'a> {
    host: &'a str,
    query: &'a str,
    fragment: &'a str,
    span: Span,
}

/// The decoded fields of a link to the app's main page, wherever that is hosted.
pub fn own_link(text: &str) -> Option<Vec<(String, String)>> {
    check_size(text).ok()?;
    let link = Link::of(text).filter(|link| link.version().is_some())?;
    let fields = form_urlencoded::parse(link.fragment.as_bytes());
    Some(fields.map(|(key, value)| (name_of(&key).into(), value.into())).collect())
}

/// Whether a text is a link to the main page or the Embed page, and so holds a cube.
pub fn is_own_link(text: &str) -> bool {
    check_size(text).is_ok() && Link::of(text).is_some_and(|link| link.is_ours())
}

/// The set-up and the moves of a link to alg.cubing.net, Twizzle or CubeDB, as their author wrote
/// them, comments and all. The set-up is where the moves start. `None` if the text is no such link.
pub fn linked_texts(text: &str) -> Option<Result<[String; 2], Text>> {
    check_size(text).ok()?;
    let with_scheme = format!("https://{}", text.trim());
    let is_known = |link: &Link| link.has_moves() || link.is_of_cubedb();
    let link = Link::of(text).or_else(|| Link::of(&with_scheme)).filter(is_known)?;
    let is_three = ["3", "3x3"].contains(&&*field(link.query, "puzzle"));
    let written = |name| {
        let text = link.text_in(name, link.is_of_cubedb() || link.host == ALG_CUBING);
        text.replace("&#95;", "_").replace("&#2b;", "+")
    };
    let mut texts = [["setup", "setup-alg", "scramble"].map(written).concat(), written("alg")];
    if let Some(alg) = read_written(&texts[1], None).ok().filter(|_| link.ends_on_its_setup()) {
        let undoing = spell(&invert(&alg.moves));
        texts[0] = if texts[0].is_empty() { undoing } else { [&*texts[0], &undoing].join("\n") };
    }
    Some(if link.is_cut() {
        Err(texts::link_damaged())
    } else if !is_three && !link.is_for(Some(Puzzle::THREE)) {
        Err(texts::link_other_puzzle())
    } else if texts.iter().all(String::is_empty) {
        Err(texts::link_no_moves())
    } else {
        Ok(texts)
    })
}

/// In a link copied from HTML source, `&amp;` leaves its tail before each name.
fn name_of(key: &str) -> &str {
    &key[key.bytes().rposition(|byte| byte == b';').map_or(0, |at| at + 1)..]
}

/// Empty if it is missing.
fn field(fields: &str, name: &str) -> String {
    let mut fields = form_urlencoded::parse(fields.as_bytes());
    fields
        .find(|(key, _)| name_of(key) == name)
        .map(|(_, value)| String::from(&*value))
        .unwrap_or_default()
}

/// What comes before a mark, and what comes after it.
fn parted(text: &str, mark: char) -> (&str, &str) {
    text.split_once(mark).unwrap_or((text, ""))
}

fn units(text: &str) -> u32 {
    text.chars().map(|typed| typed.len_utf16() as u32).sum()
}

impl<'a> Link<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let is_wrapping = |typed| matches!(plain(typed), ' ' | '\n' | '<' | '>' | '"');
        let (label, after) = parted(text, ':');
        let is_labelled = after.starts_with(is_wrapping)
            && !label.bytes().any(|byte| b"/#[".contains(&byte))
            && !hides_moves(&ascii_units(label));
        let rest = if is_labelled { after } else { text }.trim_start_matches(is_wrapping);
        let address = rest.trim_end_matches(is_wrapping);
        let (scheme, after) = parted(address, ':');
        let is_scheme = scheme.len() > 2 && scheme.bytes().all(|byte| byte.is_ascii_alphabetic());
        let place =
            after.strip_prefix("//").filter(|place| is_scheme && !place.starts_with(is_wrapping));
        let (page, fragment) = parted(place.unwrap_or(address), '#');
        let start = units(text) - units(rest);
        let link = Self {
            host: parted(page, '/').0,
            query: parted(page, '?').1,
            fragment,
            span: Span { start, end: start + units(address) },
        };
        // Browsers hide the scheme, so the links that we know may come without one.
        let is_known = || link.has_moves() || (!page.contains(' ') && link.is_ours());
        (!address.contains('\n') && (place.is_some() || is_known())).then_some(link)
    }

    fn version(&self) -> Option<usize> {
        field(self.fragment, "v").parse().ok()
    }

    /// A link to the main page, or to the Embed page.
    pub fn is_ours(&self) -> bool {
        self.version().is_some() || !field(self.fragment, "stickers").is_empty()
    }

    fn has_moves(&self) -> bool {
        [ALG_CUBING, "twizzle.net", "alpha.twizzle.net"].contains(&self.host)
    }

    fn is_of_cubedb(&self) -> bool {
        ["cubedb.net", "www.cubedb.net"].contains(&self.host)
    }

    fn ends_on_its_setup(&self) -> bool {
        ["alg", "reconstruction-end-with-setup"].contains(&&*field(self.query, "type"))
            || field(self.query, "setup-anchor") == "end"
    }

    /// The `#` of `&#38;` cuts off the fields after it.
    fn is_cut(&self) -> bool {
        self.query.ends_with('&') && !self.fragment.is_empty()
    }

    /// The 2x2x2 and 3x3x3 share their moves, and a link that names no puzzle suits any.
    pub fn is_for(&self, wanted: Option<Puzzle>) -> bool {
        let suits =
            |own: Puzzle| wanted.is_none_or(|wanted| wanted.width().max(3) == own.width().max(3));
        field(self.query, "puzzle").is_empty() || self.puzzle().is_some_and(suits)
    }

    /// The cube that it names.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let name = field(self.query, "puzzle");
        let width = parted(&name, 'x').0;
        width.parse().ok().and_then(Puzzle::new).filter(|_| name == [width; 3].join("x"))
    }

    fn fault(&self, reason: Text) -> Unreadable {
        Unreadable::Notation { reason, position: self.span.start as usize }
    }

    /// The set-up, and then the moves. They and their faults are placed at the whole link.
    pub fn moves(&self, puzzle: Option<Puzzle>) -> Result<Alg<WrittenMove>, Unreadable> {
        let mut alg = Alg::default();
        let refusal = if self.is_ours() {
            texts::link_to_cube()
        } else if !self.has_moves() {
            texts::link_foreign()
        } else if self.is_cut() {
            texts::link_damaged()
        } else if !self.is_for(puzzle) {
            texts::link_other_puzzle()
        } else {
            for name in ["setup", "setup-alg", "scramble", "alg"] {
                let moves = self.moves_in(name, puzzle)?.moves;
                if !moves.is_empty() && !alg.moves.is_empty() {
                    alg.remarks = vec![Remark::LinkedSetUp];
                }
                for next in moves {
                    alg.moves.push(next);
                    alg.spans.push(self.span);
                }
                Alg::check_length(alg.moves.len(), puzzle)?;
            }
            texts::link_no_moves()
        };
        if alg.moves.is_empty() { Err(self.fault(refusal)) } else { Ok(alg) }
    }

    fn text_in(&self, name: &str, is_escaped: bool) -> String {
        let mut text = String::new();
        for written in field(self.query, name).chars() {
            text.push(match written {
                '_' if is_escaped => ' ',
                '-' if is_escaped => '\'',
                _ => written,
            });
            // alg.cubing.net's way to write the dash of `2-3Rw`.
            if text.ends_with("&#45;") {
                text.truncate(text.len() - 5);
                text.push('-');
            }
        }
        text
    }

    fn moves_in(&self, name: &str, puzzle: Option<Puzzle>) -> Result<Alg<WrittenMove>, Unreadable> {
        let text = self.text_in(name, self.host == ALG_CUBING);
        read_written(&text, puzzle).map_err(|fault| match fault {
            Unreadable::Notation { reason, .. } => self.fault(texts::link_fault(name, reason)),
            too_large => too_large,
        })
    }

    /// The cube that the link shows when it is opened.
    pub fn cube(&self) -> Result<Sheet, Unreadable> {
        let given = |name: &str| field(self.fragment, name);
        let damaged = |name: &str| Unreadable::Link(texts::link_field_damaged(name));
        let name = match self.version() {
            Some(1) => "cube",
            Some(_) => return Err(Unreadable::Link(texts::link_other_version())),
            None if self.is_ours() => "stickers",
            None => return Err(Unreadable::Link(texts::link_no_stickers())),
        };
        let sheet = Sheet::of_text(&given(name)).or(Err(damaged(name)))?;
        let moves = |name| {
            let alg = read_written(&given(name), Some(sheet.puzzle()));
            alg.map(|alg| alg.moves).or(Err(damaged(name)))
        };
        let (order, made) = if name == "cube" {
            // While a method is still at work, the link carries another's solution.
            let methods = ["optimal", "short", "staged"];
            let shown = methods.iter().find(|method| !given(method).is_empty());
            let mut made = moves(shown.unwrap_or(&"staged"))?;
            match if given("at").is_empty() { Ok(0) } else { given("at").parse() } {
                Ok(at) if at <= made.len() => made.truncate(at),
                _ => return Err(damaged("at")),
            }
            (Some(Order::Standard), made)
        } else {
            let mut made = moves("setup")?;
            if given("anchor") == "end" {
                moves("alg")?.iter().rev().for_each(|last| made.push(last.inverse()));
            }
            (Order::named(&given("order")), made)
        };
        Ok(sheet.after(sheet.as_drawn(order).order, &made))
    }
}
