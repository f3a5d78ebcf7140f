//! Results in forms that leave Glassnet.

mod predictions;
mod rule_file;

pub use predictions::{PredictError, write_predictions};
pub use rule_file::{RuleFile, RuleFileError};
