//! The command line's arguments, and what each command does.

mod choices;
mod failure;
mod input;
mod learning;
mod progress;

pub use failure::Failure;

use clap::Parser;
use failure::{about, unreadable};
use glassnet::data::files::ReadError;
use glassnet::export::{PredictError, RuleFile, Source};
use input::Input;
use learning::Learning;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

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
    Predict {
        /// A file from `glassnet rules --format json`; - for standard input
        rules: PathBuf,
        #[command(flatten)]
        input: Box<Input>,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        match self {
            Self::Rules(learning) => learning.run(out),
            Self::Predict { rules, input } => predict(&rules, &input, out),
        }
    }
}

fn predict(path: &Path, input: &Input, out: &mut impl Write) -> Result<(), Failure> {
    if input::is_standard(path) && input::is_standard(&input.file) {
        return Err(about(path)("It can give the rules or the table, but not both."));
    }
    let rules = input::bytes(path, RuleFile::MOST_BYTES)?;
    let rules = RuleFile::from_json(&rules).map_err(about(path))?;
    let cannot_read = |error: ReadError| unreadable(&input.file, &error, failure::reading_flag);
    let mut answer = || {
        let sheet = input.sheet(Vec::new(), cannot_read)?;
        rules.write_predictions(Source::Sheet(&sheet), &mut *out).map_err(|error| match error {
            PredictError::Read(error) => cannot_read(error),
            PredictError::Mismatch(error) => about(&input.file)(error),
            PredictError::Write(error) => error.into(),
        })
    };
    // Rows on the screen are progress enough, and a spinner would run through them.
    if io::stdout().is_terminal() { answer() } else { progress::wait("Predicting", answer) }
}
