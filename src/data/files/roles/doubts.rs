//! Columns that would mislead a learner.

use crate::data::Column;
use crate::data::files::columns::ReadColumn;
use crate::data::files::{MOST_CATEGORIES, Note, Reading, Style, Type, Use, plain};
use std::collections::BTreeSet;

/// Among fewer rows, values can all differ by chance.
pub const FEWEST_ROWS_FOR_IDS: usize = 20;

pub fn last_word(name: &str) -> &str {
    name.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
}

/// As id, patientID and patientId do, but not COVID.
pub fn means_id(word: &str) -> bool {
    word.eq_ignore_ascii_case("id")
        || word.ends_with("ID") && word.contains(char::is_lowercase)
        || word.ends_with("Id")
}

pub fn reason_to_leave_out(ReadColumn { reading, values, .. }: &ReadColumn) -> Option<Use> {
    let present = values.iter().filter(|value| value.is_finite());
    let (rows, categories) = (present.clone().count(), reading.categories().len());
    let last_word = last_word(&reading.name);
    let is_called_id = means_id(last_word) || last_word.eq_ignore_ascii_case("index");
    if categories > MOST_CATEGORIES.min(FEWEST_ROWS_FOR_IDS.max(rows / 2)) {
        return Some(if is_called_id { Use::Identifier } else { Use::FreeText });
    }
    if reading.kind() != Type::Number
        || rows < FEWEST_ROWS_FOR_IDS
        || present.clone().any(|value| value.fract() != 0.0)
    {
        return None;
    }
    // A counter may skip rows that were deleted.
    let steps = present.clone().zip(present.clone().skip(1)).map(|(value, next)| next - value);
    let counts_up = steps.clone().all(|step| step > 0.0)
        && 2 * steps.filter(|&step| step == 1.0).count() > rows;
    // One patient's ID comes again with each visit, but a body mass index is no ID.
    let is_varied = || {
        let mut sorted: Vec<f64> = present.copied().collect();
        sorted.sort_unstable_by(f64::total_cmp);
        sorted.dedup();
        sorted.len() == rows
            || last_word.len() != "index".len() && sorted.len() > FEWEST_ROWS_FOR_IDS
    };
    (counts_up || is_called_id && is_varied()).then_some(Use::Identifier)
}

/// Ways in which a column may not be read as the user means it.
pub fn cautions(reading: &Reading) -> impl Iterator<Item = Note> {
    let name = || reading.name.clone();
    let has = |directive: &str| matches!(&reading.style, Style::Date(style) if style.patterns.iter().any(|p| p.contains(directive)));
    let names: BTreeSet<String> = reading.categories().iter().map(|c| plain(&c.name)).collect();
    let twice = names.iter().filter_map(|name| names.get(name.strip_suffix('.')?)).next();
    let notes = [
        has("%M").then(|| Note::TimeDropped(name())),
        has("%y").then(|| Note::ShortYears(name())),
        twice.map(|category| Note::FullStop(name(), category.clone())),
    ];
    notes.into_iter().flatten()
}

/// Whether each class has one value of the column, and no two classes the same one. A target of
/// numbers is copied by the same numbers.
pub fn is_copy(column: &Column, target: &Column) -> bool {
    let mut of_class = vec![None; target.category_names().len()];
    if of_class.is_empty() {
        return column.values == target.values;
    }
    let mut pairs = column.values.iter().zip(&target.values);
    pairs.all(|(&value, &class)| *of_class[class as usize].get_or_insert(value) == value)
        && (1..of_class.len()).all(|class| !of_class[..class].contains(&of_class[class]))
}
