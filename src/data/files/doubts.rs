//! Columns that would mislead a learner.

use crate::data::Column;

/// Something that the reader did or noticed, which the user should know.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Note {
    #[error("Left out \"{0}\": it numbers or names the rows.")]
    Identifier(String),
    #[error(
        "Left out \"{0}\": it is text with too many different values, such as names, notes or dates."
    )]
    FreeText(String),
    #[error("Left out {0} with no target.")]
    RowsWithoutTarget(String),
    #[error(
        "\"{0}\" gives the target away. If it is not known beforehand, leave it out with --ignore."
    )]
    CopiesTarget(String),
}

pub const MOST_CATEGORIES: usize = 1000;
/// Among fewer rows, values can all differ by chance.
const FEWEST_ROWS_FOR_IDS: usize = 20;

pub fn reason_to_leave_out(column: &Column) -> Option<Note> {
    let (rows, categories) = (column.values.len(), column.category_names().len());
    if categories > MOST_CATEGORIES || categories > FEWEST_ROWS_FOR_IDS.max(rows / 2) {
        return Some(Note::FreeText(column.name.clone()));
    }
    if categories > 0
        || rows < FEWEST_ROWS_FOR_IDS
        || column.values.iter().any(|value| value.fract() != 0.0)
    {
        return None;
    }
    // A counter may skip rows that were deleted.
    let steps = column.values.windows(2).map(|pair| pair[1] - pair[0]);
    let counts_up = steps.clone().all(|step| step > 0.0)
        && 2 * steps.filter(|&step| step == 1.0).count() > rows;
    let last_word = column.name.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let is_called_id = ["id", "index"].iter().any(|word| last_word.eq_ignore_ascii_case(word))
        || last_word.ends_with("ID") && last_word.contains(char::is_lowercase)
        || last_word.ends_with("Id");
    let all_differ = || {
        let mut sorted = column.values.clone();
        sorted.sort_unstable_by(f64::total_cmp);
        sorted.windows(2).all(|pair| pair[0] != pair[1])
    };
    (counts_up || is_called_id && all_differ()).then(|| Note::Identifier(column.name.clone()))
}

/// Whether each class has one value of the column, and no two classes the same one.
pub fn is_copy(column: &Column, target: &Column) -> bool {
    let mut of_class = vec![None; target.category_names().len()];
    let mut pairs = column.values.iter().zip(&target.values);
    pairs.all(|(&value, &class)| *of_class[class as usize].get_or_insert(value) == value)
        && (1..of_class.len()).all(|class| !of_class[..class].contains(&of_class[class]))
}
