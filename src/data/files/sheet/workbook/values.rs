//! A workbook's values as the cells of a CSV file.

use calamine::{DataRef, ExcelDateTime, Style};
use std::fmt::Write;

pub fn spell(value: &DataRef, out: &mut String) -> std::fmt::Result {
    let mut quoted = |text: &str| match text.contains([',', '"', '\r', '\n']) {
        true => write!(out, "\"{}\"", text.replace('"', "\"\"")),
        false => out.write_str(text),
    };
    match value {
        DataRef::Empty => Ok(()),
        DataRef::SharedString(text) => quoted(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            quoted(text)
        }
        DataRef::Int(number) => write!(out, "{number}"),
        DataRef::Float(number) => spell_number(*number, out),
        DataRef::Bool(truth) => out.write_str(if *truth { "TRUE" } else { "FALSE" }),
        DataRef::Error(error) => write!(out, "{error}"),
        DataRef::DateTime(moment) => spell_moment(moment, out),
    }
}

/// A `%` in quotes or after a backslash is only printed, and scales nothing.
pub fn is_in_per_cent(style: &Style) -> bool {
    let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
    code.split('"').step_by(2).any(|part| part.replace("\\%", "").contains('%'))
}

/// As Excel shows it and saves it to CSV: 0.63 is 63%. Moving the point in the text rounds nothing.
pub fn spell_per_cent(share: f64, out: &mut String) -> std::fmt::Result {
    spell_number(format!("{share}e2").parse().unwrap_or(share), out)?;
    out.write_char('%')
}

/// 1.234 gets a fourth decimal, so that it cannot pass for a number with thousands.
fn spell_number(number: f64, out: &mut String) -> std::fmt::Result {
    let start = out.len();
    write!(out, "{number}")?;
    let has_three = out[start..].split_once('.').is_some_and(|(_, places)| places.len() == 3);
    out.write_str(if has_three { "0" } else { "" })
}

/// A duration, or a time without a date, stays the number of days that Excel holds.
fn spell_moment(moment: &ExcelDateTime, out: &mut String) -> std::fmt::Result {
    const DAYS_UNTIL_10000: f64 = 2_958_466.0;
    if moment.is_duration() || !(1.0..DAYS_UNTIL_10000).contains(&moment.as_f64()) {
        return spell_number(moment.as_f64(), out);
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    write!(out, "{year}-{month:02}-{day:02}")?;
    if (hour, minute, second) == (0, 0, 0) {
        return Ok(());
    }
    write!(out, " {hour:02}:{minute:02}:{second:02}")
}
