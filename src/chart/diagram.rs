//! The network as the page draws it: a window onto each layer, with a small map in each unit.

use super::bytes::extend_with_shades;
use super::grid::Grid;
use super::{Bulk, Bytes, Floats, Plane};
use crate::data::largest_size;
use crate::mlp::{Function, WeightId};
use crate::train::Run;
use serde::Deserialize;
use std::ops::Range;

/// Which units of a layer to show, so that a wide layer stays legible.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Window {
    /// The most units shown of any layer.
    pub size: usize,
    /// The first unit shown, for the inputs and then each layer.
    pub first: Vec<usize>,
}

impl Window {
    fn onto(&self, stage: usize, units: usize) -> Range<usize> {
        let size = self.size.min(units);
        let first = self.first.get(stage).copied().unwrap_or(0).min(units - size);
        first..first + size
    }
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct DiagramLayer {
    pub units: usize,
    pub first: usize,
    pub shown: usize,
    /// For each unit shown, its output over the plane from 0 to 255: a square from the top row
    /// down, or one row for a curve.
    pub maps: Bytes,
    /// For each unit shown, its bias and then its weights from the units shown before it.
    pub weights: Floats,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Diagram {
    /// The width of a map in cells.
    pub side: usize,
    /// The inputs, then each layer.
    pub layers: Vec<DiagramLayer>,
    pub frozen: Vec<WeightId>,
}

impl Diagram {
    pub fn new(run: &Run, plane: &Plane, window: &Window, side: usize) -> Self {
        let network = run.network();
        let sizes = network.sizes();
        let shown: Vec<_> =
            sizes.iter().enumerate().map(|(stage, &n)| window.onto(stage, n)).collect();

        let grid = Grid::new(plane, run.encoder(), side);
        let maps = grid.maps(network, &shown);

        let layer = |(stage, maps): (usize, Vec<f32>)| {
            let (mut function, mut weights) = (Function::Identity, Vec::new());
            if let Some(layer) = stage.checked_sub(1) {
                function = network.layers()[layer].activation().function;
                for unit in shown[stage].clone() {
                    let inputs = [0].into_iter().chain(shown[layer].clone().map(|from| from + 1));
                    weights.extend(inputs.map(|input| network[WeightId { layer, unit, input }]));
                }
            }
            let mut shades = Vec::with_capacity(maps.len());
            for map in maps.chunks(grid.cells()) {
                extend_with_shades(&mut shades, map, colour_scale(map, function));
            }
            DiagramLayer {
                units: sizes[stage],
                first: shown[stage].start,
                shown: shown[stage].len(),
                maps: Bulk(shades),
                weights: Bulk(weights),
            }
        };
        Self {
            side,
            layers: maps.into_iter().enumerate().map(layer).collect(),
            frozen: run.trainer.learner().frozen().iter().map(|frozen| frozen.0).collect(),
        }
    }
}

/// The scale's ends. A bounded output keeps its whole range; for an unbounded one it grows to fit.
fn colour_scale(map: &[f32], function: Function) -> (f32, f32) {
    match function {
        Function::Tanh => (-1.0, 1.0),
        Function::Logistic | Function::Step | Function::Softmax => (0.0, 1.0),
        Function::Identity | Function::Relu => {
            let largest = largest_size(map).max(1.0);
            (-largest, largest)
        }
    }
}
