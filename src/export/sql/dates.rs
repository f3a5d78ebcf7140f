//! Tests on dates. Those that do not sort as text are taken apart into a number such as 20240229.

use super::column::{Column, folded, folded_list};
use super::compare;
use super::quoting::{literal, replaced};
use crate::data::dates::iso;
use crate::data::files::DateStyle;
use crate::export::spellings::distinct;
use crate::rules::Comparison;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A typed column has this spelling, whatever the file had.
const ISO: &str = "%Y-%m-%d";
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

impl Column<'_> {
    pub fn date_test(&self, style: &DateStyle, comparison: &Comparison) -> String {
        let name = &self.name;
        if !self.is_iso || !self.marks_with_digits().is_empty() {
            return compare(&self.day(style), comparison, |day| iso(day).replace('-', ""));
        }
        // The outer bounds keep out words such as NA.
        let from = |day: &str| format!("{name} BETWEEN '{day}' AND '9999-12-31 23:59:59'");
        match comparison {
            Comparison::Below(day) => {
                format!("({name} >= '1000-01-01' AND {name} < '{}')", iso(*day))
            }
            Comparison::AtLeast(day) => from(&iso(*day)),
            Comparison::Missing => format!("({name} IS NULL OR NOT {})", from("1000-01-01")),
            _ => from("1000-01-01"),
        }
    }

    /// NULL if it is missing.
    fn day(&self, style: &DateStyle) -> String {
        let spaces = self.odd_spaces.iter().map(|space| (space.to_string(), " "));
        let cell = folded(&replaced(&self.name, spaces));
        let mut globs: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for pattern in style.patterns.iter().map(String::as_str).chain([ISO]) {
            let spelling = Spelling::of(pattern);
            globs.entry((spelling.rank(), spelling.day(&cell))).or_default().push(spelling.glob);
        }
        let mut sql = String::from("CASE");
        if !self.marks_with_digits().is_empty() {
            sql += &format!(" WHEN {cell} IN {} THEN NULL", folded_list(self.marks_with_digits()));
        }
        for ((_, day), globs) in globs {
            let tests = globs.iter().map(|glob| format!("{cell} GLOB {}", literal(glob)));
            sql += &format!("\n      WHEN {}\n      THEN {day}", distinct(tests).join(" OR "));
        }
        sql + " END"
    }
}

/// One way to spell a date, up to its time of day.
#[derive(Default)]
struct Spelling {
    /// `Y`, `y`, `m` or `d` for each of its numbers, or `8` for all three in one.
    numbers: Vec<char>,
    has_month_name: bool,
    has_letters: bool,
    glob: String,
}

impl Spelling {
    fn of(pattern: &str) -> Self {
        let date = pattern.split("%H").next().and_then(|date| date.split("%I").next());
        let date = date.unwrap_or_default().replace("%Y%m%d", "%8");
        let mut spelling = Self::default();
        let mut characters = date.trim_end_matches([' ', ',', 'T', 't']).chars();
        while let Some(character) = characters.next() {
            let directive = (character == '%').then(|| characters.next()).flatten();
            spelling.numbers.extend(directive.filter(|&d| "8Yymd".contains(d)));
            spelling.has_month_name |= matches!(directive, Some('b' | 'B'));
            let glob = match directive {
                Some('8') => "[0-9]".repeat(8),
                Some('Y') => "[0-9]".repeat(4),
                Some('y') => "[0-9]".repeat(2),
                Some('m' | 'd') => "[0-9]*".into(),
                Some(_) => "[a-z]*".into(),
                // The ending of 1st or 2nd.
                None if character.is_alphabetic() => "[a-z]".into(),
                None => character.into(),
            };
            spelling.has_letters |= glob.starts_with("[a-z]");
            spelling.glob += &glob;
        }
        spelling.glob = spelling.glob.trim_end_matches('*').to_owned() + "*";
        spelling
    }

    /// A glob also matches longer spellings, so those must be tried before it.
    fn rank(&self) -> Reverse<(usize, bool, bool, bool)> {
        let Self { numbers, has_month_name, .. } = self;
        let fields = numbers.len() + usize::from(*has_month_name);
        Reverse((fields, *has_month_name, numbers.first() == Some(&'Y'), numbers.contains(&'Y')))
    }

    fn day(&self, cell: &str) -> String {
        let between =
            if self.has_letters { "' ,-./abcdefghijklmnopqrstuvwxyz'" } else { "' ,-./'" };
        let mut rest = match self.glob.starts_with("[a-z]") {
            true => format!("LTRIM({cell}, {between})"),
            false => cell.into(),
        };
        let mut terms = Vec::new();
        for field in &self.numbers {
            // SQLite casts as much of a text as is a number.
            let number = format!("CAST({rest} AS INTEGER)");
            terms.push(match field {
                'Y' => format!("10000 * {number}"),
                'y' => format!("10000 * (({number} + 31) % 100 + 1969)"),
                'm' => format!("100 * {number}"),
                _ => number,
            });
            rest = format!("LTRIM(LTRIM({rest}, '0123456789'), {between})");
        }
        if self.has_month_name {
            let month = |(n, name)| format!(" WHEN {cell} LIKE '%{name}%' THEN {n}");
            terms.push(format!(
                "100 * CASE{} END",
                (1..).zip(MONTHS).map(month).collect::<String>()
            ));
        }
        if !self.numbers.iter().any(|field| matches!(field, 'd' | '8')) {
            terms.push("1".into());
        }
        terms.join("\n        + ")
    }
}
