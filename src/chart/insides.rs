//! What goes on inside a network: its units' sums, outputs and error signals, and their parts in a curve.

use super::grid::Grid;
use super::{Doubles, Plane};
use crate::data::Role;
use crate::mlp::{Function, Pass, Stage, WeightId};
use crate::train::Run;

/// Passes the training patterns forward and backward, and shows `look` each layer's stage.
fn inspect(run: &Run, mut look: impl FnMut(usize, &Stage)) {
    let (network, patterns) = (run.network(), run.trainer.patterns(Role::Training));
    network.forward_all(patterns, &mut Pass::new(network), |pass| {
        let mut pass = pass.clone();
        network.backward(&mut pass);
        pass.stages()[1..].iter().enumerate().for_each(|(layer, stage)| look(layer, stage));
    });
}

/// The output units' activation function and its derivative, each as x, y, x, y, …
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct ActivationCurves {
    /// The sums run from −reach to reach.
    pub reach: f64,
    pub lines: (Doubles, Doubles),
    /// Where on each curve the training patterns put the first output unit.
    pub dots: (Doubles, Doubles),
}

impl ActivationCurves {
    pub fn new(run: &Run) -> Self {
        const STEPS: i32 = 200;
        let (g, last) = (run.network().output_activation(), run.network().layers().len() - 1);
        let mut sums = Vec::new();
        inspect(run, |layer, stage| {
            sums.extend(stage.sums.unit(0).iter().filter(|_| layer == last))
        });
        let farthest = sums.iter().fold(0.0, |far: f32, sum: &f32| far.max(sum.abs()));
        let reach = 6.0 * (farthest / 5.8).ceil().clamp(1.0, 100.0);
        let curves = |sums: &[f32]| {
            let along = |pick: fn((f32, f32)) -> f32| {
                sums.iter().flat_map(|&a| [a, pick(g.at(a))]).map(f64::from).collect()
            };
            (along(|at| at.0), along(|at| at.1))
        };
        let grid: Vec<f32> =
            (-STEPS..=STEPS).map(|step| reach * step as f32 / STEPS as f32).collect();
        Self { reach: reach.into(), lines: curves(&grid), dots: curves(&sums) }
    }
}

/// A layer's signals over the training patterns.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct LayerSignals {
    pub outputs: Histogram,
    /// Of log₁₀ |δ|. Zero counts in the first bin.
    pub errors: Histogram,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Histogram {
    pub range: (f32, f32),
    /// Values outside the range count in the bin at that end.
    pub counts: Vec<u32>,
}

impl Histogram {
    /// Odd, so that zero has a bin in the middle.
    const BINS: usize = 21;

    fn over(range: (f32, f32)) -> Self {
        Self { range, counts: vec![0; Self::BINS] }
    }

    fn count(&mut self, value: f32) {
        let share = (value - self.range.0) / (self.range.1 - self.range.0);
        self.counts[((share * Self::BINS as f32) as usize).min(Self::BINS - 1)] += 1;
    }
}

impl LayerSignals {
    pub fn of(run: &Run) -> Vec<Self> {
        let empty = |function| {
            let range = match function {
                Function::Identity => (-3.0, 3.0),
                Function::Relu => (0.0, 3.0),
                bounded => (bounded.off(), 1.0),
            };
            Self { outputs: Histogram::over(range), errors: Histogram::over((-8.0, 0.0)) }
        };
        let mut layers: Vec<_> =
            run.network().layers().iter().map(|l| empty(l.activation().function)).collect();
        inspect(run, |layer, stage| {
            for unit in 0..stage.outputs.units() {
                stage.outputs.unit(unit).iter().for_each(|&z| layers[layer].outputs.count(z));
                let sizes =
                    stage.error_signals.unit(unit).iter().map(|delta| libm::log10f(delta.abs()));
                sizes.for_each(|size| layers[layer].errors.count(size));
            }
        });
        layers
    }
}

/// Each unit of the last hidden layer times its weight into the output, across the plane, as
/// x, y, x, y, … With the output's bias they add up to its sum.
pub fn parts_of_curve(run: &Run, plane: &Plane) -> Vec<Doubles> {
    const POINTS: usize = 128;
    let (network, layer) = (run.network(), run.network().layers().len() - 1);
    if plane.up.is_some() {
        return Vec::new();
    }
    let (xs, outputs) =
        (plane.columns(POINTS), Grid::new(plane, run.encoder(), POINTS).outputs(network, layer));
    let part = |(input, z): (usize, &[f32])| {
        let weight = network[WeightId { layer, unit: 0, input }];
        xs.iter().zip(z).flat_map(|(&x, z)| [x, f64::from(weight * z)]).collect()
    };
    (1..).zip(outputs.chunks(POINTS)).map(part).collect()
}
