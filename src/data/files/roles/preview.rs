//! Each column at a glance, so that the user can check the guesses.

use crate::data::dates;
use crate::data::files::columns::ReadColumn;
use crate::data::files::messages::excerpt;
use crate::data::files::{Columns, MOST_CATEGORIES, ReadError, Reading, Roles, Sheet, Style, Type};
use serde::Serialize;

/// What becomes of a column. The last three are left out by the reader itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Use {
    Input,
    Target,
    Group,
    Ignored,
    Identifier,
    FreeText,
    Empty,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ColumnPreview {
    pub name: String,
    pub kind: Type,
    pub role: Use,
    /// Its range, or its commonest categories.
    pub summary: String,
    /// The rows in equal steps of the range, or in the commonest categories.
    pub bars: Vec<usize>,
    pub missing: usize,
    /// The spellings of a missing value that it has, other than an empty cell.
    pub marks: Vec<String>,
    /// Cells that are no number or no date, or could be either of two.
    pub unread: usize,
}

const BARS: usize = 12;
const NAMED_CATEGORIES: usize = 4;

impl Columns {
    /// `sheet` is the one that these columns were read from.
    pub fn preview(&self, sheet: &Sheet, roles: &Roles) -> Result<Vec<ColumnPreview>, ReadError> {
        let rows = self.rows_without_totals();
        let preview = |(column, role): (&ReadColumn, Use)| {
            let ReadColumn { reading, values, .. } = column;
            let values = values.get(..rows).unwrap_or_default();
            let (summary, bars) = match &reading.style {
                _ if values.is_empty() => Default::default(),
                Style::Number(style) => histogram(values, style.unit(), |value| value.to_string()),
                Style::Date(_) => histogram(values, None, dates::iso),
                Style::Category { .. } => commonest(reading, values),
            };
            let marks = reading.missing.iter().map(|mark| mark.trim().to_owned());
            ColumnPreview {
                name: reading.name.clone(),
                kind: reading.kind(),
                missing: rows - values.iter().filter(|value| !value.is_nan()).count(),
                marks: marks.filter(|mark| !mark.is_empty()).collect(),
                unread: values.iter().filter(|value| value.is_infinite()).count(),
                role,
                summary,
                bars,
            }
        };
        Ok(self.all.iter().zip(self.uses(sheet, roles)?).map(preview).collect())
    }
}

fn histogram(values: &[f64], unit: Option<&str>, spell: fn(f64) -> String) -> (String, Vec<usize>) {
    let present = values.iter().copied().filter(|value| value.is_finite());
    let range = present.clone().map(|v| (v, v)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    let Some((low, high)) = range else { return Default::default() };
    // A few whole numbers get a bar each, which leaves no false gaps.
    let is_short = high - low < BARS as f64 && present.clone().all(|value| value.fract() == 0.0);
    let mut bars = vec![0; if is_short { (high - low) as usize + 1 } else { BARS }];
    let (count, per_unit) = (bars.len(), bars.len() as f64 / (high - low));
    present.for_each(|value| bars[(((value - low) * per_unit) as usize).min(count - 1)] += 1);
    let summary = format!("{} to {} {}", spell(low), spell(high), unit.unwrap_or_default());
    (excerpt(summary.trim_end()), bars)
}

fn commonest(reading: &Reading, values: &[f64]) -> (String, Vec<usize>) {
    let categories = reading.categories();
    if categories.len() > MOST_CATEGORIES {
        return (format!("over {MOST_CATEGORIES} different values"), Vec::new());
    }
    let mut counts: Vec<(usize, &str)> = categories.iter().map(|c| (0, c.name.as_str())).collect();
    values.iter().filter(|code| !code.is_nan()).for_each(|&code| counts[code as usize].0 += 1);
    counts.retain(|&(count, _)| count > 0);
    counts.sort_by_key(|(count, _)| usize::MAX - count);
    let names: Vec<_> =
        counts.iter().take(NAMED_CATEGORIES).map(|(_, name)| excerpt(name)).collect();
    let summary = match counts.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    };
    (summary, counts.iter().take(BARS).map(|(count, _)| *count).collect())
}
