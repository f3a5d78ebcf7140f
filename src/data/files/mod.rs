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

// In the order of the work: a `sheet` finds the `cells`, `columns` decides what they mean, and
// `roles` what each column is for.
mod cells;
mod columns;
mod roles;
mod sheet;

mod messages;
mod options;

pub use cells::calendar::{DateOrder, DateStyle};
pub use cells::categories::Spellings;
pub use cells::numbers::{Decimal, Minus, NumberStyle};
pub use cells::{MISSING, is_missing, plain, position_of};
pub use columns::Columns;
pub use columns::reading::{Reading, Style};
pub use messages::{Note, ReadError, Remedy};
pub use options::{ReadOptions, Roles, Separator, Type};
pub use roles::Loaded;
pub use roles::preview::{ColumnPreview, Use};
pub use sheet::{Row, Sheet};

/// Of a file, or of a workbook once it is unpacked.
pub const MOST_BYTES: u64 = 1 << 30;
pub const MOST_COLUMNS: usize = 2000;
pub const MOST_SHEETS: usize = 1000;
pub const MOST_CLASSES: usize = 100;
/// In one input.
pub const MOST_CATEGORIES: usize = 1000;
