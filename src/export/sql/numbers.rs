//! Tests on numbers that a database may hold as text.

use super::column::{Column, folded, folded_list};
use super::compare;
use super::quoting::replaced;
use crate::data::files::{Decimal, Minus, NumberStyle, Style};
use crate::export::spellings::missing_marks;
use crate::rules::Comparison;

fn cast(value: &str) -> String {
    format!("CAST({value} AS DOUBLE PRECISION)")
}

impl Column<'_> {
    pub fn number_test(&self, comparison: &Comparison) -> String {
        let name = &self.name;
        match (self.untidy_style(), comparison) {
            // Beside a cast, SQLite reads text as a number if it can. Other text is above any number.
            (None, Comparison::Below(cut)) => format!("{name} < {}", cast(&format!("{cut:?}"))),
            // It casts a word to 0, which fails this test.
            (None, Comparison::AtLeast(cut)) if *cut > 0.0 => format!("{} >= {cut:?}", cast(name)),
            _ => compare(&self.number(), comparison, |cut| format!("{cut:?}")),
        }
    }

    /// NULL if it is missing.
    pub fn number(&self) -> String {
        let (name, typed) = (&self.name, cast(&self.name));
        let Some(style) = self.untidy_style() else {
            return format!("CASE WHEN {name} < {} THEN {typed} END", cast("1e308"));
        };
        // Rounded, since 100 × 0.174 is not quite 17.4.
        let per_cent = |share: &str| format!("ROUND(100 * {share}, 12)");
        let typed = if style.shares { per_cent(&typed) } else { typed };
        let marks = self.marks_with_digits();
        let marks = marks.iter().filter_map(|mark| style.decimal.parse(mark));
        let typed = marks.fold(typed, |value, mark| format!("NULLIF({value}, {mark:?})"));
        let cell = replaced(name, self.odd_spaces.iter().map(|space| (space.to_string(), " ")));
        let marks = folded_list(missing_marks(self.reading));
        let mut text = parsed(&cell, style);
        if style.shares {
            let bare = per_cent(&text);
            text = format!("CASE WHEN INSTR({name}, '%') > 0 THEN {text} ELSE {bare} END");
        }
        format!(
            "CASE WHEN TYPEOF({name}) IN ('integer', 'real') THEN {typed}\n      \
             WHEN {} NOT IN {marks}\n      THEN {text} END",
            folded(&cell),
        )
    }

    /// None if a database can read the cells as they are.
    fn untidy_style(&self) -> Option<&NumberStyle> {
        let Style::Number(style) = &self.reading.style else { return None };
        let is_tidy = style.plain && style.decimal == Decimal::Point && self.odd_spaces.is_empty();
        (!is_tidy || !self.marks_with_digits().is_empty()).then_some(style)
    }
}

fn parsed(cell: &str, style: &NumberStyle) -> String {
    let is_comma = style.decimal == Decimal::Comma;
    let mut separators = style.thousands.clone();
    separators.extend([' ', if is_comma { '.' } else { ',' }]);
    let removed = style.unit().map(String::from).into_iter();
    let removed = removed.chain(separators.into_iter().map(String::from)).map(|text| (text, ""));
    let has = |minus| style.minus.contains(&minus);
    let respelled = [
        (is_comma, ",", "."),
        (has(Minus::Typeset), "−", "-"),
        (has(Minus::Brackets), "(", "-"),
        (has(Minus::Brackets), ")", ""),
    ];
    let respelled = respelled.into_iter().filter(|pair| pair.0).map(|(_, a, b)| (a.into(), b));
    let text = replaced(cell, removed.chain(respelled));
    if !has(Minus::Trailing) {
        return cast(&text);
    }
    let size = cast(&format!("RTRIM({text}, '-')"));
    format!("CASE WHEN {text} LIKE '%-' THEN -1 ELSE 1 END\n      * {size}")
}
