//! One matrix product, C = C₀ + A·B, worked in tiles that fit the SIMD registers.

use super::Lanes;

/// The scalar factor A of a product.
#[derive(Clone, Copy)]
pub struct Scalars<'a> {
    pub values: &'a [f32],
    /// The distance between rows of the result.
    pub row_step: usize,
    /// The distance between terms of one sum.
    pub term_step: usize,
}

/// For each row r and vector c: `result[r][c] = first(r, c, old) + Σₖ a[r][k] · b[k][c]`.
pub struct Product<'a, First> {
    pub rows: usize,
    pub terms: usize,
    /// The length of a row of `b` and of `result`, in vectors.
    pub width: usize,
    pub a: Scalars<'a>,
    pub b: &'a [Lanes],
    pub first: First,
    pub result: &'a mut [Lanes],
}

impl<First: Fn(usize, usize, Lanes) -> Lanes> Product<'_, First> {
    /// For many rows. Eight sums in flight hide the adder's latency and leave registers to spare.
    #[inline(always)]
    pub fn by_blocks(mut self) {
        let mut row = 0;
        while row + 4 <= self.rows {
            let column = self.tiles::<4, 2>(row, 0);
            self.tiles::<4, 1>(row, column);
            row += 4;
        }
        (row..self.rows).for_each(|row| self.row(row));
    }

    #[inline(always)]
    pub fn row(&mut self, row: usize) {
        let column = self.tiles::<1, 8>(row, 0);
        let column = self.tiles::<1, 4>(row, column);
        let column = self.tiles::<1, 2>(row, column);
        self.tiles::<1, 1>(row, column);
    }

    /// Lays as many tiles of R rows and C vectors as fit, and returns the next column.
    #[inline(always)]
    fn tiles<const R: usize, const C: usize>(&mut self, row: usize, mut column: usize) -> usize {
        while column + C <= self.width {
            self.tile::<R, C>(row, column);
            column += C;
        }
        column
    }

    #[inline(always)]
    #[allow(unsafe_code, reason = "checking each index in this loop slows all training markedly")]
    fn tile<const R: usize, const C: usize>(&mut self, row: usize, column: usize) {
        let Scalars { values: a, row_step, term_step } = self.a;
        let Some(last) = self.terms.checked_sub(1) else { return };
        assert!((row + R - 1) * row_step + last * term_step < a.len());
        assert!(last * self.width + column + C <= self.b.len());

        let mut sums = [[Lanes::ZERO; C]; R];
        for (r, sums) in sums.iter_mut().enumerate() {
            let old = &self.result[(row + r) * self.width + column..][..C];
            *sums = std::array::from_fn(|c| (self.first)(row + r, column + c, old[c]));
        }
        for k in 0..self.terms {
            // SAFETY: the indices only grow with k, r and c, and the largest are asserted above.
            let b: [Lanes; C] = std::array::from_fn(|c| unsafe {
                *self.b.get_unchecked(k * self.width + column + c)
            });
            for (r, sums) in sums.iter_mut().enumerate() {
                // SAFETY: as for `b`.
                let a = unsafe { *a.get_unchecked((row + r) * row_step + k * term_step) };
                sums.iter_mut().zip(b).for_each(|(sum, b)| *sum += Lanes::splat(a) * b);
            }
        }
        for (r, sums) in sums.iter().enumerate() {
            self.result[(row + r) * self.width + column..][..C].copy_from_slice(sums);
        }
    }
}
