//! One value for each unit of a layer and each pattern of a pass.

use super::{LANES, Lanes};
use std::ops::{Index, IndexMut};

/// Indexed by `(unit, pattern)`. With one pattern the lanes hold neighbouring units; with more
/// they hold neighbouring patterns. Either way they are full, even in a narrow layer.
#[derive(Clone, Debug, Default)]
pub struct Signals {
    units: usize,
    patterns: usize,
    /// The distance from one unit to the next, in numbers.
    stride: usize,
    cells: Vec<Lanes>,
}

impl Signals {
    pub fn zeros(units: usize, patterns: usize) -> Self {
        let mut signals = Self { units, ..Self::default() };
        signals.resize(patterns);
        signals
    }

    /// Makes room for this many patterns, all zero.
    pub fn resize(&mut self, patterns: usize) {
        self.patterns = patterns;
        self.stride = if patterns == 1 { 1 } else { patterns.next_multiple_of(LANES) };
        self.cells.clear();
        self.cells.resize((self.units * self.stride).div_ceil(LANES), Lanes::ZERO);
    }

    #[inline(always)]
    pub fn units(&self) -> usize {
        self.units
    }

    #[inline(always)]
    pub fn patterns(&self) -> usize {
        self.patterns
    }

    #[inline(always)]
    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    #[inline(always)]
    pub fn lanes(&self) -> &[Lanes] {
        &self.cells
    }

    #[inline(always)]
    pub fn lanes_mut(&mut self) -> &mut [Lanes] {
        &mut self.cells
    }

    #[inline(always)]
    pub(in crate::mlp) fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(&self.cells)
    }

    /// One unit's value for every pattern.
    #[inline(always)]
    pub fn unit(&self, unit: usize) -> &[f32] {
        &self.numbers()[unit * self.stride..][..self.patterns]
    }

    /// Every unit's value for one pattern.
    pub fn pattern(&self, pattern: usize) -> impl Iterator<Item = f32> + Clone + '_ {
        (0..self.units).map(move |unit| self[(unit, pattern)])
    }

    #[inline(always)]
    pub fn set_pattern(&mut self, pattern: usize, values: &[f32]) {
        for (unit, &value) in values.iter().enumerate() {
            self[(unit, pattern)] = value;
        }
    }

    /// Zeroes the lanes past the last unit, so that no weight of the padding ever moves.
    #[inline(always)]
    pub fn clear_spare_units(&mut self) {
        if let (1, Some(last)) = (self.patterns, self.cells.last_mut()) {
            let spare = (self.units.next_multiple_of(LANES) - self.units) as f32;
            *last &= Lanes::from_array([3.0, 2.0, 1.0, 0.0]).simd_ge(Lanes::splat(spare));
        }
    }
}

impl Index<(usize, usize)> for Signals {
    type Output = f32;

    #[inline(always)]
    fn index(&self, (unit, pattern): (usize, usize)) -> &f32 {
        &self.numbers()[unit * self.stride + pattern]
    }
}

impl IndexMut<(usize, usize)> for Signals {
    #[inline(always)]
    fn index_mut(&mut self, (unit, pattern): (usize, usize)) -> &mut f32 {
        &mut bytemuck::cast_slice_mut(&mut self.cells)[unit * self.stride + pattern]
    }
}
