//! `glassnet predict`

use super::failure::{Failure, about, is_standard, reading_flag, unreadable};
use super::input::{self, Input};
use super::progress::wait;
use clap::Args;
use glassnet::data::files::ReadError;
use glassnet::export::{PredictError, RuleFile, Source};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

#[derive(Args)]
pub struct Predicting {
    /// A file from `glassnet rules --format json`; - for standard input
    rules: PathBuf,
    #[command(flatten)]
    input: Input,
}

impl Predicting {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let Self { rules: path, input } = self;
        if is_standard(path) && is_standard(&input.file) {
            return Err(about(path)("It can give the rules or the table, but not both."));
        }
        let rules = input::bytes(path, RuleFile::MOST_BYTES)?;
        let rules = RuleFile::from_json(&rules).map_err(about(path))?;
        let cannot_read = |error: ReadError| unreadable(&input.file, &error, reading_flag);
        let mut answer = || {
            let sheet = input.sheet(Vec::new(), cannot_read)?;
            rules.write_predictions(Source::Sheet(&sheet), &mut *out).map_err(|error| match error {
                PredictError::Read(error) => cannot_read(error),
                PredictError::Mismatch(error) => about(&input.file)(error),
                PredictError::Write(error) => error.into(),
            })
        };
        // Rows on the screen are progress enough, and a spinner would run through them.
        if io::stdout().is_terminal() { answer() } else { wait("Predicting", answer) }
    }
}
