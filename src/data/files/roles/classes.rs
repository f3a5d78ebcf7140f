//! What a target of numbers becomes: classes named by its numbers, ranges, or a number to predict.

use crate::data::files::{MOST_CLASSES, Note, ReadError, Roles};
use crate::data::{Column, Kind, dates};

/// This many different whole numbers, or fewer, are taken for the labels of classes.
const MOST_LABELS: usize = 10;

/// `is_given` tells that the user chose the column's type.
pub fn as_target(
    column: Column,
    is_given: bool,
    roles: &Roles,
    notes: &mut Vec<Note>,
) -> Result<Column, ReadError> {
    let (name, is_cut) = (column.name.clone(), roles.cut.is_some() || !roles.cut_at.is_empty());
    let target = match column.kind {
        Kind::Category(_) if is_cut => return Err(ReadError::CutOfWords(name)),
        Kind::Category(_) => column,
        _ => {
            // Adding zero makes −0 the same label as 0.
            let mut sorted: Vec<f64> = column.values.iter().map(|value| value + 0.0).collect();
            sorted.sort_unstable_by(f64::total_cmp);
            let labels: Vec<f64> = sorted.chunk_by(|a, b| a == b).map(|same| same[0]).collect();
            let is_whole = column.kind == Kind::Number && labels.iter().all(|l| l.fract() == 0.0);
            if is_cut {
                ranges(column, &borders(&sorted, roles)?)
            } else if roles.regression && (is_given || !is_whole || labels.len() > MOST_LABELS) {
                return Ok(column);
            } else if is_whole && labels.len() <= MOST_CLASSES {
                let count = labels.len();
                notes.extend((count > MOST_LABELS).then(|| Note::ManyClasses(name.clone(), count)));
                in_classes(column, &labels[1..], labels.iter().map(f64::to_string).collect())
            } else {
                return Err(ReadError::MeasuredTarget(name));
            }
        }
    };
    match target.category_names().len() {
        ..=1 => Err(ReadError::OneClass(name)),
        2..=MOST_CLASSES => Ok(target),
        _ => Err(ReadError::TooManyClasses(name)),
    }
}

/// The least value of each class but the first. No class is empty.
fn borders(sorted: &[f64], roles: &Roles) -> Result<Vec<f64>, ReadError> {
    let count =
        if roles.cut_at.is_empty() { roles.cut.unwrap_or(0) } else { roles.cut_at.len() + 1 };
    if !(2..=MOST_CLASSES).contains(&count) || roles.cut_at.iter().any(|at| !at.is_finite()) {
        return Err(ReadError::BadCut);
    }
    let below = |border: f64| sorted.partition_point(|&value| value < border);
    // Where many rows share the least value, they are the first class.
    let second = sorted.iter().copied().find(|&value| value > sorted[0]).unwrap_or(sorted[0]);
    let even = (1..count).map(|class| sorted[sorted.len() / count * class].max(second));
    let mut borders = if roles.cut_at.is_empty() { even.collect() } else { roles.cut_at.clone() };
    borders.sort_by(f64::total_cmp);
    borders.dedup_by_key(|border| below(*border));
    borders.retain(|&border| (1..sorted.len()).contains(&below(border)));
    Ok(borders)
}

fn ranges(column: Column, borders: &[f64]) -> Column {
    let name = |class: usize| {
        let (from, to) = (class.checked_sub(1).map(|at| borders[at]), borders.get(class).copied());
        match (column.kind == Kind::Date, from, to) {
            (_, None, None) => String::new(),
            (false, None, Some(to)) => format!("under {to}"),
            (false, Some(from), Some(to)) => format!("{from} to under {to}"),
            (false, Some(from), None) => format!("{from} or more"),
            (true, None, Some(to)) => format!("before {}", dates::iso(to)),
            (true, Some(from), Some(to)) => {
                format!("{} to {}", dates::iso(from), dates::iso(to - 1.0))
            }
            (true, Some(from), None) => format!("{} or later", dates::iso(from)),
        }
    };
    let names = (0..=borders.len()).map(name).collect();
    in_classes(column, borders, names)
}

fn in_classes(mut column: Column, borders: &[f64], names: Vec<String>) -> Column {
    for value in &mut column.values {
        *value = borders.partition_point(|border| border <= value) as f64;
    }
    Column { kind: Kind::Category(names), ..column }
}
