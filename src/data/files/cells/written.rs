//! Taking apart a cell that may be a number.

use crate::data::files::{Decimal, Minus};

const CURRENCY_SIGNS: &[char] = &['$', '€', '£', '¥', '₹', '₩', '₽', '₺', '₪', '₫', '฿', '₱', '₦'];
/// Any other word before a number, as in "Grade 3", makes it a name.
const CURRENCY_CODES: &[&str] = &["USD", "EUR", "GBP", "CHF", "JPY", "CAD", "AUD", "INR", "kr"];
const LONGEST_UNIT: usize = 16;

pub fn is_separator(c: char) -> bool {
    matches!(c, '.' | ',' | ' ' | '\u{a0}' | '\u{202f}' | '\'' | '’')
}

pub fn is_currency(unit: &str) -> bool {
    CURRENCY_CODES.contains(&unit)
        || unit.contains(CURRENCY_SIGNS) && {
            let country = unit.trim_end_matches(CURRENCY_SIGNS);
            country.len() <= 2 && country.bytes().all(|letter| letter.is_ascii_uppercase())
        }
}

/// A cell that may be a number, taken apart.
#[derive(Clone, Copy, Debug)]
pub struct Written<'a> {
    pub prefix: &'a str,
    /// With their separators and exponent.
    pub digits: &'a str,
    pub suffix: &'a str,
    negative: bool,
    pub minus: Option<Minus>,
}

impl<'a> Written<'a> {
    pub fn of(cell: &'a str) -> Option<Self> {
        let first = cell.bytes().position(|byte| byte.is_ascii_digit())?;
        let (head, rest) = cell.split_at(first - usize::from(cell[..first].ends_with(['.', ','])));
        let (digits, tail) = rest.split_at(length_of_digits(rest));
        let (mut prefix, mut suffix, mut minus) = (head.trim(), tail.trim(), None);
        let without = |text: &'a str, sign: char| {
            text.strip_prefix(sign).or_else(|| text.strip_suffix(sign)).map(str::trim)
        };
        let mut negative = true;
        if prefix.is_empty() && suffix.is_empty() {
            negative = false;
        } else if let Some(bare) = without(prefix, '-') {
            prefix = bare;
        } else if let Some(bare) = without(prefix, '−') {
            (prefix, minus) = (bare, Some(Minus::Typeset));
        } else if let Some(inside) = without(prefix, '(').zip(without(suffix, ')')) {
            ((prefix, suffix), minus) = (inside, Some(Minus::Brackets));
        } else if let Some(bare) = without(suffix, '-').filter(|s| s.is_empty() || is_currency(s)) {
            (suffix, minus) = (bare, Some(Minus::Trailing));
        } else {
            (prefix, negative) = (without(prefix, '+').unwrap_or(prefix), false);
        }
        // "5 m2" has a unit, but "5x2" and "3rd" are names.
        let is_unit = || {
            suffix.starts_with(|c: char| c.is_alphabetic() || "%‰°".contains(c))
                && suffix.len() <= LONGEST_UNIT
                && !matches!(tail, "st" | "nd" | "rd" | "th")
                && !suffix.contains(char::is_whitespace)
                && (tail.starts_with(char::is_whitespace) || !suffix.contains(char::is_numeric))
        };
        let is_number = match (prefix, suffix) {
            ("", "") => true,
            ("", _) => is_unit() || is_currency(suffix),
            (_, "") => is_currency(prefix),
            _ => false,
        };
        is_number.then_some(Self { prefix, digits, suffix, negative, minus })
    }

    /// Empty if it has none.
    pub fn unit(&self) -> &'a str {
        if self.prefix.is_empty() { self.suffix } else { self.prefix }
    }

    pub fn value(&self, decimal: Decimal) -> Option<f64> {
        let mark = decimal.mark();
        let (whole, fraction) = self.digits.split_once(mark).unwrap_or((self.digits, ""));
        if whole.contains(is_separator) && !is_grouped(whole) {
            return None;
        }
        let mut text = String::with_capacity(self.digits.len());
        text.extend(whole.split(is_separator));
        if whole.len() < self.digits.len() {
            text.extend([".", fraction]);
        }
        let size = text.parse().ok().filter(|size: &f64| size.is_finite())?;
        Some(if self.negative { -size } else { size })
    }

    /// The decimal marks under which it is a number, and whether they give different ones.
    pub fn evidence(&self) -> Option<Evidence> {
        let (point, comma) = match sole_mark(self.digits) {
            Some(mark) => return Some(Evidence::of(mark)),
            None => (self.value(Decimal::Point), self.value(Decimal::Comma)),
        };
        match (point, comma) {
            (None, None) => None,
            (Some(_), None) => Some(Evidence::of(Some(Decimal::Point))),
            (None, Some(_)) => Some(Evidence::of(Some(Decimal::Comma))),
            _ => Some(Evidence { in_doubt: point != comma, ..Evidence::default() }),
        }
    }
}

/// The quick answer for most cells: digits with no mark, or with one that cannot part thousands.
fn sole_mark(digits: &str) -> Option<Option<Decimal>> {
    let mut others = digits.bytes().enumerate().filter(|(_, byte)| !byte.is_ascii_digit());
    match (others.next(), others.next()) {
        _ if digits.len() > 300 => None,
        (None, _) => Some(None),
        (Some((at, _)), _) if digits.len() - at == 4 && !digits.starts_with('0') => None,
        (Some((_, b'.')), None) => Some(Some(Decimal::Point)),
        (Some((_, b',')), None) => Some(Some(Decimal::Comma)),
        _ => None,
    }
}

fn length_of_digits(text: &str) -> usize {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let exponent =
            || rest.strip_prefix(['e', 'E']).map(|r| r.strip_prefix(['+', '-']).unwrap_or(r));
        match rest.strip_prefix(is_separator).or_else(exponent) {
            Some(next) if next.starts_with(|c: char| c.is_ascii_digit()) => rest = next,
            _ => return text.len() - rest.len() + usize::from(rest == "."),
        }
    }
}

/// In threes, as in 1,234,567, or in the Indian way, 12,34,567.
fn is_grouped(whole: &str) -> bool {
    let in_groups_of = |size: usize| {
        let mut lengths = whole.split(is_separator).map(str::len);
        lengths.next().is_some_and(|first| (1..=size).contains(&first))
            && lengths.next_back() == Some(3)
            && lengths.all(|length| length == size)
    };
    let is_indian = || whole.contains(',') && in_groups_of(2);
    !whole.starts_with('0') && (in_groups_of(3) || is_indian())
}

/// What some cells show of the decimal mark.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence {
    /// Cells that are numbers with that mark only.
    point: usize,
    comma: usize,
    /// Whether a cell, such as 1.234, is one number with a point and another with a comma.
    pub in_doubt: bool,
}

impl Evidence {
    fn of(mark: Option<Decimal>) -> Self {
        let count = |wanted| usize::from(mark == Some(wanted));
        Self { point: count(Decimal::Point), comma: count(Decimal::Comma), in_doubt: false }
    }

    /// Of a cell that is digits with a sign and one mark at most, as most are.
    pub fn at_a_glance(cell: &str) -> Option<Self> {
        let digits = cell.strip_prefix('-').unwrap_or(cell);
        sole_mark(digits).filter(|_| digits.ends_with(|c: char| c.is_ascii_digit())).map(Self::of)
    }

    pub fn and(self, other: Self) -> Self {
        let (point, comma) = (self.point + other.point, self.comma + other.comma);
        Self { point, comma, in_doubt: self.in_doubt || other.in_doubt }
    }

    pub fn verdict(self) -> Option<Decimal> {
        let mark = if self.comma > self.point { Decimal::Comma } else { Decimal::Point };
        (self.point + self.comma > 0).then_some(mark)
    }
}
