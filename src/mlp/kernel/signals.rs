//! One value for each unit of a layer and each pattern of a pass.

use super::many_patterns::padded;
use super::{LANES, Lanes};
use std::fmt::Debug;
use std::ops::{Index, IndexMut};

/// Where signals are kept. An array holds one pattern in a narrow layer: with its length known,
/// the same pass compiles to straight code that keeps the signals in registers.
pub trait Storage: AsRef<[Lanes]> + AsMut<[Lanes]> + Clone + Debug {
    const IS_NARROW: bool;
    fn zeros(cells: usize) -> Self;
}

impl Storage for Vec<Lanes> {
    const IS_NARROW: bool = false;
    fn zeros(cells: usize) -> Self {
        vec![Lanes::ZERO; cells]
    }
}

impl<const C: usize> Storage for [Lanes; C] {
    const IS_NARROW: bool = true;
    fn zeros(cells: usize) -> Self {
        assert!(cells <= C, "the layer is too wide");
        [Lanes::ZERO; C]
    }
}

/// Indexed by `(unit, pattern)`. With one pattern the lanes hold neighbouring units; with more
/// they hold neighbouring patterns. Either way they are full, even in a narrow layer.
#[derive(Clone, Debug, Default)]
pub struct Signals<S = Vec<Lanes>> {
    units: usize,
    patterns: usize,
    /// The distance from one unit to the next, in numbers.
    stride: usize,
    cells: S,
    /// With one pattern, set in the lanes that hold a unit.
    in_use: S,
}

impl<S: Storage> Signals<S> {
    pub fn for_one_pattern(units: usize) -> Self {
        let cells = S::zeros(units.div_ceil(LANES));
        let mut in_use = cells.clone();
        bytemuck::cast_slice_mut(in_use.as_mut())[..units].fill(u32::MAX);
        Self { units, patterns: 1, stride: 1, cells, in_use }
    }

    #[inline(always)]
    pub fn units(&self) -> usize {
        self.units
    }

    #[inline(always)]
    pub fn patterns(&self) -> usize {
        if S::IS_NARROW { 1 } else { self.patterns }
    }

    #[inline(always)]
    pub(super) fn stride(&self) -> usize {
        if S::IS_NARROW { 1 } else { self.stride }
    }

    #[inline(always)]
    pub fn lanes(&self) -> &[Lanes] {
        self.cells.as_ref()
    }

    #[inline(always)]
    pub fn lanes_mut(&mut self) -> &mut [Lanes] {
        self.cells.as_mut()
    }

    #[inline(always)]
    pub(in crate::mlp) fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(self.lanes())
    }

    /// Every unit's value for one pattern.
    pub fn pattern(&self, pattern: usize) -> impl Iterator<Item = f32> + Clone + '_ {
        (0..self.units).map(move |unit| self[(unit, pattern)])
    }

    #[inline(always)]
    pub fn set_only_pattern(&mut self, values: &[f32]) {
        let ((whole, rest), cells) = (values.as_chunks(), self.cells.as_mut());
        // The mask changes nothing, but a plain copy would become a call out of WebAssembly.
        for ((cell, &four), &mask) in cells.iter_mut().zip(whole).zip(self.in_use.as_ref()) {
            *cell = Lanes::from(four) & mask;
        }
        cells[whole.len()] = Lanes::from(match *rest {
            [] => return,
            [a] => [a, 0.0, 0.0, 0.0],
            [a, b] => [a, b, 0.0, 0.0],
            [a, b, c, ..] => [a, b, c, 0.0],
        });
    }

    /// Zeroes the lanes past the last unit, so that no weight of the padding ever moves.
    #[inline(always)]
    pub fn clear_spare_units(&mut self) {
        self.cells
            .as_mut()
            .iter_mut()
            .zip(self.in_use.as_ref())
            .for_each(|(cell, &mask)| *cell &= mask);
    }
}

impl Signals {
    pub fn zeros(units: usize, patterns: usize) -> Self {
        if patterns == 1 {
            return Self::for_one_pattern(units);
        }
        let stride = padded(patterns);
        let cells = Storage::zeros(units * stride / LANES);
        Self { units, patterns, stride, cells, in_use: Vec::new() }
    }

    /// Makes room for this many patterns. Their values are left to be set.
    pub fn resize(&mut self, patterns: usize) {
        if patterns == 1 || self.patterns == 1 {
            *self = Self::zeros(self.units, patterns);
        } else {
            (self.patterns, self.stride) = (patterns, padded(patterns));
            self.cells.resize(self.units * self.stride / LANES, Lanes::ZERO);
        }
    }

    /// One unit's value for every pattern.
    #[inline(always)]
    pub fn unit(&self, unit: usize) -> &[f32] {
        &self.numbers()[unit * self.stride..][..self.patterns]
    }

    /// Takes the units' values from a row for each pattern, from column `first` on.
    #[inline(always)]
    pub fn set_patterns(&mut self, values: &[f32], rows: &[[usize; LANES]], first: usize) {
        let rows = &rows[..self.stride / LANES];
        let mut units = self.cells.chunks_mut(rows.len().max(1));
        for column in (0..self.units / LANES).map(|block| first + block * LANES) {
            let mut four: [_; LANES] =
                std::array::from_fn(|_| &mut units.next().unwrap_or_default()[..rows.len()]);
            for (group, rows) in rows.iter().enumerate() {
                let block =
                    rows.map(|row| Lanes::from(values[row + column..][..LANES].as_chunks().0[0]));
                four.iter_mut().zip(Lanes::transpose(block)).for_each(|(unit, z)| unit[group] = z);
            }
        }
        for (column, unit) in (first + self.units / LANES * LANES..).zip(units) {
            for (cell, rows) in unit.iter_mut().zip(rows) {
                *cell = rows.map(|row| values[row + column]).into();
            }
        }
    }

    /// Adds to `total`, a pattern at a time, the sum over the units of f(own value, other's).
    #[inline(always)]
    pub fn add_up(&self, other: &Self, total: &mut f64, f: impl Fn(Lanes, Lanes) -> Lanes) {
        let (groups, mut sum) = (self.stride / LANES, *total);
        let term = |cell: usize| f(self.cells[cell], other.cells[cell]);
        if self.patterns == 1 {
            let terms = (0..self.cells.len()).flat_map(|cell| term(cell).to_array());
            sum += f64::from(terms.take(self.units).sum::<f32>());
        }
        for group in 0..groups {
            let errors =
                (1..self.units).fold(term(group), |sum, unit| sum + term(unit * groups + group));
            let is_real = Lanes::from([0.0, 1.0, 2.0, 3.0])
                .simd_lt(Lanes::splat(self.patterns as f32 - (group * LANES) as f32));
            sum = (errors & is_real).to_array().into_iter().fold(sum, |sum, e| sum + f64::from(e));
        }
        *total = sum;
    }
}

impl<S: Storage> Index<(usize, usize)> for Signals<S> {
    type Output = f32;

    #[inline(always)]
    fn index(&self, (unit, pattern): (usize, usize)) -> &f32 {
        &self.numbers()[unit * self.stride() + pattern]
    }
}

impl<S: Storage> IndexMut<(usize, usize)> for Signals<S> {
    #[inline(always)]
    fn index_mut(&mut self, (unit, pattern): (usize, usize)) -> &mut f32 {
        let place = unit * self.stride() + pattern;
        &mut bytemuck::cast_slice_mut(self.lanes_mut())[place]
    }
}
