//! Results in forms that leave Glassnet. `docs/exports.md` describes them.
//!
//! A [`RuleFile`] holds rules, and a [`Model`] a network, together with how their columns are read.
//!
//! ```
//! use glassnet::data::files::{ReadOptions, Roles, Sheet};
//! use glassnet::export::{RuleFile, Source};
//! use glassnet::rules::{Options, find_rules};
//!
//! let text = "price;sold\n".to_owned() + &"1,5 €;yes\n2,5 €;no\n".repeat(20);
//! let sheet = Sheet::read(text.as_bytes(), ReadOptions::default())?;
//! let loaded = sheet.load(&Roles::default())?;
//! let found = find_rules(&loaded.table, &loaded.table.all_rows(), &Options::default())?;
//!
//! let rules = RuleFile::new(&found.sets[found.recommended], &loaded.table, &loaded.readings)?;
//! assert!(rules.to_sql(Source::Sheet(&sheet))?.starts_with("CASE"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod curves;
mod figure;
mod network;
mod predictions;
mod printable;
mod python;
mod rule_file;
mod source;
mod spellings;
mod sql;
mod sum;
mod text;

pub use curves::error_curves;
pub use figure::{Figure, Key};
pub use network::Model;
pub use printable::printable;
pub use rule_file::{RuleFile, RuleFileError};
pub use source::{Mismatch, PredictError, Source};
pub use text::{accuracy_as_text, percent, rules_as_text};
