//! Reading tables from delimited text, as people really save it.
//!
//! [`Sheet`] finds the cells, and [`Sheet::table`] decides what they mean.

mod cells;
mod columns;
mod doubts;
mod layout;
mod numbers;
mod sheet;

pub use cells::{MISSING, is_missing, plain};
pub use columns::Loaded;
pub use doubts::Note;
pub use numbers::{Decimal, NumberStyle};
pub use sheet::{ReadOptions, Row, Sheet};

use super::TableError;

pub const MOST_BYTES: u64 = 1 << 30;
pub const MOST_COLUMNS: usize = 2000;
pub const MOST_CLASSES: usize = 100;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReadError {
    #[error("There is no encoding called \"{0}\". Try utf-8, utf-16le or windows-1252.")]
    UnknownEncoding(String),
    #[error(
        "Line {line} is not {encoding} text. Name the file's encoding, as in --encoding windows-1252."
    )]
    Encoding { line: usize, encoding: &'static str },
    #[error(
        "This is not a text file. Save a workbook as CSV; for UTF-16 without a mark, give --encoding utf-16le."
    )]
    NotText,
    #[error("The file has no rows.")]
    NoRows,
    #[error("The file has {0} columns, and the most is {MOST_COLUMNS}.")]
    TooManyColumns(usize),
    #[error(
        "Line {line} should have {expected} cells, but has {found}. Add or remove a cell, or put quotes around one that holds the separator."
    )]
    RowLength { line: usize, found: usize, expected: usize },
    #[error("A quote that opens on line {0} is never closed.")]
    OpenQuote(usize),
    #[error("There is no column \"{name}\". The columns are: {known}.")]
    NoSuchColumn { name: String, known: String },
    #[error(
        "Line {line} has \"{cell}\" in \"{column}\", which holds numbers. Correct it, name it with --missing, or leave the column out with --ignore."
    )]
    NotANumber { line: usize, column: String, cell: String },
    #[error(
        "Line {line} has \"{cell}\" in \"{column}\", which could have decimals or thousands. Give --decimal point or --decimal comma."
    )]
    AmbiguousNumber { line: usize, column: String, cell: String },
    #[error(
        "The target \"{0}\" has more than {MOST_CLASSES} different values. Name a column of classes with --target."
    )]
    TooManyClasses(String),
    #[error(
        "The target \"{0}\" holds measurements, and rules predict classes. Name a column of classes with --target."
    )]
    MeasuredTarget(String),
    #[error("The target \"{0}\" has a single class. Name a column of classes with --target.")]
    OneClass(String),
    #[error(transparent)]
    Table(#[from] TableError),
}
