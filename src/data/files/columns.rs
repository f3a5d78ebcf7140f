//! What a sheet's cells mean: numbers, categories, or nothing to learn from.

use super::doubts::{MOST_CATEGORIES, is_copy, reason_to_leave_out};
use super::numbers::{Evidence, split_unit};
use super::{Decimal, MOST_CLASSES, Note, NumberStyle, ReadError, Row, Sheet, plain};
use crate::data::{Column, Kind, Table};
use std::collections::{BTreeMap, HashMap};

#[derive(Clone, Debug)]
pub struct Loaded {
    pub table: Table,
    pub notes: Vec<Note>,
}

/// A column is one of numbers when at least this share of its values are. The others are mistakes.
const NUMERIC_SHARE: f64 = 0.8;

#[derive(Clone, Default)]
struct Survey {
    present: usize,
    numbers: usize,
    evidence: Evidence,
    /// The first unit that followed a number.
    unit: Option<String>,
}

impl Survey {
    fn count(&mut self, cell: &str) {
        let mut is_number = self.evidence.weigh(cell);
        if !is_number
            && let Some((amount, unit)) = split_unit(cell)
            && self.unit.as_ref().is_none_or(|known| known == unit)
        {
            is_number = self.evidence.weigh(amount);
            self.unit = self.unit.take().or_else(|| is_number.then(|| unit.into()));
        }
        self.present += 1;
        self.numbers += usize::from(is_number);
    }

    fn is_numeric(&self) -> bool {
        self.numbers as f64 >= NUMERIC_SHARE * self.present as f64
    }
}

/// Gives each category a code, whatever its case and spacing.
#[derive(Default)]
struct Categories {
    by_spelling: HashMap<String, usize>,
    /// With the first spelling met.
    by_plain: BTreeMap<String, (usize, String)>,
}

impl Categories {
    fn code(&mut self, cell: &str) -> f64 {
        if let Some(&code) = self.by_spelling.get(cell) {
            return code as f64;
        }
        // Such a column is left out, so it need not be held.
        if self.by_plain.len() > MOST_CATEGORIES {
            return 0.0;
        }
        let next = self.by_plain.len();
        let code = self.by_plain.entry(plain(cell)).or_insert((next, cell.trim().into())).0;
        self.by_spelling.insert(cell.into(), code);
        code as f64
    }

    /// In alphabetical order, so that the order of the rows does not matter.
    fn column(self, name: &str, mut values: Vec<f64>) -> Column {
        let mut places = vec![0.0; self.by_plain.len()];
        self.by_plain
            .values()
            .enumerate()
            .for_each(|(place, (code, _))| places[*code] = place as f64);
        values
            .iter_mut()
            .filter(|code| !code.is_nan())
            .for_each(|code| *code = places[*code as usize]);
        let names = self.by_plain.into_values().map(|(_, name)| name).collect();
        Column { kind: Kind::Category(names), ..Column::numbers(name, values) }
    }
}

impl Sheet {
    fn survey(&self) -> Result<Vec<Survey>, ReadError> {
        let mut surveys = vec![Survey::default(); self.names().len()];
        self.for_each_row::<ReadError>(|row| {
            for (column, survey) in
                surveys.iter_mut().enumerate().filter(|(c, _)| !self.is_missing(row.cell(*c)))
            {
                survey.count(row.cell(column).trim());
            }
            Ok(())
        })?;
        Ok(surveys)
    }

    /// For each column, from its own cells or else the whole file's.
    pub fn number_styles(&self) -> Result<Vec<NumberStyle>, ReadError> {
        Ok(self.styles_from(&self.survey()?))
    }

    fn styles_from(&self, surveys: &[Survey]) -> Vec<NumberStyle> {
        let numeric = surveys.iter().filter(|survey| survey.is_numeric());
        let in_file = numeric
            .map(|survey| survey.evidence)
            .fold(Evidence::default(), Evidence::and)
            .verdict();
        let by_separator = (self.separator == b',').then_some(Decimal::Point);
        let style = |survey: &Survey| {
            let either = (!survey.evidence.in_doubt).then_some(Decimal::Point);
            let shown = survey.evidence.verdict().or(in_file);
            let mark = self.options.decimal.or(shown).or(by_separator).or(either);
            NumberStyle { mark, unit: survey.unit.clone() }
        };
        surveys.iter().map(style).collect()
    }

    /// A cell as a number, or NaN if it is missing.
    pub fn number(&self, row: &Row, column: usize, style: &NumberStyle) -> Result<f64, ReadError> {
        let cell = row.cell(column);
        if self.is_missing(cell) {
            return Ok(f64::NAN);
        }
        let place = || (self.line_of(row), self.names()[column].clone(), cell.trim().into());
        let amount =
            style.unit.as_ref().and_then(|unit| cell.trim().strip_suffix(unit)).unwrap_or(cell);
        let value = style.mark.unwrap_or(Decimal::Point).parse(amount);
        if style.mark.is_none() && value != Decimal::Comma.parse(amount) {
            let (line, column, cell) = place();
            return Err(ReadError::AmbiguousNumber { line, column, cell });
        }
        value.ok_or_else(|| {
            let (line, column, cell) = place();
            ReadError::NotANumber { line, column, cell }
        })
    }

    /// A table that predicts the classes in `target`, or else in the last column that has values.
    pub fn table(&self, target: Option<&str>, ignored: &[String]) -> Result<Loaded, ReadError> {
        let surveys = self.survey()?;
        let styles = self.styles_from(&surveys);
        let ignored: Vec<usize> =
            ignored.iter().map(|name| self.column(name)).collect::<Result<_, _>>()?;
        let mut used: Vec<usize> = (0..surveys.len())
            .filter(|c| surveys[*c].present > 0 && !ignored.contains(c))
            .collect();
        let target = target
            .map_or(used.last().copied().ok_or(ReadError::NoRows), |name| self.column(name))?;
        used.retain(|&column| column != target);

        let mut inputs: Vec<(Vec<f64>, Categories)> =
            used.iter().map(|_| Default::default()).collect();
        let (mut classes, mut codes, mut without_target) = (Categories::default(), Vec::new(), 0);
        let all_numbers =
            surveys[target].numbers == surveys[target].present && surveys[target].unit.is_none();
        self.for_each_row::<ReadError>(|row| {
            if self.is_missing(row.cell(target)) {
                without_target += 1;
                return Ok(());
            }
            codes.push(
                match all_numbers.then(|| self.number(row, target, &styles[target])).transpose()? {
                    Some(label) if label.fract() != 0.0 => {
                        return Err(ReadError::MeasuredTarget(self.names()[target].clone()));
                    }
                    Some(label) => classes.code(&label.to_string()),
                    None => classes.code(row.cell(target)),
                },
            );
            for (&column, (values, categories)) in used.iter().zip(&mut inputs) {
                values.push(match row.cell(column) {
                    _ if surveys[column].is_numeric() => {
                        self.number(row, column, &styles[column])?
                    }
                    cell if self.is_missing(cell) => f64::NAN,
                    cell => categories.code(cell),
                });
            }
            Ok(())
        })?;
        match classes.by_plain.len() {
            0 => return Err(ReadError::NoRows),
            1 => return Err(ReadError::OneClass(self.names()[target].clone())),
            2..=MOST_CLASSES => {}
            _ => return Err(ReadError::TooManyClasses(self.names()[target].clone())),
        }

        let target = classes.column(&self.names()[target], codes);
        let (mut notes, mut columns) = (Vec::new(), Vec::new());
        if without_target > 0 {
            notes.push(Note::RowsWithoutTarget(format!(
                "{without_target} row{}",
                if without_target == 1 { "" } else { "s" }
            )));
        }
        for (&column, (values, categories)) in used.iter().zip(inputs) {
            let name = &self.names()[column];
            let column = if categories.by_plain.is_empty() {
                Column { unit: styles[column].unit.clone(), ..Column::numbers(name, values) }
            } else {
                categories.column(name, values)
            };
            if let Some(note) = reason_to_leave_out(&column) {
                notes.push(note);
            } else {
                notes.extend(is_copy(&column, &target).then(|| Note::CopiesTarget(name.clone())));
                columns.push(column);
            }
        }
        Ok(Loaded { table: Table::new(columns, target)?, notes })
    }
}
