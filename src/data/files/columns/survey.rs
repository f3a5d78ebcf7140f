//! A first look at every cell, to decide how each column is to be read.

use super::Plan;
use crate::data::files::cells::calendar::OrderEvidence;
use crate::data::files::cells::written::{Evidence, Written, is_currency};
use crate::data::files::{Decimal, ReadError, Reading, Separator, Sheet, Style, Type};

/// A column is one of numbers, or of dates, when this share of its values are. The others are
/// mistakes, and so are a few different words among many different numbers.
const USUAL_SHARE: f64 = 0.8;
const FEW_WORDS: usize = 3;
const MANY_NUMBERS: usize = 10;
const MOST_UNITS: usize = 8;

/// What people and spreadsheets call a row of totals, in some widely used languages.
#[rustfmt::skip]
const TOTALS: &[&str] = &[
    "total", "totals", "grand total", "sum", "total general", "total général", "total geral",
    "totale", "totaal", "summe", "gesamt", "gesamtsumme", "gesamtergebnis", "ergebnis", "somme",
    "suma", "summa", "razem", "celkem", "toplam", "yhteensä", "итог", "итого", "合计", "总计", "合計",
];

fn means_totals(cell: &str) -> bool {
    // Every row is asked, and most start with a number or a longer text.
    cell.len() < 20
        && cell.starts_with(char::is_alphabetic)
        && TOTALS.contains(&cell.trim_end_matches([':', ' ']).to_lowercase().as_str())
}

/// Counts different texts, until there are more than `MOST`.
#[derive(Clone, Default)]
struct Variety<const MOST: usize>(Vec<String>);

impl<const MOST: usize> Variety<MOST> {
    fn meet(&mut self, text: &str) {
        if !self.is_wide() && !self.0.iter().any(|known| known == text) {
            self.0.push(text.into());
        }
    }

    fn is_wide(&self) -> bool {
        self.0.len() > MOST
    }
}

#[derive(Clone, Default)]
struct Tally {
    present: usize,
    /// Numbers without a unit, and with each.
    bare: usize,
    units: Vec<(String, usize)>,
    marks: Evidence,
    dates: usize,
    orders: OrderEvidence,
    values: Variety<MANY_NUMBERS>,
    words: Variety<FEW_WORDS>,
    has_plus: bool,
}

impl Tally {
    fn count_bare(&mut self, cell: &str, marks: Evidence) {
        (self.present, self.bare) = (self.present + 1, self.bare + 1);
        self.marks = self.marks.and(marks);
        self.values.meet(cell);
    }

    fn count(&mut self, cell: &str, pattern: &mut String) {
        self.present += 1;
        let number = Written::of(cell).and_then(|n| Some((n.evidence()?, n.unit())));
        let has_digit = || cell.bytes().any(|byte| byte.is_ascii_digit());
        if let Some((marks, unit)) = number {
            self.marks = self.marks.and(marks);
            if unit.is_empty() {
                self.bare += 1;
            } else if let Some(known) = self.units.iter_mut().find(|known| known.0 == unit) {
                known.1 += 1;
            } else if self.units.len() < MOST_UNITS {
                self.units.push((unit.into(), 1));
            }
        } else if let Some(orders) = has_digit().then(|| OrderEvidence::of(cell, pattern)).flatten()
        {
            self.orders = self.orders.and(orders);
            self.dates += 1;
        } else {
            self.has_plus |= cell == "+";
            return self.words.meet(cell);
        }
        self.values.meet(cell);
    }

    /// One that most numbers have: a lone "5k" is no 5. A currency is often written only once.
    fn unit(&self) -> Option<&(String, usize)> {
        let commonest = self.units.iter().rev().max_by_key(|unit| unit.1);
        commonest.filter(|(unit, count)| *count >= self.bare || is_currency(unit))
    }

    /// Numbers or dates, whichever it has more of, and how many.
    fn ordered(&self) -> (Type, usize) {
        let numbers = self.bare + self.unit().map_or(0, |unit| unit.1);
        if self.dates > numbers { (Type::Date, self.dates) } else { (Type::Number, numbers) }
    }

    fn guess(&self) -> Type {
        let (kind, count) = self.ordered();
        let has_few_words = self.values.is_wide() && !self.words.is_wide() && self.units.len() < 2;
        let is_usual = count as f64 >= USUAL_SHARE * self.present as f64;
        let has_one_stray = count > 1 && self.present == count + 1;
        if is_usual || has_few_words || has_one_stray { kind } else { Type::Category }
    }
}

pub(crate) struct Survey {
    tallies: Vec<Tally>,
    /// What all the columns show together.
    marks: Evidence,
    orders: OrderEvidence,
    pub rows: usize,
    /// Whether the last row, and no other, starts with a word such as "Total".
    pub ends_in_totals: bool,
}

impl Sheet {
    pub(crate) fn survey(&self) -> Result<Survey, ReadError> {
        let mut tallies = vec![Tally::default(); self.names().len()];
        let (mut pattern, mut rows, mut first_totals) = (String::new(), 0, None);
        self.for_each_row::<ReadError>(|row| {
            rows += 1;
            let first =
                row.cells().map(str::trim).find(|cell| !cell.is_empty()).unwrap_or_default();
            if means_totals(first) {
                first_totals.get_or_insert(rows);
            }
            for (tally, cell) in tallies.iter_mut().zip(row.cells()) {
                match Evidence::at_a_glance(cell) {
                    Some(marks) if self.options.missing.is_empty() => tally.count_bare(cell, marks),
                    _ if self.is_missing(cell) => {}
                    _ => tally.count(cell.trim(), &mut pattern),
                }
            }
            Ok(())
        })?;
        let of = |kind| tallies.iter().filter(move |tally| tally.guess() == kind);
        Ok(Survey {
            marks: of(Type::Number)
                .map(|tally| tally.marks)
                .fold(Default::default(), Evidence::and),
            orders: of(Type::Date).map(|t| t.orders).fold(Default::default(), OrderEvidence::and),
            ends_in_totals: first_totals == Some(rows),
            tallies,
            rows,
        })
    }
}

impl Survey {
    pub fn is_empty(&self, column: usize) -> bool {
        self.tallies[column].present == 0
    }

    pub fn has_units(&self, column: usize) -> bool {
        !self.tallies[column].units.is_empty()
    }

    /// Numbers or dates, if they are most of a column that is nevertheless read as categories.
    pub fn overruled(&self, column: usize) -> Option<Type> {
        let tally = &self.tallies[column];
        let (kind, count) = tally.ordered();
        (tally.guess() == Type::Category && 2 * count >= tally.present).then_some(kind)
    }

    /// The options come first, then the column's own cells, then the whole file's.
    pub fn plan(&self, sheet: &Sheet, column: usize, given: Option<Type>) -> Plan {
        let (tally, options) = (&self.tallies[column], &sheet.options);
        let is_point = sheet.separator() == Separator::Comma || !tally.marks.in_doubt;
        let order = options.dates.or(tally.orders.verdict()).or(self.orders.verdict());
        let kind = given.unwrap_or_else(|| tally.guess());
        let mut not_missing = options.not_missing.clone();
        not_missing.extend(tally.has_plus.then(|| "-".into()));
        Plan {
            kind,
            decimal: self.decimal_shown(sheet, column).or(is_point.then_some(Decimal::Point)),
            unit: tally.unit().map(|unit| unit.0.clone()).unwrap_or_default(),
            order: order.or((!tally.orders.in_doubt).then(Default::default)),
            missing: options.missing.clone(),
            not_missing: if kind == Type::Category { not_missing } else { Vec::new() },
        }
    }

    /// The mark that the user named, or that the column's cells or the other columns' prove.
    fn decimal_shown(&self, sheet: &Sheet, column: usize) -> Option<Decimal> {
        sheet.options.decimal.or(self.tallies[column].marks.verdict()).or(self.marks.verdict())
    }

    /// Where this file shows nothing, the plan follows a reading of another.
    pub fn plan_like(&self, sheet: &Sheet, column: usize, reading: &Reading) -> Plan {
        let mut plan = self.plan(sheet, column, Some(reading.kind()));
        plan.missing.extend_from_slice(&reading.missing);
        match &reading.style {
            Style::Number(style) => {
                plan.decimal = self.decimal_shown(sheet, column).or(Some(style.decimal));
                plan.unit = style.unit().map_or(plan.unit, Into::into);
            }
            // A first file in ISO dates has shown no order.
            Style::Date(style) if style.patterns.iter().any(|pattern| shows_order(pattern)) => {
                plan.order.get_or_insert(style.order);
            }
            _ => {}
        }
        plan
    }
}

fn shows_order(pattern: &str) -> bool {
    pattern.contains("%d") && pattern.contains("%m") && !pattern.starts_with("%Y")
}
