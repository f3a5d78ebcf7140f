//! A table's file, and the flags that say how to read it.

use super::failure::{Failure, about, is_standard};
use clap::Args;
use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use glassnet::data::files::{
    DateOrder, Decimal, MOST_BYTES, ReadError, ReadOptions, Separator, Sheet, Type,
};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;

const READING: &str = "Reading the file";

#[derive(Args)]
pub struct Input {
    /// CSV, TSV, aligned text or an Excel workbook; - for standard input
    pub file: PathBuf,
    /// The file's encoding, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "NAME", help_heading = READING)]
    encoding: Option<String>,
    /// A workbook's sheet [default: the fullest]
    #[arg(long, value_name = "NAME", help_heading = READING)]
    sheet: Option<String>,
    /// What parts the cells
    #[arg(long, value_name = "NAME", help_heading = READING)]
    #[arg(value_parser = one_of::<Separator>(&["comma", "semicolon", "tab", "bar", "spaces"]))]
    separator: Option<Separator>,
    /// Whether the first row holds the columns' names
    #[arg(long, value_name = "yes|no", help_heading = READING)]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    header: Option<bool>,
    /// Lines to pass over, counted from 1
    #[arg(long, value_name = "LINE,…", value_delimiter = ',', help_heading = READING)]
    skip: Vec<usize>,
    /// The decimal mark, where the file leaves it in doubt
    #[arg(long, value_name = "MARK", help_heading = READING)]
    #[arg(value_parser = one_of::<Decimal>(&["point", "comma"]))]
    decimal: Option<Decimal>,
    /// The order of a date such as 01/02/24
    #[arg(long, value_name = "ORDER", help_heading = READING)]
    #[arg(value_parser = one_of::<DateOrder>(&["dmy", "mdy", "ymd"]))]
    dates: Option<DateOrder>,
    /// Another spelling of a missing value
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = READING)]
    missing: Vec<String>,
    /// A mark such as NA that is a real category here
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = READING)]
    not_missing: Vec<String>,
}

fn one_of<T>(names: &[&'static str]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names.to_vec()).try_map(|name| name.parse::<T>())
}

impl Input {
    pub fn sheet(
        &self,
        types: Vec<(String, Type)>,
        cannot_read: impl Fn(ReadError) -> Failure,
    ) -> Result<Sheet, Failure> {
        let options = ReadOptions {
            encoding: self.encoding.clone(),
            sheet: self.sheet.clone(),
            separator: self.separator,
            header: self.header,
            skip: self.skip.clone(),
            decimal: self.decimal,
            dates: self.dates,
            missing: self.missing.clone(),
            not_missing: self.not_missing.clone(),
            types,
        };
        Sheet::read(&bytes(&self.file, MOST_BYTES)?, options).map_err(cannot_read)
    }
}

/// A file's contents, unless there are more than `most` bytes.
pub fn bytes(path: &Path, most: u64) -> Result<Vec<u8>, Failure> {
    let too_large = || about(path)(ReadError::TooLarge(most));
    let (source, size): (Box<dyn Read>, u64) = if is_standard(path) {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(about(path))?;
        let size = file.metadata().map_err(about(path))?.len();
        (Box::new(file), size)
    };
    if size > most {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    source.take(most + 1).read_to_end(&mut bytes).map_err(about(path))?;
    if bytes.len() as u64 > most { Err(too_large()) } else { Ok(bytes) }
}
