//! What other programs must be told, to read a column as Glassnet does.

use crate::data::Column;
use crate::data::files::{MISSING, Reading, Spellings, plain};
use std::collections::BTreeSet;

/// The reading of that name, or a plain one for a column that came from no file.
pub fn reading_of(column: &Column, readings: &[Reading]) -> Reading {
    let known = readings.iter().find(|reading| reading.name == column.name);
    known.cloned().unwrap_or_else(|| Reading::of(column))
}

/// The standard marks and the column's own, without those that are categories in it.
pub fn missing_marks(reading: &Reading) -> Vec<String> {
    let categories: BTreeSet<_> = reading.categories().iter().map(|c| plain(&c.name)).collect();
    let marks = MISSING.into_iter().chain(reading.missing.iter().map(String::as_str));
    distinct(marks.filter(|mark| !categories.contains(&plain(mark))).map(String::from))
}

/// For a program that cannot fold case: every spelling met, and the name in the usual cases.
pub fn likely_spellings(category: &Spellings) -> Vec<String> {
    let (name, key) = (&category.name, plain(&category.name));
    let lower = name.to_lowercase();
    let (first, rest) = lower.split_at(lower.chars().next().map_or(0, char::len_utf8));
    let cased = [first.to_uppercase() + rest, name.to_uppercase(), lower];
    let cased = cased.into_iter().filter(|spelling| plain(spelling) == key);
    distinct([name].into_iter().chain(&category.spellings).cloned().chain(cased))
}

/// In the order given.
pub fn distinct(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    texts.into_iter().filter(|text| seen.insert(text.clone())).collect()
}

/// `name`, with as many underscores after it as make it free.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut name = name.to_owned();
    while is_taken(&name) {
        name.push('_');
    }
    name
}
