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
    let (width, stride, inputs, mut x) = (total.stride(), x.stride(), x.units(), x.numbers());
    let (biases, mut total) = total.lanes_mut().split_at_mut(width);
    let biases = strip_of(biases, column);
    let first = if afresh { [Lanes::ZERO; C] } else { *biases };
    *biases = deltas.iter().fold(first, |sums, delta| from_fn(|c| sums[c] + delta[c]));
    for _ in 0..inputs / R {
        add_tile::<R, C>(along(&mut x, stride, deltas), &mut total, (width, column), afresh);
    }
    for _ in 0..inputs % R / 2 {
        add_tile::<2, C>(along(&mut x, stride, deltas), &mut total, (width, column), afresh);
    }
    if inputs % 2 == 1 {
        add_tile::<1, C>(along(&mut x, stride, deltas), &mut total, (width, column), afresh);
    }
    C
}

/// Adds to the next R rows of `total`, and takes them off.
#[inline(always)]
fn add_tile<'a, const R: usize, const C: usize>(
    terms: impl Iterator<Item = ([f32; R], &'a [Lanes; C])>,
    total: &mut &mut [Lanes],
    (width, column): (usize, usize),
    afresh: bool,
) {
    let mut block = total.split_off_mut(..R * width).expect("a row for each input");
    let rows: [&mut _; R] =
        from_fn(|_| strip_of(block.split_off_mut(..width).expect("as taken"), column));
    let old = if afresh { [[Lanes::ZERO; C]; R] } else { from_fn(|r| *rows[r]) };
    let new = add_products(old, terms);
    (0..R).for_each(|r| *rows[r] = new[r]);
}

#[inline(always)]
fn strip_of<const C: usize>(row: &mut [Lanes], column: usize) -> &mut [Lanes; C] {
    row[column..].first_chunk_mut().expect("a strip lies within the layer")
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
    for (c, first_unit) in (column..column + C).map(|column| column * LANES).enumerate() {
        let units: [_; LANES] =
            from_fn(|lane| row_or_zeros(signals.lanes(), (first_unit + lane) * groups, groups));
        for group in 0..groups {
            let block = Lanes::transpose(from_fn(|lane| units[lane][group]));
            (0..LANES).for_each(|lane| patterns[group * LANES + lane][c] = block[lane]);
        }
    }
    &patterns[..signals.patterns()]
}

/// Zeros stand in past the last unit.
#[inline(always)]
fn row_or_zeros(values: &[Lanes], first: usize, length: usize) -> &[Lanes] {
    static ZEROS: [Lanes; MOST_PATTERNS / LANES] = [Lanes::ZERO; _];
    values.get(first..first + length).unwrap_or(&ZEROS[..length])
}
