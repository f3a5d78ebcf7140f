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
    MISSING
        .into_iter()
        .chain(marks.iter().map(|mark| mark.trim()))
        .any(|mark| mark.eq_ignore_ascii_case(cell))
}
