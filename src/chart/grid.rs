//! The cells of a plane, as a network's inputs.

use super::Plane;
use super::plane::centres;
use crate::data::{Encoder, Patterns};
use crate::mlp::{Network, Pass};
use std::ops::Range;

/// A square of cells in rows from the top down. A curve has one row.
pub struct Grid {
    /// The inputs along one row, and down one column.
    columns: Patterns,
    rows: Patterns,
}

/// For each stage asked for and each of its units asked for, the output in every cell.
pub type Maps = Vec<Vec<Vec<f32>>>;

impl Grid {
    pub fn new(plane: &Plane, encoder: &Encoder, side: usize) -> Self {
        let (bottom, top) = plane.y.range.unwrap_or_default();
        let (xs, ys) = (plane.columns(side), centres((top, bottom), plane.up.map_or(1, |_| side)));
        Self {
            columns: encoder.unlabelled(xs.iter().map(|&x| plane.row_at(x, ys[0]))),
            rows: encoder.unlabelled(ys.iter().map(|&y| plane.row_at(xs[0], y))),
        }
    }

    /// The outputs of the `wanted` units of each stage. Stage 0 is the inputs.
    pub fn maps(&self, network: &Network, wanted: &[(usize, Range<usize>)]) -> Maps {
        let (width, height) = (self.columns.len(), self.rows.len());
        // Rows are padded to whole passes, so that each is copied in one piece.
        let stride = width.next_multiple_of(Pass::CAPACITY);
        let blank = |(_, units): &(_, Range<usize>)| vec![vec![0.0; stride * height]; units.len()];
        let mut maps: Maps = wanted.iter().map(blank).collect();
        self.forward(network, |row, column, pass| {
            for (maps, (stage, units)) in
                maps.iter_mut().zip(wanted).filter(|(_, wanted)| wanted.0 > 0)
            {
                for (map, unit) in maps.iter_mut().zip(units.clone()) {
                    let outputs = pass.stages()[*stage].outputs.unit(unit);
                    map[row * stride + column..][..Pass::CAPACITY].copy_from_slice(outputs);
                }
            }
        });
        for (maps, (stage, units)) in maps.iter_mut().zip(wanted) {
            for (map, unit) in maps.iter_mut().zip(units.clone()) {
                if *stage == 0 {
                    *map = self.input(unit);
                } else if width < stride {
                    *map = map.chunks(stride).flat_map(|row| &row[..width]).copied().collect();
                }
            }
        }
        maps
    }

    /// The outputs of every unit of one stage.
    pub fn outputs(&self, network: &Network, stage: usize) -> Vec<Vec<f32>> {
        self.maps(network, &[(stage, 0..network.sizes()[stage])]).swap_remove(0)
    }

    fn input(&self, unit: usize) -> Vec<f32> {
        let values = |patterns: &Patterns| {
            (0..patterns.len()).map(|at| patterns.get(at).0[unit]).collect::<Vec<_>>()
        };
        if varying(&self.rows).contains(&unit) {
            values(&self.rows)
                .iter()
                .flat_map(|&y| std::iter::repeat_n(y, self.columns.len()))
                .collect()
        } else {
            values(&self.columns).repeat(self.rows.len())
        }
    }

    /// Shows `look` each pass, with the row and column of its first cell.
    fn forward(&self, network: &Network, mut look: impl FnMut(usize, usize, &Pass)) {
        let (across, up) = (varying(&self.columns), varying(&self.rows));
        let free = [&across[..], &up[..]].concat();
        // The other inputs add the same to every cell, so they are added once.
        let network = network.holding(self.columns.get(0).0, &free);
        let mut pass = Pass::for_patterns(&network, Pass::CAPACITY);
        for first in (0..self.columns.len()).step_by(Pass::CAPACITY) {
            for (place, &unit) in across.iter().enumerate() {
                let column = |lane: usize| (first + lane).min(self.columns.len() - 1);
                pass.set_input(
                    place,
                    std::array::from_fn(|lane| self.columns.get(column(lane)).0[unit]),
                );
            }
            for row in 0..self.rows.len() {
                for (place, &unit) in (across.len()..).zip(&up) {
                    pass.set_input(place, [self.rows.get(row).0[unit]; Pass::CAPACITY]);
                }
                network.forward(&mut pass);
                look(row, first, &pass);
            }
        }
    }
}

/// The input units that differ from pattern to pattern.
fn varying(patterns: &Patterns) -> Vec<usize> {
    let differs = |&unit: &usize| {
        (1..patterns.len()).any(|at| patterns.get(at).0[unit] != patterns.get(0).0[unit])
    };
    (0..patterns.inputs()).filter(differs).collect()
}
