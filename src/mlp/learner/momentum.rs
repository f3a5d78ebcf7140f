//! Gradient descent with momentum: change(t) = η·δ·x + α·change(t − 1).

use crate::mlp::kernel::{self, Lanes, Matrix, NextChange, Storage};
use crate::mlp::{Combine, Layer, Rule, Stage};

/// δ·x for every weight, which is −∂E/∂w.
pub enum Downhill<'a, S = Vec<Lanes>> {
    /// From the stages around the layers. Used as it is made, which saves a trip through memory.
    OfPattern(&'a [Stage<S>]),
    Summed(&'a [Matrix]),
}

#[inline(always)]
pub fn descend<S: Storage>(
    layers: &mut [Layer],
    last_changes: &mut [Matrix],
    downhill: Downhill<S>,
    patterns: usize,
    rule: &Rule,
) {
    let (alpha, penalty, count) = (rule.momentum, rule.penalty, patterns as f32);
    let eta = if rule.combine == Combine::Mean { rule.rate / count } else { rule.rate };
    let change = move |downhill: Lanes, last: Lanes| eta * downhill + alpha * last;

    let for_bias = move |_, downhill, last| change(downhill, last);
    if penalty.is_none() {
        change_weights(layers, last_changes, downhill, (for_bias, for_bias));
    } else {
        let penalised = move |w, down, last| change(down - count * penalty.gradient(w), last);
        change_weights(layers, last_changes, downhill, (for_bias, penalised));
    }
}

#[inline(always)]
fn change_weights<S: Storage>(
    layers: &mut [Layer],
    last_changes: &mut [Matrix],
    downhill: Downhill<S>,
    next: (impl NextChange, impl NextChange),
) {
    let layers = layers.iter_mut().map(|layer| &mut layer.weights).zip(last_changes);
    match downhill {
        Downhill::Summed(totals) => {
            for ((weights, changes), total) in layers.zip(totals) {
                kernel::shift_along(weights, changes, total, next);
            }
        }
        Downhill::OfPattern(stages) => {
            for ((weights, changes), (below, here)) in layers.zip(stages.iter().zip(&stages[1..])) {
                kernel::shift_along_product(
                    weights,
                    changes,
                    &below.outputs,
                    &here.error_signals,
                    next,
                );
            }
        }
    }
}
