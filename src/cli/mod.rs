//! The command line's arguments, and what each command does.

mod report;

use clap::{Args, Parser, ValueEnum};
use glassnet::data::files::{Decimal, Loaded, MOST_BYTES, ReadOptions, Sheet};
use glassnet::export::{PredictError, RuleFile, write_predictions};
use glassnet::rules::{Folds, Job, Options, cross_validate, find_rules};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "Examples:
  glassnet rules patients.csv --target outcome --validate
  glassnet rules patients.csv --format json > rules.json
  glassnet predict rules.json new-patients.csv > predictions.csv";

/// Turns a table into rules that a person can read.
#[derive(Parser)]
#[command(name = "glassnet", version, after_help = EXAMPLES)]
pub enum Command {
    /// Print the recommended rule set for a table
    #[command(after_help = EXAMPLES)]
    Rules(Learning),
    /// Print a table as CSV, with a prediction column added
    #[command(after_help = EXAMPLES)]
    Predict {
        /// A file from `glassnet rules --format json`
        rules: PathBuf,
        #[command(flatten)]
        source: Source,
    },
}

#[derive(Args)]
pub struct Source {
    /// CSV, TSV or aligned text; - for standard input
    file: PathBuf,
    /// The file's encoding, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The decimal mark, where the file leaves it in doubt
    #[arg(long, value_name = "point|comma")]
    decimal: Option<Decimal>,
    /// Another spelling of a missing value
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    missing: Vec<String>,
}

#[derive(Args)]
pub struct Learning {
    #[command(flatten)]
    source: Source,
    /// The column to predict [default: the last]
    #[arg(long, value_name = "COLUMN")]
    target: Option<String>,
    /// A column to leave out
    #[arg(long, value_name = "COLUMN")]
    ignore: Vec<String>,
    /// The most accurate set of at most this many conditions, not the recommended one
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Also measure the accuracy on unseen rows, by ten-fold cross-validation
    #[arg(long)]
    validate: bool,
    /// The same seed gives the same rules
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}: {cause}", path.display())]
    Input { path: PathBuf, cause: String },
    #[error("Could not write the result: {0}")]
    Output(#[from] io::Error),
}

/// Names the file that an error is about.
fn about<E: Display>(path: &Path) -> impl Fn(E) -> Failure {
    move |cause| Failure::Input { path: path.into(), cause: cause.to_string() }
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let too_large = || about(path)(format!("The file is larger than {} GB.", MOST_BYTES >> 30));
    if path.metadata().is_ok_and(|file| file.len() > MOST_BYTES) {
        return Err(too_large());
    }
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).map_err(about(path))?),
    };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(about(path))?;
    if bytes.len() as u64 > MOST_BYTES { Err(too_large()) } else { Ok(bytes) }
}

impl Source {
    fn sheet(&self) -> Result<Sheet, Failure> {
        let (encoding, missing) = (self.encoding.clone(), self.missing.clone());
        let options = ReadOptions { encoding, missing, ..ReadOptions::default() };
        let options = ReadOptions { decimal: self.decimal, ..options };
        Sheet::read(&read(&self.file)?, options).map_err(about(&self.file))
    }
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        match self {
            Self::Rules(learning) => learning.run(out),
            Self::Predict { rules, source } => {
                let file = RuleFile::from_json(&read(&rules)?).map_err(about(&rules))?;
                write_predictions(&file, &source.sheet()?, out).map_err(|error| match error {
                    PredictError::Rules(error) => about(&rules)(error),
                    PredictError::Read(error) => about(&source.file)(error),
                    PredictError::Write(error) => error.into(),
                })
            }
        }
    }
}

impl Learning {
    fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let path = &self.source.file;
        let loaded = self.source.sheet()?.table(self.target.as_deref(), &self.ignore);
        let Loaded { table, notes, .. } = loaded.map_err(about(path))?;
        notes.iter().for_each(|note| eprintln!("{note}"));

        let rows = table.all_rows();
        let options = Options::seeded(self.seed);
        let findings = find_rules(&table, &rows, &options).map_err(about(path))?;
        let chosen = findings.choose(self.size);
        match self.format {
            Format::Text => report::write_rules(out, &findings, chosen, &table)?,
            Format::Json => {
                let file = RuleFile::new(&findings.sets[chosen], &table, &self.source.missing);
                writeln!(out, "{}", file.to_json().map_err(about(path))?)?;
            }
        }
        if self.validate {
            let folds = Folds::deal(&table, &rows, self.seed).map_err(about(path))?;
            let job = Job::new(async |pulse| cross_validate(&table, folds, &options, pulse).await);
            let unseen = job.finish(|_| {}).map_err(about(path))?.confusion(&table, self.size);
            // Beside JSON it goes to standard error, which keeps the rule file whole.
            let out: &mut dyn Write = match self.format {
                Format::Text => out,
                Format::Json => &mut io::stderr(),
            };
            report::write_accuracy(out, "Cross-validated", &unseen, &table)?;
        }
        Ok(())
    }
}
