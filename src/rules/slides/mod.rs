//! The schedule of the lecture's slides, on the same unit trainer as the automatic one.
//!
//! `growth` adds units class by class. `stages` takes each `neuron` from small weights to whole
//! ones by `training`, and `reading` makes it a rule, or `oblique` where there are no L-units.
//! `record` keeps the stages for a lesson.

#[cfg(test)]
mod gradient_test;
mod growth;
mod neuron;
mod oblique;
mod options;
mod reading;
mod record;
mod stages;
mod training;

pub(super) use growth::Growth;
pub use neuron::Shape;
pub use options::{Schedule, Slides};
pub use record::{Recording, Stage, StageKind, Truths};
