//! Σ δ·x over the patterns of a pass, for every weight of a layer.

use super::tiles::{add_products, along};
use super::{LANES, Lanes, MOST_PATTERNS, Matrix, Signals};
use std::array::from_fn;

/// Room for a strip of error signals, turned over so that units lie in the lanes.
pub type Scratch = [Lanes; 4 * MOST_PATTERNS];

/// totalᵢⱼ += Σ δᵢ xⱼ, with x₀ = 1. If `afresh`, the totals start from zero.
#[inline(always)]
pub fn add_outer_products(
    x: &Signals,
    delta: &Signals,
    scratch: &mut Scratch,
    total: &mut Matrix,
    afresh: bool,
) {
    let mut column = 0;
    while column < total.stride() {
        column += match total.stride() - column {
            1 => add_strip::<4, 1>(x, turned(delta, column, scratch), total, column, afresh),
            2 | 3 => add_strip::<4, 2>(x, turned(delta, column, scratch), total, column, afresh),
            _ => add_strip::<2, 4>(x, turned(delta, column, scratch), total, column, afresh),
        };
    }
}

/// For C vectors of units from `column` on, R inputs at a time. Returns C.
#[inline(never)]
fn add_strip<const R: usize, const C: usize>(
    x: &Signals,
    deltas: &[[Lanes; C]],
    total: &mut Matrix,
    column: usize,
    afresh: bool,
) -> usize {
    let (width, total, zeros) = (total.stride(), total.lanes_mut(), [Lanes::ZERO; C]);
    let biases = total[column..].first_chunk_mut::<C>().expect("a strip lies within the layer");
    let first = if afresh { zeros } else { *biases };
    *biases = deltas.iter().fold(first, |sums, delta| from_fn(|c| sums[c] + delta[c]));

    for j in (0..x.units().div_ceil(R)).map(|tile| tile * R) {
        let place = |r: usize| (1 + j + r) * width + column;
        let old = |r| total.get(place(r)..).and_then(<[_]>::first_chunk).copied().unwrap_or(zeros);
        let old = if afresh { [zeros; R] } else { from_fn(old) };
        let rows = from_fn(|r| row_or_zeros(x.numbers(), (j + r) * x.stride(), deltas.len()));
        for (r, sums) in add_products::<R, C>(old, along(rows, deltas)).into_iter().enumerate() {
            if let Some(row) = total.get_mut(place(r)..).and_then(<[_]>::first_chunk_mut) {
                *row = sums;
            }
        }
    }
    C
}

/// For each pattern, C vectors of units from `column` on.
#[inline(never)]
fn turned<'a, const C: usize>(
    signals: &'a Signals,
    column: usize,
    scratch: &'a mut Scratch,
) -> &'a [[Lanes; C]] {
    if signals.patterns() == 1 {
        return signals.lanes()[column..][..C].as_chunks().0;
    }
    let (patterns, groups) = (scratch.as_chunks_mut::<C>().0, signals.stride() / LANES);
    for c in 0..C {
        let units: [_; LANES] = from_fn(|lane| {
            row_or_zeros(signals.lanes(), ((column + c) * LANES + lane) * groups, groups)
        });
        for group in 0..groups {
            let block = Lanes::transpose(from_fn(|lane| units[lane][group]));
            (0..LANES).for_each(|lane| patterns[group * LANES + lane][c] = block[lane]);
        }
    }
    &patterns[..signals.patterns()]
}

/// Zeros stand in past the last unit.
#[inline(always)]
fn row_or_zeros<T: bytemuck::Pod>(values: &[T], first: usize, length: usize) -> &[T] {
    static ZEROS: [Lanes; MOST_PATTERNS / LANES] = [Lanes::ZERO; _];
    let zeros = &bytemuck::cast_slice(&ZEROS)[..length];
    values.get(first..first + length).unwrap_or(zeros)
}
