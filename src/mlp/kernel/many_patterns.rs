//! The sums for several patterns at once, with neighbouring patterns in the lanes.
//!
//! A unit's values fill G vectors. With G a constant, the loops need next to no bounds checks.

use super::tiles::{add_products, along};
use super::{LANES, Lanes, Matrix};

/// Two units' values for this many patterns make one tile.
pub const MOST_PATTERNS: usize = 4 * LANES;

#[inline(always)]
pub fn sums(weights: &Matrix, inputs: &[Lanes], patterns: usize, sums: &mut [Lanes]) {
    match patterns.div_ceil(LANES) {
        1 => sums_in::<1>(weights, inputs, sums),
        2 => sums_in::<2>(weights, inputs, sums),
        3 => sums_in::<3>(weights, inputs, sums),
        _ => sums_in::<4>(weights, inputs, sums),
    }
}

#[inline(never)]
fn sums_in<const G: usize>(weights: &Matrix, inputs: &[Lanes], sums: &mut [Lanes]) {
    let inputs = inputs.as_chunks::<G>().0;
    let (pairs, odd) = sums.as_chunks_mut::<G>().0.as_chunks_mut::<2>();
    for (pair, sums) in pairs.iter_mut().enumerate() {
        *sums = sums_of_units(weights, inputs, pair);
    }
    if let [sums] = odd {
        [*sums] = sums_of_units(weights, inputs, 2 * pairs.len());
    }
}

/// For the units at `place`, counted in groups of R.
#[inline(always)]
fn sums_of_units<const R: usize, const G: usize>(
    weights: &Matrix,
    inputs: &[[Lanes; G]],
    mut place: usize,
) -> [[Lanes; G]; R] {
    let (groups, _) = bytemuck::cast_slice::<_, f32>(weights.lanes()).as_chunks::<R>();
    let biases = groups[place].map(|bias| [Lanes::splat(bias); G]);
    let terms = inputs.iter().map(|x| {
        place += weights.stride() * (LANES / R);
        (groups[place], x)
    });
    add_products(biases, terms)
}

#[inline(always)]
pub fn blame(weights: &Matrix, above: &[Lanes], patterns: usize, blame: &mut [Lanes]) {
    let links = bytemuck::cast_slice(&weights.lanes()[weights.stride()..]);
    match patterns.div_ceil(LANES) {
        1 => blame_in::<1>(links, above, blame),
        2 => blame_in::<2>(links, above, blame),
        3 => blame_in::<3>(links, above, blame),
        _ => blame_in::<4>(links, above, blame),
    }
}

#[inline(never)]
fn blame_in<const G: usize>(links: &[f32], above: &[Lanes], blame: &mut [Lanes]) {
    let (above, mut links) = (above.as_chunks::<G>().0, links);
    let stride = above.len().next_multiple_of(LANES);
    let (pairs, odd) = blame.as_chunks_mut::<G>().0.as_chunks_mut::<2>();
    for blame in pairs {
        *blame = add_products([[Lanes::ZERO; G]; 2], along(&mut links, stride, above));
    }
    if let [blame] = odd {
        [*blame] = add_products([[Lanes::ZERO; G]], along(&mut links, stride, above));
    }
}
