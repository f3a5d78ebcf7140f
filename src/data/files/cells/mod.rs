//! Single cells: numbers, dates and categories as people write them.
//!
//! This file has what makes two spellings of a cell the same, and which ones mean "no value".

pub mod calendar;
pub mod categories;
pub mod numbers;
pub mod written;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// In their [`plain`] spelling. "none" is not among them: it is often a real answer.
pub const MISSING: [&str; 10] = ["", "?", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null"];

/// Lower case and in Unicode's form NFKC, with single spaces between words and none around them.
pub fn plain(cell: &str) -> String {
    cell.split_whitespace().join(" ").nfkc().collect::<String>().to_lowercase()
}

/// Where a name stands among others. Case and spacing count only where they tell names apart.
pub fn position_of<'a>(
    name: &str,
    known: impl IntoIterator<Item = &'a String, IntoIter: Clone>,
) -> Option<usize> {
    let (key, mut known) = (plain(name), known.into_iter());
    known.clone().position(|known| known == name).or_else(|| known.position(|k| plain(k) == key))
}

/// `marks` are the user's own, beside [`MISSING`].
pub fn is_missing(cell: &str, marks: &[String]) -> bool {
    let cell = cell.trim();
    // No standard mark ends in a digit, and most cells do.
    let is_standard = !cell.ends_with(|c: char| c.is_ascii_digit())
        && MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(cell));
    is_standard || is_among(cell, marks)
}

pub(crate) fn is_among(cell: &str, marks: &[String]) -> bool {
    marks.iter().any(|mark| mark.trim().eq_ignore_ascii_case(cell.trim()))
}
