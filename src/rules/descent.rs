//! One step of training for a unit, at whatever cost and rates a schedule asks for.

use super::unit::{Batch, Cost, Parameters};
use crate::mlp::kernel::Lanes;
use crate::mlp::{Adam, SecondMoment};

/// A rate of 0 freezes its parameters.
#[derive(Clone, Copy, Debug)]
pub struct Rates {
    pub weights: f32,
    pub cuts: f32,
    pub tolerance: f32,
}

pub struct Descent {
    gradient: Parameters,
    weights: Adam,
    cuts: Adam,
    tolerance: Adam,
}

impl Descent {
    pub fn new(unit: &Parameters) -> Self {
        Self {
            gradient: unit.clone(),
            weights: Adam::new(unit.weights.len(), SecondMoment::Shared),
            cuts: Adam::new(unit.cuts.len(), SecondMoment::PerWeight),
            tolerance: Adam::new(1, SecondMoment::PerWeight),
        }
    }

    /// Weights and cuts stay in 0..1, so the penalty and the error push each weight to an end.
    pub fn step(&mut self, unit: &mut Parameters, batch: &mut Batch, cost: Cost, rates: Rates) {
        let gradient = &mut self.gradient;
        batch.find_gradient(unit, cost, gradient);
        hold_at_bounds(&unit.weights, &mut gradient.weights);
        self.weights.step(rates.weights, &gradient.weights, &mut unit.weights);
        self.cuts.step(rates.cuts, &gradient.cuts, &mut unit.cuts);
        for value in unit.weights.iter_mut().chain(&mut unit.cuts) {
            *value = value.fast_max(Lanes::ZERO).fast_min(Lanes::ONE);
        }
        let mut t = [Lanes::splat(unit.tolerance)];
        self.tolerance.step(rates.tolerance, &[Lanes::splat(gradient.tolerance)], &mut t);
        unit.tolerance = t[0].to_array()[0].max(0.0);
    }
}

/// A weight pressed against 0 or 1 cannot move, and must not slow the others down.
fn hold_at_bounds(weights: &[Lanes], gradient: &mut [Lanes]) {
    for (g, &w) in gradient.iter_mut().zip(weights) {
        let can_fall = g.simd_gt(Lanes::ZERO) & w.simd_gt(Lanes::ZERO);
        let can_rise = g.simd_lt(Lanes::ZERO) & w.simd_lt(Lanes::ONE);
        *g &= can_fall | can_rise;
    }
}
