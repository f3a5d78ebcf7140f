//! Everything that flows through a network for one pattern, or for several at once.

use super::Network;
use super::kernel::Signals;
use crate::data::Patterns;

/// What one layer holds during a pass. The first stage is the inputs, and has only `outputs`.
#[derive(Clone, Debug)]
pub struct Stage {
    /// u in a hidden layer, a in the output layer.
    pub sums: Signals,
    /// x, z or y.
    pub outputs: Signals,
    /// δ in a hidden layer, Δ in the output layer.
    pub error_signals: Signals,
}

#[derive(Clone, Debug)]
pub struct Pass {
    pub(super) stages: Vec<Stage>,
    /// d
    pub(super) targets: Signals,
}

impl Pass {
    /// As many patterns as keep a pass in the processor's cache. Results do not depend on it.
    pub const BEST_SIZE: usize = 32;

    pub fn new(network: &Network) -> Self {
        let stage = |(index, units)| {
            let inner = Signals::zeros(if index == 0 { 0 } else { units }, 1);
            Stage { sums: inner.clone(), outputs: Signals::zeros(units, 1), error_signals: inner }
        };
        let stages: Vec<Stage> = network.sizes().into_iter().enumerate().map(stage).collect();
        let targets = stages[stages.len() - 1].outputs.clone();
        Self { stages, targets }
    }

    /// Presents the chosen patterns: their inputs and their targets.
    #[inline(always)]
    pub fn present(&mut self, patterns: &Patterns, chosen: impl ExactSizeIterator<Item = usize>) {
        if chosen.len() != self.patterns() {
            self.resize(chosen.len());
        }
        for (place, index) in chosen.enumerate() {
            let (x, d) = patterns.get(index);
            self.stages[0].outputs.set_pattern(place, x);
            self.targets.set_pattern(place, d);
        }
    }

    fn resize(&mut self, patterns: usize) {
        for Stage { sums, outputs, error_signals } in &mut self.stages {
            [sums, outputs, error_signals].into_iter().for_each(|signals| signals.resize(patterns));
        }
        self.targets.resize(patterns);
    }

    #[inline(always)]
    pub fn patterns(&self) -> usize {
        self.targets.patterns()
    }

    /// The inputs, then each layer.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// y
    pub fn outputs(&self) -> &Signals {
        &self.stages[self.stages.len() - 1].outputs
    }

    /// d
    pub fn targets(&self) -> &Signals {
        &self.targets
    }
}
