//! A date is held as whole days since 1970-01-01, so that it is ordered like any number.

use chrono::NaiveDate;
use std::ops::RangeInclusive;

/// The years 1000 to 9999, which every reader and export takes.
pub const CALENDAR: RangeInclusive<f64> = -354_285.0..=2_932_896.0;

/// As 2024-02-29. A day outside the calendar's range is given as its number.
pub fn iso(days: f64) -> String {
    NaiveDate::from_epoch_days(days as i32).map_or_else(|| days.to_string(), |d| d.to_string())
}

pub fn from_iso(text: &str) -> Option<f64> {
    let day = text.parse::<NaiveDate>().ok()?.to_epoch_days().into();
    CALENDAR.contains(&day).then_some(day)
}
