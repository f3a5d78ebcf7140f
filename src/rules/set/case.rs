//! One case, a row or a typed one, and why the rules answer it as they do.

use super::{EditError, Feature, RuleSet, Test};
use crate::data::{Kind, Table};

/// A row of `table` with some cells replaced by typed text. Empty text is a missing value.
pub fn typed_case(
    table: &Table,
    row: usize,
    typed: &[(usize, String)],
) -> Result<Vec<f64>, EditError> {
    let mut cells: Vec<f64> = table.row(row).collect();
    for (position, text) in typed.iter().filter(|cell| cell.0 < table.inputs().len()) {
        let column = &table.inputs()[*position];
        cells[*position] = match &column.kind {
            _ if text.trim().is_empty() => f64::NAN,
            Kind::Category(names) => {
                names.iter().position(|name| name == text).ok_or_else(|| {
                    EditError::NotACategory { feature: column.name.clone(), text: text.clone() }
                })? as f64
            }
            _ => Feature::plain(*position, column).read(text)?,
        };
    }
    Ok(cells)
}

/// A cell as [`typed_case`] reads it.
pub fn spell_cell(table: &Table, position: usize, value: f64) -> String {
    table.inputs()[position].spell(value)
}

impl RuleSet {
    /// A sentence for each rule that is tried on a case, up to the one that decides it, with the
    /// values that make it hold or fail.
    pub fn reasons(&self, table: &Table, case: &[f64]) -> Vec<String> {
        let decider = self.deciding_rule(case);
        let tried = &self.rules[..decider.map_or(self.rules.len(), |rule| rule + 1)];
        let reasons = tried.iter().map(|rule| {
            let (holds, mut facts) = (rule.holds(case), Vec::new());
            let telling = rule.of.iter().filter(|test| test.holds(case) == holds);
            for fact in telling.map(|test| fact(test, table, case)) {
                if !facts.contains(&fact) {
                    facts.push(fact);
                }
            }
            format!("{}: {}.", if holds { "Holds" } else { "Fails" }, facts.join(", "))
        });
        reasons.chain(decider.is_none().then(|| "No rule holds.".into())).collect()
    }
}

fn fact(test: &Test, table: &Table, case: &[f64]) -> String {
    let (feature, value) = (&test.feature, test.feature.value(|column| case[column]));
    let shown = match feature.column() {
        _ if value.is_nan() => "missing".into(),
        Some(at) if !table.inputs()[at].category_names().is_empty() => spell_cell(table, at, value),
        // Rounding leaves a long tail on a sum, which is cut unless that would change the verdict.
        _ => {
            let short = format!("{value:.5e}").parse().ok();
            let is_fair = |&short: &f64| test.holds_for(short) == test.holds_for(value);
            feature.amount(short.filter(is_fair).filter(|_| value.fract() != 0.0).unwrap_or(value))
        }
    };
    format!("{feature} is {shown}")
}
