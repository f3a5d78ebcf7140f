//! Random tables in the spellings that people use, whose true values are known, and rules on them.

use glassnet::data::files::{Loaded, ReadOptions, Roles, Sheet, Type};
use glassnet::data::random::Random;
use glassnet::data::{Table, dates};
use glassnet::rules::{Category, Comparison, Feature, Rule, RuleSet, Test};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Value, json};

const ROWS: usize = 60;
const NAMES: [&str; 12] = [
    "<img src=x>",
    "O'Brien\"; --",
    "two\nlines",
    "=1+1",
    "Größe (µm)",
    "class",
    "row",
    "prediction",
    "\"\"\"\\",
    "*/ 2 ?",
    "年齢",
    "x\r# y\u{2028}z",
];
/// Each with its spellings. The last is kept for rows without a target, so training never sees it.
const CATEGORIES: [&[&str]; 9] = [
    &["Yes", "yes", " YES ", "yes\t"],
    &["New York", "new  york", "New\u{a0}York"],
    &["Été", "ÉTÉ", "e\u{301}te\u{301}"],
    &["O'Brien\"; --", "o'brien\"; --"],
    &["line\r\nbreak\\", "line break\\"],
    &["=1+1", "＝1+1"],
    &["<img src=x>"],
    &["None"],
    &["unseen"],
];
const CLASSES: [[&str; 3]; 3] =
    [["0", "1", "-2"], ["it's", "a\nb\\", "<b>\"é\"</b>"], ["yes", "no", "None"]];
const MISSING: [&str; 7] = ["", "NA", " n/a ", "?", "-", "Unknown", "-999"];
const NUMBER_STYLES: [fn(f64) -> String; 9] = [
    |v| v.to_string(),
    |v| format!(" {v:e} "),
    |v| v.to_string().replace('.', ","),
    |v| format!("{}${}", if v < 0.0 { "-" } else { "" }, grouped(v.abs(), ",", ".")),
    |v| format!("{}\u{a0}€", grouped(v, ".", ",")),
    |v| format!("{} %", grouped(v, "\u{202f}", ",")).replace('-', "−"),
    |v| if v < 0.0 { format!("({})", grouped(-v, "'", ".")) } else { grouped(v, "'", ".") },
    |v| format!("{}{}", grouped(v.abs(), " ", "."), if v < 0.0 { "-" } else { "" }),
    |v| format!("{v}{}", if v > 0.0 { " kg" } else { "kg\t" }),
];
const DATE_STYLES: [&[&str]; 10] = [
    &["%Y-%m-%d"],
    &["%Y-%m-%d 23:59:59", "%Y-%m-%dT08:00:00Z"],
    &["%Y-%-m-%-d", " %Y/%m/%d"],
    &["%d/%m/%Y", "%-d/%-m/%y 10:30", "%Y-%m-%d"],
    &["%-m/%-d/%Y 1:05 PM", "%m-%d-%y"],
    &["%d.%m.%Y\u{a0}"],
    &["%-d %B %Y", "%d-%b-%y"],
    &["%A, %B %-dth, %Y", "%b %-d %Y", "%b %Y"],
    &["%Y%m%d"],
    &["%Y-%m", "%m/%Y"],
];

fn grouped(value: f64, thousands: &str, mark: &str) -> String {
    let text = format!("{value:.2}");
    let (whole, cents) = text.split_once('.').unwrap();
    let (high, low) = whole.split_at(if value.abs() < 1000.0 { 0 } else { whole.len() - 3 });
    format!("{high}{}{low}{mark}{cents}", if high.is_empty() { "" } else { thousands })
}

/// Three columns of numbers, one of dates, two of categories, and the target.
pub struct Messy {
    pub names: Vec<&'static str>,
    pub text: Vec<Vec<String>>,
    /// As a database with these [`Messy::TYPES`] holds them.
    pub typed: Vec<Vec<Value>>,
    pub sheet: Sheet,
    pub loaded: Loaded,
}

impl Messy {
    pub const TYPES: [&str; 7] = ["REAL", "REAL", "NUMERIC", "DATE", "TEXT", "TEXT", "TEXT"];

    pub fn new(random: &mut Random) -> Self {
        let mut names = NAMES.to_vec();
        names.shuffle(random);
        names.truncate(Self::TYPES.len());
        let numbers = [(); 3].map(|()| NUMBER_STYLES[random.random_range(0..12_usize) % 9]);
        let patterns = *DATE_STYLES.choose(random).unwrap();
        let classes = CLASSES.choose(random).unwrap();
        let marks = &MISSING[..random.random_range(5..=7)];

        let (mut text, mut typed) = (Vec::new(), Vec::new());
        for row in 0..ROWS {
            let has_target = row % 10 != 9;
            let mut cells = Vec::from(numbers.map(|spell| {
                let scale = *[1, 10, 73_001].choose(random).unwrap();
                let value = f64::from(random.random_range(-6..=6) * scale) / 100.0;
                (spell(value), json!(value))
            }));
            cells.push(date(patterns.choose(random).unwrap(), random));
            for _ in 0..2 {
                let known = &CATEGORIES[..CATEGORIES.len() - usize::from(has_target)];
                let cell = *known.choose(random).unwrap().choose(random).unwrap();
                cells.push((cell.into(), json!(cell)));
            }
            for cell in &mut cells {
                if random.random_bool(0.12) {
                    *cell = (marks.choose(random).unwrap().to_string(), Value::Null);
                }
            }
            cells.push((if has_target { classes[row % 3] } else { "" }.into(), Value::Null));
            let (raw, values): (Vec<String>, Vec<Value>) = cells.into_iter().unzip();
            text.push(raw);
            typed.push(values);
        }

        let mut file = csv::WriterBuilder::new().delimiter(b';').from_writer(Vec::new());
        file.write_record(&names).unwrap();
        text.iter().for_each(|row| file.write_record(row).unwrap());
        let options = ReadOptions {
            header: Some(true),
            missing: marks[5..].iter().map(|mark| mark.to_lowercase()).collect(),
            types: vec![(names[3].into(), Type::Date)],
            ..ReadOptions::default()
        };
        let sheet = Sheet::read(&file.into_inner().unwrap(), options).unwrap();
        let loaded = sheet.load(&Roles::default()).unwrap();
        Self { names, text, typed, sheet, loaded }
    }

    /// The true inputs of each row, in the table's codes, found without Glassnet's reader.
    pub fn values(&self) -> Vec<Vec<f64>> {
        let family =
            |cell: &str| CATEGORIES.iter().position(|c| c.iter().any(|s| s.trim() == cell));
        let value = |(column, cell): (usize, &Value)| match (column, cell.as_str()) {
            (3, Some(day)) => dates::from_iso(day).unwrap(),
            (_, Some(cell)) => {
                let names = self.loaded.table.inputs()[column].category_names();
                let code = names.iter().position(|name| family(name) == family(cell.trim()));
                code.unwrap_or(names.len()) as f64
            }
            _ => cell.as_f64().unwrap_or(f64::NAN),
        };
        self.typed.iter().map(|row| row[..6].iter().enumerate().map(value).collect()).collect()
    }
}

fn date(pattern: &str, random: &mut Random) -> (String, Value) {
    let (year, month) = (random.random_range(1998..=2001), random.random_range(1..=12));
    let has_day = pattern.contains("%d") || pattern.contains("%-d");
    let day = if has_day { random.random_range(1..=28) } else { 1 };
    let date = chrono::NaiveDate::from_ymd_opt(year, month, day).unwrap();
    (date.format(pattern).to_string(), json!(date.to_string()))
}

pub fn random_rules(table: &Table, random: &mut Random) -> RuleSet {
    let class = |random: &mut Random| Some(random.random_range(0..4)).filter(|&class| class < 3);
    let rule = |_| {
        let of: Vec<_> = (0..random.random_range(1..4)).map(|_| test(table, random)).collect();
        Rule { class: class(random), at_least: random.random_range(1..=of.len()), of }
    };
    let mut rules: Vec<Rule> = (0..3).map(rule).collect();
    rules.truncate(random.random_range(0..12));
    let (target, classes) = (table.target().name.clone(), table.classes().to_vec());
    RuleSet { target, classes, rules, default_class: class(random) }
}

/// Its threshold is the value of some row.
fn test(table: &Table, random: &mut Random) -> Test {
    let position = random.random_range(0..=table.inputs().len());
    let (feature, names) = match table.inputs().get(position) {
        Some(column) => (Feature::plain(position, column), column.category_names()),
        None => {
            let weights = [2, 0, 1].map(|c| (c, *[1.0, -1.0, 2.0, -0.3].choose(random).unwrap()));
            (Feature::sum(table, weights), &[][..])
        }
    };
    let values = (0..table.rows()).map(|row| feature.value_in(table, row));
    let values: Vec<f64> = values.filter(|value| !value.is_nan()).collect();
    let chosen: Vec<f64> = values.sample(random, 2).copied().collect();
    let category =
        |&code: &f64| Category { code: code as usize, name: names[code as usize].clone() };
    let comparison = match (random.random_range(0..8), names.is_empty()) {
        (0, _) => Comparison::Missing,
        (1, _) => Comparison::Present,
        (2..5, true) => Comparison::Below(chosen[0]),
        (_, true) => Comparison::AtLeast(chosen[0]),
        (2..5, false) => Comparison::In(chosen.iter().map(category).collect()),
        (_, false) => Comparison::NotIn(chosen.iter().map(category).collect()),
    };
    Test { feature, comparison }
}
