//! A sheet's rows as CSV, with the answer of a rule file in one more column.

use super::{RuleFile, RuleFileError};
use crate::data::files::{Decimal, ReadError, Sheet, is_missing};
use std::borrow::Cow;
use std::io::{self, Write};
use strum::VariantArray;

#[derive(Debug, thiserror::Error)]
pub enum PredictError {
    #[error(transparent)]
    Rules(#[from] RuleFileError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// Writes nothing unless every row can be answered.
pub fn write_predictions(
    rules: &RuleFile,
    sheet: &Sheet,
    out: impl Write,
) -> Result<(), PredictError> {
    let (set, inputs) = rules.compile()?;
    let columns: Vec<usize> =
        inputs.iter().map(|input| sheet.column(&input.name)).collect::<Result<_, _>>()?;
    let (styles, mut answers, mut values) = (sheet.number_styles()?, Vec::new(), Vec::new());
    sheet.for_each_row(|row| {
        values.clear();
        for (input, &column) in inputs.iter().zip(&columns) {
            values.push(match row.cell(column) {
                cell if sheet.is_missing(cell) || is_missing(cell, &input.missing) => f64::NAN,
                _ if input.is_number => sheet.number(row, column, &styles[column])?,
                cell => input.code(cell) as f64,
            });
        }
        answers.push(set.classify(&values));
        Ok::<_, ReadError>(())
    })?;

    let mut writer = csv::Writer::from_writer(out);
    let mut write = |cells: &mut dyn Iterator<Item = &str>| {
        for cell in cells {
            writer.write_field(as_text(cell).as_bytes())?;
        }
        writer.write_record(None::<&[u8]>)
    };
    let failure = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    write(&mut sheet.names().iter().map(String::as_str).chain(["prediction"])).map_err(failure)?;
    let mut answers =
        answers.into_iter().map(|class| class.map_or("", |class| &set.classes[class]));
    sheet.for_each_row(|row| {
        let cells = (0..sheet.names().len()).map(|column| row.cell(column));
        Ok::<_, PredictError>(write(&mut cells.chain(answers.next())).map_err(failure)?)
    })?;
    Ok(writer.flush()?)
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text.
fn as_text(cell: &str) -> Cow<'_, str> {
    let is_number = || Decimal::VARIANTS.iter().any(|mark| mark.parse(cell).is_some());
    let trimmed = cell.trim();
    if trimmed.len() > 1 && trimmed.starts_with(['=', '+', '-', '@']) && !is_number() {
        format!("'{cell}").into()
    } else {
        cell.into()
    }
}
