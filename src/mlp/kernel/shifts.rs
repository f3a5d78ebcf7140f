//! Moving a layer's weights, each by its next change.

use super::{Lanes, Matrix, Signals, Storage};
use std::array::from_fn;

/// Turns a weight, its δ·x and its last change into its next change. Of a pair, the first is for
/// the biases.
pub trait NextChange: Fn(Lanes, Lanes, Lanes) -> Lanes + Copy {}
impl<F: Fn(Lanes, Lanes, Lanes) -> Lanes + Copy> NextChange for F {}

#[inline(always)]
pub fn shift_along(
    weights: &mut Matrix,
    changes: &mut Matrix,
    downhill: &Matrix,
    next: (impl NextChange, impl NextChange),
) {
    let (biases, weights) = weights.lanes_mut().split_at_mut(downhill.stride());
    let (bias_changes, changes) = changes.lanes_mut().split_at_mut(downhill.stride());
    let (of_biases, of_weights) = downhill.lanes().split_at(downhill.stride());
    shift(biases, bias_changes, of_biases.iter().copied(), next.0);
    shift(weights, changes, of_weights.iter().copied(), next.1);
}

/// Along δ·x of one pattern.
#[inline(always)]
pub fn shift_along_product<S: Storage>(
    weights: &mut Matrix,
    changes: &mut Matrix,
    x: &Signals<S>,
    delta: &Signals<S>,
    next: (impl NextChange, impl NextChange),
) {
    let (inputs, units, x) = (x.units(), weights.columns(), x.numbers());
    let (weights, changes) = (weights.lanes_mut(), changes.lanes_mut());
    match (units, delta.lanes()) {
        (..=4, &[a, ..]) => shift_narrow(weights, changes, x, [a], next),
        (..=8, &[a, b, ..]) => shift_narrow(weights, changes, x, [a, b], next),
        _ if S::IS_NARROW => unreachable!(),
        (_, delta) => shift_wide(weights, changes, &x[..inputs], delta, next),
    }
}

#[inline(always)]
fn shift_narrow<const C: usize>(
    weights: &mut [Lanes],
    changes: &mut [Lanes],
    x: &[f32],
    delta: [Lanes; C],
    next: (impl NextChange, impl NextChange),
) {
    let weights = weights.as_chunks_mut::<C>().0;
    let changes = &mut changes.as_chunks_mut::<C>().0[..weights.len()];
    shift(&mut weights[0], &mut changes[0], delta.into_iter(), next.0);
    for (j, &x) in (1..).zip(x) {
        let Some(row) = weights.get_mut(j) else { return };
        shift(row, &mut changes[j], delta.map(|delta| x * delta).into_iter(), next.1);
    }
}

#[inline(never)]
fn shift_wide(
    weights: &mut [Lanes],
    changes: &mut [Lanes],
    x: &[f32],
    delta: &[Lanes],
    next: (impl NextChange, impl NextChange),
) {
    let rest = shift_strips::<8>(weights, changes, x, (delta, delta.len()), next);
    let rest = shift_strips::<4>(weights, changes, x, (delta, rest), next);
    let rest = shift_strips::<2>(weights, changes, x, (delta, rest), next);
    shift_strips::<1>(weights, changes, x, (delta, rest), next);
}

/// Works through the first `left` vectors of units, C at a time, and gives how many are left over.
#[inline(always)]
fn shift_strips<const C: usize>(
    weights: &mut [Lanes],
    changes: &mut [Lanes],
    x: &[f32],
    (delta, mut left): (&[Lanes], usize),
    next: (impl NextChange, impl NextChange),
) -> usize {
    let width = delta.len();
    let (biases, weights) = weights.split_at_mut(width);
    let (bias_changes, changes) = changes.split_at_mut(width);
    while let Some(first) = left.checked_sub(C) {
        left = first;
        // This lets the loop go without bounds checks.
        assert!(first <= width && C <= width - first);
        let delta: [_; C] = from_fn(|c| delta[first + c]);
        shift(
            &mut biases[first..][..C],
            &mut bias_changes[first..][..C],
            delta.into_iter(),
            next.0,
        );
        let rows = weights.chunks_exact_mut(width).zip(changes.chunks_exact_mut(width));
        for (&x, (weights, changes)) in x.iter().zip(rows) {
            let downhill = delta.into_iter().map(|delta| x * delta);
            shift(&mut weights[first..][..C], &mut changes[first..][..C], downhill, next.1);
        }
    }
    left
}

#[inline(always)]
fn shift(
    weights: &mut [Lanes],
    changes: &mut [Lanes],
    downhill: impl Iterator<Item = Lanes>,
    next_change: impl NextChange,
) {
    for ((w, change), downhill) in weights.iter_mut().zip(changes).zip(downhill) {
        let next = next_change(*w, downhill, *change);
        (*w, *change) = (*w + next, next);
    }
}
