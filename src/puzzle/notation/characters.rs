//! The many characters that keyboards, word processors and chat apps use for one meaning.

/// The ASCII character that `typed` stands for, or `typed` itself.
pub fn plain(typed: char) -> char {
    let shifted = |from: char, to: char| char::from(to as u8 + (typed as u32 - from as u32) as u8);
    match typed {
        '’' | '‘' | '‛' | '′' | '‵' | '`' | '´' | 'ʼ' | 'ʹ' | 'ʻ' | '｀' => '\'',
        '“' | '”' | '„' => '"',
        '！'..='～' => shifted('！', '!'),
        '⁴'..='⁹' => shifted('⁴', '4'),
        '⁰' => '0',
        '¹' => '1',
        '²' => '2',
        '³' => '3',
        '×' | '✕' => '*',
        '、' => ',',
        '。' | '…' | '·' | '•' => '.',
        '–' | '‐' => '-',
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\n' => '\n',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => ' ',
        '\u{2060}'..='\u{2069}' | '\u{feff}' => ' ',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

/// In [`ascii_units`], a letter of another alphabet.
pub const LETTER: u8 = 0x80;
const FOREIGN: u8 = 0x7f;

/// One byte for each UTF-16 unit, so that an index here is an index into the JavaScript string.
pub fn ascii_units(text: &str) -> Vec<u8> {
    // A backtick is a prime, except in Markdown's code.
    let is_code = matches!(text.as_bytes().trim_ascii(), [b'`', .., b'`']);
    let mut units = Vec::with_capacity(text.len());
    for typed in text.chars() {
        let unit = match plain(typed) {
            _ if typed == '\t' => b'\t',
            _ if typed == '`' && is_code => b' ',
            ascii @ '\u{1}'..='~' => ascii as u8,
            other if is_letter(other) => LETTER,
            _ => FOREIGN,
        };
        units.extend(std::iter::repeat_n(unit, typed.len_utf16()));
    }
    units
}

/// Lower case for Latin, Greek and Cyrillic. The full Unicode tables would add 10 KB to the widget.
pub fn lower(letter: char) -> char {
    match letter {
        'A'..='Z' | 'À'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => {
            char::from_u32(letter as u32 + 32).unwrap_or(letter)
        }
        _ => letter,
    }
}

/// A letter or digit of any script, by leaving out the blocks of signs. The exact tables would add 2 KB.
pub fn is_letter(character: char) -> bool {
    match character {
        '×' | '÷' | '،' | '؛' | '।' | '・' => false,
        'À'..='\u{1fff}' | '\u{2100}'..='\u{218f}' | '①'..='⓿' | '\u{3040}'..='\u{d7ff}' => {
            true
        }
        '\u{f900}'..='\u{fdff}'
        | 'ｦ'..='ﾟ'
        | '\u{10000}'..='\u{1efff}'
        | '\u{20000}'..='\u{3ffff}' => true,
        _ => character.is_ascii_alphanumeric(),
    }
}

pub fn is_emoji(typed: char) -> bool {
    matches!(typed, '\u{2300}'..='\u{23ff}' | '\u{25a0}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// Variation selectors, keycaps and combining accents add nothing to the symbol before them.
pub fn is_decoration(typed: char) -> bool {
    matches!(typed, '\u{fe00}'..='\u{fe0f}' | '\u{20e3}' | '\u{300}'..='\u{36f}')
}

pub fn is_skin_tone(typed: char) -> bool {
    matches!(typed, '\u{1f3fb}'..='\u{1f3ff}')
}
