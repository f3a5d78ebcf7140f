//! The sums of the forward and the backward pass, each handed to the loop that suits its shape.
//!
//! `weights[(j, i)]` runs from input j to unit i. Inputs count from 1, and row 0 holds the biases.

use super::{Matrix, Signals, Storage, many_patterns, one_pattern};

/// uᵢ = wᵢ₀ + Σⱼ wᵢⱼ xⱼ
#[inline(always)]
pub fn weighted_sums<S: Storage>(weights: &Matrix, inputs: &Signals<S>, sums: &mut Signals<S>) {
    let (x, u) = (inputs.numbers(), sums.lanes_mut());
    match (inputs.patterns(), weights.columns(), u) {
        (1, ..=4, [u, ..]) => [*u] = one_pattern::narrow_sums(weights, x),
        (1, ..=8, [u, v, ..]) => [*u, *v] = one_pattern::narrow_sums(weights, x),
        _ if S::IS_NARROW => unreachable!(),
        (1, _, u) => one_pattern::wide_sums(weights, x, u),
        (patterns, _, u) => many_patterns::sums(weights, inputs.lanes(), patterns, u),
    }
}

/// blameⱼ = Σₖ wₖⱼ Δₖ
#[inline(always)]
pub fn blame_inputs<S: Storage>(weights: &Matrix, above: &Signals<S>, blame: &mut Signals<S>) {
    match (above.patterns(), weights.columns(), above.lanes()) {
        (1, 1, &[a, ..]) => one_pattern::narrow_blame::<1, 1>(weights, [a], blame.lanes_mut()),
        (1, 2, &[a, ..]) => one_pattern::narrow_blame::<2, 1>(weights, [a], blame.lanes_mut()),
        (1, ..=4, &[a, ..]) => one_pattern::narrow_blame::<4, 1>(weights, [a], blame.lanes_mut()),
        (1, ..=8, &[a, b, ..]) => {
            one_pattern::narrow_blame::<8, 2>(weights, [a, b], blame.lanes_mut())
        }
        _ if S::IS_NARROW => unreachable!(),
        (1, _, above) => {
            one_pattern::wide_blame(weights, above, blame.lanes_mut());
            blame.clear_spare_units();
        }
        (patterns, _, above) => many_patterns::blame(weights, above, patterns, blame.lanes_mut()),
    }
}
