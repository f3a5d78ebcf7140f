//! Making a table of a sheet's columns: which is the target, which are inputs, and which rows count.

mod classes;
mod doubts;
pub mod preview;
mod suggestions;

use crate::data::files::cells::categories::drop_unused;
use crate::data::files::columns::ReadColumn;
use crate::data::files::{
    Columns, MOST_CATEGORIES, Note, ReadError, Reading, Roles, Sheet, Style, Use, plain,
};
use crate::data::{Column, Table};
use classes::as_target;
use doubts::{cautions, is_copy, reason_to_leave_out};
use std::collections::HashMap;

#[derive(Clone, Debug)]
pub struct Loaded {
    pub table: Table,
    /// One for each of the table's inputs.
    pub readings: Vec<Reading>,
    pub notes: Vec<Note>,
}

impl Columns {
    fn rows_without_totals(&self) -> usize {
        self.rows - usize::from(self.ends_in_totals)
    }

    /// What becomes of each column of `sheet`, which these were read from.
    pub(crate) fn uses(&self, sheet: &Sheet, roles: &Roles) -> Result<Vec<Use>, ReadError> {
        let guess = |column: &ReadColumn| match reason_to_leave_out(column) {
            _ if column.values.is_empty() => Use::Empty,
            reason => reason.unwrap_or(Use::Input),
        };
        let mut uses: Vec<Use> = self.all.iter().map(guess).collect();
        let given = [(&roles.keep[..], Use::Input), (&roles.ignore, Use::Ignored)];
        for (names, given) in given.into_iter().chain([(roles.group.as_slice(), Use::Group)]) {
            for name in names {
                let known = &mut uses[sheet.column(name)?];
                *known = if *known == Use::Empty { Use::Empty } else { given };
            }
        }
        let is_free = |known: &Use| !matches!(known, Use::Empty | Use::Ignored | Use::Group);
        let target = match &roles.target {
            Some(name) => sheet.column(name)?,
            None => uses.iter().rposition(is_free).ok_or(ReadError::NoRows)?,
        };
        match std::mem::replace(&mut uses[target], Use::Target) {
            Use::Group => Err(ReadError::GroupIsTarget(sheet.names()[target].clone())),
            _ => Ok(uses),
        }
    }

    /// `sheet` is the one that these columns were read from.
    pub fn load(&self, sheet: &Sheet, roles: &Roles) -> Result<Loaded, ReadError> {
        let (uses, mut notes) = (self.uses(sheet, roles)?, sheet.notes.clone());
        let position_of = |wanted| uses.iter().position(|&known| known == wanted);
        let target = position_of(Use::Target).ok_or(ReadError::NoRows)?;
        let rows = self.rows_with(target, &mut notes)?;
        let (reading, column) = self.pick(sheet, target, &rows)?;
        notes.extend(cautions(&reading));
        let target = as_target(column, self.all[target].is_given, roles, &mut notes)?;

        let (mut inputs, mut readings) = (Vec::new(), Vec::new());
        for (position, read) in self.all.iter().enumerate() {
            let name = || read.reading.name.clone();
            match uses[position] {
                Use::Identifier => notes.push(Note::Identifier(name())),
                Use::Group => notes.push(Note::Grouped(name())),
                Use::FreeText => notes.push(Note::FreeText(name())),
                Use::Input if rows.iter().any(|&row| !read.values[row].is_nan()) => {
                    if read.reading.categories().len() > MOST_CATEGORIES {
                        return Err(ReadError::TooManyCategories(name()));
                    }
                    let (reading, column) = self.pick(sheet, position, &rows)?;
                    notes.extend(read.overruled.map(|kind| Note::Mixed(name(), kind)));
                    notes.extend(cautions(&reading));
                    notes.extend(is_copy(&column, &target).then(|| Note::CopiesTarget(name())));
                    inputs.push(column);
                    readings.push(reading);
                }
                _ => {}
            }
        }
        let mut table = Table::new(inputs, target)?;
        if let Some(group) = position_of(Use::Group) {
            table = table.with_groups(groups(sheet, group, rows.into_iter())?)?;
        }
        Ok(Loaded { table, readings, notes })
    }

    fn rows_with(&self, target: usize, notes: &mut Vec<Note>) -> Result<Vec<usize>, ReadError> {
        let (target, count) = (&self.all[target], self.rows_without_totals());
        let has_target = |row: &usize| target.values.get(*row).is_some_and(|value| !value.is_nan());
        let rows: Vec<usize> = (0..count).filter(has_target).collect();
        if rows.is_empty() {
            return Err(ReadError::EmptyTarget(target.reading.name.clone()));
        }
        notes.extend(self.ends_in_totals.then_some(Note::Totals));
        notes.extend((rows.len() < count).then(|| Note::RowsWithoutTarget(count - rows.len())));
        Ok(rows)
    }

    /// A column in the given rows, all of which must have been readable.
    fn pick(
        &self,
        sheet: &Sheet,
        at: usize,
        rows: &[usize],
    ) -> Result<(Reading, Column), ReadError> {
        let (read, mut reading) = (&self.all[at].values, self.all[at].reading.clone());
        if let Some(&faulty) = rows.iter().find(|&&row| read[row].is_infinite()) {
            let mut numbers = 0..;
            sheet.for_each_row(|row| match numbers.next() == Some(faulty) {
                true => Err(sheet.fault(row, at, reading.kind(), read[faulty])),
                false => Ok(()),
            })?;
        }
        let mut values: Vec<f64> = rows.iter().map(|&row| read[row]).collect();
        if let Style::Category { categories } = &mut reading.style
            && categories.len() <= MOST_CATEGORIES
        {
            drop_unused(categories, &mut values);
        }
        let column = reading.column(values);
        Ok((reading, column))
    }
}

/// Read as text, since a long number loses digits.
fn groups(
    sheet: &Sheet,
    column: usize,
    rows: impl Iterator<Item = usize>,
) -> Result<Column, ReadError> {
    let (mut first_rows, mut codes) = (HashMap::new(), Vec::new());
    sheet.for_each_row::<ReadError>(|row| {
        let (cell, own) = (row.cell(column), codes.len() as f64);
        let is_alone = sheet.is_missing(cell);
        codes.push(if is_alone { f64::NAN } else { *first_rows.entry(plain(cell)).or_insert(own) });
        Ok(())
    })?;
    Ok(Column::numbers(&sheet.names()[column], rows.map(|row| codes[row]).collect()))
}
