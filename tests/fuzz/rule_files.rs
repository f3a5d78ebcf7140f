//! Rule files, and rules as a link spells them.

use crate::tables::VISITS;
use crate::{damage, fuzz, uses};
use glassnet::data::files::{Loaded, ReadOptions, Roles, Sheet};
use glassnet::data::random::Random;
use glassnet::export::{RuleFile, Source};
use glassnet::rules::RuleSet;
use rand::RngExt;

const RULES: &str = include_str!("samples/rules.json");

fn visits() -> (Sheet, Loaded) {
    let sheet = Sheet::read(VISITS.as_bytes(), ReadOptions::default()).unwrap();
    let loaded = sheet.load(&Roles::default()).unwrap();
    (sheet, loaded)
}

#[test]
fn a_damaged_rule_file_is_refused_or_can_be_used() {
    let make = |random: &mut Random| match random.random_bool(0.8) {
        true => damage::json(random, RULES),
        false => damage::text(random, RULES, "\":,[]{}"),
    };
    fuzz("rule-file", 1500, make, |text| {
        let Ok(file) = RuleFile::from_json(text.as_bytes()) else { return false };
        let (sheet, Loaded { table, readings, .. }) = visits();
        uses::rule_file(&file, Source::Sheet(&sheet));
        uses::rule_file(&file, Source::Table(&table));
        if let Ok(set) = file.rules_over(&table) {
            uses::rules(&set, &table, &readings, Source::Sheet(&sheet));
        }
        true
    });
}

#[test]
fn damaged_rules_in_a_link_are_refused_or_can_be_used() {
    let set = RuleFile::from_json(RULES.as_bytes()).unwrap().rules_over(&visits().1.table);
    let sample = set.unwrap().spell();
    let digits: Vec<usize> = sample.match_indices(char::is_numeric).map(|digit| digit.0).collect();
    let make = |random: &mut Random| {
        let (mut text, at) = (sample.clone(), *damage::pick(random, &digits));
        text.replace_range(at..=at, &random.random_range(0..=7).to_string());
        if random.random_bool(0.8) { damage::text(random, &sample, ";:,/_*") } else { text }
    };
    fuzz("linked-rules", 1500, make, |text| {
        let (sheet, Loaded { table, readings, .. }) = visits();
        let set = RuleSet::from_spelling(&text, &table);
        set.inspect(|set| uses::rules(set, &table, &readings, Source::Sheet(&sheet))).is_ok()
    });
}
