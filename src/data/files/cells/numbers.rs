//! Numbers as people write them: with either decimal mark, thousands, a currency or a unit.

use super::written::{Written, is_currency, is_separator};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use strum::{EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Decimal {
    Point,
    Comma,
}

/// A way to write a negative number, other than a hyphen in front of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Minus {
    /// −5, with U+2212.
    Typeset,
    /// (5)
    Brackets,
    /// 5-
    Trailing,
}

/// How a column writes its numbers. Without its prefix, suffix, thousands separators and spaces,
/// and with a point and a hyphen, each cell met is a plain number. "12%" is 12.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NumberStyle {
    pub decimal: Decimal,
    pub thousands: BTreeSet<char>,
    /// The column's currency or unit, where it was met before or after a number.
    pub prefix: Option<String>,
    pub suffix: Option<String>,
    pub minus: BTreeSet<Minus>,
    /// Whether each number met is written as a program would, such as -1.5e3, spaces around it aside.
    pub plain: bool,
    /// Whether a cell that is a number, and no text, holds 0.12 for 12%, as in a workbook.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shares: bool,
}

impl Default for NumberStyle {
    fn default() -> Self {
        let (thousands, minus) = Default::default();
        Self {
            decimal: Decimal::Point,
            thousands,
            prefix: None,
            suffix: None,
            minus,
            plain: true,
            shares: false,
        }
    }
}

impl NumberStyle {
    pub fn unit(&self) -> Option<&str> {
        self.prefix.as_deref().or(self.suffix.as_deref())
    }

    /// Takes note of how one more number is written.
    pub(crate) fn meet(&mut self, number: &Written) {
        let mark = self.decimal.mark();
        self.thousands.extend(number.digits.chars().filter(|&c| c != mark && is_separator(c)));
        for (known, met) in [(&mut self.prefix, number.prefix), (&mut self.suffix, number.suffix)] {
            if known.is_none() && !met.is_empty() {
                *known = Some(met.into());
            }
        }
        self.minus.extend(number.minus);
        self.plain = false;
    }
}

impl Decimal {
    pub fn mark(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }

    /// A number that has no unit but per cent or a currency.
    pub fn parse(self, cell: &str) -> Option<f64> {
        let number = Written::of(cell)?;
        let is_sign = matches!(number.unit(), "" | "%") || is_currency(number.unit());
        number.value(self).filter(|_| is_sign)
    }

    /// The quick way for most cells: a hyphen, digits and a mark. It also tells whether there was
    /// a mark. Fifteen digits and a power of ten are both exact, so one division rounds rightly.
    pub(crate) fn parse_short(self, cell: &str) -> Option<(f64, bool)> {
        let digits = cell.strip_prefix('-').unwrap_or(cell);
        if digits.len() > 15 || !digits.as_bytes().last()?.is_ascii_digit() {
            return None;
        }
        let (mut whole, mut divisor) = (0_i64, 0_i64);
        for byte in digits.bytes() {
            match byte {
                b'0'..=b'9' => {
                    (whole, divisor) = (10 * whole + i64::from(byte - b'0'), 10 * divisor)
                }
                _ if divisor == 0 && char::from(byte) == self.mark() => divisor = 1,
                _ => return None,
            }
        }
        let size = whole as f64 / divisor.max(1) as f64;
        Some((if digits.len() < cell.len() { -size } else { size }, divisor > 0))
    }

    /// A number as a program would write it.
    pub(crate) fn parse_plain(self, cell: &str) -> Option<f64> {
        let value = cell.trim().parse().ok().filter(|value: &f64| value.is_finite());
        value.filter(|_| self == Self::Point || !cell.contains('.'))
    }
}
