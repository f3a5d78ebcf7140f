//! Numbers as people write them: with either decimal mark, thousands, per cent or a currency.

use strum::{EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Decimal {
    Point,
    Comma,
}

const SIGNS_OF_UNITS: &[char] = &['%', '$', '€', '£', '¥', '₹'];
const THOUSANDS: &[char] = &[' ', '\u{a0}', '\u{202f}', '\'', '’'];

impl Decimal {
    /// "12%" is 12: a rule then speaks in the column's own units.
    pub fn parse(self, cell: &str) -> Option<f64> {
        let (mark, other) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let usable = |value: &f64| value.is_finite();
        if !cell.contains(other)
            && let Ok(value) = cell.trim().parse()
        {
            return Some(value).filter(usable);
        }
        let bare = |text| {
            str::trim_matches(text, |c: char| c.is_whitespace() || SIGNS_OF_UNITS.contains(&c))
        };
        let text = bare(cell);
        let in_brackets = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
        let negative = in_brackets.or(text.strip_prefix(['-', '−']));
        let digits = bare(negative.or(text.strip_prefix('+')).unwrap_or(text));

        let (whole, fraction) = digits.split_once(mark).unwrap_or((digits, ""));
        let groups: Vec<&str> = whole.split(|c| c == other || THOUSANDS.contains(&c)).collect();
        let is_grouped = (1..=3).contains(&groups[0].len())
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        if !digits.starts_with(|c: char| c.is_ascii_digit() || c == mark)
            || (groups.len() > 1 && !is_grouped)
        {
            return None;
        }
        let point = if digits.contains(mark) { "." } else { "" };
        let value = format!("{}{point}{fraction}", groups.concat()).parse().ok().filter(usable)?;
        Some(if negative.is_some() { -value } else { value })
    }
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
    /// Returns whether the cell is a number with either mark.
    pub fn weigh(&mut self, cell: &str) -> bool {
        // Most cells are plainly spelled, and 0.25 or 1.5 can have no thousands.
        let places = cell.rsplit_once('.').map(|(_, places)| places.len());
        if places != Some(3) && cell.parse().is_ok_and(f64::is_finite) {
            self.point += usize::from(places.is_some());
            return true;
        }
        match (Decimal::Point.parse(cell), Decimal::Comma.parse(cell)) {
            (None, None) => return false,
            (Some(_), None) => self.point += 1,
            (None, Some(_)) => self.comma += 1,
            (point, comma) => self.in_doubt |= point != comma,
        }
        true
    }

    pub fn and(self, other: Self) -> Self {
        let (point, comma) = (self.point + other.point, self.comma + other.comma);
        Self { point, comma, in_doubt: self.in_doubt || other.in_doubt }
    }

    pub fn verdict(self) -> Option<Decimal> {
        (self.point + self.comma > 0).then_some(if self.comma > self.point {
            Decimal::Comma
        } else {
            Decimal::Point
        })
    }
}

/// How a column writes its numbers.
#[derive(Clone, Debug, Default)]
pub struct NumberStyle {
    /// None if nothing tells.
    pub(super) mark: Option<Decimal>,
    /// What may follow each number, as in "39.6 mm".
    pub(super) unit: Option<String>,
}

/// The text before a cell's last word, and that word, if it could be a unit.
pub fn split_unit(cell: &str) -> Option<(&str, &str)> {
    let (amount, unit) = cell.trim().rsplit_once(char::is_whitespace)?;
    (!unit.starts_with(|c: char| c.is_ascii_digit())).then_some((amount, unit))
}
