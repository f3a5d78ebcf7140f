//! Rules that go by names, with how each of their columns is read, so that they apply to any table.

mod format;
mod matching;
mod reading;
mod writing;

pub(super) use format::FileColumn;

use crate::data::Table;
use crate::data::files::Reading;
use crate::rules::RuleSet;
use format::File;
use serde::Deserialize;

const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum RuleFileError {
    #[error("This is not a rule file: {0}.")]
    Json(#[from] serde_json::Error),
    #[error(
        "The rule file has version {0}, and this Glassnet reads version {VERSION}. Use a newer one."
    )]
    Version(u32),
    #[error("The rule file is larger than {} MB.", RuleFile::MOST_BYTES >> 20)]
    TooLarge,
    #[error("The rule file has more than {0} {1}.")]
    TooMany(usize, &'static str),
    #[error("Rule {rule} asks for {at_least} of its tests, but has {tests}.")]
    AtLeast { rule: usize, at_least: usize, tests: usize },
    #[error("Test {test} of rule {rule} {fault}.")]
    Test { rule: usize, test: usize, fault: String },
}

#[derive(Clone, Debug)]
pub struct RuleFile {
    file: File,
    /// Its columns are positions in `readings`, and its codes are theirs.
    pub(super) set: RuleSet,
    pub(super) readings: Vec<Reading>,
}

impl RuleFile {
    pub const MOST_BYTES: u64 = 16 << 20;
    pub const MOST_CONDITIONS: usize = 10_000;

    /// `set` was learned from `table`, whose columns were read as `readings` tell. A table that
    /// came from no file has none.
    pub fn new(set: &RuleSet, table: &Table, readings: &[Reading]) -> Result<Self, RuleFileError> {
        reading::read(writing::write(set, table, readings))
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, RuleFileError> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object with version, target, rules and else")]
        struct Versioned {
            version: u32,
        }
        if bytes.len() as u64 > Self::MOST_BYTES {
            return Err(RuleFileError::TooLarge);
        }
        let text = encoding_rs::UTF_8.decode(bytes).0;
        match serde_json::from_str::<Versioned>(&text)?.version {
            VERSION => reading::read(serde_json::from_str(&text)?),
            other => Err(RuleFileError::Version(other)),
        }
    }

    pub fn to_json(&self) -> Result<String, RuleFileError> {
        Ok(serde_json::to_string_pretty(&self.file)? + "\n")
    }

    /// The name of the column that the rules predict.
    pub fn target(&self) -> &str {
        &self.set.target
    }
}
