//! Reading tables from delimited text and Excel workbooks, as people really save them.
//!
//! [`Sheet::read`] finds the cells, [`Sheet::columns`] decides what they mean, and
//! [`Columns::load`] makes a table of them. [`ReadOptions`] and [`Roles`] correct any guess.
//!
//! ```
//! use glassnet::data::files::{ReadOptions, Roles, Sheet};
//!
//! let file = "price;sold\n1.250,50 €;yes\n?;no\n".as_bytes();
//! let loaded = Sheet::read(file, ReadOptions::default())?.load(&Roles::default())?;
//!
//! assert_eq!(loaded.table.inputs()[0].values[0], 1250.5);
//! assert_eq!(loaded.readings[0].value("9,5 €"), Some(9.5));
//! # Ok::<(), glassnet::data::files::ReadError>(())
//! ```

mod calendar;
mod categories;
mod cells;
mod classes;
mod columns;
mod doubts;
mod layout;
mod load;
mod messages;
mod numbers;
mod options;
mod preview;
mod reading;
mod sheet;
mod survey;
mod text;
mod workbook;
mod written;

pub use calendar::{DateOrder, DateStyle};
pub use categories::Spellings;
pub use cells::{MISSING, is_missing, plain};
pub use columns::Columns;
pub use load::Loaded;
pub use messages::{Note, ReadError, Remedy};
pub use numbers::{Decimal, Minus, NumberStyle};
pub use options::{ReadOptions, Roles, Separator, Type};
pub use preview::{ColumnPreview, Use};
pub use reading::{Reading, Style};
pub use sheet::{Row, Sheet};

pub const MOST_BYTES: u64 = 1 << 30;
pub const MOST_COLUMNS: usize = 2000;
pub const MOST_CLASSES: usize = 100;
pub const MOST_CATEGORIES: usize = 1000;
