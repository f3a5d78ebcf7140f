//! Rows as CSV, with the answers of rules or a network in further columns.

use super::spellings::free_name;
use super::{PredictError, RuleFile, Source};
use crate::data::files::Decimal;
use std::borrow::Cow;
use std::io::{self, Write};
use strum::VariantArray;

impl From<csv::Error> for PredictError {
    fn from(error: csv::Error) -> Self {
        Self::Write(match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }
}

impl RuleFile {
    /// Adds `prediction` and `deciding_rule`. Writes nothing unless every row can be read.
    pub fn write_predictions(&self, source: Source, out: impl Write) -> Result<(), PredictError> {
        let (set, columns) = (&self.set, source.values(&self.readings)?);
        let numbers: Vec<String> = (1..=set.rules.len()).map(|rule| rule.to_string()).collect();
        let mut values = Vec::new();
        write_rows(source, &columns, ["prediction", "deciding_rule"], out, |row| {
            values.clear();
            values.extend(columns.iter().map(|column| column[row]));
            let rule = set.deciding_rule(&values);
            let class = set.class_given_by(rule).map_or("", |class| &set.classes[class]);
            [class, rule.map_or("else", |rule| &numbers[rule])].map(Cow::from)
        })
    }
}

/// A row whose `values` could not all be read gets no answer.
pub(super) fn write_rows<'a, const ADDED: usize>(
    source: Source,
    values: &[Vec<f64>],
    added: [&str; ADDED],
    out: impl Write,
    mut answers: impl FnMut(usize) -> [Cow<'a, str>; ADDED],
) -> Result<(), PredictError> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(out);
    let mut write = |cells: &mut dyn Iterator<Item = &str>, more: [Cow<str>; ADDED]| {
        for cell in cells {
            writer.write_field(as_text(cell).as_bytes())?;
        }
        more.iter().try_for_each(|cell| writer.write_field(as_text(cell).as_bytes()))?;
        Ok(writer.write_record(None::<&[u8]>)?)
    };
    // The answers keep their names, even in a file that has been answered before.
    let given = source.names();
    let is_taken = |name: &str| added.contains(&name) || given.iter().any(|known| known == name);
    let rename = |name: &String| match added.contains(&name.as_str()) {
        true => free_name(name, is_taken),
        false => name.clone(),
    };
    let names: Vec<String> = given.iter().map(rename).collect();
    write(&mut names.iter().map(String::as_str), added.map(Cow::from))?;
    let mut rows = 0;
    source.for_each_row(|cells| {
        rows += 1;
        let is_read = values.iter().all(|column| !column[rows - 1].is_infinite());
        write(cells, if is_read { answers(rows - 1) } else { [""; ADDED].map(Cow::from) })
    })?;
    Ok(writer.flush()?)
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text.
fn as_text(cell: &str) -> Cow<'_, str> {
    let is_number = || {
        let is_plain = |digits: &str| digits.bytes().all(|b| b.is_ascii_digit() || b == b'.');
        cell.strip_prefix('-').is_some_and(is_plain)
            || Decimal::VARIANTS.iter().any(|mark| mark.parse(cell).is_some())
    };
    if cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.trim().len() > 1 && !is_number()
    {
        format!("'{cell}").into()
    } else {
        cell.into()
    }
}
