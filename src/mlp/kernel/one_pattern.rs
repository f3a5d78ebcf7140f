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

/// For a layer above of at most N units, in C vectors. The terms of a blame lie across the lanes,
/// so each 4×4 block of weights is turned over.
#[inline(always)]
pub fn narrow_blame<const N: usize, const C: usize>(
    weights: &Matrix,
    above: [Lanes; C],
    blame: &mut [Lanes],
) {
    let (links, zeros) = (&weights.lanes().as_chunks::<C>().0[1..], &const { [Lanes::ZERO; C] });
    for (block, blame) in blame.iter_mut().enumerate() {
        // Rows of zeros past the last input leave the spare lanes clear.
        let rows: [_; LANES] = from_fn(|j| links.get(block * LANES + j).unwrap_or(zeros));
        let turned: [_; C] = from_fn(|c| Lanes::transpose(rows.map(|row| row[c])));
        let term = |k: usize| turned[k / LANES][k % LANES] * above[k / LANES].as_array()[k % LANES];
        *blame = (1..N).fold(term(0), |sum, k| sum + term(k));
    }
}

/// Past the last input any row will do, so the caller clears those lanes.
#[inline(never)]
pub fn wide_blame(weights: &Matrix, above: &[Lanes], blame: &mut [Lanes]) {
    let mut links = &weights.lanes()[above.len()..];
    for blame in blame {
        let rows: [_; LANES] = from_fn(|_| links.split_off(..above.len()).unwrap_or(above));
        let terms = (0..above.len()).map(|c| Lanes::transpose(rows.map(|row| row[c] * above[c])));
        *blame = terms.fold(Lanes::ZERO, |sum, [a, b, c, d]| sum + a + b + c + d);
    }
}
