//! The three sums of backpropagation.
//!
//! `weights[(j, i)]` runs from input j to unit i. Inputs count from 1, and row 0 holds the biases.

use super::tiles::{ByRow, ByTerm, Ones, Product};
use super::{LANES, Lanes, Matrix, Signals};
use std::array::from_fn;

/// uᵢ = wᵢ₀ + Σⱼ wᵢⱼ xⱼ
#[inline(always)]
pub fn weighted_sums(weights: &Matrix, inputs: &Signals, sums: &mut Signals) {
    match (inputs.patterns(), sums.lanes_mut()) {
        (1, [u]) => [*u] = sums_in_narrow_layer(weights, inputs),
        (1, [u, v]) => [*u, *v] = sums_in_narrow_layer(weights, inputs),
        (1, sums) => sums_in_wide_layer(weights, inputs, sums),
        _ => sums_for_many_patterns(weights, inputs, sums),
    }
}

/// For one pattern and C vectors of units, where laying tiles would take longer than the sums.
#[inline(always)]
fn sums_in_narrow_layer<const C: usize>(weights: &Matrix, inputs: &Signals) -> [Lanes; C] {
    let (rows, _) = weights.lanes().as_chunks::<C>();
    let terms = rows[1..].iter().zip(inputs.numbers());
    terms.fold(rows[0], |sums, (w, &x)| from_fn(|c| sums[c] + Lanes::splat(x) * w[c]))
}

#[inline]
fn sums_in_wide_layer(weights: &Matrix, inputs: &Signals, result: &mut [Lanes]) {
    let (biases, links) = weights.lanes().split_at(weights.stride());
    let a = ByRow { values: inputs.numbers(), stride: 0, terms: inputs.units() };
    let (first, width) = (|_, c: usize, _| biases[c], biases.len());
    Product { rows: 1, width, a, b: links, first, result }.row(0);
}

#[inline]
fn sums_for_many_patterns(weights: &Matrix, inputs: &Signals, sums: &mut Signals) {
    let numbers: &[f32] = bytemuck::cast_slice(weights.lanes());
    let (biases, links) = numbers.split_at(weights.stride() * LANES);
    let a = ByTerm { values: links, stride: biases.len() };
    let first = |unit: usize, _, _| Lanes::splat(biases[unit]);
    let (rows, width) = (sums.units(), inputs.stride() / LANES);
    Product { rows, width, a, b: inputs.lanes(), first, result: sums.lanes_mut() }.by_blocks();
}

/// blameⱼ = Σₖ wₖⱼ Δₖ
#[inline(always)]
pub fn blame_inputs(weights: &Matrix, signals: &Signals, blame: &mut Signals) {
    let links = &weights.lanes()[weights.stride()..];
    match (signals.patterns(), signals.lanes()) {
        (1, &[delta]) => blame_from_narrow_layer(links, [delta], blame.lanes_mut()),
        (1, &[delta, more]) => blame_from_narrow_layer(links, [delta, more], blame.lanes_mut()),
        (1, signals) => blame_from_wide_layer(links, signals, blame),
        _ => blame_for_many_patterns(links, signals, blame),
    }
}

/// For one pattern the terms of a sum lie across the lanes, so each 4×4 block is turned over.
#[inline(always)]
fn add_across(sums: Lanes, weights: [Lanes; LANES], signals: Lanes) -> Lanes {
    let terms = Lanes::transpose(weights.map(|w| w * signals));
    sums + terms[0] + terms[1] + terms[2] + terms[3]
}

#[inline(always)]
fn blame_from_narrow_layer<const C: usize>(
    links: &[Lanes],
    signals: [Lanes; C],
    blame: &mut [Lanes],
) {
    let mut rows = links.as_chunks::<C>().0.iter();
    for blame in blame {
        // Rows of zeros past the last input leave the spare lanes clear.
        let rows: [_; LANES] = from_fn(|_| rows.next().copied().unwrap_or([Lanes::ZERO; C]));
        *blame = (0..C)
            .fold(Lanes::ZERO, |sums, c| add_across(sums, rows.map(|row| row[c]), signals[c]));
    }
}

#[inline]
fn blame_from_wide_layer(mut links: &[Lanes], signals: &[Lanes], blame: &mut Signals) {
    for blame in blame.lanes_mut() {
        // Past the last input any row will do: its lane is cleared afterwards.
        let rows: [_; LANES] = from_fn(|_| links.split_off(..signals.len()).unwrap_or(signals));
        let add = |sums, c: usize| add_across(sums, rows.map(|row| row[c]), signals[c]);
        *blame = (0..signals.len()).fold(Lanes::ZERO, add);
    }
    blame.clear_spare_units();
}

#[inline]
fn blame_for_many_patterns(links: &[Lanes], signals: &Signals, blame: &mut Signals) {
    let (values, terms) = (bytemuck::cast_slice(links), signals.units());
    let a = ByRow { values, stride: terms.next_multiple_of(LANES), terms };
    let (rows, width) = (blame.units(), signals.stride() / LANES);
    let first = |_, _, _| Lanes::ZERO;
    Product { rows, width, a, b: signals.lanes(), first, result: blame.lanes_mut() }.by_blocks();
}

/// totalᵢⱼ += Σ δᵢ xⱼ over the patterns, with x₀ = 1. `scratch` is working space.
#[inline]
pub fn add_outer_products(
    inputs: &Signals,
    signals: &Signals,
    scratch: &mut Vec<Lanes>,
    total: &mut Matrix,
) {
    let (terms, width) = (signals.patterns(), total.stride());
    let b = if terms == 1 { signals.lanes() } else { with_units_in_lanes(signals, scratch) };
    let (biases, result) = total.lanes_mut().split_at_mut(width);
    let first = |_, _, old| old;
    Product { rows: 1, width, a: Ones(terms), b, first, result: biases }.row(0);
    let a = ByRow { values: inputs.numbers(), stride: inputs.stride(), terms };
    Product { rows: inputs.units(), width, a, b, first, result }.by_blocks();
}

#[inline(always)]
fn with_units_in_lanes<'a>(signals: &Signals, turned: &'a mut Vec<Lanes>) -> &'a [Lanes] {
    let (width, groups) = (signals.units().div_ceil(LANES), signals.stride() / LANES);
    if turned.len() < signals.stride() * width {
        turned.resize(signals.stride() * width, Lanes::ZERO);
    }
    for column in 0..width {
        for group in 0..groups {
            let unit = |lane| signals.lanes().get((column * LANES + lane) * groups + group);
            let block = from_fn(|lane| unit(lane).copied().unwrap_or(Lanes::ZERO));
            for (lane, pattern) in Lanes::transpose(block).into_iter().enumerate() {
                turned[(group * LANES + lane) * width + column] = pattern;
            }
        }
    }
    turned
}
