//! A matrix whose rows are padded with zeros to whole SIMD vectors.

use super::{LANES, Lanes};
use crate::data::largest_size;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    #[serde(with = "as_numbers")]
    cells: Vec<Lanes>,
}

/// Vectors in stored form.
pub mod as_numbers {
    use super::{LANES, Lanes};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(cells: &[Lanes], serializer: S) -> Result<S::Ok, S::Error> {
        bytemuck::cast_slice::<_, [f32; LANES]>(cells).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Lanes>, D::Error> {
        Ok(Vec::<[f32; LANES]>::deserialize(from)?.into_iter().map(Lanes::from).collect())
    }
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { rows, columns, cells: vec![Lanes::ZERO; rows * columns.div_ceil(LANES)] }
    }

    pub fn zeros_like(other: &Self) -> Self {
        Self::zeros(other.rows, other.columns)
    }

    pub fn has_shape_of(&self, other: &Self) -> bool {
        (self.rows, self.columns, self.cells.len())
            == (other.rows, other.columns, other.cells.len())
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The length of a row in vectors.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.columns.div_ceil(LANES)
    }

    #[inline(always)]
    pub fn lanes(&self) -> &[Lanes] {
        &self.cells
    }

    #[inline(always)]
    pub fn lanes_mut(&mut self) -> &mut [Lanes] {
        &mut self.cells
    }

    pub fn largest(&self) -> f32 {
        largest_size(bytemuck::cast_slice(&self.cells))
    }

    /// The values row by row, without the padding.
    pub fn values(&self) -> impl Iterator<Item = f32> + '_ {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |c| self[(row, c)]))
    }
}

impl Clone for Matrix {
    fn clone(&self) -> Self {
        Self { cells: self.cells.clone(), ..*self }
    }

    /// Reuses the allocation: the trainer copies weights every epoch.
    fn clone_from(&mut self, source: &Self) {
        (self.rows, self.columns) = (source.rows, source.columns);
        self.cells.clone_from(&source.cells);
    }
}

impl Index<(usize, usize)> for Matrix {
    type Output = f32;

    #[inline]
    fn index(&self, (row, column): (usize, usize)) -> &f32 {
        &self.cells[row * self.stride() + column / LANES].as_array()[column % LANES]
    }
}

impl IndexMut<(usize, usize)> for Matrix {
    #[inline]
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut f32 {
        let cell = row * self.stride() + column / LANES;
        &mut self.cells[cell].as_mut_array()[column % LANES]
    }
}
