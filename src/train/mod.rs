//! Training: settings, the loop, stopping, and the history of a run.

mod divergence;
mod history;
mod moment;
mod race;
mod rows;
mod run;
mod scores;
pub mod settings;
mod stopping;
pub mod study;
mod tasks;
mod timeline;
mod trainer;
pub mod walkthrough;
mod weight_text;

pub use history::{Curve, History, Mark};
pub use moment::Moment;
pub use race::{Race, Rival};
pub use rows::Rows;
pub use run::{Run, RunError};
pub use scores::Measures;
pub use settings::{Checked, Mode, SettingError, Settings};
pub use stopping::{Criteria, Stop};
pub use tasks::Tasks;
pub use timeline::{Change, Entry, Script, Timeline};
pub use trainer::{Schedule, Trainer};
