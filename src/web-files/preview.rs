//! What the dialog shows of a file: as much as could be read, and what stands in the way of the rest.

use glassnet::data::Table;
use glassnet::data::files::{ColumnPreview, Columns, ReadError, Remedy, Roles, Separator, Sheet};
use glassnet::train::Run;
use serde::Serialize;
use tsify::Tsify;

#[derive(Default, Serialize, Tsify)]
pub struct Preview {
    sheets: Vec<String>,
    layout: Option<Layout>,
    columns: Vec<ColumnPreview>,
    notes: Vec<String>,
    /// There is either a table or a problem.
    table: Option<TableSummary>,
    problem: Option<Problem>,
}

#[derive(Serialize, Tsify)]
pub struct Layout {
    sheet: Option<String>,
    separator: Separator,
    header: bool,
    /// A few lines by which to judge the encoding, if one was named.
    accented: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct TableSummary {
    rows: usize,
    inputs: usize,
    target: String,
    /// Each with its number of rows; none if the target is a number.
    classes: Vec<(String, usize)>,
    /// By this a link tells the table that it was made with: a checksum, the number of inputs,
    /// and a checksum of the target.
    mark: String,
}

#[derive(Default, Serialize, Tsify)]
pub struct Problem {
    message: String,
    remedies: Vec<Remedy>,
    line: Option<usize>,
    column: Option<String>,
    cell: Option<String>,
}

impl Preview {
    pub fn of_sheets(sheets: &[String]) -> Self {
        Self { sheets: sheets.into(), ..Self::default() }
    }

    pub fn show(
        &mut self,
        sheet: &Sheet,
        columns: &Result<Columns, ReadError>,
        mut roles: Roles,
        network: bool,
    ) {
        let lines = if sheet.options().encoding.is_some() { 3 } else { 0 };
        self.layout = Some(Layout {
            sheet: sheet.name().map(Into::into),
            separator: sheet.separator(),
            header: sheet.has_header(),
            accented: sheet.accented_excerpts().take(lines).collect(),
        });
        let columns = match columns {
            Ok(columns) => columns,
            Err(error) => return self.refuse(error),
        };
        if roles.target.is_none() {
            roles.target = columns.likely_target().map(Into::into);
            roles.group = columns.likely_group(sheet, &roles).map(Into::into);
        }
        let loaded = columns.preview(sheet, &roles).and_then(|previews| {
            self.columns = previews;
            columns.load(sheet, &roles)
        });
        match loaded {
            Ok(loaded) => {
                self.notes = loaded.notes.iter().map(ToString::to_string).collect();
                match Run::check_size(&loaded.table) {
                    Err(error) if network => {
                        self.problem =
                            Some(Problem { message: error.to_string(), ..Problem::default() });
                    }
                    _ => self.table = Some(TableSummary::of(&loaded.table)),
                }
            }
            Err(error) => self.refuse(&error),
        }
    }

    pub fn refuse(&mut self, error: &ReadError) {
        use ReadError::*;
        let (line, column, cell) = match error {
            Stray { line, column, cell, .. } => (Some(*line), Some(column), Some(cell)),
            Encoding { line, .. } | RowLength { line, .. } => (Some(*line), None, None),
            TooManyCategories(column) => (None, Some(column), None),
            _ => (None, None, None),
        };
        let (message, remedies) = (error.to_string(), error.remedies().into());
        let (column, cell) = (column.cloned(), cell.cloned());
        self.problem = Some(Problem { message, remedies, line, column, cell });
    }
}

impl TableSummary {
    fn of(table: &Table) -> Self {
        let mut classes: Vec<_> = table.classes().iter().map(|name| (name.clone(), 0)).collect();
        if !classes.is_empty() {
            (0..table.rows()).for_each(|row| classes[table.class_of(row)].1 += 1);
        }
        let (rows, inputs) = (table.rows(), table.inputs().len());
        let target = checksum([table.target()]) >> 16;
        let whole = checksum(table.inputs().iter().chain([table.target()]).chain(table.groups()));
        let mark = format!("{whole:08x}_{inputs}_{target:04x}");
        Self { rows, inputs, target: table.target().name.clone(), classes, mark }
    }
}

/// Of the values alone, since a link goes by positions and holds nothing that tells a name.
fn checksum<'a>(columns: impl IntoIterator<Item = &'a glassnet::data::Column>) -> u32 {
    let mut sum = crc32fast::Hasher::new();
    for column in columns {
        let bytes: Vec<u8> =
            column.values.iter().flat_map(|value| value.max(f64::MIN).to_le_bytes()).collect();
        sum.update(&bytes);
    }
    sum.finalize()
}
