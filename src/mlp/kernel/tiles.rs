//! One matrix product, C = C₀ + A·B, worked in tiles that fit the SIMD registers.

use super::Lanes;
use std::array::from_fn;

/// The scalar factor A of a product.
pub trait Scalars: Copy {
    /// For each term of the sums in turn, its factors in R rows from `row` on.
    fn terms<const R: usize>(self, row: usize) -> impl Iterator<Item = [f32; R]>;
}

/// A, stored a row at a time.
#[derive(Clone, Copy)]
pub struct ByRow<'a> {
    pub values: &'a [f32],
    pub stride: usize,
    pub terms: usize,
}

impl Scalars for ByRow<'_> {
    #[inline(always)]
    fn terms<const R: usize>(self, row: usize) -> impl Iterator<Item = [f32; R]> {
        let rows: [_; R] = from_fn(|r| &self.values[(row + r) * self.stride..][..self.terms]);
        (0..self.terms).map(move |k| from_fn(|r| rows[r][k]))
    }
}

/// A, stored a term at a time.
#[derive(Clone, Copy)]
pub struct ByTerm<'a> {
    pub values: &'a [f32],
    pub stride: usize,
}

impl Scalars for ByTerm<'_> {
    #[inline(always)]
    fn terms<const R: usize>(self, row: usize) -> impl Iterator<Item = [f32; R]> {
        columns(self.values, self.stride, row).copied()
    }
}

/// A row of this many ones.
#[derive(Clone, Copy)]
pub struct Ones(pub usize);

impl Scalars for Ones {
    #[inline(always)]
    fn terms<const R: usize>(self, _: usize) -> impl Iterator<Item = [f32; R]> {
        (0..self.0).map(|_| [1.0; R])
    }
}

/// N neighbouring cells from each row. Zipped with its factors, this compiles to a loop with one
/// counter and no bounds checks.
#[inline(always)]
fn columns<T, const N: usize>(
    cells: &[T],
    stride: usize,
    first: usize,
) -> impl Iterator<Item = &[T; N]> {
    assert!(first <= stride && N <= stride - first);
    cells.chunks_exact(stride).map(move |row| row[first..].first_chunk().expect("as asserted"))
}

/// For each row r and vector c: `result[r][c] = first(r, c, old) + Σₖ a[r][k] · b[k][c]`.
pub struct Product<'a, A, First> {
    pub rows: usize,
    /// The length of a row of `b` and of `result`, in vectors.
    pub width: usize,
    pub a: A,
    pub b: &'a [Lanes],
    pub first: First,
    pub result: &'a mut [Lanes],
}

impl<A: Scalars, First: Fn(usize, usize, Lanes) -> Lanes> Product<'_, A, First> {
    /// For many rows. Eight sums in flight hide the adder's latency and leave registers to spare.
    #[inline(always)]
    pub fn by_blocks(mut self) {
        let mut row = 0;
        while row + 4 <= self.rows {
            let column = self.tiles::<4, 2>(row, 0);
            self.tiles::<4, 1>(row, column);
            row += 4;
        }
        if row + 2 <= self.rows {
            let column = self.tiles::<2, 4>(row, 0);
            let column = self.tiles::<2, 2>(row, column);
            self.tiles::<2, 1>(row, column);
            row += 2;
        }
        if row < self.rows {
            self.row(row);
        }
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
    fn tile<const R: usize, const C: usize>(&mut self, row: usize, column: usize) {
        let mut sums = [[Lanes::ZERO; C]; R];
        for (r, sums) in sums.iter_mut().enumerate() {
            let old = &self.result[(row + r) * self.width + column..][..C];
            *sums = from_fn(|c| (self.first)(row + r, column + c, old[c]));
        }
        for (a, b) in self.a.terms::<R>(row).zip(columns::<_, C>(self.b, self.width, column)) {
            for (sums, a) in sums.iter_mut().zip(a) {
                sums.iter_mut().zip(b).for_each(|(sum, &b)| *sum += Lanes::splat(a) * b);
            }
        }
        for (r, sums) in sums.iter().enumerate() {
            self.result[(row + r) * self.width + column..][..C].copy_from_slice(sums);
        }
    }
}
