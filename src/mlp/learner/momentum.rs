//! Gradient descent with momentum: change(t) = η·δ·x + α·change(t − 1).

use crate::mlp::kernel::{self, Lanes, Matrix, NextChange, Signals, Storage};
use crate::mlp::{Combine, Layer, Rule};

/// δ·x for every weight of a layer, which is −∂E/∂w.
pub enum Downhill<'a, S = Vec<Lanes>> {
    /// Multiplied as it is used, which saves a trip through memory.
    OfPattern {
        delta: &'a Signals<S>,
        x: &'a Signals<S>,
    },
    Summed {
        total: &'a Matrix,
        patterns: usize,
    },
}

#[inline(always)]
pub fn descend<S: Storage>(
    layer: &mut Layer,
    last_changes: &mut Matrix,
    downhill: Downhill<S>,
    rule: &Rule,
) {
    let count =
        if let Downhill::Summed { patterns, .. } = downhill { patterns as f32 } else { 1.0 };
    let (alpha, penalty) = (rule.momentum, rule.penalty);
    let eta = if rule.combine == Combine::Mean { rule.rate / count } else { rule.rate };
    let change = move |downhill: Lanes, last: Lanes| eta * downhill + alpha * last;

    let for_bias = move |_, downhill, last| change(downhill, last);
    if penalty.is_none() {
        shift(&mut layer.weights, last_changes, downhill, (for_bias, for_bias));
    } else {
        let penalised = move |w, down, last| change(down - count * penalty.gradient(w), last);
        shift(&mut layer.weights, last_changes, downhill, (for_bias, penalised));
    }
}

#[inline(always)]
fn shift<S: Storage>(
    weights: &mut Matrix,
    changes: &mut Matrix,
    downhill: Downhill<S>,
    next: (impl NextChange, impl NextChange),
) {
    match downhill {
        Downhill::Summed { total, .. } => kernel::shift_along(weights, changes, total, next),
        Downhill::OfPattern { delta, x } => {
            kernel::shift_along_product(weights, changes, x, delta, next)
        }
    }
}
