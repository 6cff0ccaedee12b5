//! URL-safe encoding of bits and text, and the checksum that ends a link.

use crate::random::fnv1a_64;

/// Every current browser accepts a URL of this many characters.
pub const MAX_LINK_CHARS: usize = 32_000;
pub const BITS_PER_CHAR: usize = 6;
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    Corrupt,
}

/// Appends the checksum of `body`, without which a changed character could give another valid link.
pub fn append_checksum(body: &str) -> String {
    format!("{body}/{:08x}", fnv1a_64(body.as_bytes()) as u32)
}

/// Returns the text between `prefix` and the checksum, if the checksum matches.
pub fn verify_checksum<'a>(link: &'a str, prefix: &str) -> Result<&'a str, LinkError> {
    if link.len() > MAX_LINK_CHARS {
        return Err(LinkError::TooLong);
    }
    let body = link.rsplit_once('/').map(|(body, _)| body).filter(|body| append_checksum(body) == link);
    body.and_then(|body| body.strip_prefix(prefix)).ok_or(LinkError::Corrupt)
}

/// A text is the bits of its UTF-8.
pub fn write_text(text: &str) -> String {
    write_numbers(text.as_bytes(), u8::BITS as usize)
}

/// The text is displayed and repeated in a reply, so it is sanitized and cut to `max_chars`.
pub fn read_text(encoded: &str, max_chars: usize) -> Option<String> {
    let bytes = read_numbers(encoded, u8::BITS as usize)?;
    Some(sanitize_text(str::from_utf8(&bytes).ok()?, max_chars))
}

/// Returns the first `max_chars` characters of `text` that are not control characters.
pub fn sanitize_text(text: &str, max_chars: usize) -> String {
    text.chars().filter(|&character| !is_control_character(character)).take(max_chars).collect()
}

/// Includes Unicode's line separators and bidirectional controls, which `char::is_control` omits.
pub fn is_control_character(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Each number takes `width` bits, from 1 to 8.
pub fn write_numbers(numbers: &[u8], width: usize) -> String {
    write_bits(&numbers.iter().flat_map(|&number| to_bits(number, width)).collect::<Vec<_>>())
}

/// The padding bits of the last character can decode as extra zeros.
pub fn read_numbers(encoded: &str, width: usize) -> Option<Vec<u8>> {
    Some(read_bits(encoded)?.chunks_exact(width).map(from_bits).collect())
}

pub fn write_bits(bits: &[bool]) -> String {
    bits.chunks(BITS_PER_CHAR).map(|chunk| char::from(ALPHABET[usize::from(from_bits(chunk))])).collect()
}

pub fn read_bits(encoded: &str) -> Option<Vec<bool>> {
    let mut bits = Vec::new();
    for character in encoded.bytes() {
        let number = ALPHABET.iter().position(|&known| known == character)?;
        bits.extend(to_bits(number as u8, BITS_PER_CHAR));
    }
    Some(bits)
}

/// The lowest bit comes first, here and in [`from_bits`].
fn to_bits(number: u8, count: usize) -> impl Iterator<Item = bool> {
    (0..count).map(move |bit| number >> bit & 1 == 1)
}

fn from_bits(bits: &[bool]) -> u8 {
    bits.iter().rfold(0, |number, &bit| number << 1 | u8::from(bit))
}
