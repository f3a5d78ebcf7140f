//! One step of training for a unit, at whatever cost and rates a schedule asks for.

use super::unit::{Batch, Cost, Parameters, scalars_mut};
use crate::mlp::kernel::Lanes;
use crate::mlp::{Adam, Alopex, SecondMoment};

/// A rate of 0 freezes its parameters.
#[derive(Clone, Copy, Debug)]
pub struct Rates {
    pub weights: f32,
    pub cuts: f32,
    pub tolerance: f32,
}

/// Weights never fall below 0, and cuts stay in 0..1.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub most_weight: f32,
    pub least_tolerance: f32,
}

impl Bounds {
    /// Within these, the penalty and the error push each weight to an end.
    pub const LOGICAL: Self = Self { most_weight: 1.0, least_tolerance: 0.0 };

    fn confine(self, unit: &mut Parameters) {
        for (values, most) in [(&mut unit.weights, self.most_weight), (&mut unit.cuts, 1.0)] {
            values
                .iter_mut()
                .for_each(|v| *v = v.fast_max(Lanes::ZERO).fast_min(Lanes::splat(most)));
        }
        unit.tolerance = unit.tolerance.max(self.least_tolerance);
    }

    /// A weight pressed against a bound cannot move, and must not slow the others down.
    fn hold(self, weights: &[Lanes], gradient: &mut [Lanes]) {
        for (g, &w) in gradient.iter_mut().zip(weights) {
            let can_fall = g.simd_gt(Lanes::ZERO) & w.simd_gt(Lanes::ZERO);
            let can_rise = g.simd_lt(Lanes::ZERO) & w.simd_lt(Lanes::splat(self.most_weight));
            *g &= can_fall | can_rise;
        }
    }
}

/// Steps down the gradient.
pub struct Descent {
    bounds: Bounds,
    gradient: Parameters,
    weights: Adam,
    cuts: Adam,
    tolerance: Adam,
}

impl Descent {
    pub fn new(unit: &Parameters, bounds: Bounds) -> Self {
        Self {
            bounds,
            gradient: unit.clone(),
            weights: Adam::new(unit.weights.len(), SecondMoment::Shared),
            cuts: Adam::new(unit.cuts.len(), SecondMoment::PerWeight),
            tolerance: Adam::new(1, SecondMoment::PerWeight),
        }
    }

    pub fn step(&mut self, unit: &mut Parameters, batch: &mut Batch, cost: Cost, rates: Rates) {
        batch.find_gradient(unit, cost, &mut self.gradient);
        self.update(unit, rates);
    }

    /// A step down a gradient that the caller has found.
    pub fn follow(&mut self, unit: &mut Parameters, gradient: Parameters, rates: Rates) {
        self.gradient = gradient;
        self.update(unit, rates);
    }

    #[inline(always)]
    fn update(&mut self, unit: &mut Parameters, rates: Rates) {
        let gradient = &mut self.gradient;
        self.bounds.hold(&unit.weights, &mut gradient.weights);
        self.weights.step(rates.weights, &gradient.weights, &mut unit.weights);
        self.cuts.step(rates.cuts, &gradient.cuts, &mut unit.cuts);
        let mut t = [Lanes::splat(unit.tolerance)];
        self.tolerance.step(rates.tolerance, &[Lanes::splat(gradient.tolerance)], &mut t);
        unit.tolerance = t[0].to_array()[0];
        self.bounds.confine(unit);
    }
}

/// Alopex's moves, which need no gradient.
pub struct Wandering {
    bounds: Bounds,
    changes: Parameters,
}

impl Wandering {
    pub fn new(unit: &Parameters, bounds: Bounds) -> Self {
        let zeros = |like: &[Lanes]| vec![Lanes::ZERO; like.len()];
        let changes =
            Parameters { weights: zeros(&unit.weights), cuts: zeros(&unit.cuts), tolerance: 0.0 };
        Self { bounds, changes }
    }

    /// `alopex` has observed the cost that the last step led to.
    pub fn step(&mut self, unit: &mut Parameters, alopex: &mut Alopex, rates: Rates) {
        let Parameters { weights, cuts, tolerance } = &mut self.changes;
        for (values, changes, rate) in
            [(&mut unit.weights, weights, rates.weights), (&mut unit.cuts, cuts, rates.cuts)]
        {
            for (value, change) in scalars_mut(values).iter_mut().zip(scalars_mut(changes)) {
                alopex.shift(value, change, rate);
            }
        }
        alopex.shift(&mut unit.tolerance, tolerance, rates.tolerance);
        self.bounds.confine(unit);
    }
}
