//! What the reader tells the user. No message names a flag or a control: each says by its
//! remedies which options settle it, and the command line and the page offer their own.

use super::{MOST_CATEGORIES, MOST_CLASSES, MOST_COLUMNS, MOST_SHEETS, Type};
use crate::data::TableError;
use serde::Serialize;

/// A field of [`ReadOptions`](super::ReadOptions) or [`Roles`](super::Roles).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Remedy {
    Encoding,
    Sheet,
    Separator,
    Header,
    Skip,
    Decimal,
    Dates,
    Missing,
    Types,
    Target,
    Ignore,
    Keep,
    Group,
    Cut,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReadError {
    #[error("The file is larger than {}.", size(*.0))]
    TooLarge(u64),
    #[error("The workbook unpacks to more than {}. Save the sheet as CSV, which is smaller.", size(*.0))]
    TooLargeUnpacked(u64),
    #[error("There is no encoding called \"{0}\". Try utf-8, utf-16le or windows-1252.")]
    UnknownEncoding(String),
    #[error("Line {line} is not {encoding} text. Name the file's encoding.")]
    Encoding { line: usize, encoding: &'static str },
    #[error("This is not a text file or an Excel workbook, unless it is UTF-16 without a mark.")]
    NotText,
    #[error("The workbook cannot be read ({0}). Save it as .xlsx or CSV, without a password.")]
    Workbook(String),
    #[error("The workbook has more than {MOST_SHEETS} sheets. Save the one that you need as CSV.")]
    TooManySheets,
    #[error("There is no sheet \"{name}\". The sheets are: {known}.")]
    NoSuchSheet { name: String, known: String },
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
    #[error(
        "\"{0}\" held per cents, but here has only plain numbers up to 1. Write them with %, since 0.12 could be 12% or 0.12%."
    )]
    Shares(String),
    #[error("There is no column \"{name}\". The columns are: {known}.")]
    NoSuchColumn { name: String, known: String },
    /// A word among numbers or dates.
    #[error("Line {line} has \"{}\" in \"{column}\", which holds {holds}s.", excerpt(cell))]
    Stray { line: usize, column: String, cell: String, holds: Type },
    #[error(
        "Line {line} has \"{}\" in \"{column}\", which was learned from numbers in {unit}. Give it in that unit.",
        excerpt(cell)
    )]
    OtherUnit { line: usize, column: String, cell: String, unit: String },
    #[error("Line {line} has \"{cell}\" in \"{column}\", which could have decimals or thousands.")]
    AmbiguousNumber { line: usize, column: String, cell: String },
    #[error(
        "Line {line} has \"{cell}\" in \"{column}\", which could have the day or the month first."
    )]
    AmbiguousDate { line: usize, column: String, cell: String },
    #[error("\"{0}\" has more than {MOST_CATEGORIES} different values, too many for an input.")]
    TooManyCategories(String),
    #[error("The target \"{0}\" has more than {MOST_CLASSES} different values.")]
    TooManyClasses(String),
    #[error("The target \"{0}\" holds measurements, and rules predict classes.")]
    MeasuredTarget(String),
    #[error("The target \"{0}\" has a single class.")]
    OneClass(String),
    #[error("The target \"{0}\" has no values.")]
    EmptyTarget(String),
    #[error("The target \"{0}\" holds words, so it cannot be cut.")]
    CutOfWords(String),
    #[error("A target is cut into 2 to {MOST_CLASSES} classes, at finite values.")]
    BadCut,
    #[error("\"{0}\" is the target, so it cannot also keep rows together.")]
    GroupIsTarget(String),
    #[error(transparent)]
    Table(#[from] TableError),
}

impl ReadError {
    /// The options that may settle it, the likeliest first.
    pub fn remedies(&self) -> &'static [Remedy] {
        use Remedy::*;
        match self {
            Self::UnknownEncoding(_) | Self::Encoding { .. } | Self::NotText => &[Encoding],
            Self::NoSuchSheet { .. } => &[Sheet],
            Self::RowLength { .. } => &[Skip, Separator],
            Self::Stray { .. } => &[Missing, Types, Ignore, Skip],
            Self::AmbiguousNumber { .. } => &[Decimal],
            Self::AmbiguousDate { .. } => &[Dates],
            Self::TooManyCategories(_) => &[Ignore],
            Self::MeasuredTarget(_) => &[Cut, Target],
            Self::TooManyClasses(_) | Self::OneClass(_) | Self::EmptyTarget(_) => &[Target],
            Self::CutOfWords(_) | Self::BadCut => &[Cut],
            Self::GroupIsTarget(_) => &[Group],
            Self::Table(TableError::NoInputs) => &[Separator, Keep],
            _ => &[],
        }
    }
}

/// Something that the reader did or noticed, which the user should know.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Note {
    #[error("Read the sheet \"{0}\", the fullest in the workbook.")]
    FullestSheet(String),
    #[error("Passed over {} above the table.", counted(*.0, "line"))]
    Title(usize),
    #[error("The first row is read as data, so the columns are numbered.")]
    NoHeader,
    #[error("Left out the last row, which holds totals.")]
    Totals,
    #[error("Left out {} with no target.", counted(*.0, "row"))]
    RowsWithoutTarget(usize),
    #[error("Left out \"{0}\": it numbers or names the rows.")]
    Identifier(String),
    #[error("Left out \"{0}\": it is text with too many different values, such as names or notes.")]
    FreeText(String),
    #[error("Rows with the same \"{0}\" are held out together, and it is no input.")]
    Grouped(String),
    #[error("\"{0}\" gives the target away. If it is not known beforehand, leave it out.")]
    CopiesTarget(String),
    #[error("\"{0}\" mixes {1}s with other text, and is read as categories.")]
    Mixed(String, Type),
    #[error("\"{0}\" is read as dates, without the time of day.")]
    TimeDropped(String),
    #[error("\"{0}\" has years of two digits, which are read as 1969 to 2068.")]
    ShortYears(String),
    #[error("\"{0}\" has \"{1}\" both with and without a full stop, which makes two categories.")]
    FullStop(String, String),
    #[error("Each of the {1} different numbers in \"{0}\" is a class of its own.")]
    ManyClasses(String, usize),
}

impl Note {
    /// The options that change what it tells of.
    pub fn remedies(&self) -> &'static [Remedy] {
        match self {
            Self::FullestSheet(_) => &[Remedy::Sheet],
            Self::NoHeader => &[Remedy::Header],
            Self::Identifier(_) | Self::FreeText(_) => &[Remedy::Keep],
            Self::Grouped(_) => &[Remedy::Group, Remedy::Keep],
            Self::CopiesTarget(_) => &[Remedy::Ignore],
            Self::Mixed(..) => &[Remedy::Types, Remedy::Missing],
            Self::ManyClasses(..) => &[Remedy::Cut],
            _ => &[],
        }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn size(bytes: u64) -> String {
    if bytes >> 30 > 0 { format!("{} GB", bytes >> 30) } else { format!("{} MB", bytes >> 20) }
}

/// Enough of a cell to recognise it.
pub(super) fn excerpt(cell: &str) -> String {
    cell.char_indices().nth(60).map_or_else(|| cell.into(), |(end, _)| format!("{}…", &cell[..end]))
}
