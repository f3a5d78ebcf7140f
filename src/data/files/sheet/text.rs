//! From bytes to text, and the lines of that text.

use crate::data::files::ReadError;
use encoding_rs::{Encoding, UTF_8};
use std::collections::BTreeSet;

pub fn decode(bytes: &[u8], label: Option<&str>) -> Result<String, ReadError> {
    let named = |label: &str| {
        Encoding::for_label(label.as_bytes())
            .ok_or_else(|| ReadError::UnknownEncoding(label.into()))
    };
    let (text, used, has_errors) = label.map_or(Ok(UTF_8), named)?.decode(bytes);
    if text.contains('\0') {
        return Err(ReadError::NotText);
    }
    match has_errors.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
        Some(byte) => {
            Err(ReadError::Encoding { line: line_at(&text, byte), encoding: used.name() })
        }
        None => Ok(text.into_owned()),
    }
}

/// The first line with anything on it, from `byte` on.
pub fn line_at(text: &str, byte: usize) -> usize {
    let before = &text[..text.len() - text[byte..].trim_start_matches(['\r', '\n']).len()];
    1 + before.matches(['\r', '\n']).count() - before.matches("\r\n").count()
}

/// Each with its end, whichever of the three that is.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = |at: usize| at + if text[at..].starts_with("\r\n") { 2 } else { 1 };
        let line;
        (line, text) = text.split_at(text.find(['\r', '\n']).map_or(text.len(), end));
        Some(line).filter(|line| !line.is_empty())
    })
}

/// Empties the `skipped` lines, so that the others keep their numbers.
pub fn without_lines(text: String, skipped: &[usize]) -> String {
    if skipped.is_empty() {
        return text;
    }
    let skipped = BTreeSet::from_iter(skipped);
    let kept = |(number, line)| if skipped.contains(&number) { "\r\n" } else { line };
    (1..).zip(lines(&text)).map(kept).collect()
}
