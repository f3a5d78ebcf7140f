//! The network as the page draws it: a window onto each layer, with a small map in each unit.

use super::grid::Grid;
use super::{Bulk, Floats, Plane};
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
    /// For each unit shown, its output over the plane in −1..=1: a square from the top row down,
    /// or one row for a curve.
    pub maps: Floats,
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

        let layer = |(stage, mut maps): (usize, Vec<f32>)| {
            let (mut function, mut weights) = (Function::Identity, Vec::new());
            if let Some(layer) = stage.checked_sub(1) {
                function = network.layers()[layer].activation().function;
                for unit in shown[stage].clone() {
                    let inputs = [0].into_iter().chain(shown[layer].clone().map(|from| from + 1));
                    weights.extend(inputs.map(|input| network[WeightId { layer, unit, input }]));
                }
            }
            maps.chunks_mut(grid.cells()).for_each(|map| onto_colour_scale(map, function));
            DiagramLayer {
                units: sizes[stage],
                first: shown[stage].start,
                shown: shown[stage].len(),
                maps: Bulk(maps),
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

/// A bounded output keeps its whole range; an unbounded one is shrunk until it fits.
fn onto_colour_scale(map: &mut [f32], function: Function) {
    match function {
        Function::Tanh => {}
        Function::Logistic | Function::Step | Function::Softmax => {
            map.iter_mut().for_each(|z| *z = 2.0 * *z - 1.0)
        }
        Function::Identity | Function::Relu => {
            let largest = largest_size(map).max(1.0);
            map.iter_mut().for_each(|z| *z /= largest);
        }
    }
}
