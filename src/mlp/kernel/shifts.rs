//! Moving a layer's weights, each by its next change.

use super::{Lanes, Matrix, Signals, Storage};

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
    let (units, x) = (weights.columns(), x.numbers());
    let (weights, changes) = (weights.lanes_mut(), changes.lanes_mut());
    match (units, delta.lanes()) {
        (..=4, &[a, ..]) => shift_narrow(weights, changes, x, [a], next),
        (..=8, &[a, b, ..]) => shift_narrow(weights, changes, x, [a, b], next),
        _ if S::IS_NARROW => unreachable!(),
        (_, delta) => shift_wide(weights, changes, x, delta, next),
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
    let (biases, weights) = weights.split_at_mut(delta.len());
    let (bias_changes, changes) = changes.split_at_mut(delta.len());
    shift(biases, bias_changes, delta.iter().copied(), next.0);
    let rows = weights.chunks_exact_mut(delta.len()).zip(changes.chunks_exact_mut(delta.len()));
    for ((row, changes), &x) in rows.zip(x) {
        let ((row, row_end), (changes, changes_end)) =
            (row.as_chunks_mut::<4>(), changes.as_chunks_mut::<4>());
        let (delta, delta_end) = delta.as_chunks::<4>();
        for ((row, changes), delta) in row.iter_mut().zip(changes).zip(delta) {
            shift(row, changes, delta.iter().map(|&delta| x * delta), next.1);
        }
        shift(row_end, changes_end, delta_end.iter().map(|&delta| x * delta), next.1);
    }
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
