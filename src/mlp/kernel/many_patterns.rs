//! The sums for several patterns at once, with neighbouring patterns in the lanes.
//!
//! A unit's values fill B blocks of G vectors. With those constant, the loops need next to no
//! bounds checks.

use super::tiles::{add_products, along};
use super::{LANES, Lanes, Matrix};

/// Two units' values for this many patterns make the largest tile.
const LARGEST_BLOCK: usize = 4 * LANES;
pub const MOST_PATTERNS: usize = 2 * LARGEST_BLOCK;

/// The patterns with the spare lanes that fill their blocks.
pub fn padded(patterns: usize) -> usize {
    patterns.next_multiple_of(if patterns > LARGEST_BLOCK { 2 * LANES } else { LANES })
}

#[inline(always)]
pub fn sums(weights: &Matrix, inputs: &[Lanes], patterns: usize, sums: &mut [Lanes]) {
    match patterns.div_ceil(LANES) {
        1 => sums_in::<1, 1>(weights, inputs, sums),
        2 => sums_in::<2, 1>(weights, inputs, sums),
        3 => sums_in::<3, 1>(weights, inputs, sums),
        4 => sums_in::<4, 1>(weights, inputs, sums),
        5 | 6 => sums_in::<3, 2>(weights, inputs, sums),
        _ => sums_in::<4, 2>(weights, inputs, sums),
    }
}

#[inline(never)]
fn sums_in<const G: usize, const B: usize>(weights: &Matrix, inputs: &[Lanes], sums: &mut [Lanes]) {
    let inputs = inputs.as_chunks::<G>().0.as_chunks::<B>().0;
    let block = |b: usize| inputs.iter().map(move |x| &x[b]);
    let (pairs, odd) = sums.as_chunks_mut::<G>().0.as_chunks_mut::<B>().0.as_chunks_mut::<2>();
    for (pair, [first, second]) in pairs.iter_mut().enumerate() {
        (0..B).for_each(|b| [first[b], second[b]] = sums_of_units(weights, block(b), pair));
    }
    if let [last] = odd {
        (0..B).for_each(|b| [last[b]] = sums_of_units(weights, block(b), 2 * pairs.len()));
    }
}

/// For the units at `place`, counted in groups of R.
#[inline(always)]
fn sums_of_units<'a, const R: usize, const G: usize>(
    weights: &Matrix,
    inputs: impl Iterator<Item = &'a [Lanes; G]>,
    mut place: usize,
) -> [[Lanes; G]; R] {
    let (groups, _) = bytemuck::cast_slice::<_, f32>(weights.lanes()).as_chunks::<R>();
    let biases = groups[place].map(|bias| [Lanes::splat(bias); G]);
    let terms = inputs.map(|x| {
        place += weights.stride() * (LANES / R);
        (groups[place], x)
    });
    add_products(biases, terms)
}

#[inline(always)]
pub fn blame(weights: &Matrix, above: &[Lanes], patterns: usize, blame: &mut [Lanes]) {
    let links = bytemuck::cast_slice(&weights.lanes()[weights.stride()..]);
    match patterns.div_ceil(LANES) {
        1 => blame_in::<1, 1>(links, above, blame),
        2 => blame_in::<2, 1>(links, above, blame),
        3 => blame_in::<3, 1>(links, above, blame),
        4 => blame_in::<4, 1>(links, above, blame),
        5 | 6 => blame_in::<3, 2>(links, above, blame),
        _ => blame_in::<4, 2>(links, above, blame),
    }
}

#[inline(never)]
fn blame_in<const G: usize, const B: usize>(links: &[f32], above: &[Lanes], blame: &mut [Lanes]) {
    let (above, mut links) = (above.as_chunks::<G>().0.as_chunks::<B>().0, links);
    let stride = above.len().next_multiple_of(LANES);
    let (pairs, odd) = blame.as_chunks_mut::<G>().0.as_chunks_mut::<B>().0.as_chunks_mut::<2>();
    for pair in pairs {
        blame_units(along(&mut links, stride, above), pair);
    }
    if let [last] = odd {
        blame_units(along(&mut links, stride, above), std::array::from_mut(last));
    }
}

#[inline(always)]
fn blame_units<'a, const R: usize, const G: usize, const B: usize>(
    terms: impl Iterator<Item = ([f32; R], &'a [[Lanes; G]; B])> + Clone,
    blame: &mut [[[Lanes; G]; B]; R],
) {
    for b in 0..B {
        let tile = add_products([[Lanes::ZERO; G]; R], terms.clone().map(|(w, x)| (w, &x[b])));
        (0..R).for_each(|r| blame[r][b] = tile[r]);
    }
}
