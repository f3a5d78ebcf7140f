//! The cells of a plane, as a network's inputs.

use super::plane::centres;
use super::{Axis, Plane};
use crate::data::Encoder;
use crate::mlp::kernel::{LANES, Lanes};
use crate::mlp::{Network, Pass};
use std::array::from_fn;
use std::ops::Range;

/// A pass takes this many cells from each of two rows, which wastes less on a narrow grid.
const STRETCH: usize = Pass::CAPACITY / 2;
type Stretch = [Lanes; STRETCH / LANES];

/// A square of cells in rows from the top down. A curve has one row.
pub struct Grid {
    width: usize,
    height: usize,
    /// The input units in the first cell.
    corner: Vec<f32>,
    /// The units that vary along a row, and down a column, each with its values.
    across: Vec<(usize, Vec<f32>)>,
    down: Vec<(usize, Vec<f32>)>,
}

impl Grid {
    pub fn new(plane: &Plane, encoder: &Encoder, side: usize) -> Self {
        let (bottom, top) = plane.y.range.unwrap_or_default();
        let (xs, ys) = (plane.columns(side), centres((top, bottom), plane.up.map_or(1, |_| side)));
        let units = |input, axis: &Axis, places: &[f64]| {
            encoder.units_of(input, &places.iter().map(|&at| axis.value_at(at)).collect::<Vec<_>>())
        };
        Self {
            width: xs.len(),
            height: ys.len(),
            corner: encoder.unlabelled([plane.row_at(xs[0], ys[0])]).get(0).0.into(),
            across: units(plane.across, &plane.x, &xs),
            down: plane.up.map_or_else(Vec::new, |up| units(up, &plane.y, &ys)),
        }
    }

    pub fn cells(&self) -> usize {
        self.width * self.height
    }

    /// For each stage, the outputs of its `wanted` units in every cell, unit after unit. The first
    /// stage is the inputs.
    pub fn maps(&self, network: &Network, wanted: &[Range<usize>]) -> Vec<Vec<f32>> {
        let blank = |units: &Range<usize>| vec![0.0; units.len() * self.cells()];
        let mut maps: Vec<_> = wanted.iter().map(blank).collect();
        for (map, unit) in maps[0].chunks_mut(self.cells()).zip(wanted[0].clone()) {
            self.fill_with_input(map, unit);
        }
        let mut outputs: Vec<_> = (maps.iter_mut().zip(wanted).enumerate().skip(1))
            .flat_map(|(stage, (maps, units))| {
                maps.chunks_mut(self.cells())
                    .zip(units.clone())
                    .map(move |(map, unit)| (map, stage, unit))
            })
            .collect();
        self.forward(network, |cells, pass, half| {
            for (map, stage, unit) in &mut outputs {
                let values: &Stretch =
                    &pass.stages()[*stage].outputs.lanes().as_chunks().0[2 * *unit + half];
                match map[cells.clone()].as_chunks_mut().0 {
                    [a, b, c, d] => [*a, *b, *c, *d] = values.map(Lanes::to_array),
                    _ => map[cells.clone()]
                        .copy_from_slice(&bytemuck::cast_slice(values)[..cells.len()]),
                }
            }
        });
        maps
    }

    /// The maps of every unit of one stage.
    pub fn outputs(&self, network: &Network, stage: usize) -> Vec<f32> {
        let wanted = |(at, units)| if at == stage { 0..units } else { 0..0 };
        let wanted: Vec<_> = network.sizes().into_iter().enumerate().map(wanted).collect();
        self.maps(network, &wanted).swap_remove(stage)
    }

    fn fill_with_input(&self, map: &mut [f32], unit: usize) {
        let is_it = |(other, _): &&(usize, _)| *other == unit;
        let (across, down) = (self.across.iter().find(is_it), self.down.iter().find(is_it));
        for (row, cells) in map.chunks_mut(self.width).enumerate() {
            match across {
                Some((_, values)) => cells.copy_from_slice(values),
                None => cells.fill(down.map_or(self.corner[unit], |(_, values)| values[row])),
            }
        }
    }

    /// Shows `look` each stretch of cells, with its pass and which half of that it fills.
    fn forward(&self, network: &Network, mut look: impl FnMut(Range<usize>, &Pass, usize)) {
        let free: Vec<_> = self.across.iter().chain(&self.down).map(|(unit, _)| *unit).collect();
        // The other inputs add the same to every cell, so they are added once.
        let network = network.holding(&self.corner, &free);
        let mut pass = Pass::full(&network);
        for first in (0..self.width).step_by(STRETCH) {
            let count = STRETCH.min(self.width - first);
            for (input, (_, values)) in self.across.iter().enumerate() {
                let stretch: [_; STRETCH] = from_fn(|lane| values[first + lane.min(count - 1)]);
                pass.set_input(input, bytemuck::cast([stretch; 2]));
            }
            for upper in (0..self.height).step_by(2) {
                let rows = [upper, (upper + 1).min(self.height - 1)];
                for (input, (_, values)) in (self.across.len()..).zip(&self.down) {
                    pass.set_input(input, bytemuck::cast(rows.map(|row| [values[row]; STRETCH])));
                }
                network.forward(&mut pass);
                for (half, row) in rows.into_iter().enumerate() {
                    let cell = row * self.width + first;
                    look(cell..cell + count, &pass, half);
                }
            }
        }
    }
}
