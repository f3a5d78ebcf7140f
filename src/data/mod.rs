//! Tables, where they come from, and how their rows become patterns for a network.

mod catalog;
mod confusion;
pub mod dates;
mod encoding;
#[cfg(feature = "files")]
pub mod files;
mod generated;
mod iris;
mod monks;
mod patterns;
pub mod random;
mod split;
mod stored;
mod table;

pub use catalog::{DataSet, Sample};
pub use confusion::Confusion;
pub use encoding::{Encoder, InputCode, LARGEST_CODE, OutputCoding, Scale, Scaling, TargetCode};
pub use patterns::Patterns;
pub use split::{Role, folds, rows_in, split};
pub use table::{Column, Kind, Table, TableError};
