//! Dates as people spell them. A time of day may follow, and is dropped.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use strum::EnumString;

/// What comes first in a date such as 01/02/24. A year of four digits is the year wherever it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum DateOrder {
    #[default]
    Dmy,
    Mdy,
    Ymd,
}

/// How a column writes its dates.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DateStyle {
    pub order: DateOrder,
    /// Every spelling met, as Python's `strptime` takes it, for the cell without spaces around it.
    /// Names are English, `%d` and `%m` may have one digit, and `%y` runs from 1969 to 2068.
    pub patterns: BTreeSet<String>,
}

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const LONGEST: usize = 60;

/// The position of a name, and whether it is written in full rather than in three letters.
fn named(word: &str, names: &[&str]) -> Option<(u32, bool)> {
    let is_it = |name: &&str| [*name, &name[..3]].iter().any(|n| n.eq_ignore_ascii_case(word));
    names.iter().position(is_it).map(|position| (position as u32, word.len() > 3))
}

/// Runs of digits, runs of letters, and single other characters.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let is_alike = |c: char| {
            c.is_ascii_digit() && first.is_ascii_digit()
                || c.is_ascii_alphabetic() && first.is_ascii_alphabetic()
        };
        let length = text.len() - text[first.len_utf8()..].trim_start_matches(is_alike).len();
        let token;
        (token, text) = text.split_at(length);
        Some(token)
    })
}

/// The cell's day, counted from 1970-01-01. `pattern` is given its spelling.
pub fn read(cell: &str, order: DateOrder, pattern: &mut String) -> Option<f64> {
    let cell = Some(cell.trim()).filter(|cell| cell.len() <= LONGEST)?;
    let clock = cell.find(':').map_or(cell.len(), |colon| {
        cell[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len()
    });
    let (date, time) = cell.split_at(clock);
    let mut fields = fields_of(date, order)?.chars();
    let (mut year, mut month, mut day) = (0, 0, 1);
    pattern.clear();
    for token in tokens(date) {
        if let Ok(number) = token.parse::<u32>() {
            let directive;
            (directive, year, month, day) = match (fields.next()?, token.len()) {
                ('y', 4) => ("%Y", number, month, day),
                ('y', 2) => ("%y", number + if number < 69 { 2000 } else { 1900 }, month, day),
                ('m', 1 | 2) => ("%m", year, number, day),
                ('d', 1 | 2) => ("%d", year, month, number),
                ('8', _) => ("%Y%m%d", number / 10_000, number / 100 % 100, number % 100),
                _ => return None,
            };
            pattern.push_str(directive);
        } else if let Some((position, in_full)) = named(token, &MONTHS).filter(|_| month == 0) {
            month = position + 1;
            pattern.push_str(if in_full { "%B" } else { "%b" });
        } else if token.eq_ignore_ascii_case("sept") && month == 0 {
            month = 9;
            pattern.push_str("%bt");
        } else if let Some((_, in_full)) = named(token, &WEEKDAYS).filter(|_| pattern.is_empty()) {
            pattern.push_str(if in_full { "%A" } else { "%a" });
        } else if pattern.is_empty() || !is_filler(token) {
            return None;
        } else {
            pattern.push_str(token);
        }
    }
    spell_time(time, pattern)?;
    let date = NaiveDate::from_ymd_opt(year as i32, month, day).filter(|_| year >= 1000)?;
    Some(date.to_epoch_days().into())
}

fn is_filler(token: &str) -> bool {
    matches!(token, "-" | "/" | "." | "," | " " | "T" | "t" | "st" | "nd" | "rd" | "th")
}

/// What each number in a date stands for.
fn fields_of(date: &str, order: DateOrder) -> Option<&'static str> {
    let (mut lengths, mut count, mut has_name) = ([0; 3], 0, false);
    for token in tokens(date) {
        if token.starts_with(|c: char| c.is_ascii_digit()) {
            *lengths.get_mut(count)? = token.len();
            count += 1;
        } else if token.len() > 2 {
            has_name |= named(token, &WEEKDAYS).is_none();
        }
    }
    Some(match (has_name, &lengths[..count]) {
        (true, [4]) => "y",
        (true, [4, _]) => "yd",
        (true, [_, 2]) if order == DateOrder::Ymd => "yd",
        (true, [_, _]) => "dy",
        (false, [8]) => "8",
        (false, [4, 2]) if date.contains(['-', '/']) => "ym",
        (false, [2, 4]) if date.contains('/') => "my",
        // 1.2.10 is a version, and 1 2 10 a list.
        (false, [1, _, 2] | [_, 1, 2]) if !date.contains(['-', '/']) => return None,
        (false, [4, _, _]) => "ymd",
        (false, [_, _, _]) => match order {
            DateOrder::Dmy => "dmy",
            DateOrder::Mdy => "mdy",
            DateOrder::Ymd => "ymd",
        },
        _ => return None,
    })
}

fn spell_time(time: &str, pattern: &mut String) -> Option<()> {
    let is_half_of_day = |token: &str| ["am", "pm"].iter().any(|w| w.eq_ignore_ascii_case(token));
    let hour = if tokens(time).any(is_half_of_day) { "%I" } else { "%H" };
    let (clock, offset) = time.split_at(time.find(['+', '-']).unwrap_or(time.len()));
    let mut fields = [(hour, 2), ("%M", 2), ("%S", 2), ("%f", 9)].into_iter();
    for token in tokens(clock) {
        pattern.push_str(match token {
            ":" | "." | " " | "\u{202f}" | "Z" | "z" | "UTC" | "GMT" => token,
            _ if is_half_of_day(token) => "%p",
            _ => token.parse::<u32>().ok().and(fields.next().filter(|f| token.len() <= f.1))?.0,
        });
    }
    pattern.push_str(if offset.is_empty() { "" } else { "%z" });
    offset.bytes().skip(1).all(|byte| byte.is_ascii_digit() || byte == b':').then_some(())
}

/// What some cells show of the order of day and month.
#[derive(Clone, Copy, Debug, Default)]
pub struct OrderEvidence {
    /// Cells that are dates in that order only, as the orders are listed.
    only: [usize; 3],
    /// Whether a cell is one day with the day first and another with the month first.
    pub in_doubt: bool,
}

impl OrderEvidence {
    /// None if the cell is no date.
    pub fn of(cell: &str, pattern: &mut String) -> Option<Self> {
        let day_first = read(cell, DateOrder::Dmy, pattern);
        if day_first.is_some() && pattern.starts_with("%Y") {
            return Some(Self::default());
        }
        let only = match (day_first, read(cell, DateOrder::Mdy, pattern)) {
            (Some(_), None) => [1, 0, 0],
            (None, Some(_)) => [0, 1, 0],
            (None, None) => read(cell, DateOrder::Ymd, pattern).map(|_| [0, 0, 1])?,
            (one, other) => return Some(Self { in_doubt: one != other, ..Self::default() }),
        };
        Some(Self { only, in_doubt: false })
    }

    pub fn and(self, other: Self) -> Self {
        let only = [0, 1, 2].map(|order| self.only[order] + other.only[order]);
        Self { only, in_doubt: self.in_doubt || other.in_doubt }
    }

    pub fn verdict(self) -> Option<DateOrder> {
        let orders = [DateOrder::Dmy, DateOrder::Mdy, DateOrder::Ymd].into_iter().zip(self.only);
        orders.filter(|order| order.1 > 0).max_by_key(|order| order.1).map(|order| order.0)
    }
}
