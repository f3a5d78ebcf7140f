//! The rule file as JSON.

use crate::data::Column;
use crate::data::files::{DateStyle, MISSING, NumberStyle, Reading, Spellings, Style};
use crate::export::spellings::missing_marks;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Number, Value};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct File {
    pub version: u32,
    pub target: String,
    pub rules: Vec<FileRule>,
    #[serde(rename = "else", deserialize_with = "Option::deserialize")]
    pub otherwise: Option<Label>,
    /// How each column that the rules test was read.
    #[serde(default)]
    pub columns: Vec<FileColumn>,
    /// The share of the training rows that the rules get right.
    #[serde(default)]
    pub accuracy: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FileRule {
    #[serde(deserialize_with = "Option::deserialize")]
    pub class: Option<Label>,
    pub at_least: usize,
    pub of: Vec<FileTest>,
    /// The training rows that it decides, and how many of them wrongly.
    #[serde(default)]
    pub support: usize,
    #[serde(default)]
    pub wrong: usize,
}

/// A class or a category. Glassnet writes text, and a person may write a number.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected the name of a class")]
pub enum Label {
    Text(String),
    Number(Number),
}

impl Label {
    pub fn name(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FileTest {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<String>,
    /// The weight of each column, in the order in which they are added.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<Map<String, Value>>,
    pub op: Op,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Op {
    #[serde(rename = "<")]
    Below,
    #[serde(rename = ">=")]
    AtLeast,
    In,
    #[serde(rename = "not in")]
    NotIn,
    Missing,
    Present,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FileColumn {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    #[serde(flatten)]
    pub style: FileStyle,
    #[serde(default)]
    pub missing: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum FileStyle {
    Number(NumberStyle),
    Date(DateStyle),
    Category {
        #[serde(default)]
        categories: Vec<String>,
        /// The cells that were met for each category, exactly as written.
        #[serde(default)]
        spellings: BTreeMap<String, Vec<String>>,
    },
}

impl FileColumn {
    pub fn new(column: &Column, reading: &Reading) -> Self {
        let style = match &reading.style {
            Style::Number(style) => FileStyle::Number(style.clone()),
            Style::Date(style) => FileStyle::Date(style.clone()),
            Style::Category { categories: met } => FileStyle::Category {
                categories: met.iter().map(|c| c.name.clone()).collect(),
                spellings: met.iter().map(|c| (c.name.clone(), c.spellings.clone())).collect(),
            },
        };
        let (name, unit) = (column.name.clone(), column.unit.clone());
        Self { name, unit, style, missing: missing_marks(reading) }
    }

    pub fn reading(&self) -> Reading {
        let style = match self.style.clone() {
            FileStyle::Number(style) => Style::Number(style),
            FileStyle::Date(style) => Style::Date(style),
            FileStyle::Category { categories, mut spellings } => {
                let category = |name: String| Spellings {
                    spellings: spellings.remove(&name).unwrap_or_default(),
                    name,
                };
                Style::Category { categories: categories.into_iter().map(category).collect() }
            }
        };
        // The standard marks go without saying, and each further one is tried on every cell.
        let is_own = |mark: &&String| !MISSING.contains(&mark.as_str());
        let missing = self.missing.iter().filter(is_own).cloned().collect();
        Reading { name: self.name.clone(), style, missing }
    }
}
