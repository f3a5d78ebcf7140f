//! The training error over two weights, with all others held.

use super::Study;
use crate::data::{Patterns, Role};
use crate::mlp::{Network, Pass, WeightId};
use crate::train::Run;

/// A network with two of its weights set free.
#[derive(Clone, Debug)]
pub struct Slice {
    pub(super) network: Network,
    pub(super) patterns: Patterns,
    pub weights: [WeightId; 2],
    pub(super) pattern_cost: usize,
}

impl Slice {
    /// Takes the `wanted` weights if the network has them, and otherwise the first unit's first
    /// weight and its bias.
    pub fn new(run: &Run, wanted: Option<[WeightId; 2]>) -> Self {
        let network = run.network().clone();
        let usable =
            |[a, b]: &[WeightId; 2]| a != b && network.contains(*a) && network.contains(*b);
        let weights = wanted.filter(usable).unwrap_or([1, 0].map(|input| WeightId {
            layer: 0,
            unit: 0,
            input,
        }));
        let patterns = run.trainer.patterns(Role::Training).clone();
        Self { network, patterns, weights, pattern_cost: run.pattern_cost() }
    }

    /// Where the network's own two weights are.
    pub fn position(&self) -> [f32; 2] {
        self.weights.map(|id| self.network[id])
    }

    /// A half-width for a picture around zero that holds the position with room to spare.
    pub fn natural_reach(&self) -> f32 {
        let farthest = self.position().into_iter().fold(0.0, |far: f32, w| far.max(w.abs()));
        let mut reaches = std::iter::successors(Some(4.0), |reach| Some(2.0 * reach)).take(24);
        reaches.find(|reach| 0.8 * reach >= farthest).unwrap_or(4.0)
    }

    /// Sets `moved` to the held network with the two weights at `place`, and gives its error.
    pub(super) fn error_at(&self, place: [f32; 2], moved: &mut Network, pass: &mut Pass) -> f64 {
        moved.copy_weights(&self.network);
        self.weights.into_iter().zip(place).for_each(|(id, value)| moved[id] = value);
        moved.mean_error(&self.patterns, pass).unwrap_or_default()
    }

    pub(super) fn epoch_cost(&self) -> usize {
        self.pattern_cost * (self.patterns.len() + 1)
    }

    /// Where the two free weights are makes no difference to the surface.
    pub(super) fn is_about(&self, run: &Run) -> bool {
        let mut network = run.network().clone();
        for id in self.weights.into_iter().filter(|&id| run.network().contains(id)) {
            network[id] = self.network[id];
        }
        network == self.network && self.patterns == *run.trainer.patterns(Role::Training)
    }
}

#[derive(Clone, Debug)]
pub struct Surface {
    pub slice: Slice,
    /// Both weights run from −reach to reach.
    pub reach: f32,
    /// At the centres of a square grid's cells, in rows from the top down, as far as it has got.
    pub errors: Vec<f64>,
    moved: Network,
    pass: Pass,
}

impl Surface {
    pub const SIDE: usize = 48;

    pub fn new(slice: Slice, reach: f32) -> Self {
        let (moved, pass) = (slice.network.clone(), Pass::new(&slice.network));
        Self { slice, reach, errors: Vec::new(), moved, pass }
    }

    /// The lowest and the highest finite error.
    pub fn range(&self) -> (f64, f64) {
        let finite = self.errors.iter().filter(|error| error.is_finite());
        finite.map(|&e| (e, e)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
    }
}

impl Study for Surface {
    fn advance(&mut self, work: usize) {
        let centre = |step: usize| self.reach * ((2 * step + 1) as f32 / Self::SIDE as f32 - 1.0);
        for cell in (self.errors.len()..Self::SIDE * Self::SIDE)
            .take(work.div_ceil(self.slice.epoch_cost()))
        {
            let place = [centre(cell % Self::SIDE), -centre(cell / Self::SIDE)];
            self.errors.push(self.slice.error_at(place, &mut self.moved, &mut self.pass));
        }
    }

    fn progress(&self) -> f64 {
        self.errors.len() as f64 / (Self::SIDE * Self::SIDE) as f64
    }

    fn is_about(&self, run: &Run) -> bool {
        self.slice.is_about(run)
    }
}
