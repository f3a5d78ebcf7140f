//! The flags that say what each column is for, and what is asked of the rules.

use clap::Args;
use glassnet::data::Table;
use glassnet::data::files::{Loaded, ReadError, Roles, Sheet, Type, position_of};
use glassnet::rules::{CAUTIONS, Options};
use std::str::FromStr;

#[derive(Args)]
#[command(next_help_heading = "Columns")]
pub struct ColumnChoices {
    /// The column to predict [default: the last]
    #[arg(long, value_name = "COLUMN")]
    target: Option<String>,
    /// A column to leave out
    #[arg(long, value_name = "COLUMN")]
    ignore: Vec<String>,
    /// A column to use, although it looks like an ID or free text
    #[arg(long, value_name = "COLUMN")]
    keep: Vec<String>,
    /// Read a column as a number, date or category
    #[arg(long = "type", value_name = "COLUMN=TYPE")]
    #[arg(value_parser = |text: &str| pair::<Type>(text, "number, date or category"))]
    pub types: Vec<(String, Type)>,
    /// Rows that agree in this column, as one patient's do, are held out together
    /// [default: the first column of repeated IDs]
    #[arg(long, value_name = "COLUMN")]
    group: Option<String>,
    /// Cut a target of numbers into this many classes of about equal size
    #[arg(long, value_name = "N")]
    cut: Option<usize>,
    /// Cut it at these values instead
    #[arg(long, value_name = "NUMBER,…", value_delimiter = ',')]
    #[arg(allow_hyphen_values = true, conflicts_with = "cut")]
    cut_at: Vec<f64>,
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleChoices {
    /// The most accurate set of at most this many conditions, not the recommended one
    #[arg(long, value_name = "N")]
    pub size: Option<usize>,
    /// A mistake on a row of this class costs N times as much
    #[arg(long, value_name = "CLASS=N", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| pair::<f64>(text, "a number"))]
    weight: Vec<(String, f64)>,
    /// Weigh the classes so that each counts as much as the commonest
    #[arg(long)]
    balance: bool,
    /// Leave doubtful rows unanswered: a wrong answer costs N right ones (2, 4, 9, 19 or 49)
    #[arg(long, value_name = "N", value_parser = step_of_caution)]
    pub caution: Option<usize>,
    /// Add no rule that puts fewer rows right than this
    #[arg(long, value_name = "ROWS")]
    coverage: Option<usize>,
    /// Let rules test weighted sums of these columns [default: those of one kind]
    #[arg(long, value_name = "COLUMN,…")]
    sums: Option<Option<String>>,
    /// The same seed gives the same rules
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
}

/// The name may itself hold an equals sign, as the class ">=50K" does.
fn pair<T: FromStr>(text: &str, expected: &str) -> Result<(String, T), String> {
    let pair = text.rsplit_once('=').and_then(|(name, v)| Some((name.into(), v.parse().ok()?)));
    pair.ok_or_else(|| format!("expected a name, \"=\" and {expected}"))
}

fn step_of_caution(text: &str) -> Result<usize, String> {
    let step = CAUTIONS.iter().position(|&caution| text.parse() == Ok(caution));
    step.ok_or_else(|| format!("expected {}", CAUTIONS.map(|c| c.to_string()).join(", ")))
}

impl ColumnChoices {
    pub fn load(&self, sheet: &Sheet) -> Result<Loaded, ReadError> {
        let (columns, mut roles) = (sheet.columns()?, self.roles());
        if roles.group.is_none() {
            roles.group = columns.likely_group(sheet, &roles).map(Into::into);
        }
        columns.load(sheet, &roles)
    }

    fn roles(&self) -> Roles {
        Roles {
            target: self.target.clone(),
            ignore: self.ignore.clone(),
            keep: self.keep.clone(),
            group: self.group.clone(),
            cut: self.cut,
            cut_at: self.cut_at.clone(),
            regression: false,
        }
    }
}

impl RuleChoices {
    pub fn options(&self, table: &Table) -> Result<Options, String> {
        Ok(Options {
            class_weights: self.class_weights(table)?,
            least_coverage: self.coverage.unwrap_or_default(),
            sums: self.sums.as_ref().map_or(Ok(Vec::new()), |list| sums(list.as_deref(), table))?,
            ..Options::seeded(self.seed)
        })
    }

    fn class_weights(&self, table: &Table) -> Result<Vec<f64>, String> {
        let mut weights = match (self.balance, self.weight.is_empty()) {
            (true, _) => Options::balancing_weights(table),
            (false, true) => Vec::new(),
            (false, false) => vec![1.0; table.classes().len()],
        };
        for (name, weight) in &self.weight {
            weights[find(name, table.classes(), "class")?] = *weight;
        }
        Ok(weights)
    }
}

/// The list is a line of CSV, so that a name with a comma can be put in quotes.
fn sums(list: Option<&str>, table: &Table) -> Result<Vec<Vec<usize>>, String> {
    let Some(list) = list else {
        let groups = Some(Options::kindred_columns(table)).filter(|groups| !groups.is_empty());
        return groups.ok_or("No columns are of one kind. Name some, as in --sums a,b.".into());
    };
    let inputs: Vec<String> = table.inputs().iter().map(|column| column.name.clone()).collect();
    let mut reader = csv::Reader::from_reader(list.as_bytes());
    let names = reader.headers().map_err(|error| error.to_string())?.iter();
    let group = names.map(|name| find(name, &inputs, "input"));
    let mut group = group.collect::<Result<Vec<_>, _>>()?;
    group.sort_unstable();
    group.dedup();
    if group.len() < 2 {
        return Err("A sum needs two columns or more, as in --sums a,b.".into());
    }
    Ok(vec![group])
}

fn find(name: &str, known: &[String], noun: &str) -> Result<usize, String> {
    position_of(name, known)
        .ok_or_else(|| format!("There is no {noun} \"{name}\" among: {}.", known.join(", ")))
}
