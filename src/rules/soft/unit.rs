//! One R-unit with its L-units, while their sigmoids are still soft: forward pass and gradient.
//!
//! L = σ(S(x − b)) and y = σ(T(Σ W(2L − 1) − θ)). The threshold is tied to the weights,
//! θ = Σ W − 1 − 2t, so that the sum is 1 + 2t − 2 Σ W(1 − L): the unit fires unless more than t
//! conditions fail. Slopes, penalties and steps are left to a schedule.

use crate::mlp::kernel::{Functions, LANES, Lanes, Matrix, Signals};
use crate::mlp::{Function, Loss, Penalty};
use crate::rules::inputs::TRUE;

/// What a unit learns, or the gradient of the cost with respect to it.
#[derive(Clone, Debug)]
pub struct Parameters {
    /// W, one for each input.
    pub weights: Vec<Lanes>,
    /// b, for the leading inputs, which are numbers. The rest are truth values already.
    pub cuts: Vec<Lanes>,
    /// t
    pub tolerance: f32,
}

impl Parameters {
    pub fn zeros(inputs: usize, cuts: usize) -> Self {
        let zeros = |count: usize| vec![Lanes::ZERO; count.div_ceil(LANES)];
        Self { weights: zeros(inputs), cuts: zeros(cuts), tolerance: 0.0 }
    }

    pub fn from(weights: &[f32], cuts: &[f32], tolerance: f32) -> Self {
        let mut unit = Self { tolerance, ..Self::zeros(weights.len(), cuts.len()) };
        scalars_mut(&mut unit.weights)[..weights.len()].copy_from_slice(weights);
        scalars_mut(&mut unit.cuts)[..cuts.len()].copy_from_slice(cuts);
        unit
    }
}

pub fn scalars(lanes: &[Lanes]) -> &[f32] {
    bytemuck::cast_slice(lanes)
}

pub fn scalars_mut(lanes: &mut [Lanes]) -> &mut [f32] {
    bytemuck::cast_slice_mut(lanes)
}

/// The settings of the cost at one moment of a schedule.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// S
    pub l_slope: f32,
    /// T
    pub r_slope: f32,
    pub loss: Loss,
    pub penalty: Penalty,
}

/// Some training rows, and room for the signals that they cause.
pub struct Batch {
    /// Rows × inputs.
    values: Matrix,
    /// Without them the values stand in for 1 − L as they are, and the unit's sum is linear in them.
    pub has_l_units: bool,
    pub targets: Signals,
    /// How much each row's error counts.
    pub shares: Vec<f32>,
    /// 1 − L
    pub failures: Matrix,
    sums: Signals,
    pub outputs: Signals,
    pub error_signals: Signals,
}

impl Batch {
    pub fn new(rows: usize, inputs: usize) -> Self {
        let (mut values, signals) = (Matrix::zeros(rows, inputs), Signals::zeros(1, rows));
        values.lanes_mut().fill(Lanes::splat(TRUE));
        Self {
            failures: Matrix::zeros_like(&values),
            values,
            has_l_units: true,
            shares: vec![0.0; rows],
            targets: signals.clone(),
            sums: signals.clone(),
            outputs: signals.clone(),
            error_signals: signals,
        }
    }

    /// Says what a row should give and how much it counts, and hands out its inputs to be filled.
    pub fn set_row(&mut self, row: usize, should_fire: bool, share: f32) -> &mut [f32] {
        self.targets[(0, row)] = f32::from(should_fire);
        self.shares[row] = share;
        let (stride, inputs) = (self.values.stride(), self.values.columns());
        &mut bytemuck::cast_slice_mut(&mut self.values.lanes_mut()[row * stride..])[..inputs]
    }

    #[inline(always)]
    pub fn forward(&mut self, unit: &Parameters, cost: Cost) {
        if self.has_l_units {
            self.apply_l_units(&unit.cuts, cost.l_slope);
        } else {
            self.failures.clone_from(&self.values);
        }
        let rows = self.failures.lanes().chunks_exact(self.failures.stride());
        for (sum, failures) in scalars_mut(self.sums.lanes_mut()).iter_mut().zip(rows) {
            let terms = failures.iter().zip(&unit.weights);
            let [a, b, c, d] = terms.fold(Lanes::ZERO, |sum, (&f, &w)| sum + w * f).to_array();
            *sum = 1.0 + 2.0 * (unit.tolerance - (a + b + c + d));
        }
        Function::Logistic.with_slope(cost.r_slope).apply(
            &self.sums,
            &mut self.outputs,
            Functions::get(),
        );
    }

    #[inline(always)]
    fn apply_l_units(&mut self, cuts: &[Lanes], slope: f32) {
        let (stride, functions) = (self.values.stride(), *Functions::get());
        let rows = self.values.lanes().chunks_exact(stride);
        for (x, failures) in rows.zip(self.failures.lanes_mut().chunks_exact_mut(stride)) {
            for ((failure, &x), &b) in failures.iter_mut().zip(x).zip(cuts) {
                *failure = functions.logistic(slope * (b - x));
            }
            for (failure, &x) in failures[cuts.len()..].iter_mut().zip(&x[cuts.len()..]) {
                *failure = Lanes::ONE & x.simd_lt(Lanes::ZERO);
            }
        }
    }

    /// Backpropagation: the gradient of Σ share · loss + Σ penalty(W).
    #[inline(always)]
    pub fn find_gradient(&mut self, unit: &Parameters, cost: Cost, gradient: &mut Parameters) {
        self.forward(unit, cost);
        let output = Function::Logistic.with_slope(cost.r_slope);
        cost.loss.error_signals(output, &self.targets, &self.outputs, &mut self.error_signals);
        self.backward(unit, cost, gradient);
    }

    /// The gradient from the error signals.
    #[inline(always)]
    pub fn backward(&self, unit: &Parameters, cost: Cost, gradient: &mut Parameters) {
        /// Most rows are plainly right or plainly wrong, and skipping them saves much time.
        const NEGLIGIBLE: f32 = 1e-6;
        let Parameters { weights, cuts, tolerance } = gradient;
        weights.iter_mut().zip(&unit.weights).for_each(|(g, &w)| *g = cost.penalty.gradient(w));
        cuts.fill(Lanes::ZERO);
        *tolerance = 0.0;
        for (row, failures) in self.failures.lanes().chunks(self.failures.stride()).enumerate() {
            let delta = 2.0 * self.shares[row] * self.error_signals[(0, row)];
            if delta.abs() > NEGLIGIBLE {
                *tolerance -= delta;
                weights.iter_mut().zip(failures).for_each(|(g, &f)| *g += delta * f);
                cuts.iter_mut().zip(failures).for_each(|(g, &f)| *g += delta * f * (1.0 - f));
            }
        }
        cuts.iter_mut().zip(&unit.weights).for_each(|(g, &w)| *g *= cost.l_slope * w);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::random::{Purpose, stream};
    use crate::rules::inputs::FALSE;
    use rand::RngExt;

    const NUMBERS: usize = 4;
    const INPUTS: usize = 7;
    const ROWS: usize = 9;

    /// The cost in the lecture's form, in `f64`. `p` holds the weights, then the cuts, then t.
    fn lectures_cost(p: &[f64], rows: &[Vec<f32>], cost: Cost) -> f64 {
        let sigmoid = |slope: f32, x: f64| 1.0 / (1.0 + libm::exp(-f64::from(slope) * x));
        let (weights, cuts, t) = (&p[..INPUTS], &p[INPUTS..], p[INPUTS + NUMBERS]);
        let total_weight: f64 = weights.iter().sum();
        let errors = rows.iter().enumerate().map(|(row, x)| {
            let l = |j: usize| match j {
                ..NUMBERS => sigmoid(cost.l_slope, f64::from(x[j]) - cuts[j]),
                _ => f64::from(x[j] == TRUE),
            };
            let sum: f64 = (0..INPUTS).map(|j| weights[j] * (2.0 * l(j) - 1.0)).sum();
            let y = sigmoid(cost.r_slope, sum - (total_weight - 1.0 - 2.0 * t));
            let miss = if row % 2 == 0 { 1.0 - y } else { y };
            let is_squared = cost.loss == Loss::Squared;
            0.1 * row as f64 * if is_squared { 0.5 * miss * miss } else { -libm::log(1.0 - miss) }
        });
        errors.sum::<f64>() + f64::from(cost.penalty.absolute) * total_weight
    }

    #[test]
    fn the_gradient_of_weights_cuts_and_tolerance_matches_finite_differences() {
        for seed in 0..20 {
            let mut random = stream(seed, Purpose::Rules);
            let mut cell = |input| match random.random_range(0.0..1.0) {
                ..0.2 => FALSE,
                rank if input < NUMBERS => rank,
                _ => TRUE,
            };
            let rows: Vec<Vec<f32>> =
                (0..ROWS).map(|_| (0..INPUTS).map(&mut cell).collect()).collect();
            let p: Vec<f32> =
                (0..=INPUTS + NUMBERS).map(|_| random.random_range(0.1..0.7)).collect();
            let loss = [Loss::Squared, Loss::CrossEntropy][seed as usize % 2];
            let penalty = Penalty { absolute: 0.03, ..Penalty::default() };
            let cost = Cost { l_slope: 6.0, r_slope: 2.0, loss, penalty };

            let mut unit = Parameters::zeros(INPUTS, NUMBERS);
            bytemuck::cast_slice_mut(&mut unit.weights)[..INPUTS].copy_from_slice(&p[..INPUTS]);
            bytemuck::cast_slice_mut(&mut unit.cuts).copy_from_slice(&p[INPUTS..][..NUMBERS]);
            unit.tolerance = p[INPUTS + NUMBERS];
            let (mut batch, mut gradient) = (Batch::new(ROWS, INPUTS), unit.clone());
            for (row, x) in rows.iter().enumerate() {
                batch.set_row(row, row % 2 == 0, 0.1 * row as f32).copy_from_slice(x);
            }
            batch.find_gradient(&unit, cost, &mut gradient);

            let weights: &[f32] = &bytemuck::cast_slice(&gradient.weights)[..INPUTS];
            let found = [weights, bytemuck::cast_slice(&gradient.cuts), &[gradient.tolerance]];
            for (at, found) in found.concat().into_iter().enumerate() {
                let nudged = |by: f64| {
                    let mut p: Vec<f64> = p.iter().copied().map(f64::from).collect();
                    p[at] += by;
                    lectures_cost(&p, &rows, cost)
                };
                let expected = (nudged(1e-6) - nudged(-1e-6)) / 2e-6;
                assert!((f64::from(found) - expected).abs() < 1e-4, "{at}: {found}, {expected}");
            }
        }
    }
}
