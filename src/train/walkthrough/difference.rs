//! A gradient found without calculus, to hold beside backpropagation's.

use crate::data::Patterns;
use crate::mlp::{Network, Pass, WeightId};
use serde::Serialize;

/// slope = (above − below) / (2 · nudge)
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Difference {
    pub nudge: f32,
    /// The error with the weight nudged up.
    pub above: f64,
    pub below: f64,
    pub slope: f64,
}

impl Difference {
    /// Large enough that single-precision rounding hardly shows in the slope.
    const NUDGE: f32 = 0.01;

    pub(super) fn around(network: &Network, pattern: &Patterns, id: WeightId) -> Self {
        let [above, below] = [Self::NUDGE, -Self::NUDGE].map(|nudge| {
            let mut nudged = network.clone();
            nudged[id] += nudge;
            nudged.mean_error(pattern, &mut Pass::new(network)).unwrap_or_default()
        });
        Self {
            nudge: Self::NUDGE,
            above,
            below,
            slope: (above - below) / f64::from(2.0 * Self::NUDGE),
        }
    }
}
