//! The innermost loop of every product.

use super::Lanes;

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

/// The terms of a tile whose scalars lie along R rows.
#[inline(always)]
pub fn along<'a, const R: usize, const C: usize>(
    rows: [&'a [f32]; R],
    vectors: &'a [[Lanes; C]],
) -> impl Iterator<Item = ([f32; R], &'a [Lanes; C])> {
    (0..vectors.len()).map(move |k| (std::array::from_fn(|r| rows[r][k]), &vectors[k]))
}
