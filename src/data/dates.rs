//! A date is held as whole days since 1970-01-01, so that it is ordered like any number.

use chrono::NaiveDate;

/// As 2024-02-29. A day outside the calendar's range is given as its number.
pub fn iso(days: f64) -> String {
    NaiveDate::from_epoch_days(days as i32).map_or_else(|| days.to_string(), |d| d.to_string())
}

pub fn from_iso(text: &str) -> Option<f64> {
    text.parse::<NaiveDate>().ok().map(|date| date.to_epoch_days().into())
}
