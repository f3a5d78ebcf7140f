//! Gradient descent with momentum: change(t) = η·δ·x + α·change(t − 1).

use super::Learner;
use crate::data::Patterns;
use crate::mlp::kernel::Lanes;
use crate::mlp::{Combine, Network, Rule, Stage};

impl Learner {
    #[inline(always)]
    pub(super) fn descend(
        &mut self,
        network: &mut Network,
        data: &Patterns,
        batch: &[u32],
        rule: &Rule,
    ) {
        let count = batch.len() as f32;
        let (alpha, penalty) = (rule.momentum, rule.penalty);
        let eta = if rule.combine == Combine::Mean { rule.rate / count } else { rule.rate };
        let change = move |downhill: Lanes, last: Lanes| eta * downhill + alpha * last;

        let from_pass = batch.len() == 1 && rule.smoothness == 0.0;
        if from_pass {
            self.propagate(network, data, batch);
        } else {
            self.sum_downhill(network, data, batch, rule);
        }
        let for_bias = move |_, downhill, last| change(downhill, last);
        if penalty.is_none() {
            self.change_weights(network, from_pass, for_bias, for_bias);
        } else {
            let penalised = move |w, down, last| change(down - count * penalty.gradient(w), last);
            self.change_weights(network, from_pass, for_bias, penalised);
        }
    }

    /// Each closure turns a weight, its δ·x and its last change into its next change.
    #[inline(always)]
    fn change_weights(
        &mut self,
        network: &mut Network,
        from_pass: bool,
        for_bias: impl Fn(Lanes, Lanes, Lanes) -> Lanes + Copy,
        for_weight: impl Fn(Lanes, Lanes, Lanes) -> Lanes + Copy,
    ) {
        for (index, layer) in network.layers.iter_mut().enumerate() {
            let stride = layer.weights.stride();
            let (biases, weights) = layer.weights.lanes_mut().split_at_mut(stride);
            let (bias_changes, changes) = self.last_changes[index].lanes_mut().split_at_mut(stride);
            if from_pass {
                // δ·x is used as it is made, which saves a trip through memory.
                let (x, Stage { error_signals, .. }) =
                    (&self.pass.stages[index].outputs, &self.pass.stages[index + 1]);
                let delta = &error_signals.lanes()[..stride];
                shift(biases, bias_changes, delta.iter().copied(), for_bias);
                let x = &x.numbers()[..x.units()];
                // A narrow layer's loops unroll when their length is a constant.
                match *delta {
                    [a] => shift_rows(weights, changes, x, &[a], for_weight),
                    [a, b] => shift_rows(weights, changes, x, &[a, b], for_weight),
                    _ => shift_rows(weights, changes, x, delta, for_weight),
                }
            } else {
                let (of_biases, of_weights) = self.downhill[index].lanes().split_at(stride);
                shift(biases, bias_changes, of_biases.iter().copied(), for_bias);
                shift(weights, changes, of_weights.iter().copied(), for_weight);
            }
        }
    }
}

#[inline(always)]
fn shift_rows(
    weights: &mut [Lanes],
    changes: &mut [Lanes],
    x: &[f32],
    delta: &[Lanes],
    next_change: impl Fn(Lanes, Lanes, Lanes) -> Lanes + Copy,
) {
    let rows = weights.chunks_exact_mut(delta.len()).zip(changes.chunks_exact_mut(delta.len()));
    for ((row, changes), &x) in rows.zip(x) {
        shift(row, changes, delta.iter().map(|&delta| x * delta), next_change);
    }
}

#[inline(always)]
fn shift(
    weights: &mut [Lanes],
    changes: &mut [Lanes],
    downhill: impl Iterator<Item = Lanes>,
    next_change: impl Fn(Lanes, Lanes, Lanes) -> Lanes,
) {
    for ((w, change), downhill) in weights.iter_mut().zip(changes).zip(downhill) {
        *change = next_change(*w, downhill, *change);
        *w += *change;
    }
}
