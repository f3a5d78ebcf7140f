//! The three sums of backpropagation.
//!
//! `weights[(j, i)]` runs from input j to unit i. Inputs count from 1, and row 0 holds the biases.

use super::tiles::{Product, Scalars};
use super::{LANES, Lanes, Matrix, Signals};

/// uᵢ = wᵢ₀ + Σⱼ wᵢⱼ xⱼ
#[inline]
pub fn weighted_sums(weights: &Matrix, inputs: &Signals, sums: &mut Signals) {
    let (biases, links) = weights.lanes().split_at(weights.stride());
    let terms = inputs.units();
    if inputs.patterns() == 1 {
        let a = Scalars { values: inputs.numbers(), row_step: 0, term_step: 1 };
        let (first, width) = (|_, c: usize, _| biases[c], biases.len());
        Product { rows: 1, terms, width, a, b: links, first, result: sums.lanes_mut() }.row(0);
    } else {
        let biases: &[f32] = bytemuck::cast_slice(biases);
        let a =
            Scalars { values: bytemuck::cast_slice(links), row_step: 1, term_step: biases.len() };
        let first = |unit: usize, _, _| Lanes::splat(biases[unit]);
        let (rows, width) = (sums.units(), inputs.stride() / LANES);
        Product { rows, terms, width, a, b: inputs.lanes(), first, result: sums.lanes_mut() }
            .by_blocks();
    }
}

/// blameⱼ = Σₖ wₖⱼ Δₖ
#[inline]
pub fn blame_inputs(weights: &Matrix, signals: &Signals, blame: &mut Signals) {
    let stride = weights.stride();
    let links = &weights.lanes()[stride..];
    if signals.patterns() == 1 {
        blame_for_one_pattern(links, signals.lanes(), blame.lanes_mut());
        return blame.clear_spare_units();
    }
    let a = Scalars { values: bytemuck::cast_slice(links), row_step: stride * LANES, term_step: 1 };
    let (rows, terms, width) = (blame.units(), signals.units(), signals.stride() / LANES);
    let first = |_, _, _| Lanes::ZERO;
    Product { rows, terms, width, a, b: signals.lanes(), first, result: blame.lanes_mut() }
        .by_blocks();
}

/// Here the terms of one sum lie across the lanes, so each 4×4 block is turned on its side.
#[inline(always)]
fn blame_for_one_pattern(mut links: &[Lanes], signals: &[Lanes], blame: &mut [Lanes]) {
    for blame in blame {
        // Past the last input any row will do: its lane is cleared afterwards.
        let rows: [&[Lanes]; LANES] =
            std::array::from_fn(|_| links.split_off(..signals.len()).unwrap_or(signals));
        *blame = signals.iter().enumerate().fold(Lanes::ZERO, |sum, (c, &signals)| {
            let terms = Lanes::transpose(rows.map(|row| row[c] * signals));
            sum + terms[0] + terms[1] + terms[2] + terms[3]
        });
    }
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
    let one = Scalars { values: &[1.0], row_step: 0, term_step: 0 };
    Product { rows: 1, terms, width, a: one, b, first, result: biases }.row(0);
    let a = Scalars { values: inputs.numbers(), row_step: inputs.stride(), term_step: 1 };
    Product { rows: inputs.units(), terms, width, a, b, first, result }.by_blocks();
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
            let block = std::array::from_fn(|lane| unit(lane).copied().unwrap_or(Lanes::ZERO));
            for (lane, pattern) in Lanes::transpose(block).into_iter().enumerate() {
                turned[(group * LANES + lane) * width + column] = pattern;
            }
        }
    }
    turned
}
