//! The sums for one pattern, with neighbouring units in the lanes.

use super::tiles::add_products;
use super::{LANES, Lanes, Matrix};
use std::array::from_fn;

/// For C vectors of units, where laying tiles would take longer than the sums.
#[inline(always)]
pub fn narrow_sums<const C: usize>(weights: &Matrix, inputs: &[f32]) -> [Lanes; C] {
    let (rows, _) = weights.lanes().as_chunks::<C>();
    let terms = inputs.iter().enumerate().map_while(|(j, &x)| Some(([x], rows.get(j + 1)?)));
    add_products([rows[0]], terms)[0]
}

#[inline(never)]
pub fn wide_sums(weights: &Matrix, inputs: &[f32], sums: &mut [Lanes]) {
    let rest = sums_in_strips::<8>(weights, inputs, sums);
    let rest = sums_in_strips::<4>(weights, inputs, rest);
    let rest = sums_in_strips::<2>(weights, inputs, rest);
    sums_in_strips::<1>(weights, inputs, rest);
}

/// Works out the layer's last `sums`, C vectors at a time, and returns those that are left over.
#[inline(always)]
fn sums_in_strips<'a, const C: usize>(
    weights: &Matrix,
    inputs: &[f32],
    mut sums: &'a mut [Lanes],
) -> &'a mut [Lanes] {
    let width = weights.stride();
    while let Some(first) = sums.len().checked_sub(C) {
        // This lets the loop go without bounds checks.
        assert!(first <= width && C <= width - first);
        let strip = |row: &'_ [Lanes]| *row[first..].first_chunk::<C>().expect("as asserted");
        let (biases, links) = weights.lanes().split_at(width);
        let rows =
            links.chunks_exact(width).map(|row| row[first..].first_chunk().expect("as asserted"));
        let [strip] = add_products([strip(biases)], inputs.iter().map(|&x| [x]).zip(rows));
        let done;
        (sums, done) = sums.split_at_mut(first);
        done.copy_from_slice(&strip);
    }
    sums
}

/// The terms of a blame lie across the lanes, so each 4×4 block is turned over.
#[inline(always)]
fn terms_across(weights: [Lanes; LANES], signals: Lanes) -> [Lanes; LANES] {
    Lanes::transpose(weights.map(|w| w * signals))
}

#[inline(always)]
pub fn narrow_blame<const C: usize>(weights: &Matrix, above: [Lanes; C], blame: &mut [Lanes]) {
    let mut rows = &weights.lanes().as_chunks::<C>().0[1..];
    for blame in blame {
        // Rows of zeros past the last input leave the spare lanes clear.
        let four = match rows.split_first_chunk::<LANES>() {
            Some((&four, rest)) => {
                rows = rest;
                four
            }
            None => {
                let rest = std::mem::take(&mut rows);
                from_fn(|j| rest.get(j).copied().unwrap_or([Lanes::ZERO; C]))
            }
        };
        let terms: [_; C] = from_fn(|c| terms_across(four.map(|row| row[c]), above[c]));
        let sum = |count| terms.as_flattened()[1..count].iter().fold(terms[0][0], |a, &b| a + b);
        *blame = match weights.columns() {
            1 => sum(1),
            2 => sum(2),
            _ => sum(C * LANES),
        };
    }
}

/// Past the last input any row will do, so the caller clears those lanes.
#[inline(never)]
pub fn wide_blame(weights: &Matrix, above: &[Lanes], blame: &mut [Lanes]) {
    let mut links = &weights.lanes()[above.len()..];
    for blame in blame {
        let rows: [_; LANES] = from_fn(|_| links.split_off(..above.len()).unwrap_or(above));
        let terms = (0..above.len()).map(|c| terms_across(rows.map(|row| row[c]), above[c]));
        *blame = terms.fold(Lanes::ZERO, |sum, [a, b, c, d]| sum + a + b + c + d);
    }
}
