//! What makes two spellings of a cell the same, and which ones mean "no value".

use unicode_normalization::UnicodeNormalization;

/// In their [`plain`] spelling. "none" is not among them: it is often a real answer.
pub const MISSING: [&str; 10] = ["", "?", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null"];

/// Lower case and in Unicode's form NFKC, with single spaces between words and none around them.
pub fn plain(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ").nfkc().collect::<String>().to_lowercase()
}

/// `marks` are the user's own, beside [`MISSING`].
pub fn is_missing(cell: &str, marks: &[String]) -> bool {
    let cell = cell.trim();
    // No standard mark ends in a digit, and most cells do.
    let is_standard = !cell.ends_with(|c: char| c.is_ascii_digit())
        && MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(cell));
    is_standard || is_among(cell, marks)
}

pub(super) fn is_among(cell: &str, marks: &[String]) -> bool {
    marks.iter().any(|mark| mark.trim().eq_ignore_ascii_case(cell.trim()))
}
