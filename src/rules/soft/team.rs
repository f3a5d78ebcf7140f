//! R-units that are trained at the same time, for one output that is on when any of them is.
//!
//! y = 1 − Π (1 − yᵢ), so ∂y/∂aᵢ = T·yᵢ(1 − y): unit i gets the share yᵢ / y of the error signal
//! that a single unit with output y would get.

use super::unit::{Batch, Cost, Parameters};
use crate::mlp::Function;
use crate::mlp::kernel::{Lanes, Signals};

pub struct Team {
    /// One for each unit, all on the same rows.
    batches: Vec<Batch>,
    outputs: Signals,
}

impl Team {
    /// There must be a batch.
    pub fn new(batches: Vec<Batch>) -> Self {
        Self { outputs: batches[0].outputs.clone(), batches }
    }

    /// y for each row.
    pub fn forward(&mut self, units: &[Parameters], cost: Cost) -> &[f32] {
        self.outputs.lanes_mut().fill(Lanes::ZERO);
        for (batch, unit) in self.batches.iter_mut().zip(units) {
            batch.forward(unit, cost);
            for (y, &own) in self.outputs.lanes_mut().iter_mut().zip(batch.outputs.lanes()) {
                *y += own * (1.0 - *y);
            }
        }
        self.outputs.unit(0)
    }

    /// Σ share · loss
    pub fn error(&mut self, units: &[Parameters], cost: Cost) -> f32 {
        self.forward(units, cost);
        let Batch { targets, shares, .. } = &self.batches[0];
        let rows = targets.unit(0).iter().zip(self.outputs.unit(0)).zip(shares);
        rows.map(|((&d, &y), share)| share * cost.loss.of_unit(Function::Logistic, d, y)).sum()
    }

    pub fn gradients(&mut self, units: &[Parameters], cost: Cost) -> Vec<Parameters> {
        self.forward(units, cost);
        let output = Function::Logistic.with_slope(cost.r_slope);
        let mut gradients = units.to_vec();
        for ((batch, unit), gradient) in self.batches.iter_mut().zip(units).zip(&mut gradients) {
            cost.loss.error_signals(
                output,
                &batch.targets,
                &self.outputs,
                &mut batch.error_signals,
            );
            // The logistic is never quite 0.
            let parts = batch.outputs.lanes().iter().zip(self.outputs.lanes());
            for (signal, (&own, &y)) in batch.error_signals.lanes_mut().iter_mut().zip(parts) {
                *signal *= own / y;
            }
            batch.backward(unit, cost, gradient);
        }
        gradients
    }
}
