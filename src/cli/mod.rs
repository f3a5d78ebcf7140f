//! The command line's arguments, and what each command does.

mod choices;
mod failure;
mod input;
mod learning;
mod predicting;
mod progress;

pub use failure::Failure;

use clap::Parser;
use learning::Learning;
use predicting::Predicting;
use std::io::Write;

const EXAMPLES: &str = "Examples:
  glassnet rules patients.csv --target outcome --validate
  glassnet rules patients.csv --balance --size 6 --format sql
  glassnet rules patients.csv --format json > rules.json
  glassnet predict rules.json new-patients.csv > predictions.csv
  cat patients.csv | glassnet rules - --format python > rules.py";

/// Turns a table into rules that a person can read.
#[derive(Parser)]
#[command(name = "glassnet", version, after_help = EXAMPLES)]
pub enum Command {
    /// Print the recommended rule set for a table
    #[command(after_help = EXAMPLES)]
    Rules(Box<Learning>),
    /// Print a table as CSV, with each row's prediction and the rule that decided it
    #[command(after_help = EXAMPLES)]
    Predict(Box<Predicting>),
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        match self {
            Self::Rules(learning) => learning.run(out),
            Self::Predict(predicting) => predicting.run(out),
        }
    }
}
