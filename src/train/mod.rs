//! Training: settings, the loop, stopping, and the history of a run.

mod divergence;
mod history;
mod rows;
mod run;
mod scores;
pub mod settings;
mod stopping;
mod trainer;
pub mod walkthrough;

pub use history::{Curve, History, Mark};
pub use rows::Rows;
pub use run::{Run, RunError};
pub use scores::Measures;
pub use settings::{Checked, Mode, SettingError, Settings};
pub use stopping::{Criteria, Stop};
pub use trainer::{Schedule, Trainer};
