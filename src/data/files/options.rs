//! The corrections that a user can make. Whatever is left out is found from the file.

use super::{DateOrder, Decimal};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

/// How to find the cells, and what they mean.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct ReadOptions {
    /// UTF-8 if none. A byte-order mark overrides it.
    pub encoding: Option<String>,
    /// The name of a workbook's sheet; the fullest one if none.
    pub sheet: Option<String>,
    pub separator: Option<Separator>,
    /// Whether the table's first row holds the columns' names.
    pub header: Option<bool>,
    /// Lines to pass over, counted from 1. In a workbook they are its rows.
    pub skip: Vec<usize>,
    pub decimal: Option<Decimal>,
    pub dates: Option<DateOrder>,
    /// Further spellings of a missing value.
    pub missing: Vec<String>,
    /// Standard marks of a missing value that are real categories here, as NA is for Namibia.
    pub not_missing: Vec<String>,
    /// Columns by name. A target that is given the type `Category` holds classes.
    pub types: Vec<(String, Type)>,
}

/// What each column is for. Columns go by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Roles {
    /// The last column with values if none.
    pub target: Option<String>,
    pub ignore: Vec<String>,
    /// Inputs, although they look like IDs or free text.
    pub keep: Vec<String>,
    /// Rows that agree in this column belong together, as one patient's do. It is no input.
    pub group: Option<String>,
    /// Cuts a target of numbers or dates into this many classes of about equal size.
    pub cut: Option<usize>,
    /// Cuts it at these values instead. Each is the least of its class.
    pub cut_at: Vec<f64>,
    /// Whether the target may stay a number. Rules need classes.
    pub regression: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Type {
    Number,
    Date,
    Category,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    Bar,
    /// Columns aligned with spaces.
    Spaces,
}

impl Separator {
    /// Aligned text is turned into tab-separated text before it is read.
    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
            Self::Bar => b'|',
            Self::Tab | Self::Spaces => b'\t',
        }
    }
}
