//! Tables, where they come from, and how their rows become patterns for a network.

mod column;
mod confusion;
pub mod dates;
mod encoding;
#[cfg(feature = "files")]
pub mod files;
mod patterns;
pub mod random;
mod sets;
mod split;
mod table;

pub use column::{Column, Kind};
pub use confusion::Confusion;
pub use encoding::{
    Encoder, InputCode, LARGEST_CODE, OutputCoding, Scale, Scaling, Support, TargetCode,
};
pub use patterns::Patterns;
pub(crate) use patterns::largest_size;
pub use sets::{DataSet, Sample};
pub use split::{Role, folds, rows_in, split};
pub use table::{Table, TableError};
