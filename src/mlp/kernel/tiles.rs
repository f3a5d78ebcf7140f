//! The innermost loop of every product.

use super::Lanes;
use std::array::from_fn;

/// Adds Σₖ aₖ[r] · bₖ[c] to each sum of a tile. A tile of up to eight vectors stays in the SIMD
/// registers, and has enough sums in flight to hide the adder's latency.
#[inline(always)]
pub fn add_products<'a, const R: usize, const C: usize>(
    mut tile: [[Lanes; C]; R],
    terms: impl Iterator<Item = ([f32; R], &'a [Lanes; C])>,
) -> [[Lanes; C]; R] {
    for (a, b) in terms {
        for c in 0..C {
            for r in 0..R {
                tile[r][c] += Lanes::splat(a[r]) * b[c];
            }
        }
    }
    tile
}

/// The terms of a tile whose scalars lie along the next R of `rows`, which it takes off.
#[inline(always)]
pub fn along<'a, const R: usize, V>(
    rows: &mut &'a [f32],
    stride: usize,
    vectors: &'a [V],
) -> impl Iterator<Item = ([f32; R], &'a V)> + Clone + use<'a, R, V> {
    let mut block = take(rows, R * stride);
    let rows: [_; R] = from_fn(|_| &take(&mut block, stride)[..vectors.len()]);
    (0..vectors.len()).map(move |k| (from_fn(|r| rows[r][k]), &vectors[k]))
}

#[inline(always)]
fn take<'a>(values: &mut &'a [f32], count: usize) -> &'a [f32] {
    let taken;
    (taken, *values) = values.split_at(count);
    taken
}
