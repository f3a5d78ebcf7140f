//! The things that can be done to a run under way.

use crate::mlp::WeightId;
use crate::train::{Checked, Run, RunError};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Keys with their new values. Nothing is implied: each setting that changes is listed.
    Settings(Vec<(String, String)>),
    Weights(Vec<(WeightId, f32)>),
    Freeze(WeightId, bool),
    /// A row's inputs, and then its target.
    Add(Vec<f64>),
    Remove(usize),
    Clear,
    /// A stretch of a curve, as x₀, y₀, x₁, y₁.
    Sketch([f64; 4]),
    /// The run stopped by itself here, and may be trained on.
    GoOn,
}

impl Change {
    pub fn between(old: &Checked, new: &Checked) -> Self {
        let changed = old.differences(new).into_iter();
        Self::Settings(changed.map(|(setting, value)| (setting.key.into(), value)).collect())
    }

    pub fn apply_to(&self, run: &mut Run) -> Result<(), RunError> {
        const SKETCH_SPACING: f64 = 0.025;
        if *self != Self::GoOn {
            run.trainer.prepare_for_change();
        }
        match self {
            Self::Settings(pairs) => {
                let settings = run.settings().with_exactly(pairs)?;
                run.can_continue_with(&settings).then_some(()).ok_or(RunError::NotLive)?;
                run.apply(settings)
            }
            Self::Weights(weights) => run.set_weights(weights),
            Self::Freeze(id, frozen) => run.freeze(*id, *frozen),
            Self::Add(point) => run.edit_rows(|rows| rows.add_point(point)),
            Self::Remove(row) => run.remove_rows(|other| other == *row),
            Self::Clear => run.remove_rows(|_| true),
            &Self::Sketch([x0, y0, x1, y1]) => {
                run.edit_rows(|rows| rows.sketch([x0, y0], [x1, y1], SKETCH_SPACING))
            }
            Self::GoOn => Ok(()),
        }
    }

    /// Whether it can be part of how a run starts, when it comes before any training.
    pub(super) fn is_of_the_start(&self) -> bool {
        !matches!(self, Self::Weights(_) | Self::Freeze(..) | Self::GoOn)
    }

    /// Whether it makes an earlier change at the same moment needless, as each step of a drag does.
    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Settings(_), Self::Settings(_)) => true,
            (Self::Weights(new), Self::Weights(old)) => {
                new.iter().map(|weight| weight.0).eq(old.iter().map(|weight| weight.0))
            }
            _ => false,
        }
    }
}
