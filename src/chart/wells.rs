//! The penalty as a landscape along one weight, with a network's weights on it.

use super::Doubles;
use crate::mlp::Penalty;

/// Lines and dots are x, y, x, y, …
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Wells {
    /// Weights run from −reach to reach, and the penalty from 0 to `top`.
    pub reach: f32,
    pub top: f32,
    pub line: Doubles,
    /// A weight that is too far up a wall to show is at the top.
    pub dots: Doubles,
    /// Whether each weight is within [`Wells::NEAR`] of a well, as a share of a.
    pub settled: Vec<bool>,
}

impl Wells {
    pub const NEAR: f32 = 0.1;

    pub fn new(penalty: Penalty, weights: &[f32]) -> Self {
        const STEPS: i32 = 300;
        let a = penalty.outer_well;
        let farthest = weights.iter().fold(1.5 * a, |far, w| far.max(w.abs()));
        let reach = farthest.ceil();
        // The outer walls are so steep that the whole of them would flatten the wells.
        let shrinking = Penalty { wells: 0.0, ..penalty }.cost(reach);
        let top = if penalty.is_none() { 1.0 } else { shrinking.max(penalty.cost(1.25 * a)) };
        let point = |w: f32| [w, penalty.cost(w).min(top)].map(f64::from);
        let grid = (-STEPS..=STEPS).map(|step| reach * step as f32 / STEPS as f32);
        let is_settled = |&w: &f32| (w - penalty.nearest_well(w)).abs() <= Self::NEAR * a;
        Self {
            reach,
            top,
            line: grid.filter(|&w| penalty.cost(w) <= top).flat_map(point).collect(),
            dots: weights.iter().copied().flat_map(point).collect(),
            settled: weights.iter().map(is_settled).collect(),
        }
    }
}
